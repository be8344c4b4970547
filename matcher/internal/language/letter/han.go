package letter

import (
	"sync"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/approx"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/trie"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/han"
)

// A Han character in a Japanese, Cantonese or Korean name is not spelt from its
// pinyin. It is read as a whole, and a target word is a run of such readings.

// A Reading is one way to read a Han character.
type Reading struct {
	Letters  syllables
	Log      float32 // of its probability, given the language
	Language uint32
}

// A character is an ideograph of the title, and the places of its pinyin.
type character struct {
	id         rune
	start, end int
	readings   []Reading
}

var listedReadings sync.Map // rune to []Reading

func priorReadings(r rune) []Reading {
	if readings, ok := listedReadings.Load(r); ok {
		return readings.([]Reading)
	}
	var readings []Reading
	for _, h := range han.Readings(r) {
		readings = append(readings, Reading{syllablesOf(h.Text), approx.Log(h.Chance), uint32(h.Language)})
	}
	listedReadings.Store(r, readings)
	return readings
}

func (m *Model) readings(r rune) []Reading {
	if span := m.Characters.Get(uint32(r)); span != nil {
		return m.Readings[span.Start:span.End]
	}
	return priorReadings(r)
}

const (
	// longestName is the most characters that are read as one word.
	longestName = 5
	// A reading that is not listed has this many letters, at least and at most.
	shortestUnlisted, longestUnlisted = 1, 5
)

// unlistedReading is the log probability that a character is read in some way that is not listed.
const unlistedReading = -2

// A name is the first characters of a word, as they are read.
type name struct {
	first, next int // characters
	letters     int
	language    uint32
	log         float32
	// unlisted is one more than the character whose reading is not listed, or 0.
	unlisted int
	read     [longestName]syllables
}

// match describes a name that spells a word. A character at its edge that might be
// read in any way is left unmatched.
func (l *Lattice) match(n name, m Match) Match {
	first, last := n.first, n.next-1
	if n.unlisted == first+1 {
		first++
	} else if n.unlisted == last+1 {
		last--
	}
	m.Start, m.End = l.characters[first].start, l.characters[last].end
	// A character's likeliest reading has a log probability of about -1.
	m.Gain, m.Regret = n.log+m.Surprise, -n.log-float32(n.next-n.first)
	return m
}

// A nameSearch finds the characters whose readings spell a word best.
type nameSearch struct {
	*Lattice
	word   []byte
	chance *[width]float32 // the surprise of the word's letters before each
	best   name
}

// joins reports whether a word may go on from the character before this one.
func (l *Lattice) joins(next int) bool {
	return next < len(l.characters) && l.characters[next].start == l.characters[next-1].end &&
		l.places[l.characters[next].start].join == 0
}

// bestName reads a word of at most maxWord letters. The name has no letters if there is no way to.
func (l *Lattice) bestName(word []byte, chance *[width]float32) name {
	s := nameSearch{l, word, chance, name{log: -never}}
	for first, c := range l.characters {
		s.extend(name{first: first, next: first, log: -l.places[c.start].begin})
	}
	return s.best
}

func (s *nameSearch) extend(n name) {
	rest := s.word[n.letters:]
	ahead := syllablesOf(rest)
	for _, r := range s.characters[n.next].readings {
		if size := r.Letters.size(); ahead&(1<<(5*size)-1) == r.Letters {
			next := n
			// The first listed reading chooses the language.
			if n.next == n.first || n.next == n.first+1 && n.unlisted > 0 && r.Language == n.language {
				next.language, next.log = r.Language, n.log+s.model.languageLog(r.Language)
			}
			if r.Language == next.language {
				s.step(next, size, r.Log)
			}
		}
	}
	// Only Japanese names have readings of their own.
	if n.unlisted == 0 && n.language == uint32(han.Japanese) {
		n.unlisted = n.next + 1
		for size := shortestUnlisted; size <= min(longestUnlisted, len(rest)); size++ {
			if endsSyllable(rest[size-1]) && size < len(s.word) {
				s.step(n, size, unlistedReading-s.chance[n.letters+size]+s.chance[n.letters])
			}
		}
	}
}

func endsSyllable(c byte) bool {
	return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u' || c == 'n'
}

// step reads the next character as some letters of the word.
func (s *nameSearch) step(n name, size int, log float32) {
	n.read[n.next-n.first] = syllablesOf(s.word[n.letters : n.letters+size])
	n.next, n.letters, n.log = n.next+1, n.letters+size, n.log+log
	if n.letters < len(s.word) {
		if n.next-n.first < longestName && s.joins(n.next) {
			s.extend(n)
		}
	} else if n.log -= s.places[s.characters[n.next-1].end-1].end; n.log > s.best.log {
		s.best = n
	}
}

// guessNames is guessFrom for the readings of characters.
func (l *Lattice) guessNames(v Vocabulary, wanted func(word int) bool, to []Guess) []Guess {
	words := v.Beginnings()
	for first, c := range l.characters {
		if !wanted(int(l.places[c.start].word)) {
			continue
		}
		l.beam = l.beam[:0]
		for language := range uint32(han.Languages) {
			if log := l.model.languageLog(language); log > rareLanguage {
				l.beam = append(l.beam, prefix{log: log - l.places[c.start].begin, node: words.Root(),
					language: uint8(language)})
			}
		}
		for next := first; len(l.beam) > 0 && (next == first || next-first < longestName && l.joins(next)); next++ {
			l.readOn(l.characters[next].readings, words)
			to = l.collect(c.start, l.characters[next].end, v, to)
		}
	}
	return to
}

const (
	// rareLanguage is the log share of names below which a language's are not searched for.
	rareLanguage = -6
	namesBeam    = 12
)

// readOn moves the beam over one character.
func (l *Lattice) readOn(readings []Reading, words trie.Trie) {
	l.next = l.next[:0]
	for _, from := range l.beam {
		for _, r := range readings {
			if b := from; r.Language == uint32(b.language) {
				if b.log += r.Log; l.spell(&b, r.Letters, words, -never) {
					l.next = append(l.next, b)
				}
			}
		}
	}
	l.prune(namesBeam, -never)
}

// usualLanguage is the log share of each language's names until it has been learned.
const usualLanguage = -2.5

func (m *Model) languageLog(language uint32) float32 {
	if len(m.Languages) == 0 {
		return usualLanguage
	}
	return m.Languages[language]
}
