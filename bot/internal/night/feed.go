package night

import (
	"context"
	"iter"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/batch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// A Feed supplies a night's answers.
//
// Its sequences yield explained answers, best first by probability times linking
// articles. The night stops reading when its queue is full, so the work of
// explaining should be done lazily, and only for answers that wanted lets
// through. An error ends a sequence.
type Feed interface {
	// Open takes up the answers that earlier nights stored, which is quick. It
	// reports false if there will be better ones after a refresh.
	Open(ctx context.Context) (ready bool)
	// Refresh brings the answers up to the newest dumps, which may take hours. It
	// gets all the decisions ever made, for training.
	Refresh(ctx context.Context, verdicts []answer.Verdict) (changed bool, err error)
	// ReadChanges adds answers for the red links that are newer than the dumps.
	ReadChanges(ctx context.Context) error

	// RedLinks yields answers of the kinds Template and Local.
	RedLinks(ctx context.Context, wanted func(answer.Answer) bool) iter.Seq2[answer.Answer, error]
	// Unconnected yields answers of the kind Connect.
	Unconnected(ctx context.Context, wanted func(answer.Answer) bool) iter.Seq2[answer.Answer, error]
	// Strong is a [batch.Candidates].
	Strong(ctx context.Context, class batch.Class, wanted func(answer.Answer) bool) iter.Seq2[answer.Answer, error]

	// Stored gives the matcher and its answers, or nil for both.
	Stored() (*matcher.Matcher, *matcher.Answers)
}
