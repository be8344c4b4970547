package profile

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

var (
	bare     = Call{Title: "L", Language: "en", Foreign: "F"}
	labelled = Call{Title: "L", Text: "t", Language: "en", Foreign: "F"}
	equation = Call{Title: "L", Language: "en", Foreign: "K=M"}
)

var written = []struct {
	wiki string
	call Call
	want string
}{
	{"uk", bare, "{{нп|L||en|F}}"},
	{"uk", labelled, "{{нп|L|t|en|F}}"},
	{"uk", equation, "{{нп|треба=L|мова=en|є=K=M}}"},
	{"ru", bare, "{{Не переведено|L||en|F}}"},
	{"ru", equation, "{{Не переведено|1=L|3=en|4=K=M}}"},
	{"en", labelled, "{{ill|L|en|F|lt=t}}"},
	{"en", equation, "{{ill|1=L|2=en|3=K=M}}"},
	{"fr", labelled, "{{Lien|langue=en|trad=F|fr=L|texte=t}}"},
	{"ja", labelled, "{{仮リンク|L|en|F|label=t}}"},
	{"zh", bare, "{{tsl|en|F|L}}"},
	{"zh", labelled, "{{tsl|en|F|L|t}}"},
	{"pl", bare, "{{link-interwiki|L|lang=en|tam=F}}"},
	{"pl", Call{Title: "L", Text: "t", Item: "Q1"}, "{{link-interwiki|L|tekst=t|Q=Q1}}"},
}

func TestWrite(t *testing.T) {
	for _, c := range written {
		if got, err := Builtin(c.wiki).Write(c.call); got != c.want {
			t.Errorf("%s: got %s, %v; want %s", c.wiki, got, err, c.want)
		}
	}
	for _, wiki := range []string{"de", "es", "it", "nl", "eo"} {
		if _, err := Builtin(wiki).Write(bare); !errors.Is(err, ErrReportOnly) {
			t.Errorf("%s: got %v, want report-only", wiki, err)
		}
	}
	if got, err := Builtin("uk").Write(Call{Title: "L", Language: "en", Foreign: "F}}{{delete"}); err == nil {
		t.Errorf("markup got into %s", got)
	}
}

func TestRead(t *testing.T) {
	check := func(wiki, text string, want ...Call) {
		t.Helper()
		p := Builtin(wiki)
		if got := p.Calls(p.Scan(text)); !slices.Equal(got, want) {
			t.Errorf("%s: %s reads as %+v, want %+v", wiki, text, got, want)
		}
	}
	for _, c := range written {
		check(c.wiki, c.want, c.call)
	}
	check("uk", "{{нп|L|||F}} {{ Шаблон:не_перекладено | l <!-- | --> |4=f}} {{Картка|a={{iw|X|треба=L|є=F}}}}", bare,
		bare, bare)
	check("uk", "{{нп|L}}", Call{Title: "L", Language: "en", Foreign: "L"})
	check("uk", "{{нп|L||d|q1}}", Call{Title: "L", Item: "Q1"})
	check("uk", "{{нп|L||DE|F#s}}", Call{Title: "L", Language: "de", Foreign: "F#s"})
	check("uk", "{{нпні|L|||F}} <!-- {{нп|L}} --> {{нп}} {{нп|{{{1}}}}}")
	check("ru", "{{Не переведено|надо=L|есть=F}}", bare)
	check("en", "{{ill|L|en|F|de|G}} {{ill|M}} {{ill|L|qid=Q1}}", bare, Call{Title: "L", Item: "Q1"})
	check("fr", "{{lien|trad=F|fr=L}} {{Lien|trad=F|lang=de}} {{Lien|F|langue=de}}", bare, Call{
		Title: "F", Language: "de", Foreign: "F",
	}, Call{Title: "F", Language: "de", Foreign: "F"})
	check("zh", "{{le|L|F|d=t}} {{link-ja|L|F}}", labelled, Call{Title: "L", Language: "ja", Foreign: "F"})
}

func TestInUse(t *testing.T) {
	p := Builtin("uk")
	for text, want := range map[string]bool{
		"{{редагую|підпис}}": true, "{{Шаблон:У_роботі}}": true, "{{inuse}}": true, "<!-- {{Пишу}} -->": false,
	} {
		if got := p.InUse(p.Scan(text)); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestPlainTextShowsCalls(t *testing.T) {
	got := Builtin("uk").Scan("Над {{нп|Вельмар|''Вельмаром''|en|Velmar}} і {{нп|Орн}}.").Plain()
	if got != "Над Вельмаром і Орн." {
		t.Errorf("got %q", got)
	}
}

func TestSpecFromConfig(t *testing.T) {
	var spec Spec
	if _, err := toml.Decode("call = '{{ill|$language|$title|$foreign|$text|nocat=1}}'\nin_use = ['Ocupado']",
		&spec); err != nil {
		t.Fatal(err)
	}
	p, err := New(wikitext.BuiltinSite("pt"), spec)
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := p.Write(bare); got != "{{ill|en|L|F|nocat=1}}" {
		t.Errorf("got %s", got)
	}
	if !p.InUse(p.Scan("{{ocupado}}")) || !p.InUse(p.Scan("{{Em edição}}")) || p.InUse(p.Scan("{{ill}}")) {
		t.Error("wrong in-use templates")
	}
	for call, want := range map[string]string{
		"ill":                     "want one template",
		"{{ill|$titel}}":          `"$titel" is not one of`,
		"{{ill|$title|$foreign}}": "lacks $text",
	} {
		if _, err := New(wikitext.BuiltinSite("pt"), Spec{Call: call}); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", call, err, want)
		}
	}
}
