// Package fulltext tells from their text whether two articles have one subject,
// after Lefever, Hoste and De Cock (LREC 2012).
//
// Each article is a bag of target-language words. A source article's words get
// there through the learned lexicon and letter model; names in Latin letters
// and numbers as they are; its links through their counterparts' titles; and
// its titles in other editions as more names. A pair of articles is the product
// of the two bags, which a linear SVM scores. It is trained on articles that
// are already linked, against their most similar rivals.
package fulltext

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/letter"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// How much of an article is read, in words and links. What it is about is said early.
const (
	maxWords  = 1200
	leadWords = 60
	maxLinks  = 150
	maxTerms  = 500
)

// A bag is sorted by key.
type bag []term

type term struct {
	key uint32
	in  [views]float32
}

// The views of an article in which a word is counted.
const (
	inText  = iota
	inLead  // the opening
	inName  // the title, and the bold name that the opening gives
	inFocus // the text again, weighted so that its most repeated words prevail
	views
)

// A bagger turns articles into bags. It is not safe for concurrent use.
type bagger struct {
	world   *features.World
	words   title.Title
	reading language.Reading
	counts  flatmap.Table[uint32, term]
	// meanings caches what each source word may be in the target.
	meanings map[string][]search.Term
	// spellings gives the target's words back as text.
	spellings map[uint32]string
}

func newBagger(w *features.World) *bagger {
	return &bagger{world: w, meanings: map[string][]search.Term{}, spellings: map[uint32]string{}}
}

// eachWord visits the first words of a text. A run of ideographs is one word.
func (b *bagger) eachWord(text string, visit func(text string, w *title.Word, view int)) {
	for n := 0; text != "" && n < maxWords; {
		text = b.words.Parse(text)
		words := b.words.Words
		for i := 0; i < len(words); i++ {
			w, run := &words[i], words[i].Text
			for w.Class == title.Ideograph && i+1 < len(words) && words[i+1].Class == title.Ideograph &&
				words[i+1].Glued {
				i++
				run += words[i].Text
			}
			visit(run, w, min(max(leadWords-n, inText), inLead))
			n++
		}
	}
}

// add counts a word in the text, and in the narrower views up to one.
func (b *bagger) add(key uint32, count float32, narrowest int) {
	t := b.counts.At(key)
	t.key, t.in[inFocus] = key, t.in[inFocus]+count
	for view := range narrowest + 1 {
		t.in[view] += count
	}
}

// addPlain counts words that need no translation.
func (b *bagger) addPlain(text string, count float32, view func(int) int) {
	b.eachWord(text, func(_ string, w *title.Word, early int) {
		if len(w.Roman) > 2 {
			b.add(w.Sound, count, view(early))
			if _, known := b.spellings[w.Sound]; !known {
				b.spellings[w.Sound] = strings.Clone(w.Text)
			}
		}
	})
}

func (b *bagger) addTranslated(text string, view func(int) int) {
	b.eachWord(text, func(word string, _ *title.Word, early int) {
		for _, t := range b.meaningsOf(word) {
			b.add(t.Key, t.Chance, view(early))
		}
	})
}

// Where a text's words count: by their place in it, or all in one view.
func byPlace(view int) int { return view }
func asText(int) int       { return inText }
func asName(int) int       { return inName }

func (b *bagger) target(name string, page *wikitext.Page) bag {
	b.addPlain(name, 2, asName)
	b.addPlain(page.Plain(), 1, byPlace)
	eachLink(page, func(name string) { b.addPlain(name, 1, asText) })
	return b.finish()
}

// boldName finds the name with which an article's first sentence opens.
var boldName = regexp.MustCompile(`(?m)^[^|{\[\n]{0,80}?'''([^\n]{1,100}?)'''`)

// openingName gives that name as plain text, or "".
func openingName(site *wikitext.Site, text string) string {
	if bold := boldName.FindStringSubmatch(text[:min(len(text), 1<<15)]); bold != nil {
		return strings.Clone(site.Scan(bold[1]).Plain())
	}
	return ""
}

func (b *bagger) source(name string, page *wikitext.Page, otherTitles []string) bag {
	w := b.world
	b.addTranslated(name, asName)
	b.addTranslated(page.Plain(), byPlace)
	eachLink(page, func(name string) {
		if id := w.Source.Lookup(name); int(id) < w.Source.Articles() && w.Source.Counterpart(id) != graph.None {
			b.addPlain(w.Target.Title(w.Source.Counterpart(id)), 1, asText)
		}
	})
	for _, other := range otherTitles {
		b.addPlain(other, 1/float32(len(otherTitles)), asName)
	}
	return b.finish()
}

func eachLink(page *wikitext.Page, visit func(name string)) {
	n := 0
	for link := range page.Links() {
		if link.Title.IsArticle() {
			visit(link.Title.Name)
			if n == maxLinks {
				return
			}
			n++
		}
	}
}

const (
	maxMeanings   = 3       // of one word
	maxRemembered = 1 << 19 // words
)

// meaningsOf shares one occurrence of a word among its likeliest meanings, and
// counts it for less if none is likely.
func (b *bagger) meaningsOf(word string) []search.Term {
	if terms, ok := b.meanings[word]; ok {
		return terms
	}
	b.reading.Read(b.world.Language, word)
	terms := b.reading.Terms(b.world.Search, letter.Wide, nil)
	slices.SortStableFunc(terms, func(a, b search.Term) int { return cmp.Compare(b.Chance, a.Chance) })
	var kept []search.Term
	for _, t := range terms {
		var rivals int
		var total float32
		for _, other := range terms {
			if other.Covers&t.Covers != 0 {
				total += other.Chance
				if other.Chance > t.Chance {
					rivals++
				}
			}
		}
		if rivals < maxMeanings {
			t.Chance *= float32(math.Pow(float64(min(total, 1)), 0.25)) / total
			kept = append(kept, t)
		}
	}
	if len(b.meanings) < maxRemembered {
		b.meanings[strings.Clone(word)] = kept
	}
	return kept
}

func (b *bagger) finish() bag {
	terms := make(bag, 0, b.counts.Len())
	for _, t := range b.counts.All() {
		terms = append(terms, *t)
	}
	b.counts.Clear()
	slices.SortStableFunc(terms, func(a, b term) int {
		return cmp.Compare(b.in[inText]+b.in[inLead], a.in[inText]+a.in[inLead])
	})
	terms = slices.Clone(terms[:min(len(terms), maxTerms)])
	slices.SortFunc(terms, func(a, b term) int { return cmp.Compare(a.key, b.key) })
	return terms
}
