package language

import (
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

const (
	// A translation is not shown if the word is this loose, or this short.
	functionWord, shortWord = 0.5, 3
	// worthNaming is the cost from which an unmatched word is named.
	worthNaming = 0.8
)

// Reasons tells which words of the title match those of a target title, and
// which do not.
func (r *Reading) Reasons(text string) []answer.Reason {
	switch r.Compare(text).Same {
	case SameText:
		return []answer.Reason{{Code: answer.SameTitle}}
	case SameWords:
		return []answer.Reason{{Code: answer.SameWords}}
	}
	var a alignment
	r.align(text, &a)
	var reasons []answer.Reason
	for j, w := range r.target.Words {
		if t := a.words[j]; a.target[j] >= fairMatch {
			code := answer.Translates
			if t.sound > goodMatch {
				code = answer.SoundsLike
			}
			differs := !t.same || r.source.Words[a.partner[j].word].Class == title.Ideograph
			telling := code == answer.SoundsLike || t.looseness < functionWord && len(w.Roman) > shortWord
			if differs && telling {
				reasons = append(reasons, answer.Reason{Code: code, Source: r.phrase(t, a.partner[j].word),
					Target: w.Text})
			}
		}
	}
	sourceWord, sourceNumbers := unmatched(r.source.Words, &a.source, func(i int) *wordStats { return &r.words[i] })
	targetWord, targetNumbers := unmatched(r.target.Words, &a.target, func(j int) *wordStats {
		return &a.words[j].wordStats
	})
	if sourceNumbers != "" && targetNumbers != "" {
		return append(reasons, answer.Reason{Code: answer.NumbersDiffer, Source: sourceNumbers, Target: targetNumbers})
	}
	if sourceWord != "" {
		reasons = append(reasons, answer.Reason{Code: answer.Unmatched, Source: sourceWord})
	}
	if targetWord != "" {
		reasons = append(reasons, answer.Reason{Code: answer.Unmatched, Target: targetWord})
	}
	return reasons
}

// phrase is a source word, with the ideographs around it that match the same
// target word.
func (r *Reading) phrase(t *targetWord, word int) string {
	words := r.source.Words
	if words[word].Class != title.Ideograph {
		return words[word].Text
	}
	var matched [title.MaxWords]bool
	for _, p := range t.partners {
		matched[p.word] = matched[p.word] || p.alike >= fairMatch
	}
	for word > 0 && matched[word-1] {
		word--
	}
	var phrase strings.Builder
	for ; word < len(words) && matched[word]; word++ {
		phrase.WriteString(words[word].Text)
	}
	return phrase.String()
}

// unmatched gives the word that is missed most, and the numbers that are.
func unmatched(words []title.Word, matches *[title.MaxWords]float32,
	stats func(int) *wordStats) (word, numbers string) {
	worst := float32(worthNaming)
	for i, w := range words {
		if matches[i] >= fairMatch || w.Class == title.Ideograph {
			continue
		}
		if w.Number != title.NoNumber {
			numbers = strings.TrimSpace(numbers + " " + w.Text)
		}
		if cost := stats(i).cost(0); cost > worst {
			word, worst = w.Text, cost
		}
	}
	return word, numbers
}
