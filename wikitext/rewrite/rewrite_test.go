package rewrite

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

var uk = Rewriter{Profile: profile.Builtin("uk"), Language: "en", Fixes: map[string]Fix{
	"Вельмар":              {Foreign: "Velmar"},
	"Вельмaр":              {Foreign: "Velmar"},
	"Вельмар (річка)":      {Foreign: "Velmar River"},
	"Вельмар: Друга хвиля": {Foreign: "Velmar: Second Wave"},
	"Вельмар 100%":         {Foreign: "Velmar 100%"},
	"Новий Вельмар":        {Foreign: "New Velmar"},
	"Гіпотеза K=M":         {Foreign: "K=M conjecture"},
	"Рівність":             {Foreign: "A=B"},
	"ß-тест":               {Foreign: "Beta test"},
	"Пастка":               {Foreign: "a}}{{b"},
	"Кам’яний Вельмар":     {Local: "Кам'яний Вельмар"},
	"A":                    {Foreign: "B"},
}}

func (r Rewriter) text(text string) string { return Apply(text, r.Rewrite(text).Edits) }

func cases(t testing.TB) []txtar.File {
	archive, err := txtar.ParseFile("testdata/uk.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

func TestCases(t *testing.T) {
	for _, c := range cases(t) {
		name, reasons, _ := strings.Cut(c.Name, ":")
		t.Run(name, func(t *testing.T) {
			text, want, changes := strings.Cut(string(c.Data), "=>\n")
			if !changes {
				want = text
			}
			if got := uk.text(text); got != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
			got := ""
			for _, skip := range uk.Rewrite(text).Skips {
				got += " " + string(skip.Reason)
			}
			if got != reasons {
				t.Errorf("skipped for%s; want%s", got, reasons)
			}
			checkInvariants(t, text)
		})
	}
}

func TestOtherWikis(t *testing.T) {
	const anyTemplate = "{{t|$title|$text|$language|$foreign}}"
	for _, c := range []struct{ language, call, text, want string }{
		{"en", "", "[[a]]s [[a]]sé [[a]]'s", "{{ill|A|en|B|lt=as}} [[a]]sé [[a]]'s"},
		{"fr", "", "[[a]]sé", "{{Lien|langue=en|trad=B|fr=A|texte=asé}}"},
		{"zh", "", "在[[A|洛文]]的[[A]]是[[A|洛文]]A", "在{{tsl|en|B|A|洛文}}的{{tsl|en|B|A}}是{{tsl|en|B|A|洛文}}A"},
		{"ja", "", "[[A|ヴェルマー]]は", "{{仮リンク|A|en|B|label=ヴェルマー}}は"},
		{"pl", "", "[[a]]są", "{{link-interwiki|A|tekst=asą|Q=Q1}}"},
		{"de", "", "[[a]]s", "[[a]]s"},
		{"hi", anyTemplate, "[[A|तरवान]]ों में [[A|तरवान]]।", "{{t|A|तरवानों|en|B}} में {{t|A|तरवान|en|B}}।"},
		{"bn", anyTemplate, "[[A|ঢাকা]]য়", "{{t|A|ঢাকায়|en|B}}"},
		{"fa", anyTemplate, "[[A|کتاب]]\u200cها", "[[A|کتاب]]\u200cها"},
		{"fi", anyTemplate, "[[A]]:n [[A]]: b", "[[A]]:n {{t|A||en|B}}: b"},
		{"ko", anyTemplate, "[[A|서울]]은", "{{t|A|서울|en|B}}은"},
		{"jbo", anyTemplate, "[[a]] [[A]]", "[[a]] {{t|A||en|B}}"},
		{"cy", anyTemplate, "#ail-cyfeirio [[A]]", "#ail-cyfeirio [[A]]"},
		{"cy", anyTemplate, "[[Delwedd:a.x|bawd|[[A]]]] [[Delwedd:a.x|de|[[A]]]]",
			"[[Delwedd:a.x|bawd|{{t|A||en|B}}]] [[Delwedd:a.x|de|[[A]]]]"},
		{"zh-min-nan", anyTemplate, "[[:nan:A|a]]", "{{t|A|a|en|B}}"},
	} {
		p, err := profile.New(wikitext.BuiltinSite(c.language), profile.Spec{Call: c.call})
		if err != nil {
			t.Fatal(err)
		}
		r := Rewriter{Profile: p, Language: "en", Fixes: map[string]Fix{"A": {Foreign: "B", Item: "Q1"}}}
		if got := r.text(c.text); got != c.want {
			t.Errorf("%s: got %s, want %s", c.language, got, c.want)
		}
	}
}

func TestOnce(t *testing.T) {
	const call, mended = "{{нп|A||en|B}}", "[[Кам'яний Вельмар|к]]"
	r := uk
	r.Once, r.InTemplates = true, true
	for text, want := range map[string]string{
		"[[A]] [[A]]\n== Б ==\n[[A]]":                   "@ [[A]]\n== Б ==\n@",
		"[[A]]\n=== В === <!-- -->\n[[A]] [[A]]":        "@\n=== В === <!-- -->\n@ [[A]]",
		"[[A]] {{iw|A||de|C}}\n== Б ==\n[[A]]":          "[[A]] {{iw|A||de|C}}\n== Б ==\n@",
		"[[A]] <!--\n== Б ==\n--> [[A]]":                "@ <!--\n== Б ==\n--> [[A]]",
		"{{Картка|[[A]]|[[A]]}} [[A]] [[A]]":            "{{Картка|@|[[A]]}} @ [[A]]",
		"[[A]]-Сіті <ref>[[A]]</ref> [[A]]":             "[[A]]-Сіті <ref>[[A]]</ref> @",
		"[[A]] ([[:en:B]]). [[A]]":                      "[[A]] ([[:en:B]]). [[A]]",
		"[[Кам’яний Вельмар|к]] [[Кам’яний Вельмар|к]]": mended + " " + mended,
	} {
		want = strings.ReplaceAll(want, "@", call)
		if got := r.text(text); got != want || r.text(got) != got {
			t.Errorf("%q became %q, and then %q", text, got, r.text(got))
		}
	}
}

func TestRespell(t *testing.T) {
	r := uk
	r.Fixes = map[string]Fix{
		"Ґріґ":            {Local: "Гріг", Respell: true},
		"Вельмар":         {Local: "Велмар (місто)", Respell: true},
		"Вельмар (річка)": {Local: "Велмар (річка)", Respell: true},
	}
	for text, want := range map[string]string{
		"[[Ґріґ]] [[ґріґ]] [[Ґріґ|Ґріґ]]": "[[Гріг]] [[гріг]] [[Гріг]]",
		"[[Ґріґ|''Ґріґ'']]":               "[[Гріг|''Гріг'']]",
		"[[Ґріґ|композитор]] [[Ґріґ]]ом":  "[[Гріг|композитор]] [[Гріг|Ґріґ]]ом",
		"[[Вельмар]]ом":                   "[[Велмар (місто)|Велмар]]ом",
		"[[Вельмар (річка)|Вельмар]]":     "[[Велмар (річка)|Велмар]]",
		"[[Вельмар (річка)]]":             "[[Велмар (річка)]]",
		"== [[Ґріґ]] ==":                  "== [[Гріг|Ґріґ]] ==",
	} {
		if got := r.text(text); got != want {
			t.Errorf("%s became %s, want %s", text, got, want)
		}
	}
}

func TestSiblingTemplatesSpendTheBudget(t *testing.T) {
	for _, c := range []struct {
		language, call string
		deferred       bool
	}{
		{"zh", "{{link-pl|E%d|F}}", true}, {"zh", "{{Internal link helper/sv|E%d}}", true},
		{"zh", "{{Link-FA|%d}}", false},
		{"uk", "{{нп4|E%d}}", true}, {"uk", "{{нпні|E%d}}", true}, {"uk", "{{нп|{{E%d}}}}", true},
		{"uk", "{{#ifexist:E%d}}", true}, {"en", "{{ill-wd|E%d}}", true}, {"en", "{{Illinois|%d}}", false},
	} {
		text := "[[A]] "
		for i := range 500 {
			text += fmt.Sprintf(c.call, i)
		}
		r := Rewriter{Profile: profile.Builtin(c.language), Language: "de", Fixes: uk.Fixes}
		if why := r.Rewrite(text).Why("A"); (why == Deferred) != c.deferred {
			t.Errorf("after 500 of %s on %s: %q", c.call, c.language, why)
		}
	}
}

func TestInTemplates(t *testing.T) {
	r := uk
	r.InTemplates = true
	got := r.Rewrite("{{картка|a={{nobr|[[A]]}}|b={{Cite book|c=[[A]]}}<ref>[[A]]</ref>}}")
	want := []Edit{{24, "[[A]]", "{{нп|A||en|B}}", "A", "Картка"}}
	if !slices.Equal(got.Edits, want) || len(got.Skips) != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestWhy(t *testing.T) {
	r := uk
	r.Page = "Кам'яний Вельмар"
	result := r.Rewrite("{{Докладніше|Вельмар}} <ref>[[A]] [[Рівність]]</ref> " +
		"[[A]] [[Кам’яний Вельмар]] [[Новий Вельмар\u200e]]")
	for title, want := range map[string]Reason{
		"Вельмар": NotTyped, "A": "", "Новий Вельмар": "", "Рівність": InReference, "Кам’яний Вельмар": SelfLink,
	} {
		if got := result.Why(title); got != want {
			t.Errorf("%s: got %q, want %q", title, got, want)
		}
	}
}

func TestBudget(t *testing.T) {
	for _, c := range []struct{ existing, budget, titles int }{
		{0, 0, 20}, {445, 0, 5}, {495, 0, 0}, {495, 5, 5}, {0, -1, 0},
	} {
		r := Rewriter{Profile: uk.Profile, Language: "en", Fixes: map[string]Fix{}, Budget: c.budget}
		text := ""
		for i := range 20 {
			r.Fixes[fmt.Sprint("N", i)] = Fix{Foreign: "F"}
			text += fmt.Sprintf("[[N%d]] [[N%[1]d]]\n", i)
		}
		for i := range c.existing {
			text += fmt.Sprintf("{{нп|E%d}}", i)
		}
		result := r.Rewrite(text)
		if len(result.Edits) != 2*c.titles || c.titles < 20 && result.Why("N19") != Deferred {
			t.Errorf("%+v: %d edits, and the last link is %q", c, len(result.Edits), result.Why("N19"))
		}
	}
}

// checkInvariants holds for any text at all.
func checkInvariants(t interface{ Errorf(string, ...any) }, text string) {
	edits := uk.Rewrite(text).Edits
	at, calls := 0, 0
	for _, e := range edits {
		if e.Offset < at || !strings.HasPrefix(text[e.Offset:], e.Old) || !strings.HasPrefix(e.Old, "[[") {
			t.Errorf("%q: the edit %+v does not fit", text, e)
		}
		at = e.Offset + len(e.Old)
		if uk.Fixes[e.Title].Local == "" {
			calls++
		}
	}
	after := Apply(text, edits)
	if again := uk.text(after); again != after {
		t.Errorf("%q became %q, and then %q", text, after, again)
	}
	once := uk
	once.Once = true
	if first := once.text(text); once.text(first) != first {
		t.Errorf("with Once, %q became %q, and then %q", text, first, once.text(first))
	}
	count := func(text string) int { return len(uk.Profile.Calls(uk.Profile.Scan(text))) }
	if got := count(after) - count(text); got != calls {
		t.Errorf("%q became %q, with %d more calls for %d edits", text, after, got, calls)
	}
}

func TestAnyMarkup(t *testing.T) {
	pieces := strings.Split("[[A]] [[a|b]] [[A| [[Кам’яний_Вельмар]] [[Файл:a.png| міні| [[ ]] [ ] "+
		"{{a| {{ }} { } | = \n '' ом - <!-- --> <ref> </ref> <gallery> </gallery> <b > [//a -{ }- [[:en:B]] (", " ")
	rapid.Check(t, func(t *rapid.T) {
		drawn := rapid.SliceOfN(rapid.SampledFrom(append(pieces, " ")), 0, 30).Draw(t, "pieces")
		checkInvariants(t, strings.Join(drawn, ""))
	})
}

func TestReaderSeesTheSameWords(t *testing.T) {
	pieces := []string{"[[Вельмар]]", "[[вельмар]]", "[[:Новий_Вельмар]]", "[[Вельмар| a=b ]]",
		"[[Кам’яний Вельмар]]", "[[Вельмар|''c'']]", "ом", "»", "2", " ", ". ", "\n"}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "")
		if before, after := uk.Profile.Scan(text).Plain(), uk.Profile.Scan(uk.text(text)).Plain(); before != after {
			t.Errorf("%q became %q", before, after)
		}
	})
}

func FuzzRewrite(f *testing.F) {
	for _, c := range cases(f) {
		f.Add(string(c.Data))
	}
	f.Fuzz(func(t *testing.T, text string) { checkInvariants(t, text) })
}

// BenchmarkPage rewrites pages of the largest size that a wiki accepts.
func BenchmarkPage(b *testing.B) {
	const size = 2 << 20
	fill := func(unit string) string { return strings.Repeat(unit, size/len(unit)) }
	nest := func(open, close string) string {
		n := size / len(open+close)
		return strings.Repeat(open, n) + "[[A]]" + strings.Repeat(close, n)
	}
	numbered := func(format string) string {
		var text []byte
		for i := 0; len(text) < size; i++ {
			text = fmt.Appendf(text, format, i)
		}
		return string(text)
	}
	for _, page := range [][2]string{
		{"prose", fill("Місто стоїть над [[Вельмар]]ом, за 12 км від [[Орн|Орна]]." +
			"<ref>{{Cite web|url=//a|title=Про місто}}</ref> Його засновано в [[1921]] році.\n")},
		{"red links", fill("[[Вельмар]]ом ")},
		{"distinct labels", numbered("[[Вельмар|%d]] ")},
		{"shortest links", fill("[[A]]")},
		{"odd titles", fill("[[a_%41&amp;]]")},
		{"link templates", fill("{{нп|Вельмар||en|Velmar}}") + "[[A]]"},
		{"open links", fill("[[a")},
		{"open templates", fill("{{a|")},
		{"brackets", fill("[")},
		{"braces", nest("{", "}")},
		{"nested links", nest("[[A|", "]]")},
		{"nested templates", nest("{{нп|a<!---->", "}}")},
		{"open tags", fill("<ref ")},
		{"unclosed tags", fill("<ref><pre></a>")},
		{"references", fill("<ref>[[A]]</ref>")},
		{"comments", fill("<!---->=")},
		{"external links", fill("[//a ")},
		{"conversions", fill("-{")},
		{"headings", fill("=\n")},
		{"compounds", fill("[[A]]-[[a]]<!---->{{a}}")},
		{"open parentheses", fill("[[A]] (")},
		{"captions", "[[Файл:a.png|міні" + fill("|[[A]]") + "]]"},
		{"gallery", "<gallery>" + fill("a.png|[[A]]\n") + "</gallery>"},
	} {
		b.Run(page[0], func(b *testing.B) {
			b.SetBytes(int64(len(page[1])))
			for b.Loop() {
				uk.text(page[1])
			}
		})
	}
}
