// Package nighttest lets tests run nights on answers of their own, in the matcher's place.
package nighttest

import (
	"context"
	"iter"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/batch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// A Feed gives its answers in order. Its functions are optional.
type Feed struct {
	Answers []answer.Answer
	// Batchable are the answers of the class Version.
	Batchable []answer.Answer
	// OnChanges is called between a night's reading of the pages and its publishing.
	OnChanges func()
	OnRefresh func() error
}

func (*Feed) Open(context.Context) bool { return true }

func (f *Feed) Refresh(context.Context, []answer.Verdict) (bool, error) {
	if f.OnRefresh == nil {
		return false, nil
	}
	return false, f.OnRefresh()
}

func (f *Feed) ReadChanges(context.Context) error {
	if f.OnChanges != nil {
		f.OnChanges()
	}
	return nil
}

func (f *Feed) RedLinks(_ context.Context, wanted func(answer.Answer) bool) iter.Seq2[answer.Answer, error] {
	return each(f.Answers, func(a answer.Answer) bool { return a.Kind != answer.Connect && wanted(a) })
}

func (f *Feed) Unconnected(_ context.Context, wanted func(answer.Answer) bool) iter.Seq2[answer.Answer, error] {
	return each(f.Answers, func(a answer.Answer) bool { return a.Kind == answer.Connect && wanted(a) })
}

func (f *Feed) Strong(
	_ context.Context, class batch.Class, wanted func(answer.Answer) bool,
) iter.Seq2[answer.Answer, error] {
	return each(f.Batchable, func(a answer.Answer) bool { return class == batch.Version && wanted(a) })
}

func (*Feed) Stored() (*matcher.Matcher, *matcher.Answers) { return nil, nil }

func each(answers []answer.Answer, wanted func(answer.Answer) bool) iter.Seq2[answer.Answer, error] {
	return func(yield func(answer.Answer, error) bool) {
		for _, a := range answers {
			if wanted(a) && !yield(a, nil) {
				return
			}
		}
	}
}
