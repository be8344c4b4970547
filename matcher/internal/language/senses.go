package language

import (
	"math/bits"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/lexicon"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
)

// A sense is a target word that some of the title's words may translate as.
type sense struct {
	first, last int // the source words
	target      uint32
	kind        senseKind
	chance      float32 // of the target word, given the source words
	count       float32 // of the pairs that taught it
	// alike, if set, is its likeness, which otherwise follows from its chance.
	alike float32
	// share, if set, is how much of the source words it accounts for.
	share       float32
	roman       []byte
	nextPlusOne int32
}

// A senseKind says what a sense translates.
type senseKind uint8

const (
	ofWord   senseKind = iota
	ofPiece            // a stem, an ending, or the word beside a given neighbour
	ofPart             // of a compound
	ofPhrase           // a known title within this one, or what is left of a pattern
	ofOther            // it comes from another edition, a linking article or another sense
)

// How far each kind of sense is believed.
const (
	// The counts that are added to a term's own, since a rare one may mislead.
	wordDoubt, pieceDoubt, phraseDoubt = 0.3, 1, 0.5

	knownWord     = 3    // the count at which a word's stems and endings are believed by half
	leastTrust    = 0.3  // in those of any word
	outweighed    = 0.4  // a sense within a longer phrase that is known
	partTrust     = 0.6  // a part of a compound
	borrowedTrust = 0.8  // another edition's lexicon, for a word that the wiki's own has not seen
	borrowedUntil = 2    // the count in the wiki's own at which that is halved
	linkerTrust   = 0.5  // the name of a linking article
	inflection    = 0.15 // another form of a word, as a share of the word's chance
	inflectedFit  = 0.8  // and of its likeness
)

// Chances of senses.
const (
	leastPiece    = 0.04 // the least for a sense that is not a whole word's
	leastBorrowed = 0.1  // the least for another edition's word to be translated
	likelySense   = 0.25 // from here a sense guides the quick comparison, and is inflected
	expected      = 0.5  // from here a title that lacks it is the worse for that
	surestSense   = 0.95
)

// In letters: the shortest compound, part of one, and stem of an inflected word.
const shortestCompound, shortestPart, shortestStem = 7, 3, 4

// partShare is how much more of a compound a part accounts for than its letters
// do, since linking letters and endings have no translation.
const partShare = 1.5

// likeness is high if either word mostly translates as the other.
func (s *sense) likeness(target *lexicon.Term) float32 {
	chance := s.chance
	if target != nil {
		chance = max(chance, s.count/(target.Count+1))
	}
	return max(s.alike, sqrt(min(chance, 1)))
}

func (r *Reading) addSense(s sense) {
	first := r.firstSense.At(s.target)
	for n := *first; n > 0; n = r.senses[n-1].nextPlusOne {
		if old := &r.senses[n-1]; old.first == s.first && old.last == s.last && (old.share > 0) == (s.share > 0) {
			old.chance, old.count, old.alike = max(old.chance, s.chance), max(old.count, s.count),
				max(old.alike, s.alike)
			old.share = max(old.share, s.share)
			return
		}
	}
	s.nextPlusOne = *first
	r.senses = append(r.senses, s)
	*first = int32(len(r.senses))
	if s.chance > likelySense {
		r.bigrams.ExpectWord(s.roman, sqrt(s.chance))
	}
}

// addTerm adds a term's translations, which are otherwise like s. The chance of
// s is how far they are believed.
func (r *Reading) addTerm(x *lexicon.Lexicon, term *lexicon.Term, doubt float32, s sense) {
	if term == nil {
		return
	}
	trust := s.chance
	for _, t := range x.Of(term) {
		s.target, s.chance, s.roman = t.Target, trust*t.Count/(term.Count+doubt), nil
		if s.kind != ofWord && s.chance <= leastPiece {
			break
		}
		switch s.kind {
		case ofWord:
			s.count = t.Count
		case ofPiece:
			s.count = t.Count / 2
		}
		if s.chance > likelySense {
			s.roman, _ = x.Spelling(t.Target)
		}
		r.addSense(s)
	}
}

// translate looks up one word and its pieces.
func (r *Reading) translate(x *lexicon.Lexicon, i int, trust float32) {
	for n, key := range r.pieces[r.piecesEnd[i]:r.piecesEnd[i+1]] {
		kind, doubt := ofPiece, float32(pieceDoubt)
		if n == 0 {
			kind, doubt = ofWord, wordDoubt
		}
		if x != r.model.Lexicon {
			kind = ofOther
		}
		believed := trust
		if n >= lexicon.Contexts(r.source.Words, i) {
			// A word that is known needs no guessing from its letters.
			believed *= max(knownWord/(knownWord+r.words[i].count), leastTrust)
		}
		r.addTerm(x, x.Source.Get(key), doubt, sense{first: i, last: i, kind: kind, chance: believed})
	}
}

// splitCompound looks for known words within an unknown one. What is left
// beside one may be a name, as in "Vanderkloofdam".
func (r *Reading) splitCompound(x *lexicon.Lexicon, i int, trust float32) {
	letters := r.source.Words[i].Letters
	n := len(letters)
	if r.words[i].count > 0 || r.source.Words[i].Class != title.Alphabetic || n < shortestCompound {
		return
	}
	r.parts = r.parts[:0]
	for start := 0; start+shortestPart <= n; start = max(start+1, shortestPart) {
		var h title.Hash
		for end := start + 1; end <= n; end++ {
			h = h.Add(letters[end-1])
			size, atEdge := end-start, start == 0 || end == n
			if size < n && (size > shortestPart || size == shortestPart && atEdge) {
				r.parts, r.touched = append(r.parts, part{h.Key(), start, end}), r.touched+x.Source.Touch(h.Key())
			}
		}
	}
	for _, p := range r.parts {
		term, size := x.Source.Get(p.key), p.end-p.start
		// Any long word holds some short one by chance.
		if term == nil || float32(size)+log(term.Count) < float32(shortestPart+1) {
			continue
		}
		r.addTerm(x, term, pieceDoubt, sense{first: i, last: i, kind: ofPart, chance: trust * partTrust,
			share: min(partShare*float32(size)/float32(n), 1)})
		if (p.start == 0 || p.end == n) && n-size >= shortestPart && x == r.model.Lexicon {
			r.words[i].compound = true
			r.lattice.Split(i, max(p.start, p.end%n))
		}
	}
}

// A part is a stretch of a word's letters.
type part struct {
	key        uint32
	start, end int
}

// translatePhrases looks up every run of several words.
func (r *Reading) translatePhrases() {
	x, words := r.model.Lexicon, r.source.Words
	var longest [title.MaxWords]int // the last word of the longest phrase from each word
	for first := range words {
		for last, key := range lexicon.Phrases(words, first) {
			term := x.Source.Get(key)
			if term == nil || last == first {
				continue
			}
			longest[first] = last
			// Each translation accounts for the phrase as far as it is telling.
			var total float32
			for _, t := range x.Of(term) {
				total += t.Count / term.Count * x.Surprise(x.Target.Get(t.Target))
			}
			for _, t := range x.Of(term) {
				roman, _ := x.Spelling(t.Target)
				r.addSense(sense{first: first, last: last, target: t.Target, kind: ofPhrase, roman: roman,
					chance: t.Count / (term.Count + phraseDoubt),
					share:  min(x.Surprise(x.Target.Get(t.Target))/total, 1)})
			}
		}
	}
	for i := range r.senses {
		s := &r.senses[i]
		for first, last := range longest[:s.first+1] {
			if last >= s.last && last-first > s.last-s.first && words[s.first].Class != title.Alphabetic {
				s.alike, s.chance = sqrt(s.chance), s.chance*outweighed
				break
			}
		}
	}
}

// inflect adds other forms of the new senses, such as "Ugandan" for "Uganda".
func (r *Reading) inflect() {
	for _, s := range r.senses[r.inflected:] {
		if s.chance <= likelySense || s.kind == ofPart {
			continue
		}
		for key := range r.model.Lexicon.Forms(s.roman) {
			r.addSense(sense{first: s.first, last: s.last, target: key, kind: ofOther, share: s.share,
				chance: inflection * s.chance, alike: inflectedFit * sqrt(s.chance)})
		}
	}
	r.inflected = len(r.senses)
}

// Borrow adds what another edition's lexicon says of the title's words, and of
// the terms that they may become in that edition. It must come before Terms.
func (r *Reading) Borrow(x *lexicon.Lexicon, terms []search.Term) {
	r.touch(x)
	r.weighed.Clear()
	// The wiki's own lexicon knows better, once it has seen a word a few times.
	trust := func(i int) float32 { return borrowedTrust * borrowedUntil / (borrowedUntil + r.words[i].count) }
	for i := range r.source.Words {
		r.translate(x, i, trust(i))
		r.splitCompound(x, i, trust(i))
	}
	for _, t := range terms {
		first, last := bits.TrailingZeros32(t.Covers), bits.Len32(t.Covers)-1
		if t.Chance > leastBorrowed && r.source.Words[first].Class == title.Alphabetic {
			r.addTerm(x, x.Source.Get(t.Key), wordDoubt,
				sense{first: first, last: last, kind: ofOther, chance: trust(first) * sqrt(t.Chance)})
		}
	}
	r.inflect()
}

// Linker names a linking article in both wikis. If the title holds that name in
// any case form, the target's name is a likely translation. It must come
// before Terms and Compare.
func (r *Reading) Linker(source, target string) {
	r.linker.Parse(source)
	n := r.linker.Length()
	for first := 0; n > 0 && first+n <= len(r.source.Words) && n < len(r.source.Words); first++ {
		if !slices.EqualFunc(r.linker.Words[:n], r.source.Words[first:first+n], sameStem) {
			continue
		}
		r.target.Parse(target)
		words := r.target.Words[:r.target.Length()]
		for i := range words {
			r.addSense(sense{first: first, last: first + n - 1, target: words[i].Sound, kind: ofOther,
				roman:  words[i].Roman,
				chance: linkerTrust, alike: surestSense, share: 1 / float32(len(words))})
		}
		r.inflect()
		return
	}
}

// sameStem allows a name to lose two letters at its end, and to gain a suffix.
func sameStem(name, word title.Word) bool {
	stem := max(len(name.Letters)-2, shortestStem)
	return name.Key == word.Key || name.Class == title.Alphabetic &&
		stem <= min(len(name.Letters), len(word.Letters)) &&
		slices.Equal(name.Letters[:stem], word.Letters[:stem])
}

// missing is -log of the chance that a true pair lacks the expected
// translations that these target words lack.
func (r *Reading) missing(words []title.Word) float32 {
	var worst [title.MaxWords]float32
	for i := range r.senses {
		s := &r.senses[i]
		if s.chance > expected && s.chance > worst[s.first] &&
			!slices.ContainsFunc(words, func(w title.Word) bool { return w.Sound == s.target }) {
			worst[s.first] = min(s.chance, surestSense)
		}
	}
	present := float32(1)
	for _, chance := range worst[:len(r.source.Words)] {
		present *= 1 - chance
	}
	return -log(max(present, 1e-20))
}
