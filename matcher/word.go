package matcher

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/connect"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/connect/crawl"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
)

// A Word is what was found for an ambiguous word.
type Word struct {
	Senses, Linked           int // its articles, and how many of them need no link
	Translations, Candidates []string
	Answers                  []answer.Answer // for the unconnected senses
}

// ConnectWord connects the senses of one word or disambiguation page. The
// dictionary file, which may be "", adds to the model's. It is quick with a model
// of the default method, and trains one if there is no model.
func (m *Matcher) ConnectWord(ctx context.Context, word, dictionary string, o ConnectOptions) (Word, error) {
	if _, err := sensesOf(m.world.Source, word); err != nil {
		return Word{}, err
	}
	err := m.ready(ctx)
	if _, missing := os.Stat(m.path(m.modelFile().name)); errors.Is(missing, fs.ErrNotExist) {
		_, err = m.Train(ctx, TrainOptions{})
	}
	if err != nil {
		return Word{}, err
	}
	known, err := withDictionary(m.known(), dictionary, m.Index.Source.Wiki, m.Index.Target.Wiki)
	if err != nil {
		return Word{}, err
	}
	job := &connect.Job{World: m.world, Release: m.release}
	job.World.Language = m.languageOrPrior()
	if m.model.Method == Trees {
		job.Weights = &m.model.Senses
	}
	return connectWord(ctx, job, known, word, o)
}

// UseDictionary adds a file of translations to what is known.
func (s *Subgraph) UseDictionary(path, source, target string) (err error) {
	s.known, err = withDictionary(s.known, path, source, target)
	return err
}

// Translations gives what to search the target for, given the pages fetched so
// far, a word, and the counterparts of those of its senses that have one.
func (s *Subgraph) Translations(ctx context.Context, pages graph.Pair, word string, linked []string) ([]string, error) {
	w, err := s.world(ctx, pages)
	return crawl.Translations(word, w.Language, s.known, linked), err
}

// ConnectWord is [Matcher.ConnectWord] among pages fetched through the API.
func (s *Subgraph) ConnectWord(ctx context.Context, pages graph.Pair, word string, o ConnectOptions) (Word, error) {
	w, err := s.world(ctx, pages)
	if err != nil {
		return Word{}, err
	}
	return connectWord(ctx, &connect.Job{World: *w}, s.known, word, o)
}

func withDictionary(known knowledge.Base, path, source, target string) (knowledge.Base, error) {
	facts, err := readDictionary(path, source, target)
	if facts == nil {
		return known, err
	}
	return knowledge.New(append(facts, known.Facts()...)), err
}

func sensesOf(source graph.Source, word string) ([]graph.ID, error) {
	senses := crawl.Senses(source, word)
	if len(senses) == 0 {
		return nil, fmt.Errorf("%s has no article or disambiguation page for %q", source.Name(), word)
	}
	return senses, nil
}

func connectWord(ctx context.Context, job *connect.Job, known knowledge.Base, word string,
	o ConnectOptions) (Word, error) {
	w := &job.World
	senses, err := sensesOf(w.Source, word)
	if err != nil {
		return Word{}, err
	}
	var linked []string
	for _, id := range senses {
		if there := w.Source.Counterpart(id); there != graph.None {
			linked = append(linked, strings.Clone(w.Target.Title(there)))
		}
	}
	result := Word{Senses: len(senses), Translations: crawl.Translations(word, w.Language, known, linked)}
	senses = slices.DeleteFunc(senses, w.Source.Connected)
	result.Linked = result.Senses - len(senses)
	candidates := crawl.Candidates(w.Target, result.Translations)
	for _, id := range candidates {
		result.Candidates = append(result.Candidates, strings.Clone(w.Target.Title(id)))
	}
	job.Articles = senses
	if err := o.prepare(ctx, job, known); err != nil {
		return Word{}, err
	}
	job.Extra = map[graph.ID][]graph.ID{}
	for _, id := range senses {
		job.Extra[id] = candidates
	}
	c := &Connections{Answers: Answers{pair: w.Pair}}
	err = c.run(ctx, job)
	for _, rec := range c.records {
		result.Answers = append(result.Answers, explainConnection(w, known, rec, c.notes[rec.Title]))
	}
	return result, err
}

// Head is a title without its qualifier: "Muis" for "Muis (dier)".
func Head(title string) string { return crawl.Head(title) }

// HeadHolds reports whether the head of a title holds a word, as "Huismuis" does "Muis".
func HeadHolds(title, word string) bool { return crawl.Holds(title, word) }
