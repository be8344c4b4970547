package index

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
)

// Options says what to index, and where.
type Options struct {
	Dumps          string // a flat folder or a Wikimedia tree
	Source, Target string // database names
	Data           string

	// RefuseSmaller keeps the present index, with [ErrSmaller], if the new
	// dumps have lost over a fifth of its articles, links or pairs. It also
	// keeps it, without an error, while only older dumps are to be found.
	RefuseSmaller bool
	// SkipVerify takes an index of these very dumps as it is, unread. Otherwise
	// its checksums are checked, and a damaged one is built again.
	SkipVerify bool
}

// leastPercentKept is the least that a new dump must have of each old count.
const leastPercentKept = 80

// ErrSmaller is the refusal of [Options.RefuseSmaller].
var ErrSmaller = errors.New("the dump is suspiciously small")

// A Result describes the index that [Build] leaves.
type Result struct {
	About
	// Built is false if the index was left as it was.
	Built bool
}

// Build brings the data folder's index up to the newest complete dumps. It
// waits for other writers. Whatever fails, the previous index stays as it was,
// and the next call goes on from the last finished stage.
func Build(ctx context.Context, o Options) (Result, error) {
	sets, err := o.find()
	if err != nil {
		return Result{}, err
	}
	return o.update(ctx, sets)
}

// rebuild builds an unusable index again from its own dumps. If it cannot tell
// which they were, or they are gone, it returns the fault.
func rebuild(ctx context.Context, dataDir string, fault error) error {
	var about About
	if datadir.Peek(filepath.Join(dataDir, FileName), "about", &about) != nil {
		return fault
	}
	source, sourceErr := dump.Find(about.Source.Dir, about.Source.Wiki, dump.Langlinks)
	target, targetErr := dump.Find(about.Target.Dir, about.Target.Wiki)
	if sourceErr != nil || targetErr != nil {
		return fault
	}
	o := Options{Source: source.Wiki, Target: target.Wiki, Data: dataDir}
	if _, err := o.update(ctx, [2]*dump.Set{source, target}); err != nil {
		return fmt.Errorf("%w; building it again failed: %w", fault, err)
	}
	return nil
}

func (o Options) update(ctx context.Context, sets [2]*dump.Set) (Result, error) {
	ctx, unlock, err := datadir.Acquire(ctx, o.Data)
	if err != nil {
		return Result{}, err
	}
	defer unlock()

	old, current, err := o.present(ctx, sets)
	if err != nil {
		return Result{}, err
	}
	if current {
		removeStages(o.Data)
		old.Source.Skipped, old.Target.Skipped = sets[sourceSide].Skipped, sets[targetSide].Skipped
		return Result{About: old}, nil
	}
	about, err := o.build(ctx, sets, old)
	if err != nil {
		return Result{}, err
	}
	removeStages(o.Data)
	return Result{About: about, Built: true}, nil
}

func (o Options) find() (sets [2]*dump.Set, err error) {
	if o.Source == o.Target {
		return sets, fmt.Errorf("the source and the target are both %q", o.Source)
	}
	if sets[sourceSide], err = dump.Find(o.Dumps, o.Source, dump.Langlinks); err != nil {
		return sets, err
	}
	sets[targetSide], err = dump.Find(o.Dumps, o.Target)
	return sets, err
}

// present describes the folder's index, if it has a usable one, and tells
// whether that can stay.
func (o Options) present(ctx context.Context, sets [2]*dump.Set) (about About, current bool, err error) {
	x, err := Open(o.Data)
	if err == nil {
		defer x.Close()
		about = x.About
		current = maps.Equal(x.Source.Files, sets[sourceSide].Files) &&
			maps.Equal(x.Target.Files, sets[targetSide].Files)
		if o.RefuseSmaller && o.sameWikis(about) {
			current = current || older(sets[sourceSide], x.Source) || older(sets[targetSide], x.Target)
		}
		if current && !o.SkipVerify {
			err = x.Verify(ctx)
		}
	}
	if mendable(err) {
		return about, false, nil
	}
	return about, current, err
}

func (o Options) sameWikis(a About) bool {
	return a.Source.Wiki == o.Source && a.Target.Wiki == o.Target
}

func older(found *dump.Set, indexed Dump) bool {
	return indexed.Date != dump.Latest && found.Date < indexed.Date // "latest" sorts after any date
}

func (o Options) build(ctx context.Context, sets [2]*dump.Set, old About) (About, error) {
	b := newBuild(o.Data, sets)
	defer b.close()
	removeStages(o.Data, b.stages()...)
	if err := b.run(ctx); err != nil {
		return About{}, err
	}
	about, err := b.about()
	if err == nil && o.RefuseSmaller && o.sameWikis(old) {
		if err = shrunk(old.Source, about.Source); err == nil {
			err = shrunk(old.Target, about.Target)
		}
	}
	if err != nil {
		return About{}, err
	}
	return about, b.assemble(ctx, about)
}

func shrunk(old, now Dump) error {
	for _, count := range []struct {
		name     string
		old, now int64
	}{
		{"articles", int64(old.Articles), int64(now.Articles)},
		{"links", old.Links, now.Links},
		{"interlanguage links", int64(old.Anchors), int64(now.Anchors)},
	} {
		if count.now < count.old*leastPercentKept/100 {
			return fmt.Errorf("%w: %s of %s has %d %s, and that of %s had %d; "+
				"if that is right, run \"redlinkbot index\"",
				ErrSmaller, now.Wiki, now.Date, count.now, count.name, old.Date, count.old)
		}
	}
	return nil
}
