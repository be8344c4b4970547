package language

import (
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/lexicon"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// leastAround is the chance from which a translation of a word around a link counts.
const leastAround = 0.3

// Around reads the words beside a link, such as the "painter" before a name.
func (r *Reading) Around(text string) {
	x := r.model.Lexicon
	r.linker.Parse(text)
	for i := range r.linker.Words {
		w := &r.linker.Words[i]
		if w.Latin || w.Class == title.Digits {
			*r.around.At(w.Sound) = w.Text
		}
		for _, key := range lexicon.Pieces(r.linker.Words, i, nil) {
			term := x.Source.Get(key)
			if term == nil {
				continue
			}
			for _, t := range x.Of(term) {
				if t.Count/(term.Count+pieceDoubt) > leastAround {
					*r.around.At(t.Target) = w.Text
				}
			}
		}
	}
}

// shortestTelling keeps words such as "of" and "the" from naming a qualifier.
const shortestTelling = 4

// Named tells whether the words around the link give, in translation, all that sets
// a target title apart from its namesakes: "American" alone is no "American football".
// It returns one of those words and its translation, or "" for both.
func (r *Reading) Named(text string) (source, target string) {
	if r.around.Len() == 0 {
		return "", ""
	}
	r.target.Parse(text)
	for i := range r.target.Words {
		// What the title says itself has been counted.
		w := &r.target.Words[i]
		if w.Part == title.Head || len(w.Roman) < shortestTelling || r.firstSense.Get(w.Sound) != nil {
			continue
		}
		said := r.around.Get(w.Sound)
		if said == nil {
			return "", ""
		}
		source, target = *said, w.Text
	}
	return source, target
}
