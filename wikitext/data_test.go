package wikitext

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryWikipediaHasItsFacts(t *testing.T) {
	for language := range languages {
		site := BuiltinSite(language)
		for _, word := range site.redirectWords {
			for link := range site.Scan("\n" + word + ": [[A]]").Links() {
				if link.Place != InRedirect {
					t.Errorf("%s: %s does not make a redirect", language, word)
				}
			}
		}
		if title, _ := site.Title(":" + language + ":File:A"); title != (Title{Namespace: NamespaceFile, Name: "A"}) {
			t.Errorf("%s: a link with its own prefix leads to %+v", language, title)
		}
	}
}

func TestRedirect(t *testing.T) {
	for language, want := range map[string]string{
		"uk": "#ПЕРЕНАПРАВЛЕННЯ [[A]]", "cy": "#ail-cyfeirio [[A]]", "als": "#WEITERLEITUNG [[A]]",
		"xx": "#REDIRECT [[A]]",
	} {
		if got := BuiltinSite(language).Redirect("A"); got != want {
			t.Errorf("%s: %s", language, got)
		}
	}
}

func TestLanguageCodes(t *testing.T) {
	for wiki, want := range map[string]string{
		"ukwiki": "uk", "enwiki": "en", "simplewiki": "simple", "nowiki": "no nb", "alswiki": "als gsw",
		"zh_min_nanwiki": "zh-min-nan nan", "be_x_oldwiki": "be-tarask be-x-old", "roa_tarawiki": "roa-tara",
	} {
		got := LanguageCodes(WikiLanguage(wiki))
		if !slices.Equal(got, strings.Fields(want)) || CheckWiki(wiki) != nil {
			t.Errorf("%s: %q, %v", wiki, got, CheckWiki(wiki))
		}
	}
	for _, wiki := range []string{"ukwikisource", "enwikivoyage", "enwiktionary", "commonswiki", "wikidatawiki"} {
		if err := CheckWiki(wiki); err == nil || !strings.Contains(err.Error(), wiki) {
			t.Errorf("%s: %v", wiki, err)
		}
	}
}

func TestVariantKey(t *testing.T) {
	for _, c := range []struct {
		language, a, b string
		same           bool
	}{
		{"zh", "洛文图书馆", "洛文圖書館", true}, {"zh", "台湾里面", "臺灣裡面", true}, {"zh", "洛文图书馆", "洛文博物館", false},
		{"gan", "汉", "漢", true}, {"sr", "Љубљана", "Ljubljana", true}, {"sr", "Ћуприја", "Čuprija", false},
		{"uz", "Тошкент", "Toshkent", true},
	} {
		if key := VariantKey(c.language); (key(c.a) == key(c.b)) != c.same {
			t.Errorf("%s: %s and %s have the keys %s and %s", c.language, c.a, c.b, key(c.a), key(c.b))
		}
	}
	if VariantKey("uk") != nil || VariantKey("ja") != nil {
		t.Error("a wiki with one script has variants")
	}
}
