package batch

import (
	"context"
	"flag"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

var long = flag.Bool("long", false, "simulate 500,000 titles")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The values are those of the beta distribution's 95th percentile.
func TestBound(t *testing.T) {
	for _, c := range []struct {
		errors, sample int
		want           float64
	}{{0, 300, 0.009936}, {0, 59, 0.049508}, {1, 100, 0.046560}, {5, 100, 0.102253}, {10, 10, 1}} {
		if got := Bound(c.errors, c.sample); math.Abs(got-c.want) > 1e-5 {
			t.Errorf("%d in %d: %f, want %f", c.errors, c.sample, got, c.want)
		}
	}
}

// The real draw, with a new seed each time, on a batch in which 3% are wrong.
func TestABadBatchIsSeldomReleased(t *testing.T) {
	trials, settings := 100, config.Default().Batch
	if *long {
		trials = 2000
	}
	items := make([]store.Item, 2000)
	for i := range items {
		items[i].Title, items[i].Place = fmt.Sprint("Title ", i), i
	}
	released, drawn := 0, 0
	for seed := range trials {
		errors := 0
		for _, item := range shuffled(items, fmt.Sprint(seed))[:settings.Sample] {
			if item.Place < len(items)*3/100 { // all at the start, as an unfair draw would miss
				errors++
			}
		}
		if drawn += errors; Bound(errors, settings.Sample) <= settings.MaxError {
			released++
		}
	}
	share := float64(drawn) / float64(trials*settings.Sample)
	t.Logf("released in %d of %d trials; %.2f%% of the samples were wrong", released, trials, 100*share)
	if released*20 >= trials || math.Abs(share-0.03) > 0.005 {
		t.Fail()
	}
}

// A simulation is a store and a clock, with no wiki: every answer passes the check.
type simulation struct {
	Keeper
	t      *testing.T
	now    time.Time
	titles int
	edits  int64
}

func simulate(t *testing.T, titles int, settings config.Batch) *simulation {
	s := &simulation{t: t, now: time.Unix(1e9, 0), titles: titles}
	c := config.Default()
	c.Data, c.Batch = t.TempDir(), settings
	st, err := store.Open(t.Context(), c)
	must(t, err)
	t.Cleanup(func() { st.Close() })
	style := &review.Style{Messages: message.New("en", "en"), Profile: profile.Builtin("uk"), Target: "en", Index: "User:Bot"}
	s.Job = &job.Job{Config: c, Store: st, Style: style, Now: func() time.Time { return s.now }}
	s.Admit = func(_ context.Context, answers []answer.Answer) (admission verify.Admission, _ error) {
		for _, a := range answers {
			p := proposal.From(a, s.now)
			p.Articles = []proposal.Article{{Title: a.Linkers[0]}}
			admission.Proposals = append(admission.Proposals, p)
		}
		return admission, nil
	}
	return s
}

func (s *simulation) candidates(_ context.Context, class Class, wanted func(answer.Answer) bool) iter.Seq2[answer.Answer, error] {
	return func(yield func(answer.Answer, error) bool) {
		for i := 0; i < s.titles && class == Version; i++ {
			a := answer.Answer{Title: fmt.Sprint("Червона назва ", i), Match: fmt.Sprint("Red title ", i), Kind: answer.Template}
			if a.Linkers = []string{fmt.Sprint("Стаття про ", i)}; wanted(a) && !yield(a, nil) {
				return
			}
		}
	}
}

func (s *simulation) row() *proposal.Proposal {
	s.t.Helper()
	must(s.t, s.Judge(s.t.Context()))
	rows, err := s.Store.BatchRows(s.t.Context())
	must(s.t, err)
	return rows[len(rows)-1]
}

func (s *simulation) decide(verdict proposal.Verdict, proposals ...*proposal.Proposal) {
	u := proposal.Update{Proposals: proposals}
	for _, p := range proposals {
		u.Decisions = append(u.Decisions, p.Decide(proposal.Decision{Verdict: verdict, User: "Editor", Time: s.now}, s.now))
	}
	must(s.t, s.Store.Save(s.t.Context(), u))
}

// start freezes a batch and draws its sample, or gives nil if there are too few titles.
func (s *simulation) start() []*proposal.Proposal {
	ctx := s.t.Context()
	frozen, err := s.Freeze(ctx, s.candidates, func(answer.Answer) bool { return true })
	if must(s.t, err); !frozen {
		return nil
	}
	row := s.row()
	row.Plan.Seed = int64(row.Batch)
	must(s.t, s.Store.Save(ctx, proposal.Update{Proposals: []*proposal.Proposal{row}}))
	_, err = s.Draw(ctx)
	must(s.t, err)
	sample, err := s.Store.Sample(ctx, row.Batch)
	must(s.t, err)
	return sample
}

// day makes as many edits as the batch is allowed, and returns their proposals.
func (s *simulation) day() (done []*proposal.Proposal) {
	s.now = s.now.Add(24 * time.Hour)
	for ctx := s.t.Context(); ; {
		allowance, err := s.Allowance(ctx)
		must(s.t, err)
		taken, more, err := s.Take(ctx, allowance)
		if must(s.t, err); !more {
			return done
		}
		u := proposal.Update{Proposals: taken}
		for _, p := range taken {
			s.edits++
			u.Edits = append(u.Edits, proposal.Edit{Proposal: p.ID, Article: p.Articles[0].Title, Revision: s.edits, Time: s.now})
			p.Close(proposal.Done, s.now, time.Hour)
			p.Settle()
		}
		must(s.t, s.Store.Save(ctx, u))
		done = append(done, taken...)
	}
}

func TestTitlesForEachDecision(t *testing.T) {
	titles, settings := 6000, config.Batch{Enabled: true, Size: 3000, Sample: 45, MaxError: 0.07, DailyEdits: 1000}
	if *long {
		titles, settings = 500_000, config.Default().Batch
		settings.Enabled, settings.DailyEdits = true, 5000
	}
	s := simulate(t, titles, settings)
	decisions, finished, largestPage := 0, 0, 0
	for sample := s.start(); sample != nil; sample = s.start() {
		pages, err := s.Pages(t.Context())
		must(t, err)
		for _, page := range pages {
			largestPage = max(largestPage, len(page.Text))
		}
		s.decide(proposal.Approve, sample...)
		s.decide(proposal.Approve, s.row())
		decisions, finished = decisions+len(sample)+1, finished+len(sample)
		for s.row().Status == proposal.Approved {
			today := len(s.day())
			if finished += today; today > settings.DailyEdits || today == 0 {
				t.Fatalf("%d edits in a day", today)
			}
		}
	}
	file, err := os.Stat(s.Config.StorePath())
	must(t, err)
	t.Logf("%d titles for %d decisions: %.1f each. The largest page has %d bytes, and the store %d for each title",
		finished, decisions, float64(finished)/float64(decisions), largestPage, file.Size()/int64(titles))
	if finished != titles || finished < 50*decisions || largestPage > bytesPerPage+10_000 || file.Size() > 2000*int64(titles) {
		t.Fail()
	}
}

var small = config.Batch{Enabled: true, Size: 400, Sample: 30, MaxError: 0.1, DailyEdits: 100}

func TestAFailedSampleIsNeverRedrawn(t *testing.T) {
	s := simulate(t, 400, small)
	sample := s.start()
	// A slip that is taken back costs nothing.
	s.decide(proposal.Reject, sample[0])
	if s.row().Plan.Ended {
		t.Fatal("one fresh rejection ended the batch")
	}
	sample[0].Objectors = nil
	s.decide(proposal.Approve, sample[:len(sample)-1]...)
	if row := s.row(); row.Plan.Passed || row.Plan.Errors != 0 {
		t.Errorf("with one row undecided: %+v", row.Plan)
	}
	s.decide(proposal.Reject, sample[len(sample)-1])
	if row := s.row(); row.Plan.Passed || !strings.Contains(s.Style.Page([]*proposal.Proposal{row}), "has failed") {
		t.Fatalf("%+v", row.Plan)
	}
	s.now = s.now.Add(proposal.UndoPeriod)
	if row := s.row(); row.Cause != proposal.SampleFailed {
		t.Fatalf("%+v", row.Plan)
	}
	s.decide(proposal.Approve, s.row())
	if len(s.day()) > 0 || s.row().Pending() || s.start() != nil {
		t.Error("the batch came back")
	}
	if known, _ := s.Store.Known(t.Context(), s.now); len(known) > len(sample)+1 {
		t.Errorf("%d titles are still kept from rows of their own", len(known))
	}
}

func TestRevertsHalt(t *testing.T) {
	s := simulate(t, 400, small)
	s.decide(proposal.Approve, s.start()...)
	s.decide(proposal.Approve, s.row())
	done := s.day()
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(done), func(i, j int) { done[i], done[j] = done[j], done[i] })
	// The bound is 9.5%, of 100 titles.
	for i, p := range done[:10] {
		if s.row().Status != proposal.Approved {
			t.Fatalf("halted after %d reverts", i)
		}
		revert := p.NoteRevert(p.Articles[0].Title, "Editor", 0, s.now)
		must(t, s.Store.Save(t.Context(), proposal.Update{Proposals: done[i : i+1], Decisions: []proposal.Decision{revert}}))
	}
	row := s.row()
	if row.Status != proposal.Held || len(s.day()) > 0 || !strings.Contains(s.Style.Page([]*proposal.Proposal{row}), "were reverted than") {
		t.Fatalf("%s: %+v", row.Status, row.Plan)
	}
	if s.decide(proposal.Approve, row); s.row().Status != proposal.Approved || len(s.day()) != small.DailyEdits {
		t.Error("it does not go on when it is released again")
	}
}

// Anyone can revert, so that must not throw the editors' work away.
func TestARevertInTheSampleOnlyHalts(t *testing.T) {
	s := simulate(t, 400, small)
	sample := s.start()
	s.decide(proposal.Approve, sample...)
	s.decide(proposal.Approve, s.row())
	sample[0].NoteRevert(sample[0].Articles[0].Title, "192.0.2.1", 0, s.now)
	must(t, s.Store.Save(t.Context(), proposal.Update{Proposals: sample[:1]}))
	if s.now = s.now.Add(2 * proposal.UndoPeriod); s.row().Status != proposal.Held {
		t.Fatal(s.row().Status)
	}
	if s.decide(proposal.Approve, sample[0]); !s.row().Plan.Passed {
		t.Errorf("once the row is confirmed: %+v", s.row().Plan)
	}
}
