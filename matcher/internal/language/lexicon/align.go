package lexicon

import (
	"math"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// A Corpus gathers title pairs to learn from. Its zero value is empty.
type Corpus struct {
	// BySound files source words under their Sound as well as their Key, and
	// leaves phrases out.
	BySound bool

	pairs          []pair
	words          []int32 // for each pair, its source words and then its target words
	cells          []cell  // for each pair, a source-by-target grid
	source, target vocabulary
	linkIDs        flatmap.Table[uint64, int32]
	links          []float32 // the sum of link over the cells of two words
}

type pair struct {
	source, target string
	rows, columns  uint8
	// Where the qualifier starts.
	headRows, headColumns uint8
}

type cell struct {
	id          int32
	sound, link float32
}

type vocabulary struct {
	ids    flatmap.Table[uint32, int32]
	counts []float32
}

func (v *vocabulary) add(key uint32) int32 {
	id, added := v.ids.Put(key)
	if added {
		*id, v.counts = int32(len(v.counts)), append(v.counts, 0)
	}
	v.counts[*id]++
	return *id
}

// Add takes a pair of titles and, row by source word, how alike each two words
// sound, from 0 to 1.
func (c *Corpus) Add(source, target *title.Title, sounds []float32) {
	c.pairs = append(c.pairs, pair{source.Text, target.Text, uint8(len(source.Words)), uint8(len(target.Words)),
		uint8(source.Length()), uint8(target.Length())})
	for i := range source.Words {
		c.words = append(c.words, c.source.add(source.Words[i].Key))
	}
	for j := range target.Words {
		c.words = append(c.words, c.target.add(target.Words[j].Sound))
	}
	for i := range source.Words {
		for j := range target.Words {
			id, added := c.linkIDs.Put(uint64(source.Words[i].Key)<<32 | uint64(target.Words[j].Sound))
			if added {
				*id, c.links = int32(len(c.links)), append(c.links, 0)
			}
			c.cells = append(c.cells, cell{id: *id, sound: sounds[i*len(target.Words)+j]})
		}
	}
}

// A grid is one pair while it is aligned.
type grid struct {
	pair
	rowWords, columnWords []int32
	cells                 []cell
	// How much of each word found no partner in what other pairs teach.
	looseRows, looseColumns [title.MaxWords]float32
}

// sweep aligns each pair again, in the light of all others.
func (c *Corpus) sweep(visit func(*grid)) {
	var g grid
	words, cells := c.words, c.cells
	for _, p := range c.pairs {
		rows, columns := int(p.rows), int(p.columns)
		g.pair, g.rowWords, g.columnWords, g.cells = p, words[:rows], words[rows:rows+columns], cells[:rows*columns]
		words, cells = words[rows+columns:], cells[rows*columns:]
		c.align(&g)
		visit(&g)
	}
}

func (c *Corpus) align(g *grid) {
	columns := len(g.columnWords)
	for _, cell := range g.cells {
		c.links[cell.id] -= cell.link
	}
	// Each word chooses a partner, or none; a common word readily chooses none.
	var rowTotal, columnTotal [title.MaxWords]float32
	none := func(count float32) float32 { return 0.02 + 2*count/float32(len(c.pairs)+100) }
	for i, word := range g.rowWords {
		rowTotal[i], g.looseRows[i] = none(c.source.counts[word]), 1
	}
	for j, word := range g.columnWords {
		columnTotal[j], g.looseColumns[j] = none(c.target.counts[word]), 1
	}
	chances := func(k int) (forward, backward float32) {
		cell := &g.cells[k]
		seen := max(c.links[cell.id], 0)
		return seen/c.source.counts[g.rowWords[k/columns]] + cell.sound,
			seen/c.target.counts[g.columnWords[k%columns]] + cell.sound
	}
	for k := range g.cells {
		forward, backward := chances(k)
		columnTotal[k%columns] += forward
		rowTotal[k/columns] += backward
	}
	for k := range g.cells {
		forward, backward := chances(k)
		link := float32(math.Sqrt(float64(forward / columnTotal[k%columns] * backward / rowTotal[k/columns])))
		g.cells[k].link = link
		g.looseRows[k/columns] = max(g.looseRows[k/columns]-link, 0)
		g.looseColumns[k%columns] = max(g.looseColumns[k%columns]-link, 0)
	}
	g.linkLeftovers()
	for _, cell := range g.cells {
		c.links[cell.id] += cell.link
	}
}

// linkLeftovers shares out what is left over on the two sides, which may well
// belong together, above all head with head and qualifier with qualifier.
func (g *grid) linkLeftovers() {
	columns := len(g.columnWords)
	affinity := func(k int) float32 {
		both := g.looseRows[k/columns] * g.looseColumns[k%columns]
		if (k/columns < int(g.headRows)) != (k%columns < int(g.headColumns)) {
			return both / 5
		}
		return both
	}
	var rowTotal, columnTotal [title.MaxWords]float32
	for k := range g.cells {
		rowTotal[k/columns] += affinity(k)
		columnTotal[k%columns] += affinity(k)
	}
	for k := range g.cells {
		g.cells[k].link += affinity(k) / max(1, float32(math.Sqrt(float64(rowTotal[k/columns]*columnTotal[k%columns]))))
	}
}
