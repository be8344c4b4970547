package features

import (
	"math"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
)

// A name tells how common the words of a title like "Andrew Luck" are: the logs
// of the counts of titles that hold its first word and its last. Other titles
// have zeros.
type name struct{ given, family float32 }

// nameCoverage is the fit below which it does not matter what a title is.
const nameCoverage = 0.4

func (g *Gatherer) nameOf(c *Candidate) name {
	if c.Source.Coverage < nameCoverage {
		return name{}
	}
	return parseName(&g.parsed, g.world.Search, c.Title)
}

func parseName(t *title.Title, x *search.Index, text string) name {
	t.Parse(text)
	words := t.Words[:t.Length()]
	other := func(w title.Word) bool { return !w.Capital || w.Part != title.Head || w.Number != title.NoNumber }
	if len(words) != 2 || slices.ContainsFunc(words, other) {
		return name{}
	}
	logCount := func(w *title.Word) float32 { return float32(math.Log1p(float64(x.Count(w.Sound)))) }
	return name{logCount(&words[0]), logCount(&words[1])}
}

// smallWiki is added to the count of articles, since a name is not common for
// being one of few.
const smallWiki = 100_000

// CommonName is the number of expected bearers from which a name may have namesakes.
const CommonName = 0.003

// bearers is the log of how many titles would have both words by chance.
func (n name) bearers(articles int) float32 {
	if n.given == 0 {
		return noTitle
	}
	return n.given + n.family - float32(math.Log(float64(articles+smallWiki)))
}

// Bearers estimates how many more articles could be expected to have a target
// title as their name. It is next to nothing unless the title is like a
// person's name, and made of common words.
func (w *World) Bearers(text string) float32 {
	n := parseName(new(title.Title), w.Search, text)
	return float32(math.Exp(float64(n.bearers(w.Target.Articles()))))
}
