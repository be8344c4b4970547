package boost

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// draw makes queries whose outcome follows a known softmax: a candidate's log
// odds depend on its first two features together, and not on the third.
func draw(random *rand.Rand, n int) (queries []Query, truth [][]float32) {
	for range n {
		q, chances := Query{Right: -1, Weight: 1}, []float32{}
		for range 4 {
			a, b := random.Float32(), random.Float32()
			q.Rows, chances = append(q.Rows, a, b, random.Float32()), append(chances, 12*a*b-5)
		}
		Softmax(chances)
		left := random.Float32()
		for i, p := range chances {
			left -= p
			if left < 0 && q.Right < 0 {
				q.Right = i
			}
		}
		queries, truth = append(queries, q), append(truth, chances)
	}
	return queries, truth
}

func TestTrainRecoversProbabilities(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	fitted, _ := draw(random, 6000)
	o := Options{Width: 3, Features: []int{0, 1, 2}, Trees: 80}
	forest, importance, err := Train(t.Context(), fitted, o)
	if err != nil {
		t.Fatal(err)
	}
	unseen, truth := draw(random, 500)
	var off float64
	for i, q := range unseen {
		var chances []float32
		for row := range slices.Chunk(q.Rows, 3) {
			chances = append(chances, forest.Score(row))
		}
		Softmax(chances)
		for j, p := range chances {
			off += math.Abs(float64(p-truth[i][j])) / 2000
		}
	}
	if off > 0.04 || importance[2] > 0.2 {
		t.Errorf("probabilities are off by %.3f on average; importance %v", off, importance)
	}
	if again, _, _ := Train(t.Context(), fitted, o); !slices.Equal(again, forest) {
		t.Error("the same examples gave another forest")
	}
}

func TestSoftmax(t *testing.T) {
	scores := []float32{2, -1, -200}
	none, total := Softmax(scores), 1+math.Exp(2)+math.Exp(-1)
	for i, want := range []float64{math.Exp(2), math.Exp(-1), 0, 1} {
		if got := float64(append(scores, none)[i]); math.Abs(got-want/total) > 1e-5 {
			t.Errorf("outcome %d has %v, want %v", i, got, want/total)
		}
	}
}
