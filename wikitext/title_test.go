package wikitext

import (
	"strings"
	"testing"
)

var uk = BuiltinSite("uk")

func TestTitle(t *testing.T) {
	for typed, want := range map[string]Title{
		"вельмар":              {Name: "Вельмар"},
		"ВЕЛЬМАР":              {Name: "ВЕЛЬМАР"},
		"ß-тест":               {Name: "ß-тест"},
		"თბილისი":              {Name: "თბილისი"},
		": Вельмар ":           {Name: "Вельмар"},
		"Вельмар: Друга хвиля": {Name: "Вельмар: Друга хвиля"},
		"Новий__Вельмар":       {Name: "Новий Вельмар"},
		"Новий%20Вельмар":      {Name: "Новий Вельмар"},
		"Новий&nbsp;Вельмар":   {Name: "Новий Вельмар"},
		"Новий Вельмар\u200e":  {Name: "Новий Вельмар"},
		"Новии\u0306 Вельмар":  {Name: "Новий Вельмар"},
		"Вельмар 100%":         {Name: "Вельмар 100%"},
		"R&notes":              {Name: "R&notes"},
		"Вельмар # Притоки":    {Name: "Вельмар", Fragment: "Притоки"},
		"#Притоки":             {Fragment: "Притоки"},
		":en:Velmar":           {Interwiki: "en", Name: "Velmar"},
		"WIKT:uk:річка":        {Interwiki: "wikt", Name: "uk:річка"},
		"категорія : вельмар":  {Namespace: NamespaceCategory, Name: "Вельмар"},
		"ВП:Вельмар":           {Namespace: 4, Name: "Вельмар"},
		"Image:міст.jpg":       {Namespace: NamespaceFile, Name: "Міст.jpg"},
	} {
		if got, err := uk.Title(typed); err != nil || got != want {
			t.Errorf("Title(%q) = %+v, %v; want %+v", typed, got, err, want)
		}
	}
	for _, typed := range []string{
		"", " _", "Вельмар%D0", "a|b", "a%7Cb", "a&lt;b", "a%2520b", "a\nb", "../a", "::a", "a~~~", "Файл:",
		"a&nosuch;", strings.Repeat("я", 128),
	} {
		if got, err := uk.Title(typed); err == nil {
			t.Errorf("Title(%q) = %+v; want an error", typed, got)
		}
	}
}

func TestSiteInfo(t *testing.T) {
	site, err := NewSite(SiteInfo{
		Language:      "ca",
		Namespaces:    map[string]int{"": 0, "Fitxer": 6},
		Interwiki:     []string{"Viqui"},
		LinkTrail:     `/^((?:[a-zàç]|'(?!'))+)(.*)$/sDu`,
		CaseSensitive: true,
	})
	if err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]Title{
		"fitxer:a": {Namespace: 6, Name: "a"}, "viqui:a": {Interwiki: "viqui", Name: "a"},
	} {
		if got, _ := site.Title(typed); got != want {
			t.Errorf("Title(%q) = %+v, want %+v", typed, got, want)
		}
	}
	if got := site.Trail("açé''"); got != "aç" {
		t.Errorf("Trail = %q", got)
	}
	if _, err := NewSite(SiteInfo{LinkTrail: "/^([a-z"}); err == nil {
		t.Error("a broken trail was accepted")
	}
}

func TestMixedScript(t *testing.T) {
	for title, want := range map[string]bool{
		"Вельмaр": true, "Новий Vеlmar (річка)": true, "KoЯn": false, "Карл XII": false, "IT-компанія": false,
	} {
		if got := MixedScript(title); got != want {
			t.Errorf("MixedScript(%q) = %v", title, got)
		}
	}
}

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{
		"Кам'янка: місто-сад (1990)": "Кам'янка: місто-сад (1990)",
		"[[a|b]]":        "&#91;&#91;a&#124;b&#93;&#93;",
		"* a\n== b":      "&#42; a &#61;&#61; b",
		"a''b ~~~ c":     "a&#39;&#39;b &#126;&#126;&#126; c",
		"http://a RFC 1": "http&#58;//a RF&#67; 1",
	} {
		if got := Escape(text); got != want {
			t.Errorf("Escape(%q) = %q, want %q", text, got, want)
		}
	}
}

func FuzzTitle(f *testing.F) {
	for _, seed := range []string{"вельмар", "a%20b&nbsp;#c", ":en:x", "файл: a_b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if name, ok := uk.Article(typed); ok {
			if again, _ := uk.Article(name); again != name {
				t.Errorf("%q is normalised to %q, and that to %q", typed, name, again)
			}
		}
	})
}
