// Package quality measures answers against known ones, and reports the result.
//
// Each title counts once. A wrong answer is both a false proposal and a miss.
package quality

import (
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// An Outcome is the answer given for a title whose right answer is known.
type Outcome struct {
	Title       string
	Want, Got   string // empty for no match
	Probability float32
	Weight      float32
	Linking     int
	Found       bool // Want was among the candidates
	ByEditors   bool // the label comes from a link template or an approval
}

func (o *Outcome) right() bool { return o.Got != "" && o.Got == o.Want }

// A Share is a named figure between 0 and 1.
type Share struct {
	Name  string
	Value float32
}

// An Estimate is what training learned about its own result.
type Estimate struct {
	// Outcomes are held-out examples, weighted to the share NoMatch.
	Outcomes []Outcome
	// NoMatch is the share of the wiki's real queries that seem to have no match.
	NoMatch    float32
	Importance []Share
	// Alone is the share of answers that each measure ranks first by itself.
	Alone []Share
	// Thresholds holds the text linker's result under each weighting of words.
	Thresholds []Thresholds
}

// Thresholds is a named table of cuts.
type Thresholds struct {
	Name string
	Cuts []Cut
}

// A Cut is the result of proposing every answer from some probability up.
type Cut struct {
	Threshold, Precision, Recall float64
	Answers                      int
}

// F1 is the harmonic mean of precision and recall.
func (c Cut) F1() float64 { return 2 * c.Precision * c.Recall / max(c.Precision+c.Recall, 1e-9) }

// At cuts outcomes at a threshold.
func At(outcomes []Outcome, threshold float64) Cut {
	var proposed, right, matchable float64
	answers := 0
	for i := range outcomes {
		o, weight := &outcomes[i], float64(outcomes[i].Weight)
		if o.Want != "" {
			matchable += weight
		}
		if o.Got != "" && o.Probability >= float32(threshold) {
			proposed += weight
			answers++
			if o.right() {
				right += weight
			}
		}
	}
	return Cut{threshold, right / max(proposed, 1e-9), right / max(matchable, 1e-9), answers}
}

// A Summary holds the headline figures of some outcomes.
type Summary struct {
	Name              string
	Titles, Matchable int
	Weighted          bool
	Likely, Confident Cut
	HitsAt1           float64
	CandidateRecall   float64
}

// Caption is the name, marked if the figures are weighted.
func (s Summary) Caption() string {
	if s.Weighted {
		return s.Name + " (weighted)"
	}
	return s.Name
}

// Summarise measures outcomes.
func Summarise(name string, outcomes []Outcome) Summary {
	s := Summary{Name: name, HitsAt1: At(outcomes, 0).Recall}
	s.Likely, s.Confident = At(outcomes, answer.Likely), At(outcomes, answer.Confident)
	titles := map[string]bool{}
	var found, matchable float64
	for _, o := range outcomes {
		titles[o.Title] = true
		s.Weighted = s.Weighted || o.Weight != 1
		if o.Want == "" {
			continue
		}
		s.Matchable++
		matchable += float64(o.Weight)
		if o.Found {
			found += float64(o.Weight)
		}
	}
	s.Titles, s.CandidateRecall = len(titles), found/max(matchable, 1e-9)
	return s
}

// A Band compares the stated probability of some answers with how many are right.
type Band struct {
	From, To      float64
	Answers       int
	Stated, Right float64
}

// Calibration groups the answers by probability, leaving out empty bands.
func Calibration(outcomes []Outcome) []Band {
	edges := []float64{0, 0.1, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99, 1}
	var bands []Band
	for i, from := range edges[:len(edges)-1] {
		band, total := Band{From: from, To: edges[i+1]}, 0.0
		for _, o := range outcomes {
			if o.Got != "" && o.Probability >= float32(from) && (o.Probability < float32(band.To) || band.To == 1) {
				weight := float64(o.Weight)
				band.Answers++
				band.Stated += weight * float64(o.Probability)
				total += weight
				if o.right() {
					band.Right += weight
				}
			}
		}
		if total > 0 {
			band.Stated, band.Right = band.Stated/total, band.Right/total
			bands = append(bands, band)
		}
	}
	return bands
}

// LinkingGroups names the ranges that LinkingGroup returns.
var LinkingGroups = []string{"0", "1", "2", "3-5", "6-19", "20 or more"}

// LinkingGroup is the range that a number of linking articles falls in.
func LinkingGroup(linking int) string {
	group, _ := slices.BinarySearch([]int{0, 1, 2, 5, 19}, linking)
	return LinkingGroups[group]
}
