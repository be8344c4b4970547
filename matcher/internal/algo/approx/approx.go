// Package approx has the exponential and the logarithm of a float32, right to
// five digits. Matching calls them thousands of times for each title, and those
// of package math work to a precision that it has no use for.
package approx

import "math"

// Exp takes an x beyond ±80 as that bound.
func Exp(x float32) float32 {
	const bound, bias = 80, 127
	if x < -bound {
		x = -bound
	} else if x > bound {
		x = bound
	}
	y := x * math.Log2E
	exponent := int32(y + (bias + 0.5))
	f := (y - float32(exponent-bias)) * math.Ln2
	return math.Float32frombits(uint32(exponent)<<23) * (1 + f*(1+f*(1.0/2+f*(1.0/6+f*(1.0/24+f*(1.0/120))))))
}

// Log is for x ≥ 0. It gives about -88 for 0.
func Log(x float32) float32 {
	const halfRoot2 = 0x3f3504f3 // its bits
	exponent := int32(math.Float32bits(x)-halfRoot2) >> 23
	m := math.Float32frombits(math.Float32bits(x) - uint32(exponent)<<23)
	s := (m - 1) / (m + 1)
	return float32(exponent)*math.Ln2 + s*(2+s*s*(2.0/3+s*s*(2.0/5)))
}
