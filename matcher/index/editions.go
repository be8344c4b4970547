package index

import (
	"context"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/idmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/strset"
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
