package lexicon

import (
	"cmp"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

const (
	sweeps          = 4
	weakestLink     = 0.15
	maxTranslations = 16 // of one term
	rarestShare     = 0.01
)

// Learn aligns the corpus and counts the result. It uses the corpus up.
func (c *Corpus) Learn() *Lexicon {
	c.linkIDs, c.source.ids, c.target.ids = flatmap.Table[uint64, int32]{}, flatmap.Table[uint32, int32]{},
		flatmap.Table[uint32, int32]{}
	for range sweeps {
		c.sweep(func(*grid) {})
	}
	t := tally{lexicon: &Lexicon{Pairs: len(c.pairs)}, bySound: c.BySound}
	c.sweep(t.add)
	if !c.BySound {
		t.addPhrases(c.pairs)
	}
	x := t.finish()
	x.learnSuffixes(t.words)
	x.countPatterns(c.pairs)
	return x
}

type tally struct {
	lexicon        *Lexicon
	bySound        bool
	words          []uint32 // the keys of the distinct source words
	source, target flatmap.Table[uint32, Term]
	links          flatmap.Table[uint64, float32]

	sourceTitle, targetTitle title.Title
	pieces                   []uint32
}

func (t *tally) add(g *grid) {
	t.sourceTitle.Parse(g.source)
	t.targetTitle.Parse(g.target)
	sources, targets := t.sourceTitle.Words, t.targetTitle.Words
	var translated [title.MaxWords]float32
	for i := range sources {
		row := g.cells[i*len(targets):][:len(targets)]
		var unlike float32
		for j, cell := range row {
			unlike += cell.link * (1 - cell.sound)
			translated[j] += cell.link * (1 - cell.sound)
		}
		t.pieces = Pieces(sources, i, t.pieces[:0])
		// Pieces of a name that the letter model can spell would only take up room.
		if unlike < weakestLink && sources[i].Class == title.Alphabetic {
			t.pieces = t.pieces[:1]
			if key := Ending(&sources[i]); key != 0 {
				t.source.At(key).count(g.looseRows[i], unlike)
			}
		}
		if w := &sources[i]; t.bySound && w.Class == title.Alphabetic && w.Sound != w.Key {
			t.pieces = append(t.pieces, w.Sound)
		}
		if t.source.Get(sources[i].Key) == nil {
			t.words = append(t.words, sources[i].Key)
		}
		for _, key := range t.pieces {
			t.source.At(key).count(g.looseRows[i], unlike)
			for j, cell := range row {
				if cell.link >= weakestLink {
					*t.links.At(uint64(key)<<32 | uint64(targets[j].Sound)) += min(cell.link, 1)
				}
			}
		}
	}
	for j := range targets {
		term, added := t.target.Put(targets[j].Sound)
		if x := t.lexicon; added {
			term.Start, x.Text = uint32(len(x.Text)), append(x.Text, targets[j].Roman...)
			if !strings.EqualFold(targets[j].Text, string(targets[j].Roman)) {
				x.Text = append(append(x.Text, ' '), targets[j].Text...)
			}
			term.End = uint32(len(x.Text))
		}
		term.count(g.looseColumns[j], translated[j])
	}
}

func (t *Term) count(loose, unlike float32) {
	t.Count++
	t.Loose += loose
	t.Translated += max(min(unlike, 1)-loose, 0)
}

func (t *tally) finish() *Lexicon {
	type link struct {
		source uint32
		Translation
	}
	links := make([]link, 0, t.links.Len())
	for key, count := range t.links.All() {
		if source := uint32(key >> 32); *count >= rarestShare*t.source.Get(source).Count {
			links = append(links, link{source, Translation{uint32(key), *count}})
		}
	}
	slices.SortFunc(links, func(a, b link) int {
		if a.source != b.source {
			return cmp.Compare(a.source, b.source)
		}
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Target, b.Target))
	})
	x := t.lexicon
	for i, l := range links {
		term := t.source.Get(l.source)
		if i == 0 || links[i-1].source != l.source {
			term.Start, term.End = uint32(len(x.Translations)), uint32(len(x.Translations))
		}
		if term.End-term.Start < maxTranslations {
			x.Translations = append(x.Translations, l.Translation)
			term.End++
		}
	}
	x.Source, x.Target = t.source.Slots, t.target.Slots
	return x
}

func (x *Lexicon) countPatterns(pairs []pair) {
	var source, target title.Title
	var counts flatmap.Table[uint32, float32]
	for _, p := range pairs {
		source.Parse(p.source)
		target.Parse(p.target)
		key := x.SourcePattern(source.Words)
		*counts.At(key)++
		*counts.At(PatternPair(key, target.Words, func(j int) *Term { return x.Target.Get(target.Words[j].Sound) }))++
	}
	x.Patterns = counts.Slots
}
