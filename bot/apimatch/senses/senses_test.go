package senses

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
)

// readPages gives the Dutch pages, the French ones, and the missing links.
func readPages(t *testing.T) (dutch, french, want map[string]string) {
	text, err := os.ReadFile("testdata/pages.txt")
	if err != nil {
		t.Fatal(err)
	}
	dutch, french, want = map[string]string{}, map[string]string{}, map[string]string{}
	first := ""
	for line := range strings.Lines(string(text)) {
		title, page, ok := strings.Cut(line[min(2, len(line)):], " | ")
		switch {
		case !ok || line[0] == '#':
		case first == "":
			first, dutch[title] = title, page
		default:
			if french[title] = page; line[0] == '=' {
				dutch[first] += "[[fr:" + title + "]]"
				french[title] += "[[nl:" + first + "]]"
			} else if line[0] == '?' {
				want[first] = title
			}
			first = ""
		}
	}
	return dutch, french, want
}

func TestThePapersFourWords(t *testing.T) {
	l := wikitest.Start(t)
	dutch, french, want := readPages(t)
	wikis := map[string]Wiki{}
	for name, side := range map[string]struct {
		wiki  *wikitest.Wiki
		other string
		pages map[string]string
	}{"nlwiki": {l.UK, "fr", dutch}, "frwiki": {l.EN, "nl", french}} {
		side.wiki.SQL("REPLACE INTO interwiki (iw_prefix, iw_url, iw_api, iw_wikiid, iw_local, iw_trans) "+
			"VALUES (?, 'http://127.0.0.1/$1', '', '', 1, 0)", side.other)
		side.wiki.Import(side.pages)
		client, err := mwapi.New(mwapi.Options{URL: side.wiki.API, UserAgent: "Redlinkbot tests (User:Admin)"})
		if err != nil {
			t.Fatal(err)
		}
		wikis[name] = Wiki{name, client}
	}
	dictionary := filepath.Join(t.TempDir(), "words.csv")
	const entries = "nl;fr\nmuis;souris\ngraad;degré\nstam;tronc\nstam;tribu\noperatie;opération\n"
	if err := os.WriteFile(dictionary, []byte(entries), 0o644); err != nil {
		t.Fatal(err)
	}
	live := matcher.NewSubgraph("nlwiki", "frwiki", nil)
	if err := live.UseDictionary(dictionary, "nlwiki", "frwiki"); err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for _, word := range []string{"Muis", "graad", "Stam", "Operatie"} {
		found, err := Connect(t.Context(), live, wikis["nlwiki"], wikis["frwiki"], word)
		if err != nil {
			t.Fatal(err)
		}
		t.Log(found.Senses, found.Translations, found.Candidates)
		for _, a := range found.Answers {
			if t.Log(a.Title, a.Match, a.Probability); a.Probability >= 0.5 {
				got[a.Title] = a.Match
			}
		}
	}
	if !maps.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}
