package doctor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
)

const (
	gib = 1 << 30
	// What the largest pair of wikis needs, and the size of its dumps.
	fullMemory, fullDisk, fullDumps = 3 * gib, 8 * gib, 12 * gib
	leastMemory, leastDisk          = gib / 4, gib / 10
	staleDump                       = 70 * 24 * time.Hour // two have been missed
)

func (e *exam) files(context.Context) error {
	c := e.config
	m := matcher.NewSubgraph(c.Source.Name, c.Target.Name, nil)
	if err := m.UseDictionary(c.Dictionary, c.Source.Name, c.Target.Name); err != nil {
		return fmt.Errorf("dictionary: %w", err)
	}
	e.say(OK, "%s, for %s and %s", c.File, c.Source.Name, c.Target.Name)
	return nil
}

func (e *exam) store(ctx context.Context) error {
	s, err := store.OpenCopy(ctx, e.config)
	if err != nil {
		return err
	}
	defer s.Close()
	live, err := s.Live(ctx)
	if err == nil {
		e.say(OK, "%d proposals are in hand", len(live))
	}
	return err
}

func (e *exam) dumps(context.Context) error {
	c := e.config
	if x, err := index.Open(c.Data); err == nil {
		defer x.Close()
		if err := c.CheckIndex(x.Source.Wiki, x.Target.Wiki); err != nil {
			return fmt.Errorf("%w; set data to another folder", err)
		}
		e.say(OK, "those of %s are indexed", x.Source.Date)
	}
	dir, download := c.DumpFolder()
	if dir == "" {
		e.say(Warning, "there is no source of dumps, so only new and much wanted red links are found; "+
			"set dumps.dir or dumps.download")
		return nil
	}
	also := map[string][]string{c.Source.Name: {dump.Langlinks}}
	for _, wiki := range []string{c.Source.Name, c.Target.Name} {
		set, err := dump.Find(dir, wiki, also[wiki]...)
		switch {
		case err != nil && download:
			e.say(OK, "the next run downloads %s from %s", wiki, c.Dumps.URL)
			e.dumpBytes = fullDumps
		case err != nil:
			e.say(Problem, "%v; check dumps.dir, and on Toolforge that the job has \"mount: all\"", err)
		default:
			e.dump(set)
		}
	}
	return nil
}

func (e *exam) dump(set *dump.Set) {
	for _, file := range set.Files {
		e.dumpBytes += file.Size
	}
	if date, err := time.Parse("20060102", set.Date); err == nil && time.Since(date) > staleDump {
		e.say(Warning, "the newest complete dump of %s is of %s; does %s still get new ones?",
			set.Wiki, set.Date, filepath.Dir(set.Dir))
	} else {
		e.say(OK, "%s of %s is in %s", set.Wiki, set.Date, set.Dir)
	}
}

// need scales a figure for the largest wikis down to the dumps at hand.
func (e *exam) need(least, full float64) float64 {
	return max(least, full*min(1, float64(e.dumpBytes)/fullDumps))
}

func (e *exam) disk(context.Context) error {
	// The folder is made by the first run, inside the nearest one that exists.
	dir, err := filepath.Abs(e.config.Data)
	if err != nil {
		return err
	}
	for _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) && dir != filepath.Dir(dir); _, err = os.Stat(dir) {
		dir = filepath.Dir(dir)
	}
	probe, err := os.CreateTemp(dir, "doctor")
	if err != nil {
		return fmt.Errorf("cannot write in the data folder: %w", err)
	}
	if err := errors.Join(probe.Close(), os.Remove(probe.Name())); err != nil {
		return err
	}
	need := e.need(leastDisk, fullDisk)
	if _, download := e.config.DumpFolder(); download {
		need += float64(e.dumpBytes)
	}
	e.enough(freeDisk(dir), need, "free in "+dir, "make room, or set data to another folder")
	return nil
}

func (e *exam) memory(context.Context) error {
	e.enough(memoryLimit(), e.need(leastMemory, fullMemory), "for this process", "on Toolforge, raise mem in jobs.yaml")
	return nil
}

// enough only warns, since the need is an estimate.
func (e *exam) enough(have, need float64, where, advice string) {
	switch {
	case have < 0:
		e.say(Warning, "not measured on this system; about %.1f GiB are needed", need/gib)
	case have < need:
		e.say(Warning, "%.1f GiB %s, and about %.1f are needed; %s", have/gib, where, need/gib, advice)
	default:
		e.say(OK, "%.1f GiB %s, and about %.1f are needed", have/gib, where, need/gib)
	}
}
