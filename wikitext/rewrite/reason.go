package rewrite

import "gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"

// A Reason says why a link was left alone. Its value is a stable code.
type Reason string

const (
	InTemplate    Reason = "in-template"
	InCitation    Reason = "in-citation"
	InReference   Reason = "in-reference"
	InHeading     Reason = "in-heading"
	Syntax        Reason = "syntax"
	Section       Reason = "section"
	LabelMarkup   Reason = "label-markup"
	AlreadyLinked Reason = "already-linked"
	InsideWord    Reason = "inside-word"
	Repeated      Reason = "repeated"
	MixedScript   Reason = "mixed-script"
	SelfLink      Reason = "self-link"
	BadTitle      Reason = "bad-title"
	Deferred      Reason = "deferred"
	ReportOnly    Reason = "report-only"
	NotTyped      Reason = "not-typed"
)

var placeReasons = [...]Reason{
	wikitext.InParameter: InTemplate,
	wikitext.InCitation:  InCitation,
	wikitext.InReference: InReference,
	wikitext.InHeading:   InHeading,
	wikitext.InMarkup:    Syntax,
	wikitext.InRedirect:  Syntax,
}

var explanations = map[Reason]string{
	InTemplate:      "it is in another template's parameter",
	InCitation:      "it is in a citation",
	InReference:     "it is in a reference",
	InHeading:       "it is in a heading, whose anchor would change",
	Syntax:          "the markup around it needs a bare link",
	Section:         "it leads to a section",
	LabelMarkup:     "its label holds markup",
	AlreadyLinked:   "a link to another language stands beside it",
	InsideWord:      "the word goes on after it, and the language marker would split that word",
	Repeated:        "its title is already marked in this section",
	MixedScript:     "its title mixes Latin and Cyrillic letters, which is a typo",
	SelfLink:        "it would lead to the page itself",
	BadTitle:        "the new title cannot be linked to",
	Deferred:        "the page is at its limit of expensive calls",
	ReportOnly:      "this wiki takes no interlanguage-link template",
	OtherParameters: "its template says more than a plain link could",
	NotTyped:        "the link comes from a template",
}

// Explain words the reason in English.
func (r Reason) Explain() string { return explanations[r] }
