package index

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/idmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/strset"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// pairs is one wiki's half of the interlanguage links, by article.
type pairs struct {
	counterpart []graph.ID
	connected   []bool
}

func newPairs(articles int) pairs {
	return pairs{slices.Repeat([]graph.ID{graph.None}, articles), make([]bool, articles)}
}

func (p pairs) write(w *datadir.Writer, prefix string) {
	datadir.Put(w, prefix+"counterpart", p.counterpart)
	datadir.Put(w, prefix+"connected", p.connected)
}

func loadPairs(f *datadir.File, prefix string) pairs {
	return pairs{datadir.Slice[graph.ID](f, prefix+"counterpart"), datadir.Slice[bool](f, prefix+"connected")}
}

// A claim is a langlink from one article straight to another. One to a section
// or a redirect is none: it usually leads to a broader subject.
type claim struct{ from, to graph.ID }

// writePairs is the stage that reads langlinks. Where claims compete for an
// article, the source's go before the target's, and then the first title wins.
func writePairs(ctx context.Context, sets [2]tables, names [2]*titles, w *datadir.Writer) error {
	halves := [2]pairs{newPairs(names[0].articles), newPairs(names[1].articles)}
	var editions []Edition
	for side, set := range sets {
		if !set.Has(dump.Langlinks) {
			continue
		}
		here, there := halves[side], halves[1-side]
		links := langlinks{here: names[side], there: names[1-side], connected: here.connected}
		if side == targetSide {
			links.others = newSurvey(names[sourceSide], names[targetSide], here.counterpart)
		}
		claims, err := links.read(ctx, set, sets[1-side].Wiki)
		if err != nil {
			return err
		}
		if links.others != nil {
			editions = links.others.choose()
		}
		slices.SortFunc(claims, func(a, b claim) int {
			return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to))
		})
		for _, c := range claims {
			if here.counterpart[c.from] == graph.None && !there.connected[c.to] {
				here.counterpart[c.from], there.counterpart[c.to], there.connected[c.to] = c.to, c.from, true
			}
		}
	}
	if !slices.ContainsFunc(halves[sourceSide].counterpart, func(id graph.ID) bool { return id != graph.None }) {
		return noPairs(sets, halves[sourceSide])
	}
	w.JSON("editions", editions)
	for side, half := range halves {
		half.write(w, prefixes[side])
	}
	return nil
}

// ErrNoPairs means that the two wikis have nothing to learn from.
var ErrNoPairs = errors.New("no pairs of articles")

func noPairs(sets [2]tables, source pairs) error {
	path, target := sets[sourceSide].Files[dump.Langlinks].Path, sets[targetSide].Wiki
	if slices.Contains(source.connected, true) {
		return fmt.Errorf("%w: no link in %s leads to an article of %s", ErrNoPairs, path, target)
	}
	return fmt.Errorf("%w: %s has no link from an article to the language %q of %s",
		ErrNoPairs, path, graph.Language(target), target)
}

// langlinks reads one wiki's table.
type langlinks struct {
	here, there *titles
	connected   []bool  // set for the articles with a link to the other wiki
	others      *survey // takes the links to third wikis, unless nil
}

func (l langlinks) read(ctx context.Context, set tables, otherWiki string) (claims []claim, err error) {
	articles, there := byPageID(l.here.pages), l.there
	codes, own := languageCodes(otherWiki), languageCodes(set.Wiki)
	caseSensitive := wikitext.IsCaseSensitive(graph.Language(otherWiki))
	err = set.read(ctx, dump.Langlinks, func(r *sqldump.Reader) {
		page, language, title := r.Int("ll_from"), r.Text("ll_lang"), r.Text("ll_title")
		for r.Next() {
			third := !slices.Contains(codes, language.Text())
			if third && (l.others == nil || slices.Contains(own, language.Text())) {
				continue
			}
			from := articles.Get(uint64(page.Int()))
			if from == idmap.None {
				continue
			}
			if third {
				l.others.add(from, language.Text(), title)
				continue
			}
			l.connected[from] = true
			if to := there.findTyped(title.Title(), caseSensitive); int(to) < there.articles {
				claims = append(claims, claim{from: from, to: to})
			}
		}
	})
	return claims, err
}

// languageCodes lists what ll_lang may hold for a wiki.
func languageCodes(wiki string) []string { return wikitext.LanguageCodes(graph.Language(wiki)) }

// findTyped finds a title that was typed on another wiki, which does not know
// whether to capitalise it. One with a section is not found.
func (t *titles) findTyped(title string, caseSensitive bool) uint32 {
	title = strings.TrimSuffix(title, "#")
	name := t.names.Find(title)
	if first, size := utf8.DecodeRuneInString(title); name == strset.None && unicode.IsLower(first) && !caseSensitive {
		return t.names.Find(string(unicode.ToUpper(first)) + title[size:])
	}
	return name
}
