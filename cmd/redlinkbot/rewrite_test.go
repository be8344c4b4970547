package main

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

// standInTemplate takes the parameters of the Ukrainian wiki's template.
const standInTemplate = `[[{{{треба|{{{1}}}}}}|{{#if:{{{текст|{{{2|}}}}}}|{{{текст|{{{2}}}}}}|{{{треба|{{{1}}}}}}}}]]` +
	`<sup class="marker">[[:{{{мова|{{{3}}}}}}:{{{є|{{{4}}}}}}|en]]</sup>`

var (
	languageMarker = regexp.MustCompile(`<sup class="marker">.*?</sup>`)
	// The name of a missing image is shown in its place, and from 1.40 on its caption's plain text.
	missingImage  = regexp.MustCompile(`<span class="mw-file-element mw-broken-media".*?</span>`)
	inlineTag     = regexp.MustCompile(`</?(?:a|span|i|b)\b[^>]*>`)
	tagAttributes = regexp.MustCompile(`(<\w+) [^>]*`)
)

// rendered gives the words of a text on a real wiki, and the blocks they stand in.
func rendered(wiki *wikitest.Wiki, text string) (words string, markers int) {
	var reply struct{ Parse struct{ Text string } }
	wiki.Do(wikitest.Anonymous, mwapi.Params{
		"action": "parse", "title": "Проба", "text": text, "prop": "text", "disablelimitreport": "1",
		"wrapoutputclass": "",
	}, &reply)
	words = missingImage.ReplaceAllString(languageMarker.ReplaceAllString(reply.Parse.Text, ""), "")
	words = html.UnescapeString(tagAttributes.ReplaceAllString(inlineTag.ReplaceAllString(words, ""), "$1"))
	words = strings.Join(strings.FieldsFunc(words, func(r rune) bool { return r == ' ' || r == '\n' }), " ")
	return words, len(languageMarker.FindAllString(reply.Parse.Text, -1))
}

func TestRewritingChangesNoWordOnARealWiki(t *testing.T) {
	wiki := wikitest.Start(t).UK
	wiki.Edit(wikitest.Admin, "Шаблон:Нп", standInTemplate)
	cases, err := txtar.ParseFile("../../wikitext/rewrite/testdata/uk.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range cases.Files {
		text, _, changes := strings.Cut(string(c.Data), "=>\n")
		for _, fix := range []rewrite.Fix{{Foreign: "Velmar"}, {Local: "Інша назва"}} {
			r := rewrite.Rewriter{Profile: profile.Builtin("uk"), Language: "en", Fixes: map[string]rewrite.Fix{}}
			for link := range r.Profile.Scan(text).Links() {
				r.Fixes[link.Title.Name] = fix
			}
			edits := r.Rewrite(text).Edits
			if len(edits) == 0 && !changes {
				continue
			}
			before, old := rendered(wiki, text)
			after, markers := rendered(wiki, rewrite.Apply(text, edits))
			if before != after {
				t.Errorf("%s, with %+v: the reader saw\n%s\nand now sees\n%s", c.Name, fix, before, after)
			}
			if fix.Local == "" && markers-old != len(edits) {
				t.Errorf("%s: %d of %d templates are shown", c.Name, markers-old, len(edits))
			}
		}
	}

	for _, text := range []string{
		"* [[a]] {{b}} ''c'' <b> &amp; ~~~~", "== a ==", " a || b !! c", "----",
		"ISBN 0306406152 https://example.org __NOTOC__",
	} {
		if got, _ := rendered(wiki, wikitext.Escape(text)); got != "<p>"+text+" </p>" {
			t.Errorf("the escaped %q is shown as %q", text, got)
		}
	}
}

func TestAPageMustBeUTF8(t *testing.T) {
	for page, want := range map[string]string{
		"a\n[[\xc2\xe5\xeb]]": "line 2", "\xff\xfe[\x00": "line 1", "[\x00[\x00": "line 1",
	} {
		if _, err := readPage(strings.NewReader(page)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", page, err)
		}
	}
	const kept = "\ufeffа\r\nб\r"
	if got, err := readPage(strings.NewReader(kept)); got != kept || err != nil {
		t.Errorf("%q, %v", got, err)
	}
}
