package night

import (
	"context"
	"iter"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// A Source supplies a night's answers.
//
// Both methods yield explained answers, best first by probability times
// linking articles. The night stops reading when its queue is full, so the
// work of explaining should be done lazily, and only for answers that wanted
// lets through. An error ends the sequence; the night publishes what it has
// and then reports the error.
type Source interface {
	// RedLinks yields answers of the kinds Template and Local. The night asks
	// the wiki which pages link to a title, and puts Linkers first among them.
	RedLinks(ctx context.Context, wanted Filter) iter.Seq2[answer.Answer, error]
	// Unconnected yields answers of the kind Connect.
	Unconnected(ctx context.Context, wanted Filter) iter.Seq2[answer.Answer, error]
}

// A Filter says whether an answer, not yet explained, could be proposed: it is
// sure enough, and its title is new to the store. It makes no request.
type Filter func(answer.Answer) bool

// A Supplier prepares the Source. The night calls it at most once, after it
// has read the editors' latest decisions, and gives it all the decisions ever
// made, for training.
type Supplier func(ctx context.Context, verdicts []answer.Verdict) (Source, error)
