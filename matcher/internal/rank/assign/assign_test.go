package assign

import (
	"math"
	"slices"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

func claim(article graph.ID, p float32) Claim { return Claim{Article: article, Probability: p} }

func TestASureClaimPushesADoubtfulOneAside(t *testing.T) {
	claims := []Claim{claim(0, 0.99), {}, claim(0, 0.6), claim(1, 0.3)}
	settle(claims, 2, 0)
	if claims[0].Probability < 0.95 || claims[2].Probability > 0.05 || claims[3].Probability < 0.7 {
		t.Errorf("got %v", claims)
	}
}

func TestTwoSpellingsShareAnArticleOnlyWithALeak(t *testing.T) {
	for leak, want := range map[float32][2]float32{0: {0.4, 0.6}, 0.5: {0.97, 0.99}, 1: {0.989, 0.991}} {
		claims := []Claim{claim(0, 0.99), claim(0, 0.99)}
		settle(claims, 1, leak)
		for _, c := range claims {
			if c.Probability < want[0] || c.Probability > want[1] {
				t.Errorf("leak %v: got %v, want within %v", leak, claims, want)
			}
		}
	}
}

func TestOnAnUntidyWikiOnlyATitleThatDoesNotFitGivesWay(t *testing.T) {
	claims := []Claim{{0, 0.99, true}, {0, 0.6, true}, {0, 0.6, false}}
	settle(claims, 1, 0.2)
	if claims[1].Probability < 0.59 || claims[2].Probability > 0.3 {
		t.Errorf("got %v", claims)
	}
}

func TestOneToOne(t *testing.T) {
	got := OneToOne([]Claim{claim(0, 0.4), claim(1, 0.1), claim(0, 0.5), {}, claim(0, 0.2), {}}, 2)
	if want := []Claim{claim(1, 0.1), claim(0, 0.5), {Article: graph.None}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWhatCompetitionTakesGoesToTheUndisputed(t *testing.T) {
	claims := []Claim{claim(0, 0.99), claim(0, 0.5), claim(1, 0.6), claim(2, 0.6), claim(3, 0.6),
		claim(4, 0.6), claim(5, 0.6)}
	before := total(claims)
	Compete(claims, 1, 0)
	if after := total(claims); math.Abs(after-before) > 0.02 || claims[1].Probability > 0.1 ||
		claims[2].Probability < 0.65 {
		t.Errorf("%v add up to %.2f, not %.2f", claims, after, before)
	}
}
