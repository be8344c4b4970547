// Package letter is a model of transliteration, learned from pairs of titles.
//
// Each letter of a source title is spelt as zero to four Latin letters, with a
// probability that depends on its neighbours. Ideographs and Hangul are first
// written in Latin letters (pinyin, for Han), and the character itself is then
// one more context, so a model can learn that 斯 "si" is mostly just "s". A name
// that is not Mandarin is spelt from whole [Reading]s of its characters instead.
//
// A target word is scored by the log of how much likelier it is as a spelling
// of some stretch of the source title than as a random word. That gain adds up
// over words, and is large for long, rare names.
package letter

import (
	"math/bits"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// A Model is plain data, safe for concurrent use.
type Model struct {
	Language   string
	Contexts   flatmap.Slots[uint32, Span]
	Spellings  []Spelling
	Background []float32 // -log P(letter | the two before), 5 bits a letter

	// Characters holds the stretch of Readings of each Han character that was seen in a name.
	Characters flatmap.Slots[uint32, Span]
	Readings   []Reading
	Languages  []float32 // the log share of each [han.Language] among those names
}

// A Span is a stretch of Model.Readings, or of Model.Spellings with the likeliest first.
type Span struct{ Start, End uint32 }

// A Spelling is one way to write a letter.
type Spelling struct {
	Chunk Chunk
	Log   float32
}

// A Chunk is up to four letters, five bits each, the first one lowest.
type Chunk uint32

const maxChunk = 4

func code(c byte) Chunk { return Chunk(c & 31) }

// syllables are up to twelve letters, packed like a Chunk.
type syllables uint64

const maxSyllables = 12

func syllablesOf[Text string | []byte](text Text) (s syllables) {
	for i := range min(len(text), maxSyllables) {
		s |= syllables(code(text[i])) << (5 * i)
	}
	return s
}

func chunkOf[Text string | []byte](text Text) Chunk {
	return Chunk(syllablesOf(text[:min(len(text), maxChunk)]))
}

func (s syllables) size() int { return (bits.Len64(uint64(s)) + 4) / 5 }
func (c Chunk) size() int     { return syllables(c).size() }

// Append adds the letters of the chunk to a word.
func (c Chunk) Append(word []byte) []byte {
	for ; c != 0; c >>= 5 {
		word = append(word, byte(c&31)|0x60)
	}
	return word
}

// The contexts of a letter, from the least to the most particular.
const (
	alone = iota
	afterLetter
	beforeLetter
	between
	inCharacter
	levels
)

// edge is the neighbour of a word's first and last letter.
const edge = '^'

// A place is one letter of a source title.
type place struct {
	before, letter, after rune
	character             rune // the ideograph or syllable, with the letter's offset in it; or 0
	word                  uint8
	// What it costs for a target word to begin here, to end after here, and
	// to run on from the place before.
	begin, end, join float32
	spellings        []Spelling
	// What the spellings have in common: a bit for each first letter, and the
	// log probability of spelling nothing.
	firsts uint32
	silent float32
}

func (p *place) context(level int) uint32 {
	h := title.Hash(0).Add(rune(level)).Add(p.letter)
	switch level {
	case afterLetter:
		h = h.Add(p.before)
	case beforeLetter:
		h = h.Add(p.after)
	case between:
		h = h.Add(p.before).Add(p.after)
	case inCharacter:
		h = h.Add(p.character)
	}
	return h.Key()
}

func (p *place) hasContext(level int) bool { return level != inCharacter || p.character != 0 }

// spellings uses the most particular context that the model has seen.
func (m *Model) spellings(p *place) []Spelling {
	for level := levels - 1; level >= alone; level-- {
		if !p.hasContext(level) {
			continue
		}
		if span := m.Contexts.Get(p.context(level)); span != nil {
			return m.Spellings[span.Start:span.End]
		}
	}
	return priorOf(m.Language, p.before, p.letter)
}

// surprise is -log P(next | history); the letter 0 ends a word.
func (m *Model) surprise(history, next Chunk) float32 {
	if len(m.Background) == 0 {
		return 2.8
	}
	return m.Background[(history<<5|next)&(1<<15-1)]
}
