package approx

import (
	"math"
	"testing"
)

func TestRightToFiveDigits(t *testing.T) {
	for x := float32(-80); x <= 80; x += 0.0137 {
		want := math.Exp(float64(x))
		if got := float64(Exp(x)); math.Abs(got/want-1) > 2e-5 {
			t.Fatalf("Exp(%v) = %v, want %v", x, got, want)
		}
		if got := Log(float32(want)); math.Abs(float64(got-x)) > 2e-5 {
			t.Fatalf("Log(%v) = %v, want %v", want, got, x)
		}
	}
}

func TestEdges(t *testing.T) {
	if Exp(0) != 1 || Log(1) != 0 || Exp(-1e6) != Exp(-80) || Exp(1e6) != Exp(80) || Log(0) > -87 {
		t.Error(Exp(0), Log(1), Exp(-1e6), Exp(1e6), Log(0))
	}
}

var sink float32

func BenchmarkLog(b *testing.B) {
	for x := float32(1); b.Loop(); x++ {
		sink += Log(x)
	}
}
