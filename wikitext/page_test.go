package wikitext

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

const article = `{{Картка|назва=Орн
|річка = [[Вельмар]] <!-- a -->|мапа={{a|b=c}}}}
[[Файл:Орн.jpg|міні|Міст у [[Орн]]і]]
'''Орн''' ({{IPA|orn}}; {{lang-en|''Orn''}}) — [[місто]] в&nbsp;[[Норланд]]і<ref>[[Атлас]]</ref>. Його заснував
Т. Г. Лінд на березі [[Вельмар (річка)|Вельмару]] ({{a}}) у 1921 р. біля млина. Має [https://example.org сайт].

== Люди ==
* [[Анна Лінд]]<br>— <nowiki>[[a]]</nowiki>
{| class="a"
! Рік !! style="b" | Мер
|-
| 1921 || [[Ян Лінд]]
|}
__NOTOC__[[Категорія:Міста]] [[en:Orn]]`

func TestPlain(t *testing.T) {
	want := `Орн (Orn) — місто в Норланді. Його заснував
Т. Г. Лінд на березі Вельмару у 1921 р. біля млина. Має сайт.
Люди
Анна Лінд — [[a]]
Рік · Мер
1921 · Ян Лінд`
	if got := uk.Scan(article).Plain(); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestOpening(t *testing.T) {
	for limit, want := range map[int]string{
		20: "Орн (Orn) — місто…",
		60: "Орн (Orn) — місто в Норланді.",
		999: "Орн (Orn) — місто в Норланді. " +
			"Його заснував Т. Г. Лінд на березі Вельмару у 1921 р. біля млина. Має сайт.",
	} {
		if got := uk.Scan(article).Opening(limit); got != want {
			t.Errorf("Opening(%d) = %q", limit, got)
		}
	}
}

func TestOpeningIsNeverNavigation(t *testing.T) {
	for text, want := range map[string]string{"St. Orn is a town.": "St. Orn is a town.", "== А ==\nДив. [[Орн]]": ""} {
		if got := uk.Scan(text).Opening(99); got != want {
			t.Errorf("%q opens with %q", text, got)
		}
	}
	const lead = "'''Орн''' ([[Довідка:МФА|МФА]]) — місто."
	for _, note := range []string{
		"Див. також [[:Категорія:Міста]]",
		"Див. також: [[:Категорія:Міста|інші міста]].",
		"Дивіться портал. [[Портал:Міста]].",
		"Див. також [[Вельмар]].",
		"''Ця стаття про місто. Про річку див. [[Вельмар]].''",
		": Про річку див. [[Вельмар]].",
	} {
		if got := uk.Scan(note + "\n\n" + lead).Opening(99); got != "Орн (МФА) — місто." {
			t.Errorf("after %s: %q", note, got)
		}
		if got := uk.Scan("{{Картка}}\n* [[Орн]]\n== Див. також ==\n" + note).Opening(99); got != "" {
			t.Errorf("with only %s: %q", note, got)
		}
	}
}

func TestExcerpt(t *testing.T) {
	page := uk.Scan(article)
	got := map[string]string{}
	for link := range page.Links() {
		if link.Title.IsArticle() {
			before, shown, after := page.Excerpt(link.Start, 40)
			got[link.Title.Name] = before + "<" + shown + ">" + after
		}
	}
	want := map[string]string{
		"Вельмар":         "річка = <Вельмар>",
		"Орн":             "Міст у <Орні>",
		"Місто":           "Орн (Orn) — <місто> в Норланді.",
		"Норланд":         "Орн (Orn) — місто в <Норланді>.",
		"Атлас":           "<Атлас>",
		"Вельмар (річка)": "…на березі <Вельмару> у 1921 р. біля…",
		"Анна Лінд":       "<Анна Лінд> — [[a]]",
		"Ян Лінд":         "1921 · <Ян Лінд>",
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTemplates(t *testing.T) {
	all := slices.Collect(uk.Scan(article).Templates())
	want := map[string]string{"назва": "Орн", "річка": "[[Вельмар]]", "мапа": "{{a|b=c}}"}
	if got := all[0].Args(); len(all) != 5 || all[1].Name != "A" || !maps.Equal(got, want) {
		t.Errorf("got %d templates, and the first has %q", len(all), got)
	}
}

func TestAllowsBot(t *testing.T) {
	for want, texts := range map[bool][]string{
		false: {
			"{{nobots}}", "{{Шаблон:NoBots <!-- a -->}}", "{{Bots| deny = OtherBot, LinkBot }}",
			"{{bots|allow=OtherBot}}", "{{bots|deny=all}}", "{{bots|allow=none}}",
			"{{bots|deny=User:linkBot}}", "{{bots|deny=LinkBot|deny=OtherBot}}", "{{bots|denyscript=Redlinkbot}}",
			"{{bots|LinkBot}}", "{{bots}} {{a|{{nobots}}}}",
		},
		true: {
			"", "{{bots}}", "{{bots|deny=LinkBot II}}", "<!-- {{nobots}} -->", "<nowiki>{{nobots}}</nowiki>",
			"{{tl|nobots}}",
			"{{bots|allow=all}}", "{{bots|deny=none}}", "{{bots|allow=A,LinkBot}}", "{{bots|optout=all}}",
		},
	} {
		for _, text := range texts {
			if got := uk.Scan(text).AllowsBot("LinkBot@night"); got != want {
				t.Errorf("%s: got %v", text, got)
			}
		}
	}
}

func TestEscapedTextStaysText(t *testing.T) {
	pieces := strings.Split("[[ ]] {{ }} {| | <!-- <b> &amp; '' ' __NOTOC__ == * : ---- [//a a б", " ")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "")
		if got := uk.Scan(Escape(text)).Plain(); got != text {
			t.Errorf("%q is shown as %q", text, got)
		}
	})
}

// FuzzScan checks that nodes nest inside the text, so that nothing is lost, and
// that every reader of a page copes with them.
func FuzzScan(f *testing.F) {
	f.Add(article)
	f.Add("{{{{{a}}|b}}}[[[[c]]]]<gallery>a|[[b]]\n<ref>[[c</ref></gallery><h2>[[d]]")
	f.Fuzz(func(t *testing.T, text string) {
		page := uk.Scan(text)
		for parent := -1; parent < len(page.nodes); parent++ {
			at, end := int32(0), int32(len(text))
			if parent >= 0 {
				at, end = page.nodes[parent].start, page.nodes[parent].end
			}
			for i := range page.children(parent) {
				if n := page.nodes[i]; n.start < at || n.end <= n.start || n.end > end {
					t.Fatalf("node %+v is out of place", n)
				}
				at = page.nodes[i].end
			}
		}
		for link := range page.Links() {
			typed := text[link.Start:link.End]
			if !strings.HasPrefix(typed, "[[") || !strings.HasSuffix(typed, link.Label+"]]") {
				t.Errorf("%q is read as %+v", typed, link)
			}
			if before, shown, after := page.Excerpt(link.Start, 20); utf8.RuneCountInString(before+shown+after) > 20 {
				t.Errorf("%q is too long", before+shown+after)
			}
		}
		for template := range page.Templates() {
			template.Args()
		}
		page.AllowsBot("a")
		page.Plain()
		page.Opening(20)
	})
}
