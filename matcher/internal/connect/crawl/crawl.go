// Package crawl is the greedy crawler of Lefever, Hoste and De Cock: for an
// ambiguous word, it gathers the word's senses in the source wiki and every
// page of the target that may be one of them. It is for recall; ranking and the
// text linker give the precision.
package crawl

import (
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// Head is a title without its qualifier: "Muis" for "Muis (dier)".
func Head(text string) string {
	if head, _, qualified := strings.Cut(text, " ("); qualified && strings.HasSuffix(text, ")") {
		return head
	}
	return text
}

// folded is the form in which heads are compared.
func folded(t *title.Title, text string) string {
	t.Parse(Head(text))
	var words []string
	for _, w := range t.Words {
		words = append(words, string(w.Letters))
	}
	return strings.Join(words, " ")
}

// Holds reports whether the head of a title holds a word, as "Huismuis" does "Muis".
func Holds(text, word string) bool {
	var t title.Title
	return strings.Contains(folded(&t, text), folded(&t, word))
}

// withHeads lists the articles whose head is one of some words. Redirects, and
// compounds such as "Mouse key", are thus left out.
func withHeads(w graph.Wiki, words []string) []graph.ID {
	var t title.Title
	var wanted []string
	for _, word := range words {
		if head := folded(&t, word); head != "" {
			wanted = append(wanted, head)
		}
	}
	var ids []graph.ID
	// Titles are in order, so one look at a beginning rules out a long run of them.
	start, possible := "", true
	for id := range graph.ID(w.Articles()) {
		text := w.Title(id)
		if next := beginning(text); next != start {
			start = next
			// Its last letter may fold otherwise in the whole word.
			letters := []rune(folded(&t, start))
			prefix := strings.TrimSpace(string(letters[:max(len(letters)-1, 0)]))
			possible = slices.ContainsFunc(wanted, func(head string) bool { return strings.HasPrefix(head, prefix) })
		}
		if possible && slices.Contains(wanted, folded(&t, text)) {
			ids = append(ids, id)
		}
	}
	return ids
}

// beginning gives the first four characters of a text.
func beginning(text string) string {
	count := 0
	for at := range text {
		if count++; count > 4 {
			return text[:at]
		}
	}
	return text
}

// Senses lists, in ascending order, the articles that a word or a disambiguation
// page stands for: those with that head, and those that its disambiguation page
// links to and that hold the word.
func Senses(source graph.Wiki, word string) []graph.ID {
	pages := withHeads(source, []string{word})
	if id := source.Lookup(word); int(id) < source.Articles() {
		pages = append(pages, id)
	}
	var senses []graph.ID
	for _, id := range pages {
		if !source.Disambiguation(id) {
			senses = append(senses, id)
			continue
		}
		for _, linked := range source.Links(id, nil) {
			if !source.Disambiguation(linked) && Holds(source.Title(linked), word) {
				senses = append(senses, linked)
			}
		}
	}
	slices.Sort(senses)
	return slices.Compact(senses)
}

// Translations gives what a word may be in the target: itself, what the
// dictionary and the lexicon say, and the heads of the given titles, which are
// the counterparts of its linked senses.
func Translations(word string, m *language.Model, known knowledge.Base, linked []string) []string {
	word = Head(word)
	var reading language.Reading
	reading.Read(m, word)
	words := append([]string{word}, linked...)
	for _, f := range known.About(word) {
		if f.Origin != knowledge.Rejected {
			words = append(words, f.Match)
		}
	}
	words = slices.Concat(words, reading.Translations(), reading.Spellings())
	var t title.Title
	seen := map[string]bool{}
	for i := range words {
		words[i] = Head(words[i])
	}
	return slices.DeleteFunc(words, func(word string) bool {
		key := folded(&t, word)
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
}

// Candidates lists the unconnected articles of the target that are named by a
// translation.
func Candidates(target graph.Wiki, translations []string) []graph.ID {
	return slices.DeleteFunc(withHeads(target, translations), func(id graph.ID) bool {
		return target.Connected(id) || target.Disambiguation(id)
	})
}
