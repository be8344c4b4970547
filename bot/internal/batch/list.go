package batch

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// A Class is a kind of strong evidence. A batch holds answers of one.
type Class string

const (
	Spelling Class = "spelling" // the red title is a variant spelling of a local article's
	Version  Class = "version"  // each article's own version in the target wiki links to the match
	Wikidata Class = "wikidata" // Wikidata has the red title as a name of the match
	Created  Class = "created"  // a template's local article now exists, and is connected to its foreign one
)

const (
	// leastGain is how many times its sample a batch must be, to be worth releasing.
	leastGain = 3
	// maxArticles bounds one title's articles, and so the list's pages.
	maxArticles = 20
	// A page of the list ends at either of these.
	linesPerPage, bytesPerPage = 1000, 500_000
	// freezeEvery spaces out the searches that find too little, since each reads every answer.
	freezeEvery = 7 * 24 * time.Hour
	searchedKey = "batch search"
)

// Candidates yields the answers of a class that a filter lets through, best
// first. Their Linkers are only the articles that themselves fit the match.
type Candidates func(ctx context.Context, class Class, wanted func(answer.Answer) bool) iter.Seq2[answer.Answer, error]

// Freeze starts a batch, if none is active and some class has enough answers. It
// reports whether it did.
func (k Keeper) Freeze(ctx context.Context, candidates Candidates, wanted func(answer.Answer) bool) (bool, error) {
	rows, err := k.Store.BatchRows(ctx)
	if err != nil || slices.ContainsFunc(rows, isActive) {
		return false, err
	}
	var searched time.Time
	if err := k.Store.Get(ctx, searchedKey, &searched); err != nil || k.Now().Sub(searched).Abs() < freezeEvery {
		return false, err
	}
	number, classes := 1, []Class{Spelling, Version, Wikidata, Created}
	for _, row := range rows {
		number = max(number, row.Batch+1)
	}
	// The classes take turns, so that one whose samples fail does not use up the editors.
	if n := len(rows); n > 0 && rows[n-1].Plan != nil {
		next := slices.Index(classes, Class(rows[n-1].Plan.Class)) + 1
		classes = slices.Concat(classes[next:], classes[:next])
	}
	for _, class := range classes {
		batched, err := k.Store.Batched(ctx, class == Created)
		if err != nil {
			return false, err
		}
		unbatched := func(a answer.Answer) bool { return !batched[a.Title] && wanted(a) }
		items, err := k.gather(ctx, candidates(ctx, class, unbatched))
		if err != nil {
			return false, err
		}
		if len(items) >= min(leastGain*k.Config.Batch.Sample, k.Config.Batch.Size) {
			return true, k.freeze(ctx, number, class, items)
		}
	}
	return false, k.Store.Set(ctx, searchedKey, k.Now())
}

func (k Keeper) gather(ctx context.Context, answers iter.Seq2[answer.Answer, error]) (items []store.Item, _ error) {
	task := progress.Start(ctx, "gathering a batch", int64(k.Config.Batch.Size))
	defer task.Done()
	for a, err := range answers {
		if err != nil {
			return nil, err
		}
		a.Linkers, a.Rivals, a.Misfits = a.Linkers[:min(len(a.Linkers), maxArticles)], nil, nil
		items = append(items, store.Item{State: store.Waiting, Answer: a})
		task.Add(1)
		if len(items) == k.Config.Batch.Size {
			break
		}
	}
	return items, nil
}

func (k Keeper) freeze(ctx context.Context, number int, class Class, items []store.Item) error {
	sum := sha256.New()
	for i := range items {
		items[i].Batch, items[i].Place = number, i+1
		fmt.Fprintln(sum, line(items[i]))
	}
	now, c := k.Now(), k.Config.Batch
	row := &proposal.Proposal{
		Kind: proposal.Batch, Batch: number, Status: proposal.Open, Created: now, Updated: now,
		Title: pagesync.Title(k.Style, review.ListName(number, 1)),
		Match: pagesync.Title(k.Style, fmt.Sprintf("Sample %d-1", number)),
		Plan: &proposal.Plan{
			Class: string(class), Size: len(items), Pages: len(paginate(items)),
			Digest: fmt.Sprintf("%x", sum.Sum(nil)),
			Sample: c.Sample, MaxError: c.MaxError,
		},
	}
	return k.Store.SaveItems(ctx, proposal.Update{Proposals: []*proposal.Proposal{row}}, items)
}

// line is an item as the list shows it, and as its digest covers it.
func line(item store.Item) string {
	return fmt.Sprintf("%d\t%s\t%s\t%s", item.Place, item.Title, cmp.Or(item.Local, item.Match),
		strings.Join(item.Linkers, " | "))
}

func paginate(items []store.Item) (pages [][]store.Item) {
	start, size := 0, 0
	for i, item := range items {
		size += len(line(item))
		if i+1-start == linesPerPage || size >= bytesPerPage || i == len(items)-1 {
			pages, start, size = append(pages, items[start:i+1]), i+1, 0
		}
	}
	return pages
}

// Pages writes the active batch's list. A fifth column tells which titles were
// drawn, skipped in the draw, or struck out.
func (k Keeper) Pages(ctx context.Context) (pages []pagesync.Page, _ error) {
	row, err := k.Active(ctx)
	if err != nil || row == nil {
		return nil, err
	}
	items, err := k.Store.Items(ctx, row.Batch)
	for n, page := range paginate(items) {
		lines := make([]string, len(page))
		for i, item := range page {
			lines[i] = line(item)
			if item.State == store.Sampled || item.State == store.Skipped || item.State == store.Struck {
				lines[i] += "\t" + k.Style.Messages.Text("batch-item-"+string(item.State))
			}
		}
		pages = append(pages, pagesync.Page{
			Name: review.ListName(row.Batch, n+1), Text: k.Style.BatchList(row, lines),
			Summary: k.Style.Messages.Text("summary-batch", row.Batch),
		})
	}
	return pages, err
}
