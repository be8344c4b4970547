// Package answer is what the matcher tells the bot and the user: the best
// match for a title, how sure it is, and why.
package answer

// Confident is the probability from which an answer is worth an editor's time.
const Confident = 0.95

// Likely is the probability from which an answer is more often right than wrong.
const Likely = 0.5

// A Kind says what to do with a match.
type Kind string

const (
	// Template: the target article has no local version, so the red link
	// becomes an interlanguage-link template.
	Template Kind = "template"
	// Local: the article exists here under another title, so the link is
	// mended or a redirect is made.
	Local Kind = "local"
	// Connect: two existing articles lack their interlanguage link.
	Connect Kind = "connect"
)

// A Flag is a reason for doubt. A flagged answer is never confident.
type Flag string

const (
	Ambiguous      Flag = "ambiguous"      // the linking articles seem to mean different things
	Disambiguation Flag = "disambiguation" // the match is a disambiguation page
	MixedScript    Flag = "mixed-script"   // a word mixes look-alike letters of two scripts
	LocalTwin      Flag = "local-twin"     // an unconnected local article seems to be the match's version
)

// An Answer is the best match for a red title or an unconnected article.
type Answer struct {
	Title       string
	Match       string // in the target wiki; empty if a Local article has no version there
	Probability float64
	Kind        Kind
	Local       string // the existing article, for the kind Local
	Flags       []Flag
	Linking     int // how many articles link to Title

	// The rest is filled in only where an answer is explained.
	Linkers []string
	// Misfits are the linking articles that seem to mean something else by the title.
	Misfits []string
	Reasons []Reason
	Rivals  []Rival // best first
}

// A Rival is a candidate that lost.
type Rival struct {
	Match       string
	Probability float64
	Reasons     []Reason
}

// A Reason is one piece of evidence, as data, so that it can be worded in any
// language.
type Reason struct {
	Code           Code
	Count, Of      int
	Source, Target string
	Language       string // an interlanguage prefix
}

// A Code says which evidence a Reason holds, and so which fields are set.
type Code string

const (
	SharedLinkers Code = "shared-linkers" // Count of the Of linking articles link to it in the target wiki
	OriginalLinks Code = "original-links" // the article that the draft translates links to it
	NamedNearby   Code = "named-nearby"   // Source stands beside the link, and translates as Target in the match's title
	OtherEdition  Code = "other-edition"  // its title in the edition Language is Target, which is like the red title
	LinksBack     Code = "links-back"     // it links to Count of the linking articles
	SharedLinks   Code = "shared-links"   // both articles link to the same Count subjects
	SameTitle     Code = "same-title"     // the titles are the same
	SameWords     Code = "same-words"     // the titles differ only in punctuation, case or accents
	SoundsLike    Code = "sounds-like"    // Source ≈ Target
	Translates    Code = "translates"     // Source translates as Target
	Alias         Code = "alias"          // it matched through the redirect Target
	NumbersDiffer Code = "numbers-differ" // against: Source and Target hold different numbers
	Unmatched     Code = "unmatched"      // against: the word Source, or Target, has no partner
	Respelling    Code = "respelling"     // the local article Source is spelt almost the same
	Translated    Code = "translated"     // the match is already linked to the local article Source
	EditorsWrote  Code = "editors-wrote"  // editors gave this match in a link template, or approved it
	Dictionary    Code = "dictionary"     // the operator's dictionary gives this translation
	ThirdWiki     Code = "third-wiki"     // both articles link to the same article of a third wiki
	SimilarText   Code = "similar-text"   // the texts share Count content words, such as Target
)

// A Verdict is an editor's decision on a match, which training learns from.
type Verdict struct {
	Title, Match string
	Right        bool
}
