package letter

import (
	_ "embed"
	"math"
	"strings"
	"sync"
	"unicode"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

//go:embed prior.txt
var priorText string

type priorKey struct {
	language       string
	before, letter rune
}

var listed = sync.OnceValue(func() map[priorKey][]Spelling {
	priors, language := map[priorKey][]Spelling{}, ""
	for line := range strings.Lines(priorText) {
		fields := strings.Fields(line)
		switch {
		case len(fields) == 0 || fields[0] == "#":
		case len(fields) == 1:
			language = strings.Trim(fields[0], "[]")
		default:
			letters := append([]rune{0}, []rune(fields[0])...)
			priors[priorKey{language, letters[len(letters)-2], letters[len(letters)-1]}] = ranked(fields[1:])
		}
	}
	return priors
})

// ranked gives the first spelling half the probability, and the others less
// and less.
func ranked(texts []string) []Spelling {
	spellings := make([]Spelling, len(texts))
	for i, text := range texts {
		p := 0.5
		if i > 0 {
			p = 0.25 / (float64(i) + 0.8)
		}
		spellings[i] = Spelling{chunkOf(strings.Trim(text, "-")), float32(math.Log(p))}
	}
	return spellings
}

var derived sync.Map // rune to []Spelling

func priorOf(language string, before, letter rune) []Spelling {
	for _, key := range []priorKey{{language, before, letter}, {language, 0, letter},
		{"*", 0, unicode.ToLower(letter)}} {
		if spellings, ok := listed()[key]; ok {
			return spellings
		}
	}
	spellings, ok := derived.Load(letter)
	if !ok {
		spellings, _ = derived.LoadOrStore(letter, derive(title.Roman(letter)))
	}
	return spellings.([]Spelling)
}

// derive varies a plain romanisation. Many scripts leave vowels unwritten or
// add them to every consonant, so it tries both more and fewer.
func derive(roman string) []Spelling {
	if roman == "" {
		return ranked([]string{"-", "a", "e", "i", "o", "u"})
	}
	texts, seen := []string{}, map[Chunk]bool{}
	add := func(text string) {
		if chunk := chunkOf(text); !seen[chunk] {
			seen[chunk], texts = true, append(texts, text)
		}
	}
	add(roman)
	add(roman[:1])
	for _, s := range priorOf("*", 0, rune(roman[0]))[:3] {
		add(string(s.Chunk.Append(nil)) + roman[1:])
	}
	if !strings.ContainsAny(roman, "aeiou") {
		for _, vowel := range "aeio" {
			add(roman + string(vowel))
		}
	}
	add("")
	return ranked(texts)
}
