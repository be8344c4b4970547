package main

import (
	"strings"
	"testing"
)

func TestUnihanKeepsCommonCharactersWithTheirVariantsReadings(t *testing.T) {
	u, err := readUnihan(strings.NewReader(`# Unihan_Readings.txt
U+4E1C	kIICore	AG
U+4E1C	kCantonese	dung1
U+4E1C	kTraditionalVariant	U+6771
U+6771	kJapaneseKun	HIGASHI AZUMA
U+6771	kJapaneseOn	TOU
U+6771	kHangul	동:0E
`))
	if got, want := u.table(), "东\thigashi azuma\ttou\tdung\tdong\n"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
