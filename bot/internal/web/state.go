package web

import (
	"context"
	"net/http"
	"net/url"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/wanted"
)

type healthReply struct {
	Status string `json:"status"`
	about
}

func (v *view) health(context.Context, url.Values) (healthReply, error) {
	return healthReply{"ok", v.about()}, nil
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
