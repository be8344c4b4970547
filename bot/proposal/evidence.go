package proposal

import "gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"

// Evidence is what an editor decides by. All of it is plain text.
type Evidence struct {
	Excerpt      Excerpt         `json:"excerpt,omitzero"`
	Description  string          `json:"description,omitempty"`   // of Match
	Opening      string          `json:"opening,omitempty"`       // of Match
	TitleOpening string          `json:"title_opening,omitempty"` // of Title, for the kind Connect
	Reasons      []answer.Reason `json:"reasons,omitempty"`
	Flags        []answer.Flag   `json:"flags,omitempty"`
	Worded       string          `json:"worded,omitempty"`  // the reasons, where they come as text
	Foreign      string          `json:"foreign,omitempty"` // the version of a Local match
	Rival        string          `json:"rival,omitempty"`   // the runner-up, where it is close
	RivalChance  float64         `json:"rival_chance,omitempty"`
	Deleted      bool            `json:"deleted,omitempty"`   // an article of this title was deleted
	Protected    bool            `json:"protected,omitempty"` // the title is protected from creation
	Agrees       bool            `json:"agrees,omitempty"`    // Wikidata has Title as a name of Match
	TitleItem    string          `json:"title_item,omitempty"`
	MatchItem    string          `json:"match_item,omitempty"`
}

// An Excerpt is the sentence around the red link in one article.
type Excerpt struct {
	Article string `json:"article"`
	Before  string `json:"before"`
	Link    string `json:"link"`
	After   string `json:"after"`
}
