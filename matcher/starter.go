package matcher

import (
	"context"
	"io"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
)

// TrainStarter writes new starter weights, trained on several wikis. Each is
// posed as knowing next to nothing, and then little, of its language pair.
func TrainStarter(ctx context.Context, to io.Writer, wikis []*Matcher) error {
	var sets []rank.TrainingSet
	for _, m := range wikis {
		whole := redLinkTraining(m.world, knowledge.Base{}, 4500)
		if err := whole.LearnOnward(ctx); err != nil {
			return err
		}
		for i, pairs := range []int{30, 300, 3000} {
			part := whole
			part.Pairs = whole.Pairs[:min(pairs, len(whole.Pairs))]
			part.Examples = nil
			for n := i; n < len(whole.Examples); n += 3 {
				part.Examples = append(part.Examples, whole.Examples[n])
			}
			sets = append(sets, part)
		}
	}
	return rank.TrainStarter(ctx, to, sets)
}
