package wikitest

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A Name is a made-up title in both languages.
type Name struct{ UK, EN string }

var syllables = []Name{
	{"ба", "ba"}, {"во", "vo"}, {"ду", "du"}, {"ке", "ke"}, {"ла", "la"}, {"мі", "mi"}, {"но", "no"}, {"пе", "pe"},
	{"рі", "ri"}, {"са", "sa"}, {"ту", "tu"}, {"фо", "fo"}, {"за", "za"}, {"бер", "ber"}, {"лон", "lon"},
	{"тан", "tan"},
}

// Named gives the same name of two words for the same number.
func Named(number int) Name {
	random := rand.New(rand.NewPCG(uint64(number), 1))
	word := func(length int) (w Name) {
		for range length {
			s := syllables[random.IntN(len(syllables))]
			w.UK, w.EN = w.UK+s.UK, w.EN+s.EN
		}
		return Name{strings.ToUpper(w.UK[:2]) + w.UK[2:], strings.ToUpper(w.EN[:1]) + w.EN[1:]}
	}
	given, family := word(3), word(4)
	return Name{given.UK + " " + family.UK, given.EN + " " + family.EN}
}

// A Story is two articles in both wikis, which link to each other and to a
// subject that only the English wiki has.
type Story struct {
	Articles [2]Name
	Red      Name
}

// Tell gives the same story for the same number.
func Tell(number int) Story {
	return Story{[2]Name{Named(3 * number), Named(3*number + 1)}, Named(3*number + 2)}
}

func (s Story) pages(uk, en map[string]string) {
	for i, a := range s.Articles {
		other := s.Articles[1-i]
		uk[a.UK] = fmt.Sprintf("'''%s''' — місто. Поруч лежать [[%s]] і [[%s]].\n[[en:%s]]",
			a.UK, other.UK, s.Red.UK, a.EN)
		en[a.EN] = fmt.Sprintf("'''%s''' is a town near [[%s]] and [[%s]].\n[[uk:%s]]", a.EN, other.EN, s.Red.EN, a.UK)
	}
	en[s.Red.EN] = fmt.Sprintf("'''%s''' is a village between [[%s]] and [[%s]].",
		s.Red.EN, s.Articles[0].EN, s.Articles[1].EN)
}

// Fill imports the first n stories, as if they had long been there.
func (l *Lab) Fill(n int) (stories []Story) {
	l.UK.t.Helper()
	uk, en := map[string]string{}, map[string]string{}
	for i := range n {
		stories = append(stories, Tell(i))
		stories[i].pages(uk, en)
	}
	l.UK.Import(uk)
	l.EN.Import(en)
	return stories
}

// Write saves a story as today's edits.
func (l *Lab) Write(s Story) {
	l.UK.t.Helper()
	uk, en := map[string]string{}, map[string]string{}
	s.pages(uk, en)
	for wiki, pages := range map[*Wiki]map[string]string{l.UK: uk, l.EN: en} {
		for title, text := range pages {
			wiki.Edit(Trusted, title, text)
		}
	}
}

// LinkTemplate stands in for the text of ukwiki's Шаблон:Нп. Like the real one,
// it spends an expensive call on testing whether the local article exists, and
// then drops the foreign link.
const LinkTemplate = `[[{{{треба|{{{1}}}}}}|{{#if:{{{текст|{{{2|}}}}}}|{{{текст|{{{2}}}}}}|{{{треба|{{{1}}}}}}}}]]` +
	`{{#ifexist:{{{треба|{{{1}}}}}}||<sup class="noprint">[[:{{#if:{{{мова|{{{3|}}}}}}|{{{мова|{{{3}}}}}}|en}}:` +
	`{{#if:{{{є|{{{4|}}}}}}|{{{є|{{{4}}}}}}|{{{треба|{{{1}}}}}}}}|` +
	`&#91;{{#if:{{{мова|{{{3|}}}}}}|{{{мова|{{{3}}}}}}|en}}&#93;]]</sup>}}`
