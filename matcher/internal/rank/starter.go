package rank

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/binary"
	"io"
	"strings"
	"sync"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/boost"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// starterFile holds little-endian numbers only: the [Layout], scale, shift and
// trees. docs/matching.md tells how it is made.
//
//go:embed starter.bin
var starterFile []byte

// Layout identifies the list of features that weights were trained on.
func Layout() uint32 {
	var names []string
	for _, f := range features.Features {
		names = append(names, f.Name)
	}
	return title.Key([]byte(strings.Join(names, "\n")))
}

type starterHead struct {
	Layout       uint32
	Scale, Shift float32
}

// Starter gives the built-in weights. They use only features that pages fetched
// live have, and suit any pair of languages about which little has been learned.
var Starter = sync.OnceValue(func() *Weights {
	var head starterHead
	n, err := binary.Decode(starterFile, binary.LittleEndian, &head)
	if err != nil || head.Layout != Layout() {
		return &Weights{Scale: 1, Shift: -5} // stale, which a test reports: propose nothing
	}
	forest := make(boost.Forest, len(starterFile[n:])/binary.Size(boost.Tree{}))
	_ = binary.Read(bytes.NewReader(starterFile[n:]), binary.LittleEndian, forest) // it was sized to fit
	return &Weights{Forest: forest, Scale: head.Scale, Shift: head.Shift}
})

// Untrained gives the starter weights for use as they are. Nothing then tells
// how many titles have no match, so they assume the most.
func Untrained() *Weights {
	w := *Starter()
	w.Shift, w.untrained = w.Shift+noMatchShift(mostNoMatch, 0), true
	return &w
}

// TrainStarter fits one set of weights to several wikis, and writes them in the
// format of the built-in ones.
func TrainStarter(ctx context.Context, to io.Writer, sets []TrainingSet) error {
	var all TrainingSet
	var samples []sample
	for _, c := range sets {
		more, _, err := c.describeInFolds(ctx)
		if err != nil {
			return err
		}
		samples, all.Examples = append(samples, more...), append(all.Examples, c.Examples...)
	}
	fitted, held := split(samples)
	w, _, err := all.fit(ctx, fitted, held, true)
	if err != nil {
		return err
	}
	if err := binary.Write(to, binary.LittleEndian, starterHead{Layout(), w.Scale, w.Shift}); err != nil {
		return err
	}
	return binary.Write(to, binary.LittleEndian, w.Forest)
}
