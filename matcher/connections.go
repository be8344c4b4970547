package matcher

import (
	"context"
	"fmt"

	"redlinkbot/matcher/answer"
	"redlinkbot/matcher/connect"
	"redlinkbot/matcher/evidence"
	"redlinkbot/matcher/graph"
	"redlinkbot/matcher/hidden"
	"redlinkbot/matcher/knowledge"
	"redlinkbot/matcher/mapfile"
	"redlinkbot/matcher/quality"
	"redlinkbot/matcher/rank"
)

// ConnectOptions are all optional.
type ConnectOptions struct {
	// Dumps is a folder that may hold the wikis' XML dumps, for the articles' text.
	Dumps string
}

// Connections are the stored answers for unconnected articles.
type Connections struct {
	Answers
	estimate quality.Estimate
}

func (c *Connections) layout(s sections) {
	c.Answers.layout(s)
	s.json("estimate", &c.estimate)
}

func (m *Matcher) connectionsFile() stored {
	from := m.Index.ID
	if m.model != nil {
		from += " " + m.model.id
	}
	return stored{"connections", "answers 1", from}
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
// so it is quick until the index or the model changes.
func (m *Matcher) Connect(ctx context.Context, o ConnectOptions) (*Connections, error) {
	c := &Connections{Answers: Answers{pair: m.world.Pair}}
	return c, m.openOrMake(ctx, m.connectionsFile(), c.layout, func(ctx context.Context) error {
		if err := m.verify(ctx); err != nil {
			return err
		}
		p, known := m.world.Pair, m.known()
		job := connect.Job{World: m.world, Anchors: hidden.Anchors(p), Articles: connect.Unconnected(p.Source),
			Advice: func(title string) []evidence.Advice { return adviceOn(p.Target, known, title) }}
		job.Pairs = titlePairs(p, job.Anchors, known)
		result, err := job.Run(ctx)
		for i, best := range result.Best {
			if best.Article != graph.None {
				c.records = append(c.records, connection(p, job.Articles[i], best.Article, best.Probability))
			}
		}
		c.estimate = result.Estimate
		return err
	})
}

func connection(p graph.Pair, article, match graph.ID, probability float32) record {
	r := record{Title: article, Match: match, Local: graph.None, Probability: probability}
	if p.Source.Disambiguation(article) != p.Target.Disambiguation(match) {
		r.Flags = disambiguation
	}
	return r
}

// storedConnections gives the answers of Connect if they are at hand, and else none.
func (m *Matcher) storedConnections(ctx context.Context) *Answers {
	if file := m.connectionsFile(); m.connections == nil || m.connectionsFrom != file.from {
		a := &Answers{pair: m.world.Pair}
		if m.open(ctx, file, func(f *mapfile.File) { a.layout(sections{from: f}) }) != nil {
			return &Answers{pair: a.pair}
		}
		m.connections, m.connectionsFrom = a, file.from
	}
	return m.connections
}

// twinned gives the target articles that Connect found a likely local version of.
func (m *Matcher) twinned(ctx context.Context) map[graph.ID]bool {
	twins := map[graph.ID]bool{}
	for _, r := range m.storedConnections(ctx).records {
		if r.Probability >= 0.5 {
			twins[r.Match] = true
		}
	}
	return twins
}

func (m *Matcher) explainConnection(ctx context.Context, id graph.ID) (answer.Answer, error) {
	p := m.world.Pair
	rec, ok := m.storedConnections(ctx).find(id)
	if !ok {
		return answer.Answer{}, fmt.Errorf("that is no red link: %s has the article %q", p.Source.Name(), p.Source.Title(id))
	}
	q := connect.Query(p.Source, id)
	q.Advice = append(adviceOn(p.Target, m.known(), q.Title), evidence.Advice{Article: rec.Match})
	world := m.world
	if m.model != nil && m.model.Method == Trees {
		world.Language = m.model.Language
	} else {
		world.Language = rank.LearnLanguage(&world, nil, nil)
	}
	r := &rank.Ranker{World: &world, Weights: rank.Starter()}
	a := explained(p, nil, rec, r, &q, r.Rank(&q))
	a.Rivals = nil // those of red-link weights would mislead
	return a, nil
}
