package rank

import (
	"math"
	"math/rand/v2"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
)

func TestStarterSuitsTheFeatures(t *testing.T) {
	if len(Starter().Forest) == 0 {
		t.Error("the features have changed: make starter.bin again, as docs/matching.md says")
	}
}

func TestEstimateNoMatch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, share := range []float64{0.1, 0.35, 0.5} {
		// The evidence is normal about +2 with a match and -2 without, so its log
		// likelihood ratio is four times itself.
		var real []scored
		for range 4000 {
			evidence := random.NormFloat64() + 2
			if random.Float64() < share {
				evidence -= 4
			}
			real = append(real, scored{scores: []float32{float32(4*evidence + math.Log((1-examples.NoMatch)/examples.NoMatch))}})
		}
		if got := (&Weights{Scale: 1}).estimateNoMatch(real, 0); math.Abs(float64(got)-share) > 0.025 {
			t.Errorf("estimated %.3f, want %.2f", got, share)
		}
	}
}

func TestCalibrateTempersOverconfidence(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var queries []scored
	for range 8000 {
		odds, right := 2*random.NormFloat64(), -1
		if random.Float64() < 1/(1+math.Exp(-odds)) {
			right = 0
		}
		queries = append(queries, scored{[]float32{float32(2*odds + 2)}, right, 1})
	}
	var w Weights
	if w.calibrate(queries); math.Abs(float64(w.Scale)-0.5) > 0.05 || math.Abs(float64(w.Shift)+1) > 0.12 {
		t.Errorf("scale %v and shift %v, want 0.5 and -1", w.Scale, w.Shift)
	}
}
