package language

import (
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/letter"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/lexicon"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// A Comparison describes how well two titles fit.
type Comparison struct {
	Source, Target Side
	// Log odds against chance, summed over the target's words: by either
	// means, by sound alone, by the lexicon alone, and by sounds of stems.
	Gain, SoundGain, LexiconGain, StemGain float32
	Explained                              float32 // Gain as a share of the most it could be
	Regret, WorstRegret                    float32 // of the words matched by sound
	Phrased                                float32 // share of the target's words that known titles and patterns give
	// -log chance that a true pair lacks the likely translations that it lacks
	Missing              float32
	Unhinted             float32 // Target.Cost less the words that a hint holds
	Pattern, PatternSeen float32 // log chance of the target's pattern; log count of the source's
	SharedNumbers        float32
	Crossings            float32 // matched words out of order
	Same                 float32 // 0, SameHead, SameWords or SameText
	Overlap              float32
	Letters              float32 // of the target, outside its qualifier
	LowerCase            float32 // share of the target's later words
}

// The degrees of [Comparison.Same].
const (
	SameHead = 1 + iota // the same words outside the qualifier
	SameWords
	SameText
)

// A Side tells how well one title's words are matched by the other's.
type Side struct {
	Words         float32
	Coverage      float32 // of the words outside the qualifier, weighted by rarity
	Weakest       float32 // the worst match among them
	Qualifier     float32 // its coverage, or -1 if there is none
	Tail          float32 // the same for what follows a comma
	Cost          float32 // -log chance that a true pair leaves so much unmatched
	WorstCost     float32
	QualifierCost float32 // its part of Cost
	Rarest        float32 // the surprise of the rarest unmatched word
	Numbers       float32 // unmatched ones
	Last          float32 // the match of the last word before the qualifier, which often names the kind of thing
}

// Fit sums a comparison up, as rough log odds.
func (c *Comparison) Fit() float32 { return c.Gain/2 - c.Source.Cost - c.Target.Cost }

// Coverage is high if each title's words are matched by the other's.
func (c *Comparison) Coverage() float32 { return c.Source.Coverage * c.Target.Coverage }

// Unmatched is the log of the chance that a true pair leaves so much unmatched.
func (c *Comparison) Unmatched() float32 { return -c.Source.Cost - c.Target.Cost }

// NumbersDiffer reports whether each title has a number that the other lacks.
func (c *Comparison) NumbersDiffer() bool { return c.Source.Numbers >= 1 && c.Target.Numbers >= 1 }

// Likenesses from which two words match fairly, well and surely.
const fairMatch, goodMatch, sureMatch = 0.4, 0.5, 0.7

const (
	outspokenShare = 0.25 // of its likeness, that a word keeps if another spells the same letters better
	hanNumeral     = 0.3  // how far a character counts as a number
	leastWeight    = 0.05 // in a coverage, of a word that always goes unmatched
)

type targetWord struct {
	wordStats
	term        *lexicon.Term
	match       letter.Match
	same        bool
	sound       float32 // likeness by sound, and by the lexicon
	meaning     float32
	meaningGain float32
	phrase      float32 // its chance by a known title or pattern
	partners    []partner
}

type partner struct {
	word    int
	alike   float32
	bySound bool
	// share is how much of the source word this accounts for, if only a part.
	share float32
}

func (r *Reading) weigh(w *title.Word) int32 {
	at, added := r.weighed.Put(w.Sound)
	if !added {
		return *at
	}
	x, first := r.model.Lexicon, len(r.partners)
	t := targetWord{term: x.Target.Get(w.Sound)}
	t.match, t.same = listen(&r.lattice, r.source.Words, w, func(i int, alike float32) {
		r.partners, t.sound = append(r.partners, partner{word: i, alike: alike, bySound: true}), max(t.sound, alike)
	})
	if t.same {
		t.match.Gain, t.match.Regret = t.match.Surprise, 0
	}
	t.surprise, t.looseness = x.Surprise(t.term), t.term.Looseness(usualLooseness)
	if next := r.firstSense.Get(w.Sound); next != nil {
		for n := *next; n > 0; n = r.senses[n-1].nextPlusOne {
			s := &r.senses[n-1]
			alike := s.likeness(t.term)
			for i := s.first; i <= s.last; i++ {
				r.partners = append(r.partners, partner{word: i, alike: alike, share: s.share})
			}
			t.meaning, t.meaningGain = max(t.meaning, alike), max(t.meaningGain, t.surprise+log(s.chance))
			if s.kind == ofPhrase {
				t.phrase = max(t.phrase, s.chance)
			}
		}
	}
	t.partners = r.partners[first:len(r.partners):len(r.partners)]
	*at, r.targetWords = int32(len(r.targetWords)), append(r.targetWords, t)
	return *at
}

// An alignment holds each word's best match in the other title.
type alignment struct {
	words          [title.MaxWords]*targetWord
	source, target [title.MaxWords]float32
	partner        [title.MaxWords]partner // of each target word
	outspoken      [title.MaxWords]bool    // another target word spells the same letters better
	repeated       [title.MaxWords]bool    // an earlier one is the same, and has taken its partner
}

func (r *Reading) align(text string, a *alignment) {
	r.target.Parse(text)
	for j := range r.target.Words {
		r.touched += r.model.Lexicon.Target.Touch(r.target.Words[j].Sound)
	}
	var at [title.MaxWords]int32
	for j := range r.target.Words {
		at[j] = r.weigh(&r.target.Words[j])
	}
	words := a.words[:len(r.target.Words)]
	for j := range words {
		words[j] = &r.targetWords[at[j]]
	}
	// Several target words may each account for a part of one source word.
	var spelt, parts [title.MaxWords]float32
	for j, t := range words {
		for _, other := range words {
			shared := min(t.match.End, other.match.End) - max(t.match.Start, other.match.Start)
			if !t.same && other.match.Gain > t.match.Gain && 2*shared > t.match.End-t.match.Start {
				a.outspoken[j] = true
			}
		}
		if a.repeated[j] = t.sound > goodMatch && r.spare(at[:j+1]); a.repeated[j] {
			continue
		}
		for _, p := range t.partners {
			if p.bySound && a.outspoken[j] {
				p.alike *= outspokenShare
			}
			switch {
			case p.bySound && (r.source.Words[p.word].Class == title.Syllabic || r.words[p.word].compound):
				spelt[p.word] += p.alike
				p.alike = max(p.alike, likeness(t.match))
			case p.share > 0:
				parts[p.word] += p.alike * p.share
			default:
				a.source[p.word] = max(a.source[p.word], p.alike)
			}
			if p.alike > a.target[j] {
				a.target[j], a.partner[j] = p.alike, p
			}
		}
	}
	for i := range r.source.Words {
		a.source[i] = max(a.source[i], min(spelt[i]+parts[i], 1))
	}
}

// spare reports whether the last of some target words is a name that the source
// title has only once, as the second "Kirov" of "Kirov, Kirov Oblast".
func (r *Reading) spare(words []int32) bool {
	last := words[len(words)-1]
	if !slices.Contains(words[:len(words)-1], last) {
		return false
	}
	for i := range r.source.Words {
		if slices.ContainsFunc(r.source.Words[:i], func(w title.Word) bool { return w.Key == r.source.Words[i].Key }) {
			return false
		}
	}
	return true
}

// Compare measures the title against one of the target's.
func (r *Reading) Compare(text string) Comparison {
	var c Comparison
	var a alignment
	r.align(text, &a)
	if inLatin(text) {
		c.Overlap = r.bigrams.Overlap(text)
	} else {
		c.Overlap = r.romanOverlap()
	}
	targets := r.target.Words
	c.Source = side(r.source.Words, &a.source, func(i int) *wordStats { return &r.words[i] })
	c.Target = side(targets, &a.target, func(j int) *wordStats { return &a.words[j].wordStats })

	possible, lastPartner := float32(1), -1
	for j := range targets {
		w, t := &targets[j], a.words[j]
		sound := max(t.match.Gain, 0)
		if a.outspoken[j] {
			sound = 0
		}
		// A common word gains less than its letters suggest.
		rarity := min(t.match.Surprise, r.surpriseOf(&a, j)+1)
		gain := min(max(sound*rarity/t.match.Surprise, t.meaningGain), rarity)
		if a.repeated[j] {
			gain, sound = 0, 0
		}
		c.Gain, c.SoundGain, c.LexiconGain = c.Gain+gain, c.SoundGain+sound, c.LexiconGain+t.meaningGain
		if w.Part != title.Qualifier {
			c.Phrased += t.phrase / c.Target.Words
			c.Explained, c.Letters, possible = c.Explained+gain, c.Letters+float32(len(w.Roman)), possible+rarity
		}
		if a.target[j] < goodMatch {
			c.StemGain += max(t.match.Stem, 0)
		}
		if sound > 0 && t.sound >= t.meaning {
			c.Regret, c.WorstRegret = c.Regret+t.match.Regret, max(c.WorstRegret, t.match.Regret)
		}
		if r.context.Get(w.Sound) == nil {
			c.Unhinted += t.cost(a.target[j])
		}
		if w.Number != title.NoNumber && t.same {
			c.SharedNumbers++
		}
		if a.target[j] > fairMatch {
			if a.partner[j].word < lastPartner {
				c.Crossings++
			}
			lastPartner = a.partner[j].word
		}
		if j > 0 && !w.Capital && w.Class == title.Alphabetic && w.Part != title.Qualifier {
			c.LowerCase += 1 / c.Target.Words
		}
	}
	c.Explained /= possible
	c.Missing = r.missing(targets)
	c.Same = sameness(&r.source, &r.target)
	c.Pattern, c.PatternSeen = r.patternChance(&a)
	return c
}

// surpriseOf tells how rare the j-th target word is. If it spells one source word,
// that word's rarity counts, which is the same for all its rival spellings.
func (r *Reading) surpriseOf(a *alignment, j int) float32 {
	if i := a.partner[j].word; a.words[j].sound > goodMatch && r.source.Words[i].Class == title.Alphabetic &&
		!r.words[i].compound {
		return r.words[i].surprise
	}
	return a.words[j].surprise
}

func (s *wordStats) cost(match float32) float32 {
	return -log(s.looseness + (1-s.looseness)*match*match)
}

func side(words []title.Word, matches *[title.MaxWords]float32, stats func(int) *wordStats) Side {
	s := Side{Weakest: 1}
	var covered, total [3]float32
	for i := range words {
		w, match, stat := &words[i], matches[i], stats(i)
		weight := stat.surprise * (1 + leastWeight - stat.looseness)
		covered[w.Part], total[w.Part] = covered[w.Part]+weight*match, total[w.Part]+weight
		cost := stat.cost(match)
		s.Cost, s.WorstCost = s.Cost+cost, max(s.WorstCost, cost)
		if w.Part == title.Qualifier {
			s.QualifierCost += cost
		} else {
			s.Words, s.Weakest, s.Last = s.Words+1, min(s.Weakest, match), match
			s.Rarest = max(s.Rarest, weight*(1-match))
		}
		if w.Number != title.NoNumber && match < sureMatch {
			s.Numbers += numberWeight(w)
		}
	}
	share := func(covered, total float32) float32 {
		if total == 0 {
			return -1
		}
		return covered / total
	}
	s.Coverage = share(covered[title.Head]+covered[title.Tail], total[title.Head]+total[title.Tail])
	s.Tail, s.Qualifier = share(covered[title.Tail], total[title.Tail]),
		share(covered[title.Qualifier], total[title.Qualifier])
	return s
}

// numberWeight is less than one for characters that may be part of a name.
func numberWeight(w *title.Word) float32 {
	if w.Class == title.Ideograph {
		return hanNumeral
	}
	return 1
}

func sameness(a, b *title.Title) float32 {
	if a.Text == b.Text {
		return SameText
	}
	shared := 0
	for shared < min(len(a.Words), len(b.Words)) && a.Words[shared].Key == b.Words[shared].Key {
		shared++
	}
	switch {
	case shared == 0 || shared < max(a.Length(), b.Length()):
		return 0
	case shared == max(len(a.Words), len(b.Words)):
		return SameWords
	}
	return SameHead
}

func (r *Reading) patternChance(a *alignment) (chance, seen float32) {
	count := func(key uint32) float32 {
		if n := r.model.Lexicon.Patterns.Get(key); n != nil {
			return *n
		}
		return 0
	}
	alone := count(r.pattern)
	together := count(lexicon.PatternPair(r.pattern, r.target.Words, func(j int) *lexicon.Term {
		return a.words[j].term
	}))
	return log((together + 0.1) / (alone + 1)), log(alone + 1)
}
