package han

import (
	"slices"
	"strings"
	"testing"
)

func TestReadingsAreSpeltAsInNames(t *testing.T) {
	for _, c := range []struct {
		character rune
		language  Language
		want      string
	}{
		{'東', Japanese, "higashi to"},
		{'东', Japanese, "to"}, // by its traditional form
		{'黑', Japanese, "kuro guro"},
		{'北', Japanese, "kita hoku hok"},
		{'弘', Japanese, "hiro"},
		{'立', Japanese, "tachi tatsu"},
		{'張', Cantonese, "cheung"},
		{'袁', Cantonese, "yuen"},
		{'葉', Cantonese, "yip ip"},
		{'朴', Korean, "park pak bak"},
		{'李', Korean, "lee ri"},
		{'鄭', Korean, "jeong chung"},
	} {
		readings := Readings(c.character)
		for want := range strings.FieldsSeq(c.want) {
			wanted := func(r Reading) bool { return r.Text == want && r.Language == c.language }
			if !slices.ContainsFunc(readings, wanted) {
				t.Errorf("%c is not read %q: %v", c.character, want, readings)
			}
		}
	}
}

func TestEveryReadingIsInPlainLettersAndHasAChance(t *testing.T) {
	for line := range strings.Lines(unihan) {
		character := []rune(line)[0]
		var totals [Languages]float32
		for _, r := range Readings(character) {
			totals[r.Language] += r.Chance
			if r.Text == "" || strings.Trim(r.Text, "abcdefghijklmnopqrstuvwxyz") != "" {
				t.Fatalf("%c is read %q", character, r.Text)
			}
		}
		if most := slices.Max(totals[:]); most > 1.001 || most == 0 && len(strings.Fields(line)) > 1 {
			t.Fatalf("the chances of %c add up to %v", character, totals)
		}
	}
}

func TestOtherCharactersHaveNoReadings(t *testing.T) {
	for _, character := range "aж々\U0010FFFF" {
		if got := Readings(character); got != nil {
			t.Errorf("%q is read %v", character, got)
		}
	}
}
