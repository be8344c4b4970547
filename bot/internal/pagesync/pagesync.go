// Package pagesync keeps the store and the bot's pages on the wiki in step. [Read]
// takes the editors' decisions from the pages' histories into the store, and
// [Publish] draws the pages from the store. Neither keeps anything between calls.
//
// The wiki's history is the record. Each revision that the bot saves is stamped
// with its store's name and count of saves, and a store that meets a stamp it
// did not make refuses to write, until [Recover] has rebuilt it from the pages.
//
// A page is known by its id, so one that is moved, or left behind by a change of
// review.page, is still read.
//
// Every step is safe against a kill, because each is saved before the next
// begins, and each can be repeated:
//
//  1. A page's new revisions, the decisions in them and how far it has been read
//     are saved in one transaction.
//  2. A page is saved on top of the last revision read, and not at all if it
//     already holds the text. If a reply is lost, the bot learns of its own edit
//     as of any other, by reading the history.
//  3. A closed proposal keeps its page until a revision without its row has been
//     read, so a mark made at the last moment is still found.
//  4. A proposal is settled only after its archive has been saved.
package pagesync

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
)

// The names of pages under the index.
const (
	GadgetPage  = "gadget.js"
	BatchesPage = "Batches"

	archivePrefix = "Archive "
	ledgerPrefix  = "page " // of the store's keys
)

var (
	// rowPages hold rows, and readPages are the others whose history is read.
	rowPages  = regexp.MustCompile(`^(?:(?:Wikidata |Upkeep |Sample \d+-)?\d+|Batches)$`)
	readPages = regexp.MustCompile(`^(?:|Archive \d+|Batch \d+/\d+|Wanted(?:/.+)?|Pairs|Leave alone)$`)
)

// isRead reports whether the bot reads the history of the page with some name.
func isRead(name string) bool { return rowPages.MatchString(name) || readPages.MatchString(name) }

// A ledger is one page of the wiki, and how far it has been read.
type ledger struct {
	review.Ledger
	ID    int64  `json:"id"`
	Title string `json:"title"`
	Name  string `json:"name"` // under the index; "" for the index itself
	// Left is when the page ceased to be the one that has that name, and LeftBehind
	// means that the name moved rather than the page.
	Left       time.Time `json:"left,omitzero"`
	LeftBehind bool      `json:"left_behind,omitempty"`
	Rows       int       `json:"rows,omitempty"` // of an archive, as it was drawn
}

func (l *ledger) key() string { return fmt.Sprint(ledgerPrefix, l.ID) }

func (l *ledger) isList() bool { return l.Name == review.PairsPage || l.Name == review.LeaveAlonePage }

// archiveNumber is 0 for a page that is no archive.
func archiveNumber(name string) int {
	digits, ok := strings.CutPrefix(name, archivePrefix)
	if number, _ := strconv.Atoi(digits); ok {
		return number
	}
	return 0
}

// A sync is the state of one call: the store's part that it has loaded, and the
// pages as it has seen them.
type sync struct {
	*job.Job
	ledgers  map[int64]*ledger
	live     []*proposal.Proposal
	identity identity

	pages map[string]mwapi.Page // those that exist, by name
	stops map[string]mwapi.Page
	users map[string]mwapi.User

	only                   string // starts the names of the pages that a dry run prints
	decided, saves, closed int
}

func load(ctx context.Context, j *job.Job) (*sync, error) {
	s := &sync{Job: j, ledgers: map[int64]*ledger{}, users: map[string]mwapi.User{}}
	stored, err := store.GetAll[ledger](ctx, j.Store, ledgerPrefix)
	if err != nil {
		return nil, err
	}
	for _, l := range stored {
		s.ledgers[l.ID] = l
	}
	if s.live, err = j.Store.Live(ctx); err != nil {
		return nil, err
	}
	return s, s.loadIdentity(ctx)
}

// Title gives the title of a page under the index, or of the index for "".
func Title(style *review.Style, name string) string {
	return strings.TrimSuffix(style.Index+"/"+name, "/")
}

func (s *sync) nameOf(title string) string {
	return strings.TrimPrefix(strings.TrimPrefix(title, s.Style.Index), "/")
}

func (s *sync) title(name string) string { return Title(s.Style, name) }

// current is the ledger of the page that has a name now, or nil if there is none.
func (s *sync) current(name string) *ledger { return s.ledgers[s.pages[name].ID] }

// on lists the proposals that are assigned to a page.
func (s *sync) on(name string) []*proposal.Proposal {
	return proposal.Where(s.live, func(p *proposal.Proposal) bool { return p.Page == name && name != "" })
}

// rowPageNames lists the pages that hold rows, or are about to.
func (s *sync) rowPageNames() []string {
	names := map[string]bool{}
	for _, l := range s.ledgers {
		names[l.Name] = l.Left.IsZero() && l.Drawn != 0 || names[l.Name]
	}
	for _, p := range s.live {
		names[p.Page] = true
	}
	maps.DeleteFunc(names, func(name string, kept bool) bool { return !kept || !rowPages.MatchString(name) })
	prefix := func(name string) string { return strings.TrimRight(name, "0123456789") }
	return slices.SortedFunc(maps.Keys(names), func(a, b string) int {
		return cmp.Or(cmp.Compare(prefix(a), prefix(b)), cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
	})
}

// save stores an update along with some ledgers.
func (s *sync) save(ctx context.Context, u proposal.Update, ledgers ...*ledger) error {
	for _, l := range ledgers {
		u.Add(proposal.Update{Settings: map[string]any{l.key(): l}})
	}
	return s.Store.Save(ctx, u)
}

func (s *sync) forget(ctx context.Context, u proposal.Update, l *ledger) error {
	delete(s.ledgers, l.ID)
	u.Add(proposal.Update{Settings: map[string]any{l.key(): nil}})
	return s.Store.Save(ctx, u)
}
