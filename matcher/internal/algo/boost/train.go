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

const bins = 32

const (
	// The first trees take large steps, and the later ones small steps, which
	// depend less on the sample.
	coarseTrees          = 80
	coarseRate, fineRate = 0.13, 0.07

	shrinkage = 3   // added to each leaf's weight
	offered   = 0.3 // the share of the features that one tree chooses from
)

const (
	maxStep = 4 // of a leaf, before the learning rate
	// Rows with a smaller gradient are sampled: most candidates are soon
	// plainly wrong, and teach nothing more.
	telling = 0.16
	// With less error than this for each query, nothing is left to learn.
	learned = 0.001
	// cutSample is about how many queries the features' bins are chosen on.
	cutSample = 4000
)

type trainer struct {
	Options
	thresholds [][]float32 // by feature
	random     *rand.Rand

	// The candidates that are still in reach, query after query: each feature's
	// bin in each row, and the rows' scores.
	queries []span
	binned  []uint8
	scores  []float32

	// The rows that the next tree is fitted to.
	rows      []int32
	gradients []gradient
	grower
}

// A span is a query's stretch of the rows.
type span struct {
	size, right int32
	weight      float32
}

// Train fits a forest, and gives each feature's share of the fit. The result
// depends only on the arguments.
func Train(ctx context.Context, queries []Query, o Options) (Forest, []float32, error) {
	t := &trainer{Options: o, random: rand.New(rand.NewPCG(1, 2))}
	forest, importance := slices.Clone(o.Base), make([]float32, o.Width)
	t.cut(queries)
	if len(t.Features) == 0 {
		return forest, importance, nil
	}
	t.bin(queries)
	for range o.Trees {
		if len(forest) == FirstTrees || len(forest) == len(o.Base) && len(forest) > FirstTrees {
			t.dropOutOfReach()
		}
		if ctx.Err() != nil || t.sample() <= learned*float64(len(queries)) {
			break
		}
		rate := float32(coarseRate)
		if len(forest) >= coarseTrees {
			rate = fineRate
		}
		forest = append(forest, t.grow(rate, importance))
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

// cut divides each feature at its quantiles among the right candidates and as
// many wrong ones, so that the cuts lie where the decisions are. It leaves out
// the features that do not vary.
func (t *trainer) cut(queries []Query) {
	t.thresholds = make([][]float32, t.Width)
	for _, f := range t.Features {
		var values []float32
		for i := 0; i < len(queries); i += len(queries)/cutSample | 1 {
			if q := &queries[i]; len(q.Rows) > 0 {
				values = append(values, q.Rows[max(q.Right, 0)*t.Width+f], q.Rows[i%(len(q.Rows)/t.Width)*t.Width+f])
			}
		}
		slices.Sort(values)
		t.thresholds[f] = quantiles(values)
	}
	t.Features = slices.DeleteFunc(slices.Clone(t.Features), func(f int) bool { return len(t.thresholds[f]) < 2 })
}

// quantiles gives fewer than [bins] distinct values. One that is very common
// takes only one of them.
func quantiles(sorted []float32) []float32 {
	var cuts []float32
	for len(sorted) > 0 && len(cuts) < bins-1 {
		at := len(sorted) / (bins - len(cuts))
		// A run of equal values is cut off on both sides.
		if first, _ := slices.BinarySearch(sorted, sorted[at]); first > 0 &&
			sorted[min(2*at, len(sorted)-1)] == sorted[at] {
			at = first - 1
		}
		cuts = append(cuts, sorted[at])
		for at < len(sorted) && sorted[at] <= cuts[len(cuts)-1] {
			at++
		}
		sorted = sorted[at:]
	}
	return cuts
}

func (t *trainer) bin(queries []Query) {
	size := 0
	for _, q := range queries {
		size += len(q.Rows)
	}
	t.binned = make([]uint8, size)
	padded := make([][bins]float32, t.Width)
	for _, f := range t.Features {
		for b := copy(padded[f][:], t.thresholds[f]); b < bins; b++ {
			padded[f][b] = math.MaxFloat32
		}
	}
	for _, q := range queries {
		t.queries = append(t.queries, span{int32(len(q.Rows) / t.Width), int32(q.Right), q.Weight})
		for row := range slices.Chunk(q.Rows, t.Width) {
			to := t.row(len(t.scores))
			for _, f := range t.Features {
				cuts, v := &padded[f], row[f]
				b := above(v, cuts[15]) << 4
				b += above(v, cuts[(b+7)%bins]) << 3
				b += above(v, cuts[(b+3)%bins]) << 2
				b += above(v, cuts[(b+1)%bins]) << 1
				to[f] = uint8(b + above(v, cuts[b%bins]))
			}
			t.scores = append(t.scores, t.Base.Score(row))
		}
	}
}

func (t *trainer) row(i int) []uint8 { return t.binned[i*t.Width:][:t.Width] }

// dropOutOfReach keeps the rows that [Forest.Scores] gives the later trees, and
// the right ones.
func (t *trainer) dropOutOfReach() {
	from, to := 0, 0
	for i := range t.queries {
		q := &t.queries[i]
		least, start, right := reach(t.scores[from:from+int(q.size)]), to, q.right
		for n := range q.size {
			if n == right {
				q.right = int32(to - start)
			}
			if n == right || t.scores[from] > least {
				copy(t.row(to), t.row(from))
				t.scores[to] = t.scores[from]
				to++
			}
			from++
		}
		q.size = int32(to - start)
	}
	t.scores, t.binned = t.scores[:to], t.binned[:to*t.Width]
}

// sample picks the rows for the next tree, and returns the error that is left.
func (t *trainer) sample() (left float64) {
	t.rows, t.gradients = t.rows[:0], t.gradients[:0]
	var chances []float32
	first := 0
	// A row is taken whenever the sum of the rows' chances passes a whole number.
	credit := t.random.Float32()
	for _, q := range t.queries {
		chances = append(chances[:0], t.scores[first:first+int(q.size)]...)
		Softmax(chances)
		for i, p := range chances {
			g := gradient{-p, p * (1 - p)}
			if i == int(q.right) {
				g.slope++
			}
			size := max(g.slope, -g.slope)
			left += float64(size * q.weight)
			kept := min(size/telling, 1)
			credit += kept
			if credit >= 1 && kept > 0 {
				credit--
				weight := q.weight / kept
				t.rows = append(t.rows, int32(first+i))
				t.gradients = append(t.gradients, gradient{g.slope * weight, g.curve * weight})
			}
		}
		first += len(chances)
	}
	return left
}
