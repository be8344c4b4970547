package proposal

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

var now = time.Date(2026, 3, 1, 2, 0, 0, 0, time.UTC)

// approved has one article that is edited and one that waits.
func approved() *Proposal {
	p := From(answer.Answer{Kind: answer.Template, Title: "Ар", Match: "Ar"}, now)
	p.Articles, p.ChangesFor = []Article{{Title: "Готова", Revision: 1}, {Title: "Чекає", Revision: 2}}, "Ar"
	p.Decide(Decision{Verdict: Approve, User: "Pat"}, now)
	p.Articles[0].Edited, p.Articles[0].Final = true, true
	return p
}

func TestWhatEachActionLeaves(t *testing.T) {
	decide := func(decisions ...Decision) func(*Proposal) {
		return func(p *Proposal) {
			for _, d := range decisions {
				p.Decide(d, now)
			}
		}
	}
	for name, c := range map[string]struct {
		act    func(*Proposal)
		status Status
		due    bool
		misled int
	}{
		"nothing":         {decide(), Approved, true, 0},
		"a second yes":    {decide(Decision{Verdict: Approve}), Approved, true, 0},
		"a no":            {decide(Decision{Verdict: Reject}), Rejected, false, 1},
		"an undo":         {decide(Decision{Verdict: Undo}), Held, false, 1},
		"an undo and yes": {decide(Decision{Verdict: Undo}, Decision{Verdict: Approve}), Approved, true, 0},
		"a correction":    {decide(Decision{Verdict: Approve, Correction: "Other"}), Approved, false, 1},
		"a redirect":      {decide(Decision{Verdict: Approve, Method: Redirect}), Approved, false, 0},
		"a hold":          {func(p *Proposal) { p.PutOnHold(Note{Cause: Gap}, now) }, Held, false, 0},
		"a revert":        {func(p *Proposal) { p.NoteRevert("Готова", "", 0, now) }, Held, false, 0},
		"a young finding": {func(p *Proposal) { p.Wait = now }, Approved, false, 0},
	} {
		p := approved()
		c.act(p)
		if p.Status != c.status || p.Due(p.Articles[1]) != c.due || p.Due(p.Articles[0]) || len(p.Misled()) != c.misled {
			t.Errorf("%s: %s, with the articles %+v", name, p.Status, p.Articles)
		}
	}
}

func TestHowLongARowIsShown(t *testing.T) {
	p := From(answer.Answer{Title: "Ар"}, now)
	p.Decide(Decision{Verdict: Reject}, now)
	misleading := approved()
	misleading.Decide(Decision{Verdict: Reject}, now)
	if later := now.Add(UndoPeriod); !p.Shown(now) || p.Shown(later) || !misleading.Shown(later) || misleading.Shown(now.Add(Patience)) {
		t.Error("a rejection stays for some days, and longer while an article holds its link")
	}
	batched := approved()
	if batched.Batch = 1; batched.Shown(now) {
		t.Error("a batch's title has a row")
	}
	if batched.NoteRevert("Готова", "", 0, now); !batched.Shown(now) {
		t.Error("a batch's title has no row after a revert")
	}
}

func TestAFloodCrowdsNoEditorOut(t *testing.T) {
	remarks := Remarks{}.With(Remark{Text: "first", Trusted: true})
	for i := range 1000 {
		remarks = remarks.With(Remark{Text: fmt.Sprint(i, strings.Repeat("я", 5000))})
	}
	if len(remarks) != 1+maxUntrusted || remarks[0].Text != "first" || len(remarks[1].Text) > 2*maxUntrustedLetters+3 {
		t.Errorf("%d remarks are kept", len(remarks))
	}
	if archived := remarks.Archived(); len(archived) != 1 {
		t.Errorf("the archive keeps %v", archived)
	}
}
