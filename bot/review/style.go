package review

import (
	"slices"
	"sync"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// A Style is all that a wiki's pages are written and read with.
type Style struct {
	Messages *message.Catalog
	Profile  *profile.Profile // of the source wiki
	Target   string           // the target wiki's language, such as "en"

	// The rest may be empty where there is no wiki.
	SourceWiki, TargetWiki string // database names, for Wikidata's forms
	Index, Stop            string // page titles
	StopSize               int    // of the stop page, while it stops nothing
	Groups, ReleaseGroups  []string
	GroupNames             map[string]string // as the wiki shows them
	Applies                bool              // the bot itself makes approved edits
	// Earlier holds the words that the pages were last written with. They are still
	// understood, so that a change of language loses no unread mark.
	Earlier Vocabulary

	known     Vocabulary
	knownOnce sync.Once
}

// meanings are the keys of a Vocabulary, besides "label" and "firm".
var meanings = []string{"correct", "undo", "reject", "approve", "respell", "redirect"}

// WordsOf gives the words that some messages teach.
func WordsOf(messages *message.Catalog) Vocabulary {
	words := Vocabulary{"label": {messages.Text("row-decision")}}
	for _, meaning := range append([]string{"firm"}, meanings...) {
		words[meaning] = messages.List("words-" + meaning)
	}
	return words
}

func (s *Style) vocabulary() Vocabulary {
	s.knownOnce.Do(func() {
		sources := []Vocabulary{WordsOf(s.Messages), universal, s.Earlier}
		for _, language := range message.Languages() {
			sources = append(sources, WordsOf(message.New(language, s.Target)))
		}
		s.known = Vocabulary{}
		var taken []string // a word keeps the meaning of its first source
		for _, source := range sources {
			s.known["firm"] = append(s.known["firm"], source["firm"]...)
			for _, meaning := range append([]string{"label"}, meanings...) {
				for _, word := range source[meaning] {
					if !slices.Contains(taken, word) {
						s.known[meaning], taken = append(s.known[meaning], word), append(taken, word)
					}
				}
			}
		}
	})
	return s.known
}

// Words lists every way to write a verdict, the usual one first.
func (s *Style) Words(v proposal.Verdict) []string { return s.vocabulary()[string(v)] }

// FirmWords are the approvals that cannot be taken for agreement with another editor.
func (s *Style) FirmWords() []string {
	return append([]string{s.word(proposal.Approve)}, s.vocabulary()["firm"]...)
}

func (s *Style) word(v proposal.Verdict) string { return s.Messages.List("words-" + string(v))[0] }
