package index

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/mozillazg/go-unidecode"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

const (
	// MaxEditions is the most editions whose titles an index keeps.
	MaxEditions = 3

	// surveyedPairs is about how many known pairs the editions are compared on.
	surveyedPairs = 4000
	// minSurveyed is the fewest of those that an edition must have a title for,
	// since a few could be close by chance.
	minSurveyed = 20
	// minGain is the least by which an edition's titles must, on average, be
	// closer to the source's than those already at hand. Russian gains 0.21 for
	// Ukrainian, and Dutch 0.13 for Afrikaans.
	minGain = 0.04
)

// A survey gathers, from the target's langlinks, what choosing editions needs.
type survey struct {
	source, target *titles
	counterpart    []graph.ID // by target article, by the source's langlinks
	threshold      uint32     // a pair whose hash is at most this is surveyed
	languages      map[string]*candidate
	last           *candidate // rows often come grouped by language
}

// A candidate is an edition that may be chosen.
type candidate struct {
	language         string
	titles, unpaired int                  // articles with a title; those of them that the source lacks
	closeness        map[graph.ID]float64 // to the source's title, by surveyed target article
}

func newSurvey(source, target *titles, counterpart []graph.ID) *survey {
	pairs := 0
	for _, id := range counterpart {
		if id != graph.None {
			pairs++
		}
	}
	const hashes = 1<<31 - 1
	return &survey{
		source: source, target: target, counterpart: counterpart, languages: map[string]*candidate{},
		threshold: uint32(hashes * surveyedPairs / int64(max(pairs, surveyedPairs))),
	}
}

// add notes a target article's langlink to a third wiki.
func (s *survey) add(article graph.ID, language string, title *sqldump.Value) {
	if s.last == nil || s.last.language != language {
		s.last = s.languages[language]
		if s.last == nil {
			s.last = &candidate{language: strings.Clone(language), closeness: map[graph.ID]float64{}}
			s.languages[s.last.language] = s.last
		}
	}
	if !wholeArticle(title.Text()) {
		return
	}
	s.last.titles++
	if pair := s.counterpart[article]; pair == graph.None {
		s.last.unpaired++
	} else if scramble(article) <= s.threshold {
		s.last.closeness[article] = similarity(s.source.names.At(pair), title.Title())
	}
}

// wholeArticle reports whether a langlink's title can name an article.
func wholeArticle(title string) bool { return validTitle(title) && !strings.Contains(title, "#") }

// choose takes editions one by one, each time the one with the most gain over
// all the articles that a red link could stand for.
func (s *survey) choose() []Edition {
	closest := map[graph.ID]float64{}
	var left []*candidate
	for _, language := range slices.Sorted(maps.Keys(s.languages)) {
		c := s.languages[language]
		if len(c.closeness) < minSurveyed || c.unpaired == 0 {
			continue
		}
		left = append(left, c)
		for article := range c.closeness {
			if _, ok := closest[article]; !ok {
				closest[article] = similarity(s.source.names.At(s.counterpart[article]), s.target.names.At(article))
			}
		}
	}
	var chosen []Edition
	for len(chosen) < MaxEditions {
		gains := map[*candidate]float64{}
		for _, c := range left {
			gains[c] = c.gain(closest)
		}
		left = slices.DeleteFunc(left, func(c *candidate) bool { return gains[c] < minGain })
		if len(left) == 0 {
			break
		}
		best := slices.MaxFunc(left, func(a, b *candidate) int {
			return cmp.Compare(gains[a]*float64(a.unpaired), gains[b]*float64(b.unpaired))
		})
		chosen = append(chosen, Edition{Language: best.language, Titles: best.titles, Gain: gains[best]})
		for article, closeness := range best.closeness {
			closest[article] = max(closest[article], closeness)
		}
	}
	return chosen
}

func (c *candidate) gain(closest map[graph.ID]float64) float64 {
	var sum float64
	for _, article := range slices.Sorted(maps.Keys(c.closeness)) { // so that the sum is always the same
		sum += max(0, c.closeness[article]-closest[article])
	}
	return sum / float64(len(c.closeness))
}

// similarity is the share of their letter pairs that two titles have in common
// (Dice's coefficient), once both are in Latin letters.
func similarity(a, b string) float64 {
	x, y := letterPairs(a), letterPairs(b)
	total, shared := len(x)+len(y), 0
	for len(x) > 0 && len(y) > 0 {
		switch {
		case x[0] < y[0]:
			x = x[1:]
		case x[0] > y[0]:
			y = y[1:]
		default:
			x, y, shared = x[1:], y[1:], shared+1
		}
	}
	return 2 * float64(shared) / float64(max(total, 1))
}

func letterPairs(title string) []uint16 {
	var pairs []uint16
	var pair uint16
	for _, r := range unidecode.Unidecode(title) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			pair = pair<<8 | uint16(unicode.ToLower(r))
			pairs = append(pairs, pair)
		}
	}
	slices.Sort(pairs)
	return pairs
}
