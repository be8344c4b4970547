package upkeep

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

// A Cause says what is wrong with a subject. Its value is a stable code.
type Cause string

const (
	Created        Cause = "created"        // the local article exists, and is the same subject
	Translated     Cause = "translated"     // the subject has a local article under another title
	Moved          Cause = "moved"          // the foreign article has a new title
	Deleted        Cause = "deleted"        // there is no foreign article
	Disambiguation Cause = "disambiguation" // the foreign page is a disambiguation page
	Occupied       Cause = "occupied"       // the local title holds another subject
	Unconnected    Cause = "unconnected"    // the local article exists, but nothing shows its subject
	Disagree       Cause = "disagree"       // other templates give the title another foreign article
	Doubted        Cause = "doubted"        // the matcher is sure of another foreign article
	Bare           Cause = "bare"           // a bare link could be a template
	Redirected     Cause = "redirected"     // the foreign title is a redirect that no move made
)

// causes lists them by how much they matter to a reader.
var causes = []Cause{
	Deleted, Disambiguation, Translated, Created, Moved, Occupied, Unconnected, Disagree, Doubted, Bare, Redirected,
}

// A Finding is what is wrong with one subject.
type Finding struct {
	rewrite.Subject
	Cause    Cause
	Repair   *rewrite.Repair `json:",omitempty"` // nil if it is only reported
	Articles []string        `json:",omitempty"`
	Evidence Evidence
	Wait     time.Time `json:",omitzero"` // until when it is too young to act on
}

// Evidence is what the wikis and the matcher showed.
type Evidence struct {
	// Local is the local page concerned, past any redirect, and LocalID its id.
	Local   string `json:",omitempty"`
	LocalID int64  `json:",omitempty"`
	// Foreign is the other foreign title: the new one, that of the local page, or
	// the one that other templates or the matcher give.
	Foreign string `json:",omitempty"`
	// Redirect means that the template's title is a redirect to Foreign, which no
	// move made, so that Foreign may be a wider subject.
	Redirect bool `json:",omitempty"`
	// Match is the matcher's answer, where that counts, with its Probability.
	Match       string  `json:",omitempty"`
	Probability float64 `json:",omitempty"`
	// Rival is the foreign title of the templates that disagree, as they give it,
	// and Articles are a few of those in which they stand.
	Rival    string   `json:",omitempty"`
	Articles []string `json:",omitempty"`
	// Move is what the log says, and Displaced means that the move was seen after
	// the template, so that whatever has the old title now is not what it meant.
	Move      *Move `json:",omitempty"`
	Displaced bool  `json:",omitempty"`
}

// Key tells findings apart. A correction of the repair does not change it.
func (f Finding) Key() string {
	found := f.Evidence.Foreign
	if f.Cause == Translated || f.Cause == Bare {
		found = f.Evidence.Local
	}
	return fmt.Sprintf("%s|%s|%s|%s|%t|%s", f.Cause, f.Title, f.Language, f.Foreign, f.Bare, found)
}

// Name is the local title that a row shows.
func (f Finding) Name() string { return cmp.Or(f.Title, f.Evidence.Local) }

// Text words a finding as plain text: its cause, and then any evidence that bears on the repair.
func (f Finding) Text(m *message.Catalog) string {
	e := f.Evidence
	percent, articles := min(int(100*e.Probability), 99), strings.Join(e.Articles, "; ")
	say := func(key string) string {
		return m.Text("upkeep-"+key, f.Name(), f.Foreign, e.Local, e.Foreign, e.Match, percent, articles)
	}
	sentences := []string{say(string(f.Cause))}
	switch {
	case f.Cause == Translated && e.Redirect:
		sentences = append(sentences, say(string(Redirected)))
	case f.Cause == Occupied && e.Foreign != "":
		sentences = append(sentences, say("other-subject"))
	case f.Cause != Deleted && f.Cause != Disambiguation:
	case e.Match != "":
		sentences = append(sentences, say("replacement"))
	case e.Foreign != "":
		sentences = append(sentences, say("former"))
	case f.Repair != nil && f.Repair.Action == rewrite.Redlink:
		sentences = append(sentences, say("no-replacement"))
	}
	return strings.Join(sentences, " ")
}
