package demo

import (
	_ "embed"
	"hash/crc32"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

//go:embed sample.txt
var sampleText string

// sampleDraft has links that are sure, misspelt, unmatched, and unsafe to change.
const sampleDraft = `'''Норвезька залізниця''' веде з [[Осло]] до [[Драммен]]а, [[Ліллегаммер]]а і [[Ставангер]]а.

Нею їздив [[Едвард Ґріґ]], про що згадує [[Щоденник полярного кухаря]].

== Автобуси до [[Олесунн]]а ==
`

// A subject is what an article is about. It lacks the title of a wiki that has
// no article on it.
type subject struct {
	uk, en    string
	red       bool // uk is its title, but no article has it yet
	connected bool
	text      string   // Ukrainian wikitext, or for a red title the English description
	links     []string // by Ukrainian title
}

// parseSample reads lines of these forms, where "; " separates several subjects:
//
//	## A; B                        a topic: what follows links to A, B and its neighbours
//	uk = en | wikitext             an article in both wikis; the text is optional
//	unconnected uk = en | wikitext the same, without the interlanguage link
//	red uk = en | description      only the English article exists
//	english en                     an English article that no red link stands for
//
// Any other title in a text is a red link with no match, or a typo.
func parseSample(site *wikitext.Site) []*subject {
	var subjects []*subject
	var hubs, neighbours []string
	for line := range strings.Lines(sampleText) {
		line, text, _ := strings.Cut(strings.TrimSpace(line), " | ")
		keyword, rest, _ := strings.Cut(line, " ")
		switch keyword {
		case "":
			continue
		case "##":
			hubs, neighbours = strings.Split(rest, "; "), nil
			continue
		case "red", "unconnected", "english":
			line = rest
		default:
			keyword = "both"
		}
		for entry := range strings.SplitSeq(line, "; ") {
			s := &subject{en: entry, text: text, red: keyword == "red", connected: keyword == "both"}
			if keyword != "english" {
				s.uk, s.en, _ = strings.Cut(entry, " = ")
			}
			s.links = slices.Concat(hubs, neighbours[max(0, len(neighbours)-2):])
			for link := range site.Scan(text).Links() {
				s.links = append(s.links, link.Title.Name)
			}
			if s.connected {
				neighbours = append(neighbours, s.uk)
			}
			subjects = append(subjects, s)
		}
	}
	return subjects
}

func (s *subject) inUkrainian() bool { return s.uk != "" && !s.red }

// wikis lays the subjects out as two wikis. The English articles link as the
// Ukrainian ones do, and back, but lack one link in six, since no two wikis agree.
func wikis(subjects []*subject) (uk, en wiki) {
	uk, en = newWiki("ukwiki", "en"), newWiki("enwiki", "uk")
	english := map[string]string{}
	for _, s := range subjects {
		english[s.uk], en.links[s.en] = s.en, nil
	}
	for _, s := range subjects {
		if s.inUkrainian() {
			uk.links[s.uk] = s.links
		}
		if s.connected {
			uk.langlinks[s.uk], en.langlinks[s.en] = s.en, s.uk
		}
		for _, title := range s.links {
			for _, ends := range [][2]string{{s.en, english[title]}, {english[title], s.en}} {
				if english[title] != "" && crc32.ChecksumIEEE([]byte(ends[0]+ends[1]))%6 != 0 {
					en.links[ends[0]] = append(en.links[ends[0]], ends[1])
				}
			}
		}
	}
	return uk, en
}
