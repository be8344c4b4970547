// Package language compares a source title with target titles, using what a
// wiki's own interlanguage links teach about the two languages: a letter model
// for names and a lexicon for the rest.
//
// A [Reading] prepares one source title. It then yields the target words worth
// searching for, and a [Comparison] with each candidate.
package language

import (
	"bytes"
	"math"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/approx"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/letter"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/lexicon"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// A Model is plain data, safe for concurrent use.
type Model struct {
	Letters *letter.Model
	Lexicon *lexicon.Lexicon
	Bridges []Bridge
}

// A Bridge leads to the target by way of an edition in a language that is closer
// to the source's.
type Bridge struct {
	Language string
	// From is learned from the source's titles and the edition's, and Onward from
	// the edition's and the target's.
	From   *Model
	Onward *lexicon.Lexicon
}

// A Pair is one subject's title in the source and in the target.
type Pair = letter.Pair

// Learn fits a model to pairs in random order. With none, it has only the
// built-in prior of the source language.
func Learn(sourceLanguage string, pairs []Pair) *Model {
	return learn(letter.Learn(sourceLanguage, pairs), pairs, false)
}

// fewerLetters is how many pairs teach the letters of a bridge. Close languages
// need few, and an onward lexicon uses them only to align its words.
const fewerLetters = 4000

// LearnClose is Learn for the source and a bridge's edition.
func LearnClose(sourceLanguage string, pairs []Pair) *Model {
	return learn(letter.Learn(sourceLanguage, pairs[:min(len(pairs), fewerLetters)]), pairs, false)
}

// LearnOnward fits a bridge's onward lexicon.
func LearnOnward(editionLanguage string, pairs []Pair) *lexicon.Lexicon {
	return learn(letter.Learn(editionLanguage, pairs[:min(len(pairs), fewerLetters)]), pairs, true).Lexicon
}

func learn(letters *letter.Model, pairs []Pair, bySound bool) *Model {
	var (
		corpus         = lexicon.Corpus{BySound: bySound}
		source, target title.Title
		lattice        letter.Lattice
		sounds         [title.MaxWords * title.MaxWords]float32
	)
	for _, pair := range pairs {
		source.Parse(pair.Source)
		target.Parse(pair.Target)
		lattice.Reset(letters, &source)
		columns := len(target.Words)
		clear(sounds[:len(source.Words)*columns])
		for j := range target.Words {
			listen(&lattice, source.Words, &target.Words[j], func(i int, alike float32) { sounds[i*columns+j] = alike })
		}
		corpus.Add(&source, &target, sounds[:])
	}
	return &Model{Letters: letters, Lexicon: corpus.Learn()}
}

// leastGain is the gain below which two words do not sound alike at all.
const leastGain = -2

// listen calls visit with each source word that a target word sounds like, and
// how much, from 0 to 1. The same word or number counts as a perfect sound.
func listen(l *letter.Lattice, source []title.Word, w *title.Word,
	visit func(i int, alike float32)) (m letter.Match, same bool) {
	for i := range source {
		s := &source[i]
		if w.Number != title.NoNumber && s.Number == w.Number || s.Key == w.Key ||
			s.Latin && bytes.Equal(s.Roman, w.Roman) {
			same = true
			visit(i, 1)
		}
	}
	if first, last, ok := spelledOut(source, w.Roman); ok && !same {
		same = true
		for i := first; i <= last; i++ {
			visit(i, 1)
		}
	}
	if w.Class == title.Digits {
		return letter.Match{Gain: letter.NoGain, Surprise: 3 + 2*float32(len(w.Roman))}, same
	}
	m = l.Align(w.Roman)
	if !same && m.Gain > leastGain && (w.Number == title.NoNumber || len(w.Roman) == 1) {
		alike := likeness(m)
		l.Cover(m, func(i int, share float32) {
			if source[i].Number == title.NoNumber || source[i].Class == title.Ideograph {
				visit(i, alike*share)
			}
		})
	}
	return m, same
}

// spelledOut finds the ideographs, or several words, whose plain romanisation,
// run together, is the word: "Tangshan" in 唐山市.
func spelledOut(source []title.Word, word []byte) (first, last int, ok bool) {
	for first = range source {
		rest := word
		for last = first; last < len(source) && len(source[last].Roman) > 0 &&
			bytes.HasPrefix(rest, source[last].Roman); last++ {
			rest = rest[len(source[last].Roman):]
			if len(rest) == 0 {
				return first, last, last > first || source[first].Class == title.Ideograph
			}
		}
	}
	return 0, 0, false
}

// likeness grows with the gain, and falls as a spelling gets far-fetched.
func likeness(m letter.Match) float32 {
	const (
		evenGain, steepness = 1.5, 0.7
		// A spelling is not far-fetched if it gains 1/plain of the most that it could.
		plain = 1.3
	)
	return sigmoid((m.Gain-evenGain)*steepness) * (0.5 + 0.5*min(max(m.Gain/m.Surprise, 0)*plain, 1))
}

func sigmoid(x float32) float32 { return 1 / (1 + approx.Exp(-x)) }
func log(x float32) float32     { return approx.Log(x) }
func sqrt(x float32) float32    { return float32(math.Sqrt(float64(x))) }
