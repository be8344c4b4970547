package graph

// Backlinks lists who links to each article of a wiki that stores only its
// outgoing links.
type Backlinks struct {
	starts  []uint32
	linkers []ID
}

// Transpose gathers the links from one set of articles to another; nil stands
// for all. An article with more than most of those linkers gets an even sample
// of them.
func Transpose(w Wiki, most int, sources, targets Set) *Backlinks {
	each := func(visit func(from, to ID)) {
		var links []ID
		for from := range ID(w.Articles()) {
			if sources == nil || sources.Has(from) {
				links = w.Links(from, links[:0])
				for _, to := range links {
					if targets == nil || targets.Has(to) {
						visit(from, to)
					}
				}
			}
		}
	}
	type tally struct{ total, credit, next uint32 }
	tallies := make([]tally, w.Articles())
	each(func(_, to ID) { tallies[to].total++ })
	b := &Backlinks{starts: make([]uint32, w.Articles()+1)}
	for id := range tallies {
		tallies[id].next = b.starts[id]
		b.starts[id+1] = b.starts[id] + min(tallies[id].total, uint32(most))
	}
	b.linkers = make([]ID, b.starts[w.Articles()])
	each(func(from, to ID) {
		t := &tallies[to]
		t.credit += min(t.total, uint32(most))
		if t.credit >= t.total {
			b.linkers[t.next], t.next, t.credit = from, t.next+1, t.credit-t.total
		}
	})
	return b
}

// Of returns an article's linkers in ascending order. Do not change them.
func (b *Backlinks) Of(id ID) []ID { return b.linkers[b.starts[id]:b.starts[id+1]] }
