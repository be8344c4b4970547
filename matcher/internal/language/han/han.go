// Package han tells how Han characters are read in names that are not Mandarin:
// 足利 in Japanese, 楊 in Cantonese, 朴 in Korean.
//
// unihan.txt has a line for each character in common use, in ascending order: the
// character, then its native Japanese, Sino-Japanese, Cantonese and Korean readings,
// separated by tabs. It is an extract of Unicode's Unihan database 15.0 (see
// LICENSE-unihan), made by "redlinkdev unihan". The rules here turn those
// dictionary forms into the spellings that names have in Latin letters.
package han

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
)

//go:embed unihan.txt
var unihan string

// A Language is one in which a name may be read. All characters of one word are
// read in the same.
type Language uint8

// The languages.
const (
	Japanese Language = iota
	Cantonese
	Korean
	Languages
)

// A Reading is one spelling of a character, in a-z.
type Reading struct {
	Text     string
	Language Language
	// Chance is that of this spelling, given the language.
	Chance float32
}

// A rule respells a reading in some share of names.
type rule struct {
	from, to string
	share    float32
}

var (
	// Long vowels go unmarked, and a consonant is often voiced inside a word.
	japanese = []rule{
		{"(^|[^sc])hu", "${1}fu", 1}, {"o[ou]", "o", 1}, {"uu", "u", 1},
		{"^k", "g", 0.2}, {"^(sh|ch)", "j", 0.2}, {"^(ts|s)([aeou])", "z$2", 0.2}, {"^t([aeo])", "d$1", 0.2},
		{"^[fh]", "b", 0.2}, {"^b", "p", 0.1},
	}
	// A native reading is listed with its verb or adjective ending, which a name drops or changes.
	native = []rule{
		{"^(.*[aeiou].*[aeiou])(ru|su|ku|gu|mu|bu|tsu|shii|shi|ka|i|u)$", "$1", 0.45},
		{"^(.*[aeiou].*)([rkgmb])u$", "${1}${2}i", 0.35}, {"^(.*[aeiou])tsu$", "${1}chi", 0.3},
		{"^(.*[aeiou])su$", "${1}shi", 0.3}, {"^(.*[aeiou].*[aeiou])[rkgmbsw][aeiou]$", "$1", 0.15},
		{"^(.*[aeiou][mnkz])e$", "${1}a", 0.2},
	}
	// A last syllable may double the next consonant: Hoku-kai-do is Hokkaido.
	sinoJapanese = []rule{{"(.)ku$", "${1}k", 0.1}, {"(.)(tsu|chi)$", "${1}t", 0.1}, {"(.)n$", "${1}m", 0.05}}
	// From Jyutping to the spellings of Hong Kong.
	cantonese = []rule{
		{"^b", "p", 0.85}, {"^d", "t", 0.85}, {"^g", "k", 0.9}, {"^[zc]", "ch", 1}, {"^ch", "ts", 0.3},
		{"^s", "sh", 0.4}, {"^jy?", "y", 1}, {"aa", "a", 1}, {"oe", "eu", 1}, {"eo", "u", 1}, {"ou$", "o", 0.9},
		{"(.)yu", "${1}ü", 1}, {"^yu([nt])$", "yü$1", 1}, {"ü([nt])", "ue$1", 1}, {"ü", "u", 1},
		{"ei$", "i", 0.3}, {"([^aeou])i$", "${1}ee", 0.4}, {"au$", "ow", 0.2}, {"oi$", "oy", 0.2},
		{"a([mn])$", "u$1", 0.15}, {"([^e])u([nk]?)$", "${1}oo$2", 0.25}, {"^yip", "ip", 0.4},
	}
	// From the letters of Hangul to the customary spellings.
	korean = []rule{
		{"([^n])g$", "${1}k", 1}, {"b$", "p", 1}, {"^g", "k", 0.55}, {"^b", "p", 0.35}, {"^d", "t", 0.2},
		{"^j", "ch", 0.25}, {"^c([^h])", "ch$1", 1}, {"^si", "shi", 0.7}, {"^ry", "y", 0.6}, {"^r", "n", 0.2},
		{"^[rn]?i$", "lee", 0.6}, {"^im$", "lim", 0.5}, {"^pak", "park", 0.8}, {"^choe", "choi", 0.8},
		{"^yeong", "young", 0.5}, {"eo", "u", 0.4}, {"eo", "o", 0.3}, {"^u", "woo", 0.5},
		{"([^eo])u(n?)$", "${1}oo$2", 0.4}, {"u?i$", "ee", 0.2}, {"^([ao])(n?)$", "${1}h$2", 0.4},
	}
)

// columns describes the table's readings, in order.
var columns = []struct {
	language Language
	share    float32
	rules    []rule
}{
	{Japanese, 0.55, slices.Concat(native, japanese)},
	{Japanese, 0.45, slices.Concat(sinoJapanese, japanese)},
	{Cantonese, 1, cantonese},
	{Korean, 1, korean},
}

var patterns = sync.OnceValue(func() map[string]*regexp.Regexp {
	patterns := map[string]*regexp.Regexp{}
	for _, c := range columns {
		for _, r := range c.rules {
			patterns[r.from] = regexp.MustCompile(r.from)
		}
	}
	return patterns
})

var lines = sync.OnceValue(func() []string { return strings.Split(unihan, "\n") })

// rarest is the least chance of a reading that is kept.
const rarest = 0.004

// Readings lists a character's spellings. It takes some microseconds, so callers keep the result.
func Readings(character rune) []Reading {
	at, _ := slices.BinarySearch(lines()[:len(lines())-1], string(character))
	line, found := strings.CutPrefix(lines()[at], string(character)+"\t")
	if !found {
		return nil
	}
	var all []Reading
	for i, column := range strings.Split(line, "\t") {
		c, listed := columns[i], strings.Fields(column)
		var readings []Reading
		for _, text := range listed {
			readings = append(readings, Reading{text, c.language, c.share / float32(len(listed))})
		}
		for _, r := range c.rules {
			readings = r.apply(readings)
		}
		for _, r := range readings {
			all = add(all, r)
		}
	}
	return slices.DeleteFunc(all, func(r Reading) bool { return r.Chance < rarest })
}

func (r rule) apply(readings []Reading) (after []Reading) {
	pattern := patterns()[r.from]
	for _, old := range readings {
		if pattern.MatchString(old.Text) {
			after = add(after, Reading{pattern.ReplaceAllString(old.Text, r.to), old.Language, old.Chance * r.share})
			old.Chance *= 1 - r.share
		}
		if old.Chance > 0 {
			after = add(after, old)
		}
	}
	return after
}

func add(readings []Reading, r Reading) []Reading {
	for i := range readings {
		if readings[i].Text == r.Text && readings[i].Language == r.Language {
			readings[i].Chance += r.Chance
			return readings
		}
	}
	return append(readings, r)
}
