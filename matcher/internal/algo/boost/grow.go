package boost

import (
	"math"
	"reflect"
	"slices"
)

type gradient struct{ slope, curve float32 }

func (g *gradient) add(other gradient) {
	g.slope += other.slope
	g.curve += other.curve
}

func (g gradient) minus(other gradient) gradient {
	return gradient{g.slope - other.slope, max(g.curve-other.curve, 0)}
}

func (g gradient) fit() float32 { return g.slope * g.slope / (g.curve + shrinkage) }

// A histogram sums gradients by the bin of one feature.
type histogram [bins]gradient

// A grower holds the memory for growing one tree after another.
type grower struct {
	features   []int       // on offer
	sampled    []uint8     // their bins in the sampled rows
	leaves     []uint8     // of the sampled rows
	histograms []histogram // by leaf, then by feature on offer
}

type split struct {
	offer, bin int
	gain       float32
}

func (t *trainer) grow(rate float32, importance []float32) Tree {
	t.offer()
	var tree Tree
	var cuts [depth]int
	var fit float32
	for level := range depth {
		t.tally(level)
		best := split{bin: bins, gain: fit}
		for i := range t.features {
			if s := t.bestSplit(i, level); s.gain > best.gain {
				best = s
			}
		}
		f := t.features[best.offer]
		importance[f] += best.gain - fit
		cuts[level], fit = best.bin, best.gain
		tree.Features[level], tree.Thresholds[level] = uint8(f), math.MaxFloat32
		if best.bin < bins {
			tree.Thresholds[level] = t.thresholds[f][best.bin]
		}
		for n := range t.leaves {
			t.leaves[n] |= beyond(t.sampled[n*len(t.features)+best.offer], best.bin) << level
		}
	}
	var sums [1 << depth]gradient
	for n, g := range t.gradients {
		sums[t.leaves[n]].add(g)
	}
	for leaf, g := range sums {
		tree.Leaves[leaf] = rate * min(max(g.slope/(g.curve+shrinkage), -maxStep), maxStep)
	}
	f := &tree.Features
	for i := range t.scores {
		row := t.row(i)
		leaf := beyond(row[f[0]], cuts[0]) | beyond(row[f[1]], cuts[1])<<1 | beyond(row[f[2]], cuts[2])<<2 |
			beyond(row[f[3]], cuts[3])<<3 | beyond(row[f[4]], cuts[4])<<4 | beyond(row[f[5]], cuts[5])<<5
		t.scores[i] += tree.Leaves[leaf%(1<<depth)]
	}
	return tree
}

// beyond is 1 if a bin lies above a cut.
func beyond(bin uint8, cut int) uint8 { return uint8(uint64(cut-int(bin)) >> 63) }

// offer draws the next tree's features, and copies them from the sampled rows.
func (t *trainer) offer() {
	t.features = append(t.features[:0], t.Features...)
	t.random.Shuffle(len(t.features), reflect.Swapper(t.features))
	t.features = t.features[:int(math.Ceil(float64(offered)*float64(len(t.features))))]
	slices.Sort(t.features)
	n := len(t.features)
	t.sampled = slices.Grow(t.sampled[:0], n*len(t.rows))[:n*len(t.rows)]
	for i, row := range t.rows {
		from, to := t.row(int(row)), t.sampled[i*n:][:n]
		for j, f := range t.features {
			to[j] = from[f]
		}
	}
	t.leaves = append(t.leaves[:0], make([]uint8, len(t.rows))...)
	t.histograms = slices.Grow(t.histograms[:0], n<<(depth-1))[:n<<(depth-1)]
}

func (t *trainer) ofLeaf(leaf int) []histogram {
	return t.histograms[leaf*len(t.features):][:len(t.features)]
}

// tally makes the histograms of a level's leaves. Of each two leaves with one
// parent, only the smaller is counted: the other is what is left of the parent.
func (t *trainer) tally(level int) {
	var sizes [1 << depth]int
	for _, leaf := range t.leaves {
		sizes[leaf]++
	}
	parents := 1 << level >> 1
	var counted [1 << depth]bool
	counted[0] = level == 0
	if level == 0 {
		clear(t.ofLeaf(0))
	}
	for low := range parents {
		small, large := low+parents, low
		if sizes[small] > sizes[large] {
			small, large = large, small
			copy(t.ofLeaf(large), t.ofLeaf(low))
		}
		clear(t.ofLeaf(small))
		counted[small] = true
	}
	for n, leaf := range t.leaves {
		if counted[leaf] {
			to, g := t.ofLeaf(int(leaf)), t.gradients[n]
			for i, bin := range t.sampled[n*len(to):][:len(to)] {
				to[i][bin%bins].add(g)
			}
		}
	}
	for leaf := range 2 * parents {
		if !counted[leaf] && sizes[leaf^parents] > 0 {
			whole, part := t.ofLeaf(leaf), t.ofLeaf(leaf^parents)
			for i := range whole {
				for bin := range bins {
					whole[i][bin] = whole[i][bin].minus(part[i][bin])
				}
			}
		}
	}
}

func (t *trainer) bestSplit(offer, level int) split {
	cuts := len(t.thresholds[t.features[offer]])
	var gains [bins]float32
	for leaf := range 1 << level {
		h := &t.ofLeaf(leaf)[offer]
		var all, below gradient
		for _, g := range h[:cuts+1] {
			all.add(g)
		}
		if all.curve == 0 {
			continue
		}
		for bin, g := range h[:cuts] {
			below.add(g)
			gains[bin] += below.fit() + all.minus(below).fit()
		}
	}
	best := split{offer: offer}
	for bin, gain := range gains {
		if gain > best.gain {
			best.bin, best.gain = bin, gain
		}
	}
	return best
}
