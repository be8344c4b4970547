package letter

import (
	"cmp"
	"maps"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/approx"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/han"
)

// listedWorth is how many names a character's listed readings count as, in each language.
const listedWorth = 2

// A readingTally counts the words that were spelt from Han characters.
type readingTally struct {
	words      float32 // in pinyin too
	languages  [han.Languages]float32
	characters map[rune]map[Reading]float32 // with no Log
}

func (t *readingTally) add(l *Lattice, n name, weight float32) {
	t.languages[n.language] += weight
	if t.characters == nil {
		t.characters = map[rune]map[Reading]float32{}
	}
	for i, c := range l.characters[n.first:n.next] {
		if t.characters[c.id] == nil {
			t.characters[c.id] = map[Reading]float32{}
		}
		t.characters[c.id][Reading{Letters: n.read[i], Language: n.language}] += weight
	}
}

// estimate adds what was seen to the listed readings.
func (t *readingTally) estimate(m *Model) {
	for _, count := range t.languages {
		m.Languages = append(m.Languages, approx.Log((count+1)/(t.words+approx.Exp(-usualLanguage))))
	}
	var spans flatmap.Table[uint32, Span]
	for _, id := range slices.Sorted(maps.Keys(t.characters)) {
		counts, start := t.characters[id], len(m.Readings)
		for _, r := range priorReadings(id) {
			counts[Reading{Letters: r.Letters, Language: r.Language}] += listedWorth * approx.Exp(r.Log)
		}
		m.Readings = append(m.Readings, slices.SortedFunc(maps.Keys(counts), func(a, b Reading) int {
			return cmp.Or(cmp.Compare(a.Language, b.Language), cmp.Compare(a.Letters, b.Letters))
		})...)
		var totals [han.Languages]float32
		for _, r := range m.Readings[start:] {
			totals[r.Language] += counts[r]
		}
		for i, r := range m.Readings[start:] {
			m.Readings[start+i].Log = approx.Log(counts[r] / max(totals[r.Language], listedWorth))
		}
		*spans.At(uint32(id)) = Span{uint32(start), uint32(len(m.Readings))}
	}
	m.Characters = spans.Slots
}
