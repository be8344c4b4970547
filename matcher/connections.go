package matcher

import (
	"context"
	"fmt"
	"os"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/connect"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/connect/fulltext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/connect/pivot"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
)

// ConnectOptions say where to find the articles' text. All are optional, and
// with no text of both wikis, titles and links decide alone.
type ConnectOptions struct {
	// Dumps is a folder that may hold the wikis' XML dumps, and their langlinks
	// to third wikis.
	Dumps string
	// Source and Target serve the text of a wiki that has no usable XML dump.
	// That of the target must be small, or have a multistream index.
	Source, Target Texts
}

// How many unconnected articles are read, unless the wikis are small.
const (
	dumpShortlist = 4000
	apiShortlist  = 1000
)

// text chooses the sources of text, and names them.
func (o ConnectOptions) text(p graph.Pair) (_ *connect.Text, id string, _ error) {
	t := &connect.Text{Source: o.Source, Target: o.Target, Shortlist: apiShortlist}
	if o.Dumps != "" {
		if _, err := os.Stat(o.Dumps); err != nil {
			return nil, "", err
		}
		source, err := fulltext.FindDump(o.Dumps, p.Source.Name())
		if err != nil {
			return nil, "", err
		}
		target, err := fulltext.FindDump(o.Dumps, p.Target.Name())
		if err != nil {
			return nil, "", err
		}
		if id = "dumps;"; source != nil {
			t.Source, id = source, id+source.ID
		}
		if target != nil && (target.Whole() || target.Indexed()) {
			t.Target, id = target, id+target.ID
			if source != nil {
				t.Shortlist = dumpShortlist
			}
		}
	}
	if t.Source == nil || t.Target == nil {
		return nil, id + "no text", nil
	}
	return t, id + "text", nil
}

// prepare gives a job what it learns from, its text, and what others have said.
func (o ConnectOptions) prepare(ctx context.Context, job *connect.Job, known knowledge.Base) error {
	w := job.World
	var editions pivot.Editions
	var err error
	job.Text, _, err = o.text(w.Pair)
	if err == nil && o.Dumps != "" {
		editions, err = pivot.Read(ctx, o.Dumps, w.Pair, job.Articles)
	}
	if job.Weights == nil || job.Text != nil {
		job.Anchors = examples.Anchors(w.Pair)
		job.Pairs = titlePairs(w.Pair, job.Anchors, known)
	}
	if job.Text != nil {
		job.Text.OtherTitles = editions.Titles()
	}
	bridges := editions.Bridges()
	job.Advice = func(id graph.ID) []features.Advice {
		advice := adviceOn(w.Target, known, w.Source.Title(id))
		for _, other := range bridges[id] {
			advice = append(advice, features.Advice{Article: other, Origin: knowledge.Bridge})
		}
		return advice
	}
	return err
}

// Connections are the answers for unconnected articles.
type Connections struct {
	Answers
	estimate quality.Estimate
}

func (c *Connections) layout(s sections) {
	c.Answers.layout(s)
	s.json("notes", &c.notes)
	s.json("estimate", &c.estimate)
}

func (c *Connections) run(ctx context.Context, job *connect.Job) error {
	result, err := job.Run(ctx)
	c.records, c.notes, c.estimate = nil, map[graph.ID][]answer.Reason{}, result.Estimate
	for i, best := range result.Best {
		if best.Article == graph.None {
			continue
		}
		id := job.Articles[i]
		c.records = append(c.records, connection(c.pair, id, best.Article, best.Probability))
		if slices.Contains(job.Advice(id), features.Advice{Article: best.Article, Origin: knowledge.Bridge}) {
			c.notes[id] = append(c.notes[id], answer.Reason{Code: answer.ThirdWiki})
		}
		if reason, ok := result.Texts[id]; ok {
			c.notes[id] = append(c.notes[id], reason)
		}
	}
	return err
}

func (m *Matcher) connectionsFile() stored {
	return stored{
		name: "connections", format: fmt.Sprintf("connections 3 %08x", rank.Version()), readWhole: true,
		from: fmt.Sprint(m.Index.ID, " ", title.Key(m.known().Text)),
	}
}

func (m *Matcher) known() knowledge.Base {
	if m.model == nil {
		return knowledge.Base{}
	}
	return m.model.Known
}

// Connect answers every article that has no link to the target wiki and has a
// candidate. It trains for itself, and takes only the dictionary and the
// editors' decisions from the model, if there is one. The answers are stored,
// so it is quick until one of those, the index or the text changes.
func (m *Matcher) Connect(ctx context.Context, o ConnectOptions) (_ *Connections, err error) {
	m.dropDamagedModel(ctx)
	c, file := &Connections{Answers: Answers{matcher: m, pair: m.world.Pair}}, m.connectionsFile()
	_, file.with, err = o.text(c.pair)
	if err != nil {
		return nil, err
	}
	return c, m.openOrMake(ctx, file, c.layout, func(ctx context.Context) error {
		if err := m.prepare(ctx); err != nil {
			return err
		}
		job := &connect.Job{World: m.world, Articles: connect.Unconnected(c.pair.Source), Release: m.release}
		if err := o.prepare(ctx, job, m.known()); err != nil {
			return err
		}
		return c.run(ctx, job)
	})
}

func connection(p graph.Pair, article, match graph.ID, probability float32) record {
	r := record{Title: article, Match: match, Local: graph.None, Probability: probability}
	if p.Source.Disambiguation(article) != p.Target.Disambiguation(match) {
		r.Flags = disambiguation
	}
	return r
}

// languageOrPrior is the trained language model, or else the built-in prior.
func (m *Matcher) languageOrPrior() *language.Model {
	if trained := m.language(); trained != nil {
		return trained
	}
	return rank.LearnLanguage(&m.world, nil, nil)
}

// language is the trained language model, or nil.
func (m *Matcher) language() *language.Model {
	if m.model == nil || m.model.Method != Trees {
		return nil
	}
	return m.model.Language
}

func explainConnection(w *features.World, known knowledge.Base, rec record, notes []answer.Reason) answer.Answer {
	q := connect.Query(w.Source, rec.Title)
	q.Advice = append(adviceOn(w.Target, known, q.Title), features.Advice{Article: rec.Match})
	r := &rank.Ranker{World: w, Weights: rank.Starter()}
	a := scope{Pair: w.Pair}.explained(rec, r, &q, r.Rank(&q))
	a.Reasons = slices.Concat(notes, a.Reasons)
	a.Rivals = nil // red-link weights would rank them wrongly
	return a
}

// Texts gives the wikitext of a wiki's articles.
type Texts = fulltext.Texts
