package rank

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/binary"
	"hash/crc32"
	"io"
	"strings"
	"sync"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/boost"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// starterFile holds little-endian numbers only: a [starterHead], the
// [fingerprint] of the features, and the trees. docs/matching.md tells how it is made.
//
//go:embed starter.bin
var starterFile []byte

type starterHead struct {
	Names        uint32 // a hash of the features' names
	Scale, Shift float32
}

func featureNames() uint32 {
	var names []string
	for _, f := range features.Features {
		names = append(names, f.Name)
	}
	return title.Key([]byte(strings.Join(names, "\n")))
}

// Version identifies the features that weights are trained on. A change to any
// of them calls for new starter weights, and thus changes the version.
func Version() uint32 { return featureNames() ^ crc32.ChecksumIEEE(starterFile) }

// readStarter gives no weights if they were made for another list of features.
func readStarter() (w *Weights, fingerprint []float32) {
	var head starterHead
	r, fingerprint := bytes.NewReader(starterFile), make([]float32, features.Width)
	if binary.Read(r, binary.LittleEndian, &head) != nil || head.Names != featureNames() ||
		binary.Read(r, binary.LittleEndian, fingerprint) != nil {
		return nil, nil
	}
	forest := make(boost.Forest, r.Len()/binary.Size(boost.Tree{}))
	_ = binary.Read(r, binary.LittleEndian, forest) // it was sized to fit
	return &Weights{Forest: forest, Calibration: Calibration{Scale: head.Scale, Shift: head.Shift}}, fingerprint
}

// Starter gives the built-in weights. They use only features that pages fetched
// live have, and suit any pair of languages about which little has been learned.
var Starter = sync.OnceValue(func() *Weights {
	if w, _ := readStarter(); w != nil {
		return w
	}
	return &Weights{Calibration: Calibration{Scale: 1, Shift: RuledOut}} // stale, which a test reports: propose nothing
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
		folds, _, err := c.learnInFolds(ctx)
		if err != nil {
			return err
		}
		more, err := c.pose(ctx, folds)
		if err != nil {
			return err
		}
		samples, all.Examples = append(samples, more...), append(all.Examples, c.Examples...)
	}
	fitted, held := split(samples)
	w, _, err := all.fit(ctx, fitted, held, subgraphTrees, true)
	if err != nil {
		return err
	}
	sums, err := fingerprint(ctx)
	for _, part := range []any{starterHead{featureNames(), w.Scale, w.Shift}, sums, w.Forest} {
		if err == nil {
			err = binary.Write(to, binary.LittleEndian, part)
		}
	}
	return err
}
