package index

import (
	"context"
	"fmt"
	"sync"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
)

// longestDump is the most that one dump's tables lie apart. Wikimedia writes
// them within days, and its dumps are eleven days apart or more.
const longestDump = 7 * 24 * time.Hour

// tables are one wiki's dumps, as a build reads them.
type tables struct {
	*dump.Set
	calendar *calendar
}

// read opens a table for rows, which binds the columns and loops over them.
func (t tables) read(ctx context.Context, table string, rows func(*sqldump.Reader)) error {
	r, err := t.Open(ctx, table)
	if err != nil {
		return err
	}
	defer r.Close()
	rows(r)
	if !r.Completed.IsZero() {
		t.calendar.Lock()
		defer t.calendar.Unlock()
		t.calendar.days[fmt.Sprint(t.Files[table])] = r.Completed
	}
	return r.Err()
}

// optional binds a column that old dumps lack, and that then reads as NULL.
func optional(r *sqldump.Reader, bind func(column string) *sqldump.Value, column string) *sqldump.Value {
	if r.Has(column) {
		return bind(column)
	}
	return &sqldump.Value{}
}

// checkOneDate refuses files named "latest" that were copied while Wikimedia
// was replacing them. Only their last lines tell.
func (t tables) checkOneDate() error {
	if t.Date != dump.Latest {
		return nil
	}
	for _, older := range dump.Tables {
		for _, newer := range dump.Tables {
			from, to := t.calendar.days[fmt.Sprint(t.Files[older])], t.calendar.days[fmt.Sprint(t.Files[newer])]
			if !from.IsZero() && to.Sub(from) > longestDump {
				return fmt.Errorf("%s was dumped on %s, but %s on %s: fetch all tables from one dated folder",
					t.Files[older].Path, from.Format(time.DateOnly), t.Files[newer].Path, to.Format(time.DateOnly))
			}
		}
	}
	return nil
}

// A calendar has the day on which each file read so far was dumped. It travels
// in the stages' files, since a later run does not read their dumps again.
type calendar struct {
	sync.Mutex
	days map[string]time.Time
}

func (c *calendar) store(w *datadir.Writer) {
	c.Lock()
	defer c.Unlock()
	w.JSON("days", c.days)
}

func (c *calendar) load(f *datadir.File) {
	c.Lock()
	defer c.Unlock()
	f.JSON("days", &c.days)
}
