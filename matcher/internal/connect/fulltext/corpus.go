package fulltext

import (
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/svm"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// Texts give the wikitext of one wiki's articles.
type Texts interface {
	// Fetch visits those of the titles that it has, from one goroutine. Where
	// Whole is true, nil stands for all articles.
	Fetch(ctx context.Context, titles []string, visit func(title, text string)) error
	// Whole reports whether the wiki is small enough to be read through.
	Whole() bool
}

// A Weighting is a way to value the words of a bag.
type Weighting int

// The weightings.
const (
	TFIDF Weighting = iota
	Binary
)

func (w Weighting) String() string { return [...]string{"TF-IDF", "binary"}[w] }

// A Corpus holds the bags of some articles of both wikis.
type Corpus struct {
	world          *features.World
	bagger         *bagger
	source, target map[graph.ID]bag
	names          map[graph.ID]string
	// How many articles of each wiki hold a word.
	sourceFrequency, frequency flatmap.Table[uint32, float32]
	postings                   map[uint32][]topk.Item // a word's target articles, with its weight there
}

// NewCorpus returns an empty corpus for a world with a language model.
func NewCorpus(w *features.World) *Corpus {
	return &Corpus{world: w, bagger: newBagger(w), source: map[graph.ID]bag{}, target: map[graph.ID]bag{},
		names: map[graph.ID]string{}}
}

func read(ctx context.Context, w graph.Wiki, texts Texts, ids []graph.ID, visit func(id graph.ID, text string)) error {
	var titles []string
	for _, id := range ids {
		titles = append(titles, w.Title(id))
	}
	return texts.Fetch(ctx, titles, func(title, text string) {
		if id := w.Lookup(title); int(id) < w.Articles() {
			visit(id, text)
		}
	})
}

// A Selection says which source articles to read.
type Selection struct {
	Articles []graph.ID // or nil for all
	Keep     func(graph.ID) bool
	// OtherTitles, in other editions, count as words.
	OtherTitles map[graph.ID][]string
	// Unaware gives a language model that has not learned from the titles of
	// some target articles. Linked articles are read with it, or they would be
	// easier than the unconnected ones that they stand for.
	Unaware func(hidden map[graph.ID]bool) *language.Model
}

// ReadSource adds source articles. Call it once.
func (c *Corpus) ReadSource(ctx context.Context, texts Texts, s Selection) error {
	w, b := *c.world, c.bagger
	scanner := profile.Builtin(graph.Language(w.Source.Name()))
	add := func(id graph.ID, text string) {
		c.names[id] = openingName(scanner.Site(), text)
		c.source[id] = b.source(w.Source.Title(id)+"\n"+c.names[id], scanner.Scan(text), s.OtherTitles[id])
		for _, t := range c.source[id] {
			*c.sourceFrequency.At(t.key)++
		}
	}
	linked, hidden := map[graph.ID]string{}, map[graph.ID]bool{}
	err := read(ctx, w.Source, texts, s.Articles, func(id graph.ID, text string) {
		if !s.Keep(id) {
			return
		}
		if there := w.Source.Counterpart(id); there != graph.None {
			linked[id], hidden[there] = strings.Clone(text), true
		} else {
			add(id, text)
		}
	})
	if err != nil || len(linked) == 0 {
		return err
	}
	w.Language = s.Unaware(hidden)
	b = newBagger(&w)
	for id, text := range linked {
		add(id, text)
	}
	return ctx.Err()
}

// ReadTarget adds the given target articles or, for nil, all. Call it once.
func (c *Corpus) ReadTarget(ctx context.Context, texts Texts, ids []graph.ID) error {
	scanner := profile.Builtin(graph.Language(c.world.Target.Name()))
	err := read(ctx, c.world.Target, texts, ids, func(id graph.ID, text string) {
		c.target[id] = c.bagger.target(c.world.Target.Title(id), scanner.Scan(text))
	})
	for _, terms := range c.target {
		for _, t := range terms {
			*c.frequency.At(t.key)++
		}
	}
	c.postings = map[uint32][]topk.Item{}
	for _, id := range slices.Sorted(maps.Keys(c.target)) {
		v := c.vector(c.target[id], TFIDF)
		for _, w := range v {
			c.postings[w.key] = append(c.postings[w.key], topk.Of(w.overall(), id))
		}
	}
	return err
}

// Name is the name with which a source article opens, in bold, or "".
func (c *Corpus) Name(source graph.ID) string { return c.names[source] }

// Sources lists the source articles that have been read.
func (c *Corpus) Sources() []graph.ID { return slices.Sorted(maps.Keys(c.source)) }

// vector weighs the content words of a bag, and scales each view to length one.
// Content words are those that some target articles have, but not most.
func (c *Corpus) vector(terms bag, weighting Weighting) bag {
	v, articles := make(bag, 0, len(terms)), float32(len(c.target))
	var squares [views]float32
	for _, t := range terms {
		frequency := c.frequency.Get(t.key)
		if frequency == nil || *frequency > 3+articles/2 {
			continue
		}
		share := *frequency / (articles + 1)
		// A source's function word may sound like a rare name.
		if n := c.sourceFrequency.Get(t.key); n != nil {
			share = max(share, (*n-1)/float32(len(c.source)+10))
		}
		rarity := float32(-math.Log(float64(share)))
		for view, count := range t.in {
			switch {
			case weighting == Binary:
				count = float32(math.Round(float64(min(count+0.2, 1))))
			case view == inFocus:
				count *= rarity
			default:
				count = float32(math.Log1p(float64(count))) * rarity
			}
			t.in[view], squares[view] = count, squares[view]+count*count
		}
		v = append(v, t)
	}
	for view, square := range squares {
		// The floor keeps one faint word from filling a view.
		length := float32(math.Sqrt(float64(max(square, 1))))
		for i := range v {
			v[i].in[view] /= length
		}
	}
	return v
}

func (t term) overall() float32 { return t.in[inText] + (t.in[inLead]+t.in[inName]+t.in[inFocus])/2 }

// Similar gives the n target articles most like a source article, among those
// that accept lets through.
func (c *Corpus) Similar(source graph.ID, n int, accept func(graph.ID) bool) []graph.ID {
	const searchedWords, longestList = 80, 3000
	var words, hits []topk.Item
	for _, t := range c.vector(c.source[source], TFIDF) {
		words = append(words, topk.Of(t.overall(), t.key))
	}
	var scores flatmap.Table[uint32, float32]
	for _, word := range topk.Sorted(words, searchedWords) {
		if list := c.postings[word.ID()]; len(list) <= longestList {
			for _, p := range list {
				*scores.At(p.ID() + 1) += word.Score() * p.Score()
			}
		}
	}
	for key, score := range scores.All() {
		if accept(key - 1) {
			hits = append(hits, topk.Of(*score, key-1))
		}
	}
	var ids []graph.ID
	for _, hit := range topk.Sorted(hits, n) {
		ids = append(ids, hit.ID())
	}
	return ids
}

// Each shared word is a feature, by its hash. So is the cosine of each view with
// each other, which carries over to words that no training pair has.
const (
	cosines    = views * views
	dimensions = cosines + 1<<16
)

// product gives the features of a pair of vectors.
func product(source, target bag) []svm.Feature {
	features := make([]svm.Feature, cosines)
	for i := range features {
		features[i].Index = uint32(i)
	}
	eachShared(source, target, func(s, t term) {
		for i := range cosines {
			features[i].Value += s.in[i/views] * t.in[i%views]
		}
		features = append(features, svm.Feature{Index: cosines + s.key>>16, Value: s.in[inText] * t.in[inText]})
	})
	return features
}

func eachShared(source, target bag, visit func(s, t term)) {
	for len(source) > 0 && len(target) > 0 {
		switch s, t := source[0], target[0]; {
		case s.key < t.key:
			source = source[1:]
		case s.key > t.key:
			target = target[1:]
		default:
			visit(s, t)
			source, target = source[1:], target[1:]
		}
	}
}

// Shared counts the content words of both articles, and spells the most telling.
func (c *Corpus) Shared(source, target graph.ID) (count int, telling []string) {
	var words []topk.Item
	eachShared(c.vector(c.source[source], TFIDF), c.vector(c.target[target], TFIDF), func(s, t term) {
		words = append(words, topk.Of(s.in[inText]*t.in[inText], s.key))
	})
	for _, word := range topk.Sorted(words, 3) {
		telling = append(telling, c.bagger.spellings[word.ID()])
	}
	return len(words), telling
}
