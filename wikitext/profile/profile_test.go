package profile

import (
	"errors"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"redlinkbot/wikitext"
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

func TestSpecFromConfig(t *testing.T) {
	var spec Spec
	if _, err := toml.Decode("call = '{{ill|$language|$title|$foreign|$text|nocat=1}}'\nin_use = ['Ocupado']", &spec); err != nil {
		t.Fatal(err)
	}
	p, err := New(wikitext.BuiltinSite("pt"), spec)
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := p.Write(bare); got != "{{ill|en|L|F|nocat=1}}" {
		t.Errorf("got %s", got)
	}
	if !p.InUse("Ocupado") || !p.InUse("Em edição") || p.InUse("Ill") {
		t.Error("wrong in-use templates")
	}
	for call, want := range map[string]string{
		"ill":                     "want one template",
		"{{ill|$titel}}":          `"$titel" is not one of`,
		"{{ill|$title|$foreign}}": "lacks $text",
	} {
		if _, err := New(wikitext.BuiltinSite("pt"), Spec{Call: call}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", call, err, want)
		}
	}
}
