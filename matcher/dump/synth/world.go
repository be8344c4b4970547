package synth

import (
	"math"
	"math/rand/v2"
)

const topicSize = 400

type language int

const (
	english language = iota
	ukrainian
	// Of the other editions only the titles exist. All but these two use English's.
	russian
	belarusian
)

func (l language) cyrillic() bool { return l != english }

// A world answers questions about things, each from a generator seeded with
// the thing and the question.
type world struct {
	things   int
	seed     uint64
	nameBits int // enough for every name of either wiki
}

type question uint64

const (
	askEnglish question = iota
	askUkrainian

	askLinkers
	askLocalLinkers
	askName
	askRedirect
	askPage
	askWord
	askEdition
	askOwnWord // and one more for each language
)

// dice are a thing's random numbers for one question.
type dice struct{ rand.PCG }

func (w *world) ask(q question, thing int) (d dice) {
	const spread = 0x9e3779b97f4a7c15 // so that neighbours start far apart
	d.Seed(w.seed+uint64(q)*spread, uint64(thing)*spread)
	return d
}

func (d *dice) below(n int) int { return int(d.Uint64() >> 32 * uint64(n) >> 32) }

// share is uniform above 0 and up to 1.
func (d *dice) share() float64 { return float64(d.Uint64()>>11+1) / (1 << 53) }

// count is mostly small and now and then huge, as numbers of links are.
func (d *dice) count(mean float64) int { return int(mean*(1/math.Sqrt(d.share())-1) + d.share()) }

// skewed favours the low numbers below n, as a language favours some words.
func (d *dice) skewed(n int) int { return min(int(math.Pow(float64(n+1), d.share()))-1, n-1) }

// exists tells whether a thing has an article. The Ukrainian wiki covers every
// third topic well.
func (w *world) exists(l language, thing int) bool {
	if l == english {
		d := w.ask(askEnglish, thing)
		return d.below(100) < 72
	}
	d := w.ask(askUkrainian, thing)
	return d.below(100) < [...]int{28, 7, 7}[thing/topicSize%3]
}

// near draws a thing that might mention another. Now and then that is
// the list that opens some topic.
func (w *world) near(d *dice, thing, fame int) int {
	reach := topicSize * (1 + fame/100)
	other := d.below(w.things)
	if kind := d.below(20); kind < 15 {
		other = (thing/topicSize*topicSize + d.below(reach)) % w.things
	} else if kind < 16 {
		other = other / topicSize * topicSize
	}
	return other
}

// drawLinkers appends those of n things near a thing that have an article.
func (w *world) drawLinkers(d *dice, l language, thing, n int, to []int) []int {
	n = min(n, w.things/4)
	for range n {
		if other := w.near(d, thing, n); other != thing && w.exists(l, other) {
			to = append(to, other)
		}
	}
	return to
}

// linkers lists, with repeats, the articles that link to a thing's name. It
// reuses the buffer.
func (w *world) linkers(l language, thing int, buffer []int) []int {
	shared, local := w.ask(askLinkers, thing), w.ask(askLocalLinkers, thing)
	mentions := 4 + shared.count(150)
	if l == english {
		if !w.exists(english, thing) {
			mentions = shared.below(3)
		}
		return w.drawLinkers(&shared, english, thing, mentions, buffer[:0])
	}
	most, own := math.MaxInt, local.count(330)
	if !w.exists(ukrainian, thing) {
		most, own = 1+local.count(2), 2
		if local.below(100) >= 38 {
			return buffer[:0]
		}
	}
	kept := buffer[:0]
	for _, other := range w.drawLinkers(&shared, ukrainian, thing, mentions, kept) {
		if local.below(10) < 8 {
			kept = append(kept, other)
		}
	}
	kept = w.drawLinkers(&local, ukrainian, thing, own, kept)
	return kept[:min(most, len(kept))]
}
