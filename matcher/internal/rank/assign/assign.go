// Package assign lets titles compete for articles. Each title was ranked by
// itself; but if another title is surely an article's name, this one less
// likely is, and its other candidates gain.
//
// The method is belief propagation for a matching, with a leak, because two
// red links may well be two spellings of one name. That is likelier for a title
// that fits the article than for one that only its links lead there.
package assign

import (
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
)

// A Claim is one title's probability for one article. An unused claim has
// probability zero.
type Claim struct {
	Article     graph.ID
	Probability float32
	// Fits is set if the title reads as a name of the article, whatever the links say.
	Fits bool
}

const (
	sweeps  = 12
	minNone = 1e-5
	// fitting multiplies the leak of a title that fits its article: it is likely one more spelling.
	fitting = 5
)

// Compete revises the probabilities in place. Each title has the same number of
// claims, side by side. The leak is how much of its odds a title keeps on an
// article that another surely has: 0 for a strict matching, 1 for no competition.
func Compete(claims []Claim, perTitle int, leak float32) {
	before := total(claims)
	settle(claims, perTitle, leak)
	most := float32(mostRestored)
	if leak == 0 {
		most = mostRestoredStrictly
	}
	restore(claims, perTitle, before, most)
}

// settle lowers the claims on articles that other titles claim too.
func settle(claims []Claim, perTitle int, leak float32) {
	// Articles are numbered afresh, so that a few titles cost little on a large wiki.
	var numbers flatmap.Table[uint32, int32]
	article := make([]int32, len(claims))
	for i, c := range claims {
		if c.Probability > 0 {
			number, added := numbers.Put(c.Article + 1)
			if added {
				*number = int32(numbers.Len() - 1)
			}
			article[i] = *number
		}
	}
	pressure := make([]float32, len(claims)) // what each claim tells its article
	demand := make([]float64, numbers.Len()) // the sum of that
	odds := make([]float32, perTitle)
	for sweep := range sweeps + 1 {
		for first := 0; first < len(claims); first += perTitle {
			own := claims[first : first+perTitle]
			var total float32
			for i, c := range own {
				odds[i] = 0
				if c.Probability > 0 {
					others := float32(max(demand[article[first+i]]-float64(pressure[first+i]), 0))
					kept := leak
					if c.Fits {
						kept = min(fitting*leak, 1)
					}
					odds[i] = c.Probability * (kept + (1-kept)/(1+others))
					total += odds[i]
				}
			}
			none := None(own)
			for i, c := range own {
				switch {
				case c.Probability == 0:
				case sweep == sweeps:
					own[i].Probability = odds[i] / (none + total)
				default:
					// Half steps, or titles that tie would take turns.
					step := (c.Probability/(none+max(total-odds[i], 0)) - pressure[first+i]) / 2
					pressure[first+i] += step
					demand[article[first+i]] += float64(step)
				}
			}
		}
	}
}

// total is the number of titles that can be expected to have a match.
func total(claims []Claim) float64 {
	var sum float64
	for _, c := range claims {
		sum += float64(c.Probability)
	}
	return sum
}

// Bounds on the factor by which restore raises the odds. It is higher for a strict
// matching, in which far more is taken away.
const mostRestored, mostRestoredStrictly = 1.5, 4

// restore raises all odds alike, until they add up to a total again. Competition
// only takes away, but it tells which titles have a match rather than how many:
// a claim that nobody disputes is the likelier for that.
func restore(claims []Claim, perTitle int, want float64, most float32) {
	scale := func(own []Claim, factor float32) float32 {
		none := None(own)
		return factor / (none + factor*(1-none))
	}
	const steps = 10
	low, high := float32(1), most
	for range steps {
		factor, sum := (low+high)/2, 0.0
		for own := range slices.Chunk(claims, perTitle) {
			sum += total(own) * float64(scale(own, factor))
		}
		if sum < want {
			low = factor
		} else {
			high = factor
		}
	}
	for own := range slices.Chunk(claims, perTitle) {
		by := scale(own, low)
		for i := range own {
			own[i].Probability *= by
		}
	}
}

// Leak estimates how often an article has several red titles, from the claims
// that are sure by themselves.
func Leak(claims []Claim, articles int) float32 {
	claimed := make([]bool, articles)
	var sure, repeats float32
	for _, c := range claims {
		if c.Probability > answer.Confident {
			sure++
			if claimed[c.Article] {
				repeats++
			}
			claimed[c.Article] = true
		}
	}
	// Until there are many, assume that a wiki is as untidy as most.
	const priorRepeats, priorSure = 1, 50
	// At this share of repeats, titles no longer compete at all.
	const untidy = 0.2
	return min((repeats+priorRepeats)/(sure+priorSure)*(1/untidy), 1)
}

// Best gives a title's strongest claim; its Article is None if it has none.
func Best(claims []Claim) Claim {
	best := Claim{Article: graph.None}
	for _, c := range claims {
		if c.Probability > best.Probability {
			best = c
		}
	}
	return best
}

// None is the probability that none of a title's claims is right.
func None(claims []Claim) float32 {
	none := float32(1)
	for _, c := range claims {
		none -= c.Probability
	}
	return max(none, minNone)
}

// OneToOne gives each title its strongest claim on an article that no stronger
// claim has taken.
func OneToOne(claims []Claim, perTitle int) []Claim {
	var order []topk.Item
	for i, c := range claims {
		if c.Probability > 0 {
			order = append(order, topk.Of(c.Probability, uint32(i)))
		}
	}
	slices.Sort(order)
	best := slices.Repeat([]Claim{{Article: graph.None}}, len(claims)/perTitle)
	taken := map[graph.ID]bool{}
	for _, item := range order {
		if c, own := claims[item.ID()], &best[int(item.ID())/perTitle]; own.Article == graph.None && !taken[c.Article] {
			*own, taken[c.Article] = c, true
		}
	}
	return best
}
