// Package doctor checks what a run depends on, and says what to mend. It edits
// no page, and asks the wiki rather than guessing: whether the bot may save a
// page, and what the link template shows.
package doctor

import (
	"context"
	"fmt"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
)

// A Level says how much a finding matters.
type Level string

// The levels.
const (
	OK      Level = "ok"
	Warning Level = "warning" // a run works, but less well
	Problem Level = "PROBLEM"
)

// A Finding is the result of one check.
type Finding struct {
	Level         Level
	Subject, Text string
}

// patience is short, since somebody is waiting.
const patience = 10 * time.Second

type exam struct {
	config         *config.Config
	source, target *mwapi.Client
	style          *review.Style // nil while the source wiki cannot be used
	dumpBytes      int64         // the size of both wikis' dumps, if known

	subject  string
	report   func(Finding)
	problems int
}

// Examine reports each finding as it comes, and fails if any is a problem.
func Examine(ctx context.Context, settings *config.Config, report func(Finding)) error {
	c := *settings
	c.API.Patience.Duration = min(c.API.Patience.Duration, patience)
	e := &exam{config: &c, report: report}
	var err error
	if e.source, e.target, err = c.Clients(); err != nil {
		return err
	}
	for _, check := range []struct {
		subject    string
		run        func(context.Context) error
		needsStyle bool
	}{
		{"config", e.files, false},
		{"login", e.login, false},
		{"source", e.sourceWiki, false},
		{"target", e.targetWiki, false},
		{"rights", e.rights, true},
		{"template", e.template, true},
		{"review", e.reviewPages, true},
		{"scope", e.scope, true},
		{"wikidata", e.wikidata, false},
		{"store", e.store, false},
		{"dumps", e.dumps, false},
		{"disk", e.disk, false},
		{"memory", e.memory, false},
	} {
		e.subject = check.subject
		if check.needsStyle && e.style == nil {
			e.say(Warning, "not checked until the problems above are mended")
			continue
		}
		err := check.run(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			e.say(Problem, "%v", err)
		}
	}
	if e.problems > 0 {
		return fmt.Errorf("problems to mend: %d", e.problems)
	}
	return nil
}

func (e *exam) say(level Level, format string, args ...any) {
	if level == Problem {
		e.problems++
	}
	e.report(Finding{level, e.subject, fmt.Sprintf(format, args...)})
}
