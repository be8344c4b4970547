package batch

import (
	"bytes"
	"crypto/sha256"
	"math"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
)

// risk is the chance that a batch's true error rate lies above its bound.
const risk = 0.05

// Bound is the exact upper bound on an error rate, at 95% confidence, given some
// errors in a random sample (Clopper and Pearson, 1934). It treats the batch as
// endless, which only makes it more cautious.
func Bound(errors, sample int) float64 {
	low, high := 0.0, 1.0
	for range 50 {
		if rate := (low + high) / 2; atMost(errors, sample, rate) > risk {
			low = rate
		} else {
			high = rate
		}
	}
	return high
}

// atMost is the chance of no more than k errors in n, at some rate.
func atMost(k, n int, rate float64) (chance float64) {
	logFactorial := func(x int) float64 {
		value, _ := math.Lgamma(float64(x + 1))
		return value
	}
	for i := range min(k, n) + 1 {
		ways := logFactorial(n) - logFactorial(i) - logFactorial(n-i)
		chance += math.Exp(ways + float64(i)*math.Log(rate) + float64(n-i)*math.Log1p(-rate))
	}
	return chance
}

// shuffled puts items in the order in which the sample takes them: that of the
// SHA-256 sums of the seed followed by each title.
func shuffled(items []store.Item, seed string) []store.Item {
	sums := make(map[string][sha256.Size]byte, len(items))
	for _, item := range items {
		sums[item.Title] = sha256.Sum256([]byte(seed + item.Title))
	}
	return slices.SortedFunc(slices.Values(items), func(a, b store.Item) int {
		x, y := sums[a.Title], sums[b.Title]
		return bytes.Compare(x[:], y[:])
	})
}
