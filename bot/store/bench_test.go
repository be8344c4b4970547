package store

import (
	"fmt"
	"io"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// BenchmarkStore does what the commands do with the whole of a store. The larger
// one has had a year of batches: 1,000 edits a day, two for each title.
func BenchmarkStore(b *testing.B) {
	for _, size := range []int{2_000, 200_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			ctx, c := b.Context(), config.Default()
			c.Data = b.TempDir()
			s := open(b, c)
			must(b, s.Save(ctx, history(size)))
			for _, work := range []struct {
				name string
				do   func() error
			}{
				{"Live", func() error { _, err := s.Live(ctx); return err }},
				{"Known", func() error { _, err := s.Known(ctx, now); return err }},
				{"Verdicts", func() error { _, err := s.Verdicts(ctx); return err }},
				{"Tally", func() error { _, _, err := s.Tally(ctx); return err }},
				{"Backlog", func() error { _, err := s.Backlog(ctx); return err }},
				{"Placed", func() error { _, err := s.Placed(ctx); return err }},
				{"BatchRows", func() error { _, err := s.BatchRows(ctx); return err }},
				{"BatchEdits", func() error { _, err := s.BatchEdits(ctx, now.Add(-24*time.Hour)); return err }},
				{"BatchWork", func() error { _, err := s.BatchWork(ctx, 1, time.Time{}); return err }},
				{"Sample", func() error { _, err := s.Sample(ctx, 1); return err }},
				{"Unapplied", func() error { _, err := s.Unapplied(ctx, 1); return err }},
				{"Export", func() error { return s.Export(ctx, io.Discard) }},
				{"OpenCopy", func() error {
					copied, err := OpenCopy(ctx, c)
					must(b, err)
					return copied.Close()
				}},
			} {
				b.Run(work.name, func(b *testing.B) {
					for b.Loop() {
						must(b, work.do())
					}
				})
			}
		})
	}
}

// history makes up proposals that have been carried out, the newest first.
func history(size int) (u proposal.Update) {
	const perDay, watchedDays, sampledOneIn = 500, 30, 60
	for i := range size {
		made := now.AddDate(0, 0, -i/perDay)
		p := proposal.From(answer.Answer{
			Title: fmt.Sprint("Назва статті ", i), Match: fmt.Sprint("Article ", i), Kind: answer.Template,
		}, made)
		p.ID, p.Batch, p.Sample = int64(i+1), 1+i/config.MaxBatchSize, i%sampledOneIn == 0
		approval := proposal.Decision{Verdict: proposal.Approve, User: "Pat", Revision: p.ID, Time: made}
		u.Decisions = append(u.Decisions, p.Decide(approval, made))
		for n := range int64(2) {
			a := proposal.Article{Title: fmt.Sprint("Стаття ", i, n), Revision: 2*p.ID + n, Edited: true, Final: true}
			p.Articles = append(p.Articles, a)
			u.Edits = append(u.Edits,
				proposal.Edit{Proposal: p.ID, Article: a.Title, Revision: a.Revision, User: "Bot", Time: made})
		}
		p.Close(proposal.Done, made, watchedDays*24*time.Hour)
		if !p.Watched(now) {
			p.Settle()
		}
		u.Proposals = append(u.Proposals, p)
	}
	return u
}
