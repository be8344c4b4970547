package letter

import (
	"cmp"
	"math"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// A Pair is one subject's title in the source and in the target.
type Pair struct{ Source, Target string }

const (
	maxPairs     = 30000 // more add little
	evenGain     = 2.5   // at which a pair of words counts by half
	leastPart    = 2000
	rounds       = 6
	maxSpellings = 20
	rarest       = 0.001
	// How many observations a wider context is worth, in a narrower one.
	smoothing = 10
)

// Learn fits a model to titles in random order. Each round aligns the words
// that look alike under the last model, starting from the prior of the source
// language, and counts how their letters were spelt.
func Learn(language string, pairs []Pair) *Model {
	pairs = pairs[:min(len(pairs), maxPairs)]
	m := &Model{Language: language, Background: background(pairs)}
	for round := range rounds {
		// The first rounds only find the regular spellings, for which a part will do.
		part := pairs[:min(len(pairs), max(len(pairs)>>min(rounds-1-round, 3), leastPart))]
		m = m.count(part).estimate(m)
	}
	return m
}

// A tally is what was seen in one context.
type tally struct {
	place  place
	level  int
	total  float32
	chunks []weighted
}

type weighted struct {
	chunk  Chunk
	weight float32
}

func addTo(list []weighted, chunk Chunk, weight float32) []weighted {
	for i := range list {
		if list[i].chunk == chunk {
			list[i].weight += weight
			return list
		}
	}
	return append(list, weighted{chunk, weight})
}

type tallies struct {
	byContext flatmap.Table[uint32, tally]
	readings  readingTally
}

func (m *Model) count(pairs []Pair) *tallies {
	var (
		counts         tallies
		source, target title.Title
		lattice        Lattice
		seen           flatmap.Table[uint64, struct{}]
	)
	for _, pair := range pairs {
		source.Parse(pair.Source)
		target.Parse(pair.Target)
		lattice.Reset(m, &source)
		for _, w := range target.Words {
			if w.Class == title.Digits || len(w.Roman) < 2 ||
				slices.ContainsFunc(source.Words, func(s title.Word) bool { return s.Key == w.Key }) {
				continue
			}
			match := lattice.Align(w.Roman)
			if match.Gain < 0 || lattice.places[match.End-1].end >= cutSuffix {
				continue
			}
			// A name counts once, however many people bear it.
			spelt := source.Words[lattice.places[match.Start].word].Key
			if _, fresh := seen.Put(uint64(w.Sound)<<32 | uint64(spelt)); fresh {
				weight := 1 / (1 + float32(math.Exp(float64(evenGain-match.Gain))))
				counts.addMatch(&lattice, match, w.Roman, weight)
			}
		}
	}
	return &counts
}

// addMatch counts how the lattice's last match was spelt.
func (t *tallies) addMatch(l *Lattice, m Match, word []byte, weight float32) {
	if slices.ContainsFunc(l.characters, func(c character) bool { return c.start == m.Start }) {
		t.readings.words += weight
	}
	if l.name.letters > 0 {
		t.readings.add(l, l.name, weight)
	} else {
		l.trace(m, word, func(p *place, c Chunk) { t.add(p, c, weight) })
	}
}

func (t *tallies) add(p *place, chunk Chunk, weight float32) {
	for level := range levels {
		if p.hasContext(level) {
			seen, added := t.byContext.Put(p.context(level))
			if added {
				seen.place, seen.level = *p, level
			}
			seen.total, seen.chunks = seen.total+weight, addTo(seen.chunks, chunk, weight)
		}
	}
}

// wider lists the contexts that each context is smoothed towards.
var wider = [levels][]int{afterLetter: {alone}, beforeLetter: {alone}, between: {afterLetter, beforeLetter},
	inCharacter: {between}}

func (t *tallies) estimate(old *Model) *Model {
	m := &Model{Language: old.Language, Background: old.Background}
	var contexts flatmap.Table[uint32, Span]
	var mixed []weighted
	for level := range levels {
		for key, seen := range t.byContext.All() {
			if seen.level != level {
				continue
			}
			mixed = append(mixed[:0], seen.chunks...)
			borrow := func(spellings []Spelling, weight float32) {
				for _, s := range spellings {
					mixed = addTo(mixed, s.Chunk, weight*float32(math.Exp(float64(s.Log))))
				}
			}
			// A context with many spellings is likely to have more.
			strength := smoothing + float32(len(seen.chunks))/2
			if level == alone {
				borrow(priorOf(m.Language, 0, seen.place.letter), 2*strength)
				strength *= 2
			}
			for _, w := range wider[level] {
				span := contexts.Get(seen.place.context(w))
				borrow(m.Spellings[span.Start:span.End], strength/float32(len(wider[level])))
			}
			*contexts.At(key) = m.keep(mixed, seen.total+strength)
		}
	}
	m.Contexts = contexts.Slots
	t.readings.estimate(m)
	return m
}

func (m *Model) keep(counts []weighted, total float32) Span {
	slices.SortFunc(counts, func(a, b weighted) int {
		return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(a.chunk, b.chunk))
	})
	start := len(m.Spellings)
	for i, c := range counts[:min(len(counts), maxSpellings)] {
		if p := c.weight / total; i == 0 || p >= rarest {
			m.Spellings = append(m.Spellings, Spelling{c.chunk, float32(math.Log(float64(p)))})
		}
	}
	return Span{uint32(start), uint32(len(m.Spellings))}
}

// background is a smoothed trigram model of the target's distinct words.
func background(pairs []Pair) []float32 {
	counts := [3][]float64{make([]float64, 1<<5), make([]float64, 1<<10), make([]float64, 1<<15)}
	var target title.Title
	var seen flatmap.Table[uint32, struct{}]
	for _, pair := range pairs {
		target.Parse(pair.Target)
		for _, w := range target.Words {
			if _, fresh := seen.Put(w.Sound); !fresh || w.Class == title.Digits {
				continue
			}
			gram := 0
			for i := range len(w.Roman) + 1 {
				if gram <<= 5; i < len(w.Roman) {
					gram |= int(code(w.Roman[i]))
				}
				for _, c := range counts {
					c[gram&(len(c)-1)]++
				}
			}
		}
	}
	const strength = 20
	shorter := []float64{1.0 / 27}
	for _, c := range counts {
		for history := 0; history < len(c); history += 32 {
			total := 0.0
			for _, n := range c[history : history+32] {
				total += n
			}
			for gram := history; gram < history+32; gram++ {
				c[gram] = (c[gram] + strength*shorter[gram%len(shorter)]) / (total + strength)
			}
		}
		shorter = c
	}
	surprises := make([]float32, len(shorter))
	for gram, p := range shorter {
		surprises[gram] = float32(-math.Log(p))
	}
	return surprises
}
