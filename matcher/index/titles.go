package index

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/idmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/strset"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/radix"
)

// titles numbers the pages of the article namespace: the articles in byte
// order, which gives their ids, and then all redirects, broken ones too.
type titles struct {
	names          *strset.Set
	articles       int
	leadsTo        []uint32 // by redirect: an article, perhaps with toSection, or None
	disambiguation []bool   // by article
	pages          []page   // of articles
	variants       variants // once loaded
}

// A page ties a page id to the number of its title.
type page struct{ id, name uint32 }

// resolve gives the article that a title's number stands for, as leadsTo does.
func (t *titles) resolve(name uint32) uint32 {
	if int(name) < t.articles || name == strset.None {
		return name
	}
	return t.leadsTo[int(name)-t.articles]
}

func byPageID(pages []page) *idmap.Map {
	var b idmap.Builder
	for _, p := range pages {
		b.Add(uint64(p.id), p.name)
	}
	return b.Map()
}

// validTitle keeps out what MediaWiki would not store, and a table of results
// could not hold.
func validTitle(title string) bool {
	for i := range len(title) {
		if title[i] < ' ' {
			return false
		}
	}
	return title != "" && len(title) <= strset.MaxLen
}

// writeTitles is the stage that reads page, redirect and page_props.
func writeTitles(ctx context.Context, set tables, w *datadir.Writer) error {
	var t titles
	var redirects []page
	var ambiguous []int64
	group, groupCtx := errgroup.WithContext(ctx)
	pagesRead := make(chan struct{})
	group.Go(func() error {
		rows, err := readPages(groupCtx, set)
		close(pagesRead)
		if err != nil {
			return err
		}
		if t, redirects, err = rows.number(groupCtx); err != nil {
			return err
		}
		return t.readRedirects(groupCtx, set, byPageID(redirects))
	})
	group.Go(func() (err error) {
		<-pagesRead // sorting the titles leaves a core idle
		ambiguous, err = readDisambiguations(groupCtx, set)
		return err
	})
	if err := group.Wait(); err != nil {
		return err
	}
	t.disambiguation = make([]bool, t.articles)
	articles := byPageID(t.pages)
	for _, id := range ambiguous {
		if article := articles.Get(uint64(id)); article != idmap.None {
			t.disambiguation[article] = true
		}
	}
	t.write(w)
	writeVariants(w, set.Wiki, &t)
	return nil
}

// pageRows are the pages of the article namespace, in the dump's order.
type pageRows struct {
	titles   strset.List
	ids      []uint32
	redirect []bool
}

func readPages(ctx context.Context, set tables) (*pageRows, error) {
	rows := &pageRows{}
	return rows, set.read(ctx, dump.Page, func(r *sqldump.Reader) {
		id, namespace := r.Int("page_id"), r.Int("page_namespace")
		name, redirect := r.Text("page_title"), r.Int("page_is_redirect")
		for r.Next() {
			if namespace.Int() != 0 || !validTitle(name.Text()) {
				continue
			}
			if id.Int()>>32 != 0 {
				r.Fail(fmt.Errorf("page id %d does not fit MediaWiki's 32 bits", id.Int()))
			} else if err := rows.titles.Add(name.Title()); err != nil {
				r.Fail(err)
			}
			rows.ids = append(rows.ids, uint32(id.Int()))
			rows.redirect = append(rows.redirect, redirect.Int() != 0)
		}
	})
}

// number sorts the titles and empties the rows. Should a title come twice, its
// pages are merged, and an article outranks a redirect.
func (rows *pageRows) number(ctx context.Context) (t titles, redirects []page, err error) {
	var order [2][]uint32 // of articles, of redirects
	for row, redirect := range rows.redirect {
		kind := 0
		if redirect {
			kind = 1
		}
		order[kind] = append(order[kind], uint32(row))
	}
	var sorting sync.WaitGroup
	for _, ids := range order {
		sorting.Go(func() { radix.Strings(ids, rows.titles.At) })
	}
	sorting.Wait()
	if ctx.Err() != nil {
		return t, nil, ctx.Err()
	}
	names := strset.List{Text: make([]byte, 0, len(rows.titles.Text)), Ends: make([]uint32, 0, len(rows.ids))}
	t.pages = rows.copyTitles(order[0], &names, 0)
	t.articles = names.Len()
	redirects = rows.copyTitles(order[1], &names, t.articles)
	*rows = pageRows{}
	t.names = strset.NewSet(names)
	return t, redirects, ctx.Err()
}

// copyTitles appends sorted rows' titles to names, but for those among the
// first few, which are sorted too.
func (rows *pageRows) copyTitles(order []uint32, names *strset.List, few int) []page {
	pages := make([]page, 0, len(order))
	var previous string
	var taken uint32
	for _, row := range order {
		title := rows.titles.At(row)
		for int(taken) < few && names.At(taken) < title {
			taken++
		}
		if int(taken) < few && names.At(taken) == title {
			continue
		}
		if title != previous {
			_ = names.Add(title) // these titles have fitted one list before
		}
		pages, previous = append(pages, page{rows.ids[row], uint32(names.Len() - 1)}), title
	}
	return pages
}

func readDisambiguations(ctx context.Context, set tables) (pageIDs []int64, err error) {
	err = set.read(ctx, dump.PageProps, func(r *sqldump.Reader) {
		id, name := r.Int("pp_page"), r.Text("pp_propname")
		for r.Next() {
			if name.Text() == "disambiguation" {
				pageIDs = append(pageIDs, id.Int())
			}
		}
	})
	return pageIDs, err
}

func (t *titles) readRedirects(ctx context.Context, set tables, redirects *idmap.Map) error {
	t.leadsTo = make([]uint32, t.names.Len()-t.articles)
	for i := range t.leadsTo {
		t.leadsTo[i] = graph.None
	}
	err := set.read(ctx, dump.Redirect, func(r *sqldump.Reader) {
		from, namespace, name := r.Int("rd_from"), r.Int("rd_namespace"), r.Text("rd_title")
		interwiki, fragment := optional(r, r.Text, "rd_interwiki"), optional(r, r.Text, "rd_fragment")
		type row struct{ redirect, section uint32 }
		queue := lookups[row]{in: t.names, found: func(row row, _ string, next uint32) {
			t.leadsTo[int(row.redirect)-t.articles] = next | row.section
		}}
		for r.Next() {
			row := row{redirect: redirects.Get(uint64(from.Int()))}
			if strings.TrimSpace(fragment.Text()) != "" {
				row.section = toSection
			}
			if row.redirect != idmap.None && namespace.Int() == 0 && interwiki.Text() == "" {
				queue.add(row, name.Title())
			}
		}
		queue.flush()
	})
	t.followRedirects()
	return err
}

// followRedirects turns each first hop into the end of its chain.
func (t *titles) followRedirects() {
	type hop struct{ redirect, section uint32 }
	var chain []hop
	first := uint32(t.articles)
	for i := range uint32(len(t.leadsTo)) {
		at, end := i, t.leadsTo[i]
		for chain = chain[:0]; end != graph.None && end&^toSection >= first; end = t.leadsTo[at] {
			chain = append(chain, hop{at, end & toSection})
			t.leadsTo[at] = graph.None // so that a loop ends nowhere
			at = end&^toSection - first
		}
		for k := len(chain) - 1; k >= 0; k-- {
			end |= chain[k].section
			t.leadsTo[chain[k].redirect] = end
		}
	}
}

func (t *titles) write(w *datadir.Writer) {
	datadir.Put(w, "names.text", t.names.Text)
	datadir.Put(w, "names.ends", t.names.Ends)
	datadir.Put(w, "leadsTo", t.leadsTo)
	datadir.Put(w, "disambiguation", t.disambiguation)
	datadir.Put(w, "pages", t.pages)

	var sound, to []uint32
	for i, article := range t.leadsTo {
		if article != graph.None {
			sound, to = append(sound, uint32(t.articles+i)), append(to, article)
		}
	}
	putSorted(w, "redirects", strset.Pack(len(sound), func(i int) string { return t.names.At(sound[i]) }))
	datadir.Put(w, "redirects.to", to)
}

// loadTitles views what [titles.write] wrote, and hashes the names anew.
func loadTitles(f *datadir.File, wiki string) (*titles, error) {
	t := &titles{
		leadsTo:        datadir.Slice[uint32](f, "leadsTo"),
		disambiguation: datadir.Slice[bool](f, "disambiguation"),
		pages:          datadir.Slice[page](f, "pages"),
		variants:       openVariants(f, "", wiki),
	}
	t.articles = len(t.disambiguation)
	t.names = strset.NewSet(namesOf(f))
	return t, f.Err()
}

func namesOf(f *datadir.File) strset.List {
	return strset.List{Text: f.Bytes("names.text"), Ends: datadir.Slice[uint32](f, "names.ends")}
}
