package index

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/mozillazg/go-unidecode"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/idmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/strset"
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
	// closer to the source's than those already at hand. Unrelated languages
	// gain 0.01 to 0.03.
	minGain = 0.04
)

// An Edition is a third wiki whose titles the index keeps.
type Edition struct {
	Language string
	// Titles counts the target's articles that have one there.
	Titles int
	// Gain says how much closer its titles are to the source's than those of the
	// target and of the editions before it: a mean difference of [similarity].
	Gain float64
}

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
		if s.last = s.languages[language]; s.last == nil {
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

// writeEditions is the stage that reads the target's langlinks a second time,
// for the titles of the chosen editions. Keeping every edition's titles until
// the choice is made would take a gigabyte.
func writeEditions(ctx context.Context, set tables, names *datadir.File, chosen []Edition, w *datadir.Writer) error {
	if len(chosen) == 0 {
		return nil
	}
	articles := len(datadir.Slice[bool](names, "disambiguation"))
	byPage := byPageID(datadir.Slice[page](names, "pages"))
	var texts strset.List
	textOf := make([][]uint32, len(chosen)) // by edition and article
	for i := range textOf {
		textOf[i] = slices.Repeat([]uint32{strset.None}, articles)
	}
	err := set.read(ctx, dump.Langlinks, func(r *sqldump.Reader) {
		page, language, title := r.Int("ll_from"), r.Text("ll_lang"), r.Text("ll_title")
		for r.Next() {
			i := slices.IndexFunc(chosen, func(e Edition) bool { return e.Language == language.Text() })
			if i < 0 || !wholeArticle(title.Text()) {
				continue
			}
			if article := byPage.Get(uint64(page.Int())); article != idmap.None {
				textOf[i][article] = uint32(texts.Len())
				if err := texts.Add(title.Title()); err != nil {
					r.Fail(err)
				}
			}
		}
	})
	if err != nil {
		return err
	}
	for i, e := range chosen {
		packed := strset.List{Ends: make([]uint32, 0, articles)}
		for _, text := range textOf[i] {
			var title string
			if text != strset.None {
				title = texts.At(text)
			}
			_ = packed.Add(title) // these titles have fitted one list before
		}
		datadir.Put(w, editionPrefix(e)+"text", packed.Text)
		datadir.Put(w, editionPrefix(e)+"ends", packed.Ends)
	}
	return nil
}

func editionPrefix(e Edition) string { return "edition." + e.Language + "." }

func openEditions(f *datadir.File, chosen []Edition) []graph.Edition {
	var editions []graph.Edition
	for _, e := range chosen {
		editions = append(editions, graph.Edition{
			Language: e.Language,
			Text:     f.String(editionPrefix(e) + "text"),
			Ends:     datadir.Slice[uint32](f, editionPrefix(e)+"ends"),
		})
	}
	return editions
}
