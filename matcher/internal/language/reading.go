package language

import (
	"strings"
	"unicode/utf8"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/letter"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/lexicon"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// A Reading is one source title, ready to be compared. It reuses its memory,
// and is not safe for concurrent use.
type Reading struct {
	model   *Model
	source  title.Title
	words   []wordStats
	pattern uint32
	// pieces holds the keys of each word and its pieces, from one of piecesEnd to the next.
	pieces    []uint32
	piecesEnd [title.MaxWords + 1]int
	lattice   letter.Lattice
	bigrams   letter.Bigrams

	// senses lists the known translations of the words. Those with one target
	// word are chained, from firstSense.
	senses     []sense
	inflected  int // how many of them have had their other forms added
	firstSense flatmap.Table[uint32, int32]
	context    flatmap.Table[uint32, struct{}]
	around     flatmap.Table[uint32, string] // the words beside the link, by their translations

	// Candidates share many words, so each is weighed once.
	weighed     flatmap.Table[uint32, int32]
	targetWords []targetWord
	partners    []partner

	target  title.Title
	parts   []part
	guesses []letter.Guess
	cache   guessCache
	spelt   []byte
	linker  title.Title
	touched uint32
}

type wordStats struct {
	surprise  float32
	looseness float32
	count     float32
	spelt     float32 // the chance that its partner sounds like it
	compound  bool
}

// What is assumed of a word that was never seen: the chances that it has no
// partner in a true pair of titles, and that it has one that sounds like it.
const (
	usualLooseness = 0.3
	usuallySpelt   = 0.9
	// patronymicLooseness is higher, since most languages leave them out.
	patronymicLooseness = 0.9
)

// Read replaces the title.
func (r *Reading) Read(m *Model, text string) {
	r.model = m
	r.source.Parse(text)
	r.pieces = r.pieces[:0]
	for i := range r.source.Words {
		r.pieces = lexicon.Pieces(r.source.Words, i, r.pieces)
		r.piecesEnd[i+1] = len(r.pieces)
	}
	r.touch(m.Lexicon)
	r.lattice.Reset(m.Letters, &r.source)
	r.bigrams.Expect(&r.lattice)
	r.pattern = m.Lexicon.SourcePattern(r.source.Words)
	r.words, r.senses, r.targetWords, r.partners = r.words[:0], r.senses[:0], r.targetWords[:0], r.partners[:0]
	r.firstSense.Clear()
	r.weighed.Clear()
	r.context.Clear()
	r.around.Clear()
	for i := range r.source.Words {
		r.lookUp(i)
	}
	for i := range r.source.Words {
		r.translate(m.Lexicon, i, 1)
		r.splitCompound(m.Lexicon, i, 1)
	}
	r.translatePhrases()
	r.inflected = 0
	r.inflect()
}

// touch starts reading the title's pieces in a lexicon, which is far larger than the processor's cache.
func (r *Reading) touch(x *lexicon.Lexicon) {
	for _, key := range r.pieces {
		r.touched += x.Source.Touch(key)
	}
}

func (r *Reading) lookUp(i int) {
	x, w := r.model.Lexicon, &r.source.Words[i]
	term := x.Source.Get(w.Key)
	prior := float32(usualLooseness)
	if r.isPatronymic(i) {
		prior = patronymicLooseness
	} else if key := lexicon.Ending(w); key != 0 {
		prior = x.Source.Get(key).Looseness(prior)
	}
	stats := wordStats{surprise: x.Surprise(term), looseness: term.Looseness(prior), spelt: term.Spelt(usuallySpelt)}
	if term != nil {
		stats.count = term.Count
	}
	r.words = append(r.words, stats)
}

var patronymics = []string{"ович", "евич", "ьич", "івна", "ївна", "овна", "евна", "авіч", "евіч", "аўна", "еўна"}

// isPatronymic looks only at the second and third of three or more words,
// because Serbian surnames end alike.
func (r *Reading) isPatronymic(i int) bool {
	words := r.source.Words
	if len(words) < 3 || i == 0 || i > 2 || words[2].Part == title.Qualifier {
		return false
	}
	for _, ending := range patronymics {
		if strings.HasSuffix(words[i].Text, ending) {
			return true
		}
	}
	return false
}

// Hint names a target title near the subject. Its words may explain a
// candidate's extra words, such as the "Osaka" of "Ibaraki, Osaka".
func (r *Reading) Hint(text string) {
	r.target.Parse(text)
	for i := range r.target.Words {
		r.context.Put(r.target.Words[i].Sound)
	}
}

// Overlap is a rough, quick likeness to a target title, from 0 to about 1.
func (r *Reading) Overlap(text string) float32 {
	if inLatin(text) {
		return r.bigrams.Overlap(text)
	}
	r.target.Parse(text)
	return r.romanOverlap()
}

func inLatin(text string) bool {
	return len(text) < 2 || text[0] < utf8.RuneSelf || text[len(text)-1] < utf8.RuneSelf && text[len(text)-1] != ')'
}

// romanOverlap is Overlap for the target title that was parsed last.
func (r *Reading) romanOverlap() float32 {
	r.spelt = r.spelt[:0]
	for i := range r.target.Words {
		if w := &r.target.Words[i]; w.Part != title.Qualifier {
			r.spelt = append(append(r.spelt, w.Roman...), ' ')
		}
	}
	return r.bigrams.Overlap(string(r.spelt))
}
