package matcher

import (
	"context"

	"redlinkbot/matcher/graph"
	"redlinkbot/matcher/knowledge"
	"redlinkbot/matcher/table"
	"redlinkbot/wikitext"
)

// gatherKnowledge reads what people have said about titles.
func (m *Matcher) gatherKnowledge(ctx context.Context, o TrainOptions) (knowledge.Base, error) {
	var facts []knowledge.Fact
	if o.Dictionary != "" {
		entries, err := m.readPairs(o.Dictionary)
		if err != nil {
			return knowledge.Base{}, err
		}
		for _, e := range entries {
			facts = append(facts, knowledge.Fact{Title: e.title, Match: e.match, Origin: knowledge.Dictionary})
		}
	}
	for _, v := range o.Verdicts {
		f := knowledge.Fact{Title: v.Title, Match: v.Match, Origin: knowledge.Rejected}
		if v.Right {
			f.Origin = knowledge.Editors
		}
		facts = append(facts, f)
	}
	return knowledge.New(facts), nil
}

type titlePair struct {
	title, match string
	row          table.Row
}

// readPairs reads a user's file of source and target titles, and normalises
// them. A match may be empty.
func (m *Matcher) readPairs(path string) ([]titlePair, error) {
	source, target := graph.Language(m.Index.Source.Wiki), graph.Language(m.Index.Target.Wiki)
	sourceSite, targetSite := wikitext.BuiltinSite(source), wikitext.BuiltinSite(target)
	var pairs []titlePair
	err := table.Each(path, []table.Column{
		{Name: "title", Aliases: []string{"word", "source", source}},
		{Name: "match", Aliases: []string{"translation", "target", target}},
	}, func(row table.Row) error {
		if row.Cells[0] == "" {
			return row.Errorf("the title is empty")
		}
		pairs = append(pairs, titlePair{normalised(sourceSite, row.Cells[0]), normalised(targetSite, row.Cells[1]), table.Row{File: row.File, Line: row.Line}})
		return nil
	})
	return pairs, err
}

// normalised gives a title as the wiki has it, or as it was typed if it is no
// article's.
func normalised(site *wikitext.Site, typed string) string {
	if name, ok := site.Article(typed); ok {
		return name
	}
	return typed
}

// Normalise gives a source title as the wiki has it: "нью_Йорк" is "Нью Йорк".
func (m *Matcher) Normalise(typed string) string {
	if m.world.Source.Lookup(typed) != graph.None {
		return typed
	}
	return normalised(wikitext.BuiltinSite(graph.Language(m.Index.Source.Wiki)), typed)
}
