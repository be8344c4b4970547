package matcher

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/connect/fulltext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// gatherKnowledge reads what people have said about titles.
func (m *Matcher) gatherKnowledge(ctx context.Context, r recipe) (knowledge.Base, error) {
	written, err := m.readTemplates(ctx, r)
	return knowledge.New(slices.Concat(r.Facts, written.Facts())), err
}

// readTemplates gives the matches that editors wrote in link templates, if the
// source's XML dump is at hand. A pass over it is slow, so they are stored.
func (m *Matcher) readTemplates(ctx context.Context, o recipe) (written knowledge.Base, err error) {
	source, target := m.Index.Source, graph.Language(m.Index.Target.Wiki)
	file := stored{name: "templates", readWhole: true, format: "templates 1",
		from: fmt.Sprint(source.Wiki, " ", target, " ", o.Template)}
	layout := func(s sections) {
		section(s, "text", &written.Text)
		section(s, "starts", &written.Starts)
	}
	dump, err := fulltext.FindDump(cmp.Or(o.Dumps, source.Dir), source.Wiki)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return written, err
	}
	if dump == nil {
		// What an earlier dump held is still true.
		if err := m.open(ctx, file, func(f *datadir.File) { layout(sections{from: f}) }); !rebuildable(err) {
			return written, err
		}
		return knowledge.Base{}, nil
	}
	file.with = dump.ID
	err = m.openOrMake(ctx, file, layout, func(ctx context.Context) (err error) {
		written, err = knowledge.FromTemplates(ctx, dump.Dump, o.Template, target)
		return err
	})
	return written, err
}

func readDictionary(path, source, target string) ([]knowledge.Fact, error) {
	if path == "" {
		return nil, nil
	}
	sourceSite, targetSite := wikitext.BuiltinSite(graph.Language(source)), wikitext.BuiltinSite(graph.Language(target))
	var facts []knowledge.Fact
	err := table.EachPair(path, sourceSite, targetSite, nil, func(p table.Pair) error {
		// A dictionary may hold words that could be no title.
		title, _ := p.Title()
		match, _ := p.Match()
		if title == "" {
			return p.Errorf("the title is empty")
		}
		facts = append(facts, knowledge.Fact{Title: title, Match: match, Origin: knowledge.Dictionary})
		return nil
	})
	return facts, err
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
