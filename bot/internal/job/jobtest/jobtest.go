// Package jobtest makes jobs on the test wikis.
package jobtest

import (
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

// New makes a job with the default settings and an empty store.
func New(t *testing.T, l *wikitest.Lab) *job.Job {
	t.Helper()
	s, err := store.OpenMemory(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	parts := job.Job{Config: config.Default(), Source: l.UK.Client(), Target: l.EN.Client(), Store: s}
	j, err := job.New(t.Context(), parts)
	if err != nil {
		t.Fatal(err)
	}
	return j
}
