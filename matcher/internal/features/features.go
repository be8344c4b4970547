package features

import (
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/approx"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
)

// A Family is a kind of evidence.
type Family string

// The families.
const (
	Sounds   Family = "transliteration"
	Meanings Family = "lexicon"
	Words    Family = "word matches"
	Numbers  Family = "numbers"
	Patterns Family = "patterns and qualifiers"
	Linkers  Family = "shared links"
	Topic    Family = "neighbourhood"
	Degrees  Family = "degrees"
	Rivals   Family = "margins"
	Page     Family = "page facts"
	Editions Family = "other editions"
)

// Families lists them all.
var Families = []Family{Sounds, Meanings, Words, Numbers, Patterns, Linkers, Topic, Degrees, Rivals, Page, Editions}

// A Feature is one column of a row.
type Feature struct {
	Name   string
	Family Family
	Margin bool // it is the lead in another feature over the best rival
	// Indexed features need the whole wiki; pages fetched live lack them.
	Indexed bool
}

// In reports whether the feature belongs to a family.
func (f Feature) In(family Family) bool { return f.Family == family || f.Margin && family == Rivals }

// facts are what all candidates of a query share.
type facts struct {
	language.Shape
	linkers, links, voters, open, siblings float32
	articles                               int
	evident                                bool
}

func factsOf(w *World, n *neighbourhood, shape language.Shape, evident bool) facts {
	return facts{shape, float32(n.mappedLinkers), float32(n.mappedLinks), float32(n.voters), float32(n.open),
		float32(n.siblings), w.Target.Articles(), evident}
}

type trait uint8

const (
	indexed trait = 1 << iota
	// ranked features get a second column: the margin over the best rival.
	ranked
)

func flag(b bool) float32 {
	if b {
		return 1
	}
	return 0
}

func ratio(part, whole float32) float32 { return part / max(whole, 1) }

func (c *Candidate) bestCoverage() float32 { return max(c.Coverage(), c.Elsewhere.Coverage()) }

// BestFit is the fit of the candidate's title, or of one in another edition.
func (c *Candidate) BestFit() float32 { return max(c.Fit(), c.Elsewhere.or(c.Elsewhere.Fit())) }

var measures = []struct {
	name   string
	family Family
	traits trait
	of     func(c *Candidate, q *facts) float32
}{
	{"title fit", Words, ranked, func(c *Candidate, _ *facts) float32 { return c.Fit() }},
	{"title gain", Words, ranked, func(c *Candidate, _ *facts) float32 { return c.Gain }},
	{"explained", Words, ranked, func(c *Candidate, _ *facts) float32 { return c.Explained }},
	{"coverage", Words, ranked, func(c *Candidate, _ *facts) float32 { return c.Coverage() }},
	{"source coverage", Words, ranked, func(c *Candidate, _ *facts) float32 { return c.Source.Coverage }},
	{"target coverage", Words, 0, func(c *Candidate, _ *facts) float32 { return c.Target.Coverage }},
	{"source weakest word", Words, 0, func(c *Candidate, _ *facts) float32 { return c.Source.Weakest }},
	{"target weakest word", Words, 0, func(c *Candidate, _ *facts) float32 { return c.Target.Weakest }},
	{"unmatched", Words, ranked, func(c *Candidate, _ *facts) float32 { return c.Unmatched() }},
	{"source unmatched", Words, ranked, func(c *Candidate, _ *facts) float32 { return -c.Source.Cost }},
	{"target unmatched", Words, 0, func(c *Candidate, _ *facts) float32 { return c.Target.Cost }},
	{"words conflict", Words, 0, func(c *Candidate, _ *facts) float32 {
		return min(c.Source.WorstCost, c.Target.WorstCost)
	}},
	{"source worst unmatched", Words, 0, func(c *Candidate, _ *facts) float32 { return c.Source.WorstCost }},
	{"target worst unmatched", Words, 0, func(c *Candidate, _ *facts) float32 { return c.Target.WorstCost }},
	{"source rarest unmatched", Words, 0, func(c *Candidate, _ *facts) float32 { return c.Source.Rarest }},
	{"target rarest unmatched", Words, 0, func(c *Candidate, _ *facts) float32 { return c.Target.Rarest }},
	{"source last word", Words, 0, func(c *Candidate, _ *facts) float32 { return c.Source.Last }},
	{"target last word", Words, 0, func(c *Candidate, _ *facts) float32 { return c.Target.Last }},
	{"same title", Words, ranked, func(c *Candidate, _ *facts) float32 { return c.Same }},
	{"search score", Words, ranked | indexed, func(c *Candidate, _ *facts) float32 { return c.search }},

	{"sound gain", Sounds, ranked, func(c *Candidate, _ *facts) float32 { return c.SoundGain }},
	{"stem gain", Sounds, 0, func(c *Candidate, _ *facts) float32 { return c.StemGain }},
	{"spelling regret", Sounds, 0, func(c *Candidate, _ *facts) float32 { return c.Regret }},
	{"worst spelling regret", Sounds, 0, func(c *Candidate, _ *facts) float32 { return c.WorstRegret }},
	{"letter overlap", Sounds, ranked, func(c *Candidate, _ *facts) float32 { return c.Overlap }},
	{"lexicon gain", Meanings, ranked, func(c *Candidate, _ *facts) float32 { return c.LexiconGain }},
	{"unknown words", Meanings, 0, func(_ *Candidate, q *facts) float32 { return q.Unknown }},
	{"commonest word", Meanings, 0, func(_ *Candidate, q *facts) float32 { return q.Commonest }},

	{"known phrases", Meanings, 0, func(c *Candidate, _ *facts) float32 { return c.Phrased }},
	{"translations missing", Meanings, ranked, func(c *Candidate, _ *facts) float32 { return -c.Missing }},

	{"fit elsewhere", Editions, ranked, func(c *Candidate, _ *facts) float32 {
		return c.Elsewhere.or(c.Elsewhere.Fit())
	}},
	{"explained elsewhere", Editions, 0, func(c *Candidate, _ *facts) float32 {
		return c.Elsewhere.or(c.Elsewhere.Explained)
	}},
	{"coverage elsewhere", Editions, ranked, func(c *Candidate, _ *facts) float32 { return c.Elsewhere.Coverage() }},
	{"unmatched elsewhere", Editions, 0, func(c *Candidate, _ *facts) float32 {
		return c.Elsewhere.or(c.Elsewhere.Unmatched())
	}},
	{"weakest word elsewhere", Editions, 0, func(c *Candidate, _ *facts) float32 {
		return min(c.Elsewhere.Source.Weakest, c.Elsewhere.Target.Weakest)
	}},
	{"spelling regret elsewhere", Editions, 0, func(c *Candidate, _ *facts) float32 { return c.Elsewhere.Regret }},
	{"qualifier unmatched elsewhere", Editions, 0, func(c *Candidate, _ *facts) float32 {
		return c.Elsewhere.Target.QualifierCost
	}},
	{"same title elsewhere", Editions, 0, func(c *Candidate, _ *facts) float32 { return c.Elsewhere.Same }},
	{"search score elsewhere", Editions, ranked | indexed, func(c *Candidate, _ *facts) float32 {
		return c.Elsewhere.search
	}},
	{"best fit anywhere", Words, ranked, func(c *Candidate, _ *facts) float32 { return c.BestFit() }},
	{"best coverage anywhere", Words, ranked, func(c *Candidate, _ *facts) float32 { return c.bestCoverage() }},

	{"shared numbers", Numbers, 0, func(c *Candidate, _ *facts) float32 { return c.SharedNumbers }},
	{"source numbers unmatched", Numbers, 0, func(c *Candidate, _ *facts) float32 { return c.Source.Numbers }},
	{"target numbers unmatched", Numbers, 0, func(c *Candidate, _ *facts) float32 { return c.Target.Numbers }},
	{"numbers differ", Numbers, 0, func(c *Candidate, _ *facts) float32 {
		return min(c.Source.Numbers, c.Target.Numbers)
	}},

	{"pattern", Patterns, ranked, func(c *Candidate, _ *facts) float32 { return c.Pattern }},
	{"pattern seen", Patterns, 0, func(c *Candidate, _ *facts) float32 { return c.PatternSeen }},
	{"source qualifier", Patterns, 0, func(c *Candidate, _ *facts) float32 { return c.Source.Qualifier }},
	{"target qualifier", Patterns, 0, func(c *Candidate, _ *facts) float32 { return c.Target.Qualifier }},
	{"qualifiers conflict", Patterns, 0, func(c *Candidate, _ *facts) float32 {
		return min(c.Source.QualifierCost, c.Target.QualifierCost)
	}},
	{"source qualifier unmatched", Patterns, 0, func(c *Candidate, _ *facts) float32 { return c.Source.QualifierCost }},
	{"target qualifier unmatched", Patterns, 0, func(c *Candidate, _ *facts) float32 { return c.Target.QualifierCost }},
	{"source after comma", Patterns, 0, func(c *Candidate, _ *facts) float32 { return c.Source.Tail }},
	{"target after comma", Patterns, 0, func(c *Candidate, _ *facts) float32 { return c.Target.Tail }},
	{"word order", Patterns, 0, func(c *Candidate, _ *facts) float32 { return c.Crossings }},
	{"source words", Patterns, 0, func(c *Candidate, _ *facts) float32 { return c.Source.Words }},
	{"target words", Patterns, 0, func(c *Candidate, _ *facts) float32 { return c.Target.Words }},
	{"extra words", Patterns, 0, func(c *Candidate, _ *facts) float32 { return c.Target.Words - c.Source.Words }},
	{"length ratio", Patterns, 0, func(c *Candidate, q *facts) float32 { return ratio(c.Letters, q.Letters) }},
	{"source letters", Patterns, 0, func(_ *Candidate, q *facts) float32 { return q.Letters }},
	{"source in Latin", Patterns, 0, func(_ *Candidate, q *facts) float32 { return q.Latin }},
	{"source capitals", Patterns, 0, func(_ *Candidate, q *facts) float32 { return q.Capitals }},
	{"target lower case", Patterns, 0, func(c *Candidate, _ *facts) float32 { return c.LowerCase }},

	{"linkers", Linkers, 0, func(_ *Candidate, q *facts) float32 { return q.linkers }},
	{"open links of linkers", Linkers, 0, func(_ *Candidate, q *facts) float32 { return ratio(q.open, q.voters) }},
	{"shared linkers", Linkers, ranked, func(c *Candidate, _ *facts) float32 { return float32(c.Shared) }},
	{"shared linkers, weighted", Linkers, ranked, func(c *Candidate, _ *facts) float32 { return c.weight }},
	{"share of linkers", Linkers, 0, func(c *Candidate, q *facts) float32 {
		return ratio(float32(c.Shared), q.voters)
	}},
	{"share of open links", Linkers, ranked, func(c *Candidate, _ *facts) float32 { return c.share }},
	{"fewest open links", Linkers, 0, func(c *Candidate, _ *facts) float32 { return float32(c.fewest) }},
	{"incoming Jaccard", Linkers, ranked | indexed, func(c *Candidate, q *facts) float32 {
		return ratio(float32(c.Shared), q.voters+float32(c.degree.FromAnchors)-float32(c.Shared))
	}},
	{"links and title", Linkers, ranked, func(c *Candidate, _ *facts) float32 {
		return c.BestFit() + anySupport*flag(c.strength() > 0) + perSupport*min(c.strength(), fullSupport)
	}},
	{"evident from links", Linkers, 0, func(_ *Candidate, q *facts) float32 { return flag(q.evident) }},
	{"links back", Linkers, ranked | indexed, func(c *Candidate, _ *facts) float32 { return float32(c.LinksBack) }},
	{"links", Linkers, 0, func(_ *Candidate, q *facts) float32 { return q.links }},
	{"shared links, weighted", Linkers, ranked | indexed, func(c *Candidate, _ *facts) float32 {
		return c.sharedWeight
	}},
	{"outgoing Jaccard", Linkers, ranked | indexed, func(c *Candidate, q *facts) float32 {
		return ratio(float32(c.SharedLinks), min(q.links, graph.SampledLinks)+c.anchored-float32(c.SharedLinks))
	}},
	{"crossed links", Linkers, 0, func(c *Candidate, _ *facts) float32 { return float32(c.crossed) }},
	{"all shared neighbours", Linkers, ranked | indexed, func(c *Candidate, _ *facts) float32 {
		return c.weight + c.sharedWeight + looseLink*float32(c.crossed+c.LinksBack)
	}},

	{"topic", Topic, indexed, func(c *Candidate, _ *facts) float32 { return c.topic }},
	{"topic, weighted", Topic, ranked | indexed, func(c *Candidate, _ *facts) float32 { return c.topicWeight }},
	{"concurrent links", Topic, indexed, func(c *Candidate, _ *facts) float32 { return c.siblings }},
	{"links beside the title", Topic, indexed, func(_ *Candidate, q *facts) float32 { return q.siblings }},
	{"first name's count", Topic, indexed, func(c *Candidate, _ *facts) float32 { return c.name.given }},
	{"bearers of the name", Topic, indexed, func(c *Candidate, q *facts) float32 { return c.name.bearers(q.articles) }},
	{"unmatched and not near", Topic, 0, func(c *Candidate, _ *facts) float32 { return c.Unhinted }},
	{"is a neighbour", Topic, 0, func(c *Candidate, _ *facts) float32 { return flag(c.role != 0) }},

	{"incoming links", Degrees, indexed, func(c *Candidate, _ *facts) float32 { return float32(c.degree.In) }},
	{"fit and incoming links", Degrees, ranked | indexed, func(c *Candidate, _ *facts) float32 {
		return c.BestFit() + approx.Log(float32(c.degree.In+1))
	}},
	{"outgoing links", Degrees, indexed, func(c *Candidate, _ *facts) float32 { return float32(c.degree.Out) }},
	{"other linking anchors", Degrees, indexed, func(c *Candidate, _ *facts) float32 {
		return float32(c.degree.FromAnchors - int(c.Shared))
	}},

	{"likeness of local title", Page, 0, func(c *Candidate, _ *facts) float32 { return c.localLikeness }},
	{"redirect", Page, 0, func(c *Candidate, _ *facts) float32 { return flag(c.Alias) }},
	{"disambiguation", Page, 0, func(c *Candidate, _ *facts) float32 { return flag(c.disambiguation) }},
}

// Features describes the columns of a row.
var Features = func() []Feature {
	var features []Feature
	for _, m := range measures {
		features = append(features, Feature{m.name, m.family, false, m.traits&indexed != 0})
	}
	for _, m := range measures {
		if m.traits&ranked != 0 {
			features = append(features, Feature{m.name + ": margin", m.family, true, m.traits&indexed != 0})
		}
	}
	return append(features, Feature{"title fit: margin over translated", Words, true, false},
		Feature{"close rivals", Words, true, false})
}()

// Width is the length of a row.
var Width = len(Features)

const (
	// What support by links adds to a title's fit: for any at all, and by its strength, up to a bound.
	anySupport, perSupport, fullSupport = 6, 4, 2
	// looseLink is the weight of a link that runs the other way than the query's.
	looseLink = 0.3
	// closeRival is how much less coverage a rival may have, and still be close.
	closeRival = 0.1
)

// describe appends a row for each candidate.
func describe(candidates []Candidate, q *facts, rows []float32) []float32 {
	rows = append(rows, make([]float32, len(candidates)*Width)...)
	margin := len(measures)
	for f, m := range measures {
		for i := range candidates {
			rows[i*Width+f] = m.of(&candidates[i], q)
		}
		if m.traits&ranked != 0 {
			margins(candidates, false, rows, f, margin)
			margin++
		}
	}
	margins(candidates, true, rows, 0, margin)
	for i := range candidates {
		for j := range candidates {
			if candidates[j].Source.Coverage > candidates[i].Source.Coverage-closeRival {
				rows[i*Width+margin+1]++
			}
		}
	}
	return rows
}

// margins fills a column with each candidate's lead in another column over its
// best translated, or untranslated, rival.
func margins(candidates []Candidate, translated bool, rows []float32, from, to int) {
	const alone = -100
	first, second, leader := float32(alone), float32(alone), -1
	for i := range candidates {
		if value := rows[i*Width+from]; (candidates[i].Local != graph.None) == translated {
			if value > first {
				first, second, leader = value, first, i
			} else {
				second = max(second, value)
			}
		}
	}
	for i := range candidates {
		rows[i*Width+to] = rows[i*Width+from] - first
		if i == leader {
			rows[i*Width+to] = first - second
		}
	}
}
