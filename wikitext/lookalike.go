package wikitext

import (
	"slices"
	"strings"
)

// The two scripts whose letters get mixed up.
const (
	latin = iota
	cyrillic
	neither
)

// lookAlikes holds the letters that look the same in both, pair by pair.
var lookAlikes = [2][]rune{[]rune("aceiopxyïABCEHIKMOPTXÏ"), []rune("асеіорхуїАВСЕНІКМОРТХЇ")}

func scriptOf(r rune) int {
	switch {
	case isLatin(r), 0xc0 <= r && r < 0x250 && r != '×' && r != '÷':
		return latin
	case 0x400 <= r && r < 0x530:
		return cyrillic
	}
	return neither
}

// MixedScript reports whether a word of the title is Cyrillic with a few Latin
// look-alikes, or the reverse. That is a typo; "KoЯn" is not.
func MixedScript(title string) bool { return Unmix(title) != title }

// Unmix writes each such word in one script.
func Unmix(title string) string {
	has := func(script int) bool {
		return strings.ContainsFunc(title, func(r rune) bool { return scriptOf(r) == script })
	}
	if !has(latin) || !has(cyrillic) {
		return title
	}
	letters, start := []rune(title), 0
	for i, r := range letters {
		if scriptOf(r) == neither {
			unmixWord(letters[start:i])
			start = i + 1
		}
	}
	unmixWord(letters[start:])
	return string(letters)
}

func unmixWord(word []rune) {
	var all, distinct [2]int
	for _, r := range word {
		script := scriptOf(r)
		all[script]++
		if !slices.Contains(lookAlikes[script], r) {
			distinct[script]++
		}
	}
	if distinct[latin] > 0 && distinct[cyrillic] > 0 {
		return
	}
	from, to := cyrillic, latin
	if distinct[cyrillic] > 0 || distinct[latin] == 0 && all[cyrillic] > all[latin] {
		from, to = latin, cyrillic
	}
	for i, r := range word {
		if alike := slices.Index(lookAlikes[from], r); alike >= 0 {
			word[i] = lookAlikes[to][alike]
		}
	}
}
