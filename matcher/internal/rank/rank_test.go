package rank

import (
	"math"
	"math/rand/v2"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
)

func TestStarterSuitsTheFeatures(t *testing.T) {
	const advice = "make starter.bin again, as docs/matching.md says"
	w, recorded := readStarter()
	if w == nil {
		t.Fatal("the list of features has changed: " + advice)
	}
	sums, err := fingerprint(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for f, sum := range sums {
		name := features.Features[f].Name
		// Processors round differently.
		if math.Abs(float64(sum-recorded[f])) > 1e-3*(1+math.Abs(float64(sum))) {
			t.Errorf("%q sums to %v on the probe, not %v: %s", name, sum, recorded[f], advice)
		}
		if sum == 0 {
			t.Errorf("the probe gives %q nothing to measure", name)
		}
	}
}

// queries have one candidate each, whose evidence is normal about +2 if it is
// the match and -2 if not. Its log likelihood ratio is thus four times itself.
func queries(random *rand.Rand, n int, noMatch float64, kind int, class uint8) []scored {
	var all []scored
	for range n {
		evidence := random.NormFloat64() + 2
		if random.Float64() < noMatch {
			evidence -= 4
		}
		odds := float32(4*evidence + math.Log((1-examples.NoMatch)/examples.NoMatch))
		all = append(all, scored{scores: []float32{odds}, classes: []uint8{class}, kind: kind, weight: 1})
	}
	return all
}

func TestEstimateNoMatch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, share := range []float64{0.1, 0.35, 0.5} {
		w, real := Weights{Calibration: Calibration{Scale: 1}}, queries(random, 4000, share, 0, 0)
		w.estimatePriors(queries(random, 4000, examples.NoMatch, 0, 0), real)
		if got := w.noMatch(real, 0); math.Abs(float64(got)-share) > 0.025 {
			t.Errorf("estimated %.3f, want %.2f", got, share)
		}
	}
}

func TestHopelessTitlesDoNotDragDownClearOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	trained := append(queries(random, 2000, examples.NoMatch, 0, 0), queries(random, 2000, examples.NoMatch, 2, 0)...)
	real := append(queries(random, 3000, 0.8, 0, 0), queries(random, 1000, 0.1, 2, 0)...)
	w := Weights{Calibration: Calibration{Scale: 1}}
	w.estimatePriors(trained, real)
	if hopeless, clear := w.Priors[0][0], w.Priors[2][0]; hopeless > -1.5 || clear < 1 {
		t.Errorf("the odds move by %.2f and %.2f, want about -2 and +1.5", hopeless, clear)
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
		queries = append(queries, scored{[]float32{float32(2*odds + 2)}, []uint8{0}, 0, right, 1})
	}
	var w Weights
	w.calibrate(queries)
	if math.Abs(float64(w.Scale)-0.5) > 0.05 || math.Abs(float64(w.Shift)+1) > 0.12 {
		t.Errorf("scale %v and shift %v, want 0.5 and -1", w.Scale, w.Shift)
	}
}
