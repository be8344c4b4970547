// Package verdict lays editors' decisions over the matcher's answers. A model
// learns them only when it is next trained, but a rejection holds at once.
package verdict

import (
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// A Set holds the decisions. The zero value has none.
type Set struct {
	rejected map[pair]bool
	approved map[string]string // by title
}

type pair struct{ title, match string }

// NewSet takes verdicts, oldest first. A rejection overrules an approval of the
// same match.
func NewSet(verdicts []answer.Verdict) Set {
	s := Set{map[pair]bool{}, map[string]string{}}
	for _, v := range verdicts {
		if !v.Right {
			s.rejected[pair{v.Title, v.Match}] = true
		}
	}
	for _, v := range verdicts {
		if v.Right && !s.Rejected(v.Title, v.Match) {
			s.approved[v.Title] = v.Match
		}
	}
	return s
}

// Rejected reports whether editors refused an article, of either wiki, for a title.
func (s Set) Rejected(title, match string) bool { return match != "" && s.rejected[pair{title, match}] }

// Approved is the target's article that editors gave for a title, or "".
func (s Set) Approved(title string) string { return s.approved[title] }

// Apply takes what editors rejected out of an answer, and gives what they
// approved. A confident answer that differs from that stays, since a draft may
// mean a namesake.
func (s Set) Apply(a answer.Answer) answer.Answer {
	if s.Rejected(a.Title, a.Match) || s.Rejected(a.Title, a.Local) {
		a = answer.Answer{Title: a.Title, Linking: a.Linking, Linkers: a.Linkers, Rivals: a.Rivals}
	}
	approved := s.approved[a.Title]
	if approved != "" && a.Local == "" && (a.Match == approved || a.Probability < answer.Confident) {
		a = confirm(a, approved)
	}
	if len(a.Rivals) > 0 {
		a.Rivals = slices.DeleteFunc(slices.Clone(a.Rivals), func(r answer.Rival) bool {
			return r.Match == a.Match || s.Rejected(a.Title, r.Match)
		})
	}
	return a
}

func confirm(a answer.Answer, match string) answer.Answer {
	if a.Match != match {
		a.Reasons = nil
	}
	if editors := (answer.Reason{Code: answer.EditorsWrote}); !slices.Contains(a.Reasons, editors) {
		a.Reasons = append([]answer.Reason{editors}, a.Reasons...)
	}
	a.Match, a.Probability, a.Kind, a.Flags = match, 1, answer.Template, nil
	return a
}
