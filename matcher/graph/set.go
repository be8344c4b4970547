package graph

// A Set holds a bit for each article of a wiki. It is plain data, and small
// enough to stay in the processor's cache.
type Set []uint64

// Anchors gathers the articles that have a counterpart.
func Anchors(w Wiki) Set {
	s := make(Set, w.Articles()/64+1)
	for id := range ID(w.Articles()) {
		if w.Counterpart(id) != None {
			s.Add(id)
		}
	}
	return s
}

// Add puts an article in the set.
func (s Set) Add(id ID) { s[id/64] |= 1 << (id % 64) }

// Has reports whether an article is in the set.
func (s Set) Has(id ID) bool { return s[id/64]>>(id%64)&1 != 0 }
