package letter

import (
	"slices"
	"unicode"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// A Lattice is all the ways to spell one source title. It reuses its memory,
// and is not safe for concurrent use.
type Lattice struct {
	model      *Model
	places     []place
	characters []character
	likely     []float32 // likely[i] is the log probability of the best spelling of places[:i]

	cells      []cell
	name       name // of the last match, if that is one
	beam, next []prefix
	placeOf    flatmap.Table[uint32, int32] // in next, by key
	ranks      []topk.Item
	touched    uint32
	claimed    []float32
}

// never is the cost of what is not allowed.
const never = 1e6

// Costs of a target word's edge inside a source word or run, and of its
// running over a space, as log odds.
const (
	cutSuffix    = 7
	cutSyllables = 2
	cutIdeograph = 0.7
	cutCompound  = 1.5
	crossSpace   = 4
)

// Reset lays out a title for a model.
func (l *Lattice) Reset(m *Model, t *title.Title) {
	l.model, l.places, l.characters = m, l.places[:0], l.characters[:0]
	for i := range t.Words {
		if w := &t.Words[i]; w.Class != title.Digits {
			l.addWord(w, i)
		}
	}
	l.likely = append(l.likely[:0], 0)
	for i := range l.places {
		p := &l.places[i]
		p.spellings, p.silent = m.spellings(p), unlisted[0]
		for _, s := range p.spellings {
			p.firsts |= 1 << (s.Chunk & 31)
			if s.Chunk == 0 {
				p.silent = max(p.silent, s.Log)
			}
		}
		l.likely = append(l.likely, l.likely[i]+p.spellings[0].Log)
	}
}

func (l *Lattice) addWord(w *title.Word, index int) {
	first := len(l.places)
	begin, end := float32(never), float32(cutSuffix)
	if w.Class != title.Alphabetic {
		begin, end = cutSyllables, cutSyllables
	}
	for _, r := range w.Letters {
		p := place{letter: r, word: uint8(index), begin: begin, end: end}
		if w.Class != title.Ideograph && (w.Class != title.Syllabic || !unicode.Is(unicode.Hangul, r)) {
			l.places = append(l.places, p)
			continue
		}
		roman := title.Roman(r)
		for i := range len(roman) {
			// Upper case keeps these letters apart from Latin ones in the same title.
			p.letter, p.character, p.begin, p.end = unicode.ToUpper(rune(roman[i])), r<<3|rune(i&7), never, never
			if i == 0 {
				p.begin = begin
			}
			if i == len(roman)-1 {
				p.end = end
			}
			l.places = append(l.places, p)
		}
	}
	own := l.places[first:]
	if len(own) == 0 {
		return
	}
	if w.Class == title.Ideograph {
		id := w.Letters[0]
		l.characters = append(l.characters, character{id, first, len(l.places), l.model.readings(id)})
	}
	own[0].before, own[0].begin, own[0].join = edge, 0, crossSpace
	own[len(own)-1].after, own[len(own)-1].end = edge, 0
	for i := 1; i < len(own); i++ {
		own[i].before, own[i-1].after = own[i-1].letter, own[i].letter
	}
	if w.Glued && w.Class == title.Ideograph && first > 0 && l.places[first-1].character != 0 {
		last := &l.places[first-1]
		last.end, last.after = cutIdeograph, '+'
		own[0].begin, own[0].before, own[0].join = cutIdeograph, '+', 0
	}
}

// Split lets a target word end, and another begin, before one letter of an
// alphabetic word.
func (l *Lattice) Split(word, letter int) {
	first := slices.IndexFunc(l.places, func(p place) bool { return int(p.word) == word })
	l.places[first+letter-1].end, l.places[first+letter].begin = cutCompound, cutCompound
}

// Likeliest appends the best spelling of one word of the title.
func (l *Lattice) Likeliest(word int, to []byte) []byte {
	for i := range l.places {
		if p := &l.places[i]; int(p.word) == word {
			to = p.spellings[0].Chunk.Append(to)
		}
	}
	return to
}

// Cover calls visit with each word that a match touches, and the share of the
// word's letters that lie in it.
func (l *Lattice) Cover(m Match, visit func(word int, share float32)) {
	for i := m.Start; i < m.End; {
		word, first, last := l.places[i].word, i, i
		for first > 0 && l.places[first-1].word == word {
			first--
		}
		for last < len(l.places) && l.places[last].word == word {
			last++
		}
		visit(int(word), float32(min(last, m.End)-i)/float32(last-first))
		i = last
	}
}
