package examples

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

// variantShare is the share of red links that are taken to mean an article
// which exists under another title.
const variantShare = 0.08

// Variants poses some of the examples again under another title of the same
// article: one of its redirects or, failing that, a slip of the pen. A few keep
// their title, and it is the article that is taken to have another. Their
// answers stay translated, which teaches when a link only needs mending.
func Variants(p graph.Pair, examples []Example) []Example {
	variants := slices.Clone(examples[:int(variantShare*float64(len(examples)))])
	redirects := map[graph.ID]string{}
	for _, e := range variants {
		redirects[e.Self] = ""
	}
	for i := range p.Source.Redirects() {
		if r := p.Source.Redirect(i); !r.Section {
			if _, wanted := redirects[r.Article]; wanted {
				redirects[r.Article] = r.Title
			}
		}
	}
	random := newRandom()
	for i := range variants {
		e := &variants[i]
		e.Origin = Variant
		if i%4 == 0 {
			e.Renamed = true
			continue
		}
		e.Hidden = graph.None
		if title := redirects[e.Self]; title != "" && i%4 > 1 {
			e.Title = title
		} else {
			e.Title = misspell(e.Title, random)
		}
	}
	return slices.DeleteFunc(variants, func(e Example) bool { return e.Title == "" })
}

// misspell drops, doubles or changes a small letter, or swaps two words. It
// returns "" for a title in which any slip would make another name.
func misspell(title string, random *rand.Rand) string {
	if words := strings.Fields(title); len(words) == 2 && !strings.ContainsAny(title, "(,") && random.IntN(4) == 0 {
		return words[1] + " " + words[0]
	}
	letters := []rune(title)
	var places []int
	for i := 1; i < len(letters); i++ {
		if unicode.IsLetter(letters[i-1]) && unicode.IsLetter(letters[i]) && !unicode.IsUpper(letters[i]) &&
			letters[i-1] != letters[i] {
			places = append(places, i)
		}
	}
	if len(places) < 6 {
		return ""
	}
	switch i := places[random.IntN(len(places))]; random.IntN(3) {
	case 0:
		letters = slices.Delete(letters, i, i+1)
	case 1:
		letters = slices.Insert(letters, i, letters[i])
	default:
		letters[i] = letters[places[random.IntN(len(places))]]
	}
	if string(letters) == title {
		return ""
	}
	return string(letters)
}
