package synth

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
)

// A permutation deals row ids out to names, so that an id tells nothing.
type permutation struct{ size, forward, backward int }

func newPermutation(size int, stride float64) permutation {
	for forward := int(float64(size) * stride); ; forward++ {
		backward := new(big.Int).ModInverse(big.NewInt(int64(forward)), big.NewInt(int64(size)))
		if backward != nil {
			return permutation{size, forward, int(backward.Int64())}
		}
	}
}

func (p permutation) id(name int) int { return 1 + name*p.forward%p.size }
func (p permutation) name(id int) int { return (id - 1) * p.backward % p.size }

// A wiki's names are numbered: the things, then its redirects, its pages in
// other namespaces, and link targets that have no page.
type wiki struct {
	*world
	language
	firstOther     int
	pages, targets permutation
}

func newWiki(w *world, l language, redirects, others, missing int) *wiki {
	pages := w.things + redirects + others
	return &wiki{w, l, w.things + redirects, newPermutation(pages, 0.382), newPermutation(pages+missing, 0.707)}
}

// An edition is a wiki that interlanguage links lead to.
type edition struct {
	code string
	language
	share float64 // of the articles; 0 for the other of the two wikis, which has its own
}

// editions gives about 14 links for each Ukrainian article, and
// 5.6 for each English article.
func (w *wiki) editions() []edition {
	editions := []edition{{"en", english, 0}}
	others, largest := 28, 1.0
	if w.language == english {
		editions = []edition{{"uk", ukrainian, 0}, {"ru", russian, 0.19}, {"be", belarusian, 0.04}}
		others, largest = 50, 0.28
	}
	for i := range others {
		editions = append(editions, edition{fmt.Sprintf("x%02d", i), english, largest / (1 + float64(i)/10)})
	}
	return editions
}

func (w *wiki) tables() map[string]func(*tableWriter) {
	return map[string]func(*tableWriter){
		dump.Page: w.writePages, dump.Redirect: w.writeRedirects, dump.PageProps: w.writeProps,
		dump.Linktarget: w.writeTargets, dump.Pagelinks: w.writeLinks, dump.Langlinks: w.writeLanglinks,
	}
}

// steps is the work of all tables, as their writers count it.
func (w *wiki) steps() int { return 3*w.pages.size + 3*w.targets.size + len(w.editions())*w.things }

func (w *wiki) title(name int) string {
	return string(w.appendName(make([]byte, 0, 128), w.language, name, '_'))
}

func (w *wiki) isRedirect(name int) bool { return name >= w.things && name < w.firstOther }

func (w *wiki) namespace(name int) int {
	if name < w.firstOther || name >= w.pages.size && w.language == english && name%2 == 0 {
		return 0
	}
	return [...]int{1, 1, 2, 3, 3, 4, 10, 14}[name%8]
}

// destination is the article that a redirect leads to.
func (w *wiki) destination(redirect int) int {
	d := w.ask(askRedirect, redirect)
	for {
		if thing := d.below(w.things); w.exists(w.language, thing) {
			return thing
		}
	}
}

func (w *wiki) eachPage(p *tableWriter, visit func(id, name int)) {
	p.each(w.pages.size, func(i int) {
		if name := w.pages.name(i + 1); name >= w.things || w.exists(w.language, name) {
			visit(i+1, name)
		}
	})
}

// These make up most of the real table's bytes.
var unreadPageColumns = []string{"page_is_new tinyint(1)", "page_random double", "page_touched binary(14)",
	"page_links_updated varbinary(14)", "page_latest int(8)", "page_len int(8)",
	"page_content_model varbinary(32)", "page_lang varbinary(35)"}

func (w *wiki) writePages(p *tableWriter) {
	w.eachPage(p, func(id, name int) {
		d, redirect := w.ask(askPage, name), 0
		if w.isRedirect(name) {
			redirect = 1
		}
		moment := func() string {
			return strconv.Itoa(20251201e6 + d.below(28)*1e6 + d.below(24)*1e4 + d.below(60)*100 + d.below(60))
		}
		p.Int(id).Int(w.namespace(name)).Text(w.title(name)).Int(redirect).Int(d.below(2))
		p.Float(float64(int(d.share()*1e12)) / 1e12)
		p.Text(moment()).Text(moment()).Int(1 + d.below(1e9)).Int(d.count(5000)).Text("wikitext").Null().End()
	})
}

func (w *wiki) writeRedirects(p *tableWriter) {
	w.eachPage(p, func(id, name int) {
		if w.isRedirect(name) {
			fragment := ""
			if name%8 == 0 {
				fragment = w.title(name)
			}
			p.Int(id).Int(0).Text(w.title(w.destination(name))).Text("").Text(fragment).End()
		}
	})
}

func (w *wiki) writeProps(p *tableWriter) {
	w.eachPage(p, func(id, name int) {
		if name >= w.things {
			if name%3 == 0 {
				p.Int(id).Text("defaultsort").Text(w.title(name)).Null().End()
			}
			return
		}
		if name%97 == 0 {
			p.Int(id).Text("disambiguation").Text("").Null().End()
		}
		p.Int(id).Text("wikibase_item").Text("Q" + strconv.Itoa(name+1)).Null().End()
	})
}

// writeTargets follows neither the ids nor the names, as the real order by title does not.
func (w *wiki) writeTargets(p *tableWriter) {
	order := newPermutation(w.targets.size, 0.173)
	p.each(order.size, func(i int) {
		name := order.name(i + 1)
		p.Int(w.targets.id(name)).Int(w.namespace(name)).Text(w.title(name)).End()
	})
}

// writeLinks orders the rows by namespace, target and page.
func (w *wiki) writeLinks(p *tableWriter) {
	var from []int
	rows := func(namespace, target int) {
		for i, name := range from {
			from[i] = w.pages.id(name)
		}
		slices.Sort(from)
		for _, id := range slices.Compact(from) {
			p.Int(id).Int(namespace).Int(target).End()
		}
	}
	p.each(w.targets.size, func(i int) {
		from = w.articlesLinkingTo(w.targets.name(i+1), from)
		rows(0, i+1)
	})
	const talk = 1 // the namespace of the names that are multiples of 8
	first := (w.firstOther + 7) / 8
	p.each(w.targets.size, func(i int) {
		d := w.ask(askPage, i)
		from = from[:0]
		for range min(d.count([...]float64{english: 7, ukrainian: 3}[w.language]), w.things/4) {
			from = append(from, 8*(first+d.below(w.pages.size/8-first)))
		}
		rows(talk, i+1)
	})
}

func (w *wiki) articlesLinkingTo(name int, buffer []int) []int {
	if name < w.things {
		return w.linkers(w.language, name, buffer)
	}
	d := w.ask(askLinkers, name)
	if w.isRedirect(name) {
		return w.drawLinkers(&d, w.language, w.destination(name), d.count(10), buffer[:0])
	}
	return w.drawLinkers(&d, w.language, name%w.things, d.count(1), buffer[:0])
}

// writeLanglinks orders the rows by language.
func (w *wiki) writeLanglinks(p *tableWriter) {
	var title []byte
	editions := w.editions()
	for i, e := range editions {
		p.each(w.things, func(thing int) {
			d := w.ask(askEdition, thing*len(editions)+i)
			linked := d.share() <= e.share || e.share == 0 && w.exists(e.language, thing)
			if linked && w.exists(w.language, thing) {
				title = w.appendName(title[:0], e.language, thing, ' ')
				p.Int(w.pages.id(thing)).Text(e.code).Text(string(title)).End()
			}
		})
	}
}
