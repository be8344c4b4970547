package matcher

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/baseline"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/connect"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// A Method is a way of ranking candidates.
type Method string

// The methods. The empty one means Trees.
const (
	Trees Method = "trees"
	Paper Method = "paper" // the published baseline
)

// TrainOptions are all optional.
type TrainOptions struct {
	Method Method
	// Dictionary is a file with the columns title and match.
	Dictionary string
	// Dumps is where the source's XML dump may be, if not beside its SQL dumps.
	Dumps string
	// Template describes the wiki's link template, if it is not built in.
	Template profile.Spec
	// Verdicts are the editors' decisions so far.
	Verdicts []answer.Verdict
	// KeepBetter keeps the present model if the new one is clearly worse.
	KeepBetter bool
	// Without leaves a family of evidence out, to measure its worth.
	Without features.Family
}

// Trained tells how training went.
type Trained struct {
	Pairs, Examples, Facts int
	// HeldOut is the new model's result on hidden langlinks that it did not see.
	HeldOut quality.Summary
	// KeptOld is set if KeepBetter refused the new model.
	KeptOld bool
}

const (
	maxExamples  = 16000
	realSample   = 8000
	clearlyWorse = 0.05 // in F1
	// The paper's regression has nothing to start from.
	minPaperExamples = 10
)

// Current reports whether Train has been run on this very index.
func (m *Matcher) Current() bool { return m.model != nil && m.model.IndexID == m.Index.ID }

// Train learns the language pair and the ranker from the index's own langlinks,
// and stores the model.
func (m *Matcher) Train(ctx context.Context, o TrainOptions) (Trained, error) {
	if err := o.check(); err != nil {
		return Trained{}, err
	}
	r, err := m.recipeOf(o)
	if err != nil {
		return Trained{}, err
	}
	return m.train(ctx, r, o.KeepBetter)
}

func (m *Matcher) train(ctx context.Context, o recipe, keepBetter bool) (Trained, error) {
	ctx, release, err := m.lock(ctx, "model")
	if err != nil {
		return Trained{}, err
	}
	defer release()
	if err := m.prepare(ctx); err != nil {
		return Trained{}, err
	}
	known, err := m.gatherKnowledge(ctx, o)
	if err != nil {
		return Trained{}, err
	}
	d := &model{Method: o.Method, Known: known}
	set := redLinkTraining(m.world, known, maxExamples)
	if o.Method == Paper {
		set.Examples = slices.DeleteFunc(set.Examples, func(e examples.Example) bool {
			return e.Origin != examples.Langlink
		})
		err = d.trainPaper(ctx, set)
	} else {
		var trained *rank.Model
		set.Without, set.AllUses, set.Release = o.Without, true, m.release
		set.Senses = connect.Senses(m.world.Pair)
		if trained, err = rank.Train(ctx, set); err == nil {
			d.Model = *trained
		}
	}
	if err != nil {
		return Trained{}, err
	}
	result := Trained{Pairs: len(set.Pairs), Examples: len(set.Examples), Facts: known.Len(),
		HeldOut: quality.Summarise("", d.Estimate.Outcomes)}
	d.Quality = result.HeldOut.Likely.F1()
	if old := m.model; keepBetter && old != nil && d.Quality < old.Quality-clearlyWorse {
		// The old model gets the new knowledge, and is not tried against this index again.
		d, old.Known, result.KeptOld = old, known, true
		if d.Estimate, err = d.estimate(); err != nil {
			return Trained{}, err
		}
	}
	o.Method = d.Method
	d.IndexID, d.recipe = m.Index.ID, o
	err = m.saveModel(ctx, d)
	m.release()
	return result, err
}

func (o *TrainOptions) check() error {
	if o.Method == "" {
		o.Method = Trees
	}
	if o.Method != Trees && o.Method != Paper {
		return fmt.Errorf("there is no method %q; use %s or %s", o.Method, Trees, Paper)
	}
	if o.Without != "" && !slices.Contains(features.Families, o.Without) {
		return fmt.Errorf("there is no family of evidence %q; use one of %q", o.Without, features.Families)
	}
	if o.Dumps != "" {
		if _, err := os.ReadDir(o.Dumps); err != nil {
			return fmt.Errorf("the folder of dumps: %w", err)
		}
	}
	return nil
}

func (d *model) trainPaper(ctx context.Context, c rank.TrainingSet) error {
	examples := c.Examples
	if len(examples) < minPaperExamples {
		return fmt.Errorf("%s has %d langlinks to %s; the paper's method needs at least %d", c.World.Source.Name(),
			len(examples), c.World.Target.Name(), minPaperExamples)
	}
	for i := range examples {
		examples[i].Advice = adviceOn(c.World.Target, d.Known, examples[i].Title)
	}
	weights, estimate, err := baseline.Train(ctx, baseline.Prepare(c.World), examples)
	if err == nil {
		d.Paper, d.Estimate = *weights, estimate
	}
	return err
}

// redLinkTraining gathers what a wiki can teach about its red links.
func redLinkTraining(w features.World, known knowledge.Base, count int) rank.TrainingSet {
	anchors := examples.Anchors(w.Pair)
	c := rank.TrainingSet{World: w, Pairs: titlePairs(w.Pair, anchors, known),
		Examples: examples.RedLinks(w.Pair, anchors, count)}
	c.Examples = append(c.Examples, examples.Variants(w.Pair, c.Examples)...)
	c.Examples = append(c.Examples, examples.FromEditors(w.Pair, known, count/3)...)
	for i := 0; i < w.Source.Reds(); i += w.Source.Reds()/realSample + 1 {
		c.Real = append(c.Real, redQuery(w.Pair, graph.ID(w.Source.Articles()+i), knowledge.Base{}, nil))
	}
	return c
}

// titlePairs lists, in random order, the langlinks, what people have said, and
// some of the source's redirects, which are other names of linked articles.
func titlePairs(p graph.Pair, anchors []graph.ID, known knowledge.Base) []rank.Pair {
	var pairs []rank.Pair
	add := func(title string, article graph.ID) {
		pairs = append(pairs, rank.NewPair(p.Target, title, article))
	}
	for _, id := range anchors[:min(len(anchors), rank.MaxPairs)] {
		add(p.Source.Title(id), p.Source.Counterpart(id))
	}
	// Redirects are looser translations, so they stay a minority.
	for i, step := 0, 4*p.Source.Redirects()/(len(pairs)+1)+1; i < p.Source.Redirects(); i += step {
		if r := p.Source.Redirect(i); !r.Section && p.Source.Counterpart(r.Article) != graph.None {
			add(r.Title, p.Source.Counterpart(r.Article))
		}
	}
	for _, f := range known.Facts() {
		if f.Origin != knowledge.Rejected {
			pairs = append(pairs, rank.Pair{Pair: language.Pair{Source: f.Title, Target: f.Match},
				Article: p.Target.Lookup(f.Match)})
		}
	}
	rand.New(rand.NewPCG(3, 5)).Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
	return pairs
}

func redQuery(p graph.Pair, id graph.ID, known knowledge.Base, buffer []graph.ID) features.Query {
	q := titleQuery(p, p.Source.Title(id), known)
	q.Linkers = p.Source.Linkers(id, buffer[:0])
	return q
}

func titleQuery(p graph.Pair, title string, known knowledge.Base) features.Query {
	return features.Query{Title: title, Advice: adviceOn(p.Target, known, title), Self: graph.None, Hidden: graph.None}
}

func adviceOn(target graph.Wiki, known knowledge.Base, title string) []features.Advice {
	var advice []features.Advice
	for _, f := range known.About(title) {
		if id := target.Lookup(f.Match); id != graph.None {
			advice = append(advice, features.Advice{Article: id, Origin: f.Origin})
		}
	}
	return advice
}
