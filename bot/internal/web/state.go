package web

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/status"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/wanted"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

type healthReply struct {
	Status string `json:"status"`
	about
}

func (v *view) health(context.Context, url.Values) (healthReply, error) {
	return healthReply{"ok", v.about()}, nil
}

// A statusReply is the part of the bot's status that is for the public.
type statusReply struct {
	about
	LastNight *night `json:"last_night"`
	Open      int    `json:"open"`
	Held      int    `json:"held"`
	Approved  int    `json:"approved"`
	Accepted  int    `json:"accepted"`
	Decided   int    `json:"decided"`
	Days      []day  `json:"days"`
}

type night struct {
	Started  time.Time `json:"started"`
	Outcome  string    `json:"outcome"`
	Proposed int       `json:"proposed"`
}

type day struct {
	Date     string `json:"date"`
	Approved int    `json:"approved"`
	Rejected int    `json:"rejected"`
	Backlog  *int   `json:"backlog"`
}

func (v *view) status(context.Context, url.Values) (*statusReply, error) {
	out := &statusReply{about: v.about(), Days: []day{}}
	if v.state == nil {
		return out, nil
	}
	if n := v.state.LastNight; n != nil {
		out.LastNight = &night{n.Started.UTC(), outcome(n), n.Proposed}
	}
	for _, tally := range v.state.Backlog {
		out.Open += tally[proposal.Open]
		out.Held += tally[proposal.Held]
		out.Approved += tally[proposal.Approved]
	}
	out.Accepted, out.Decided = v.state.Acceptance.Count, v.state.Acceptance.Of
	for _, d := range v.state.Days {
		out.Days = append(out.Days, day{d.Date, d.Approved, d.Rejected, d.Backlog})
	}
	return out, nil
}

func outcome(n *status.Night) string {
	switch {
	case n.Ended.IsZero():
		return "unfinished"
	case n.Stopped:
		return "stopped"
	case n.Worked:
		return "worked"
	}
	return "failed"
}

type wantedReply struct {
	about
	Project  string   `json:"project"`
	Projects []string `json:"projects"`
	// Estimated means that the rows come from the index alone.
	Estimated bool         `json:"estimated"`
	Rows      []wanted.Row `json:"rows"`
}

func (v *view) wanted(_ context.Context, in url.Values) (*wantedReply, error) {
	out := &wantedReply{about: v.about(), Project: in.Get("project"), Projects: []string{}}
	for _, list := range v.lists {
		if list.Name != "" {
			out.Projects = append(out.Projects, list.Name)
		}
		if list.Name == out.Project {
			out.Rows = list.Rows
		}
	}
	switch {
	case out.Rows != nil:
	case out.Project != "":
		return nil, &refusal{http.StatusNotFound, "no-project", "there is no list for this project"}
	default:
		out.Rows, out.Estimated = v.estimated, true
	}
	out.Rows = slices.DeleteFunc(slices.Clone(out.Rows), func(row wanted.Row) bool {
		return v.verdicts.Rejected(row.Title, row.Match)
	})
	return out, nil
}
