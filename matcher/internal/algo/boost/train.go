package boost

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// A Query is one example: a row of features for each candidate.
type Query struct {
	Rows   []float32
	Right  int // the right candidate, or -1
	Weight float32
}

// Options shape a forest.
type Options struct {
	Width    int   // features in a row
	Features []int // those that it may use
	Trees    int
	Base     Forest // to continue from
}

const (
	bins         = 32
	learningRate = 0.12
	shrinkage    = 4   // added to each leaf's weight
	offered      = 0.4 // the share of the features that one tree chooses from
	// Rows with a smaller gradient are sampled: most candidates are soon
	// plainly wrong, and teach nothing more.
	telling = 0.16
	// With less error than this for each query, nothing is left to learn.
	learned = 0.001
)

type trainer struct {
	Options
	queries    []Query
	thresholds [][]float32
	columns    [][]uint8 // each feature's bin in each row
	scores     []float32
	random     *rand.Rand

	// The rows that the next tree is fitted to.
	rows      []int32
	gradients []gradient
	leaves    []uint8
}

type gradient struct{ slope, curve float32 }

// Train fits a forest, and gives each feature's share of the fit. The result
// depends only on the arguments.
func Train(ctx context.Context, queries []Query, o Options) (Forest, []float32, error) {
	t := &trainer{Options: o, queries: queries, random: rand.New(rand.NewPCG(1, 2))}
	for _, q := range queries {
		for row := range slices.Chunk(q.Rows, o.Width) {
			t.scores = append(t.scores, o.Base.Score(row))
		}
	}
	forest, importance := slices.Clone(o.Base), make([]float32, o.Width)
	if len(t.scores) == 0 {
		return forest, importance, nil
	}
	t.thresholds, t.columns = make([][]float32, o.Width), make([][]uint8, o.Width)
	for _, f := range o.Features {
		t.cut(f)
	}
	t.fillColumns()
	for n := 0; n < o.Trees && ctx.Err() == nil && t.sample() > learned*float64(len(queries)); n++ {
		forest = append(forest, t.grow(importance))
	}
	var total float32
	for _, gain := range importance {
		total += gain
	}
	for f := range importance {
		importance[f] /= max(total, 1e-9)
	}
	return forest, importance, ctx.Err()
}

// cut divides a feature at its quantiles among the right candidates and as many
// wrong ones, so that the cuts lie where the decisions are.
func (t *trainer) cut(f int) {
	var values []float32
	step := len(t.queries)/4000 + 1
	for i := 0; i < len(t.queries); i += step {
		if q := &t.queries[i]; len(q.Rows) > 0 {
			values = append(values, q.Rows[max(q.Right, 0)*t.Width+f], q.Rows[i%(len(q.Rows)/t.Width)*t.Width+f])
		}
	}
	slices.Sort(values)
	cuts := slices.Compact(slices.Clone(values))
	if len(cuts) >= bins {
		cuts = cuts[:0]
		for b := 1; b < bins; b++ {
			cuts = append(cuts, values[b*len(values)/bins])
		}
		cuts = slices.Compact(cuts)
	}
	t.thresholds[f], t.columns[f] = cuts, make([]uint8, len(t.scores))
}

func (t *trainer) fillColumns() {
	first := 0
	for _, q := range t.queries {
		for _, f := range t.Features {
			for i, row := f, first; i < len(q.Rows); i, row = i+t.Width, row+1 {
				bin, cuts := 0, t.thresholds[f]
				for step := bins / 2; step > 0; step /= 2 {
					if bin+step <= len(cuts) {
						bin += step * above(q.Rows[i], cuts[bin+step-1])
					}
				}
				t.columns[f][row] = uint8(bin)
			}
		}
		first += len(q.Rows) / t.Width
	}
}

// sample picks the rows for the next tree, and returns the error that is left.
func (t *trainer) sample() (left float64) {
	t.rows, t.gradients = t.rows[:0], t.gradients[:0]
	var chances []float32
	first := 0
	for _, q := range t.queries {
		chances = append(chances[:0], t.scores[first:first+len(q.Rows)/t.Width]...)
		Softmax(chances)
		for i, p := range chances {
			g := gradient{-p, p * (1 - p)}
			if i == q.Right {
				g.slope++
			}
			size := max(g.slope, -g.slope)
			left += float64(size * q.Weight)
			if kept := size / telling; kept >= 1 || t.random.Float32() < kept {
				weight := q.Weight / min(kept, 1)
				t.rows, t.gradients = append(t.rows, int32(first+i)), append(t.gradients, gradient{g.slope * weight, g.curve * weight})
			}
		}
		first += len(chances)
	}
	return left
}

type split struct {
	feature, bin int
	gain         float32
}

func (t *trainer) grow(importance []float32) Tree {
	features := slices.Clone(t.Features)
	t.random.Shuffle(len(features), func(i, j int) { features[i], features[j] = features[j], features[i] })
	features = features[:int(math.Ceil(offered*float64(len(features))))]
	sampled := make([][]uint8, len(features))
	for i, f := range features {
		sampled[i] = make([]uint8, len(t.rows))
		for n, row := range t.rows {
			sampled[i][n] = t.columns[f][row]
		}
	}
	t.leaves = append(t.leaves[:0], make([]uint8, len(t.rows))...)

	var tree Tree
	var splits [depth]split
	var fit float32
	for level := range depth {
		best, chosen := split{feature: features[0], bin: bins, gain: fit}, 0
		for i, f := range features {
			if s := t.bestSplit(f, sampled[i], level); s.gain > best.gain {
				best, chosen = s, i
			}
		}
		importance[best.feature] += best.gain - fit
		splits[level], fit = best, best.gain
		tree.Features[level], tree.Thresholds[level] = uint8(best.feature), math.MaxFloat32
		if best.bin < bins {
			tree.Thresholds[level] = t.thresholds[best.feature][best.bin]
		}
		descend(t.leaves, sampled[chosen], best.bin, level)
	}
	var sums [1 << depth]gradient
	for n, g := range t.gradients {
		sums[t.leaves[n]].add(g)
	}
	for leaf, g := range sums {
		tree.Leaves[leaf] = learningRate * min(max(g.slope/(g.curve+shrinkage), -4), 4)
	}
	t.leaves = append(t.leaves[:0], make([]uint8, len(t.scores))...)
	for level, s := range splits {
		descend(t.leaves, t.columns[s.feature], s.bin, level)
	}
	for row, leaf := range t.leaves {
		t.scores[row] += tree.Leaves[leaf&(1<<depth-1)]
	}
	return tree
}

func descend(leaves, column []uint8, bin, level int) {
	for n, b := range column[:len(leaves)] {
		leaves[n] |= uint8(uint(bin-int(b))>>63) << (level & 7)
	}
}

func (g *gradient) add(other gradient) { g.slope, g.curve = g.slope+other.slope, g.curve+other.curve }
func (g gradient) fit() float32        { return g.slope * g.slope / (g.curve + shrinkage) }

func (t *trainer) bestSplit(f int, column []uint8, level int) split {
	var histogram [1 << (depth - 1)][bins]gradient
	leaves := t.leaves[:len(column)]
	for n, g := range t.gradients[:len(column)] {
		histogram[leaves[n]%(1<<(depth-1))][column[n]%bins].add(g)
	}
	var gains [bins]float32
	for leaf := range 1 << level {
		var all, below gradient
		for _, g := range histogram[leaf] {
			all.add(g)
		}
		for bin := range t.thresholds[f] {
			below.add(histogram[leaf][bin])
			gains[bin] += below.fit() + gradient{all.slope - below.slope, max(all.curve-below.curve, 0)}.fit()
		}
	}
	best := split{feature: f}
	for bin, gain := range gains {
		if gain > best.gain {
			best.bin, best.gain = bin, gain
		}
	}
	return best
}
