package feed

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"reflect"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/apimatch/senses"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/feed/download"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// Refresh brings the index, the model and the stored answers up to the newest
// dumps. Each step does nothing if its result is there, and a step that fails
// leaves the last result to the next.
func (f *Feed) Refresh(ctx context.Context, verdicts []answer.Verdict) (changed bool, _ error) {
	var failures []error
	try := func(doing string, err error) {
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", doing, err))
		}
	}
	c := f.Config
	dir, fetch := c.DumpFolder()
	client := &download.Client{HTTP: http.DefaultClient, BaseURL: c.Dumps.URL, UserAgent: c.UserAgent(), Dir: dir}
	fetched := map[string]string{}
	for _, wiki := range []string{c.Source.Name, c.Target.Name} {
		if fetch && len(failures) == 0 {
			date, err := client.Fetch(ctx, wiki)
			try("downloading the dumps", err)
			fetched[wiki] = date
		}
	}
	// What was opened has been checked whole, but holds memory that indexing needs.
	current, opened := f.current(), f.matcher != nil
	if opened {
		f.matcher.Index.Release()
	}
	built, err := f.index(ctx, dir, opened)
	try("indexing the dumps", err)
	if built || !current {
		f.Close()
		if err := f.remake(ctx, dir, verdicts); !errors.Is(err, index.ErrNoIndex) {
			try("matching the dumps", err)
		}
		if f.matches == nil {
			f.Close()
		}
		changed = f.matches != nil
	}
	try("removing old dumps", f.prune(ctx, client, fetched))
	return changed, errors.Join(failures...)
}

// current reports whether all that is open was made from the present index and settings.
func (f *Feed) current() bool {
	return f.matches != nil && f.connections != nil && f.trained()
}

// prune removes the downloads that are neither the newest nor the indexed ones.
func (f *Feed) prune(ctx context.Context, client *download.Client, fetched map[string]string) (err error) {
	indexed := map[string][]string{}
	if x, err := index.Open(f.Config.Data); err == nil {
		indexed[x.Source.Wiki], indexed[x.Target.Wiki] = []string{x.Source.Date}, []string{x.Target.Date}
		x.Close()
	}
	for wiki, date := range fetched {
		if date != "" {
			err = errors.Join(err, client.Prune(ctx, wiki, append(indexed[wiki], date)...))
		}
	}
	return err
}

func (f *Feed) index(ctx context.Context, dir string, verified bool) (built bool, _ error) {
	if dir == "" {
		return false, nil
	}
	c := f.Config
	result, err := index.Build(ctx, index.Options{
		Dumps: dir, Source: c.Source.Name, Target: c.Target.Name, Data: c.Data,
		RefuseSmaller: true, SkipVerify: verified,
	})
	if result.Built {
		slog.InfoContext(ctx, "indexed new dumps", "source", result.Source.Date, "target", result.Target.Date)
	}
	return result.Built, err
}

func (f *Feed) remake(ctx context.Context, dumps string, verdicts []answer.Verdict) (err error) {
	if f.matcher, err = matcher.Open(ctx, f.Config.Data); err != nil {
		return err
	}
	if err := f.checkWikis(); err != nil {
		return err
	}
	if err = f.train(ctx, present(dumps), verdicts); err != nil {
		err = fmt.Errorf("training: %w", err)
	}
	return errors.Join(err, f.answer(ctx, dumps))
}

func (f *Feed) checkWikis() error {
	return f.Config.CheckIndex(f.matcher.Index.Source.Wiki, f.matcher.Index.Target.Wiki)
}

// answer takes up the matcher's answers, which a read-only one does not make.
func (f *Feed) answer(ctx context.Context, dumps string) error {
	texts := matcher.ConnectOptions{
		Dumps: present(dumps), Source: senses.Texts(f.Source), Target: senses.Texts(f.Target),
	}
	connections, connectErr := f.matcher.Connect(ctx, texts)
	if connectErr == nil {
		f.connections = connections
	} else {
		connectErr = fmt.Errorf("connecting articles: %w", connectErr)
	}
	matches, err := f.matcher.Match(ctx)
	if err == nil {
		f.matches = matches.Given(f.connections)
	}
	return errors.Join(connectErr, err)
}

// trained reports whether the model was made from the present index and the operator's material.
func (f *Feed) trained() bool {
	material, err := materialOf(f.Config)
	last, _ := os.ReadFile(filepath.Join(f.Config.Data, materialFile)) // a missing one stands for none
	return err == nil && f.matcher.Current() && string(last) == material
}

// present is a folder if it exists, and otherwise "". Indexing reports a missing one.
func present(dir string) string {
	if _, err := os.Stat(dir); err != nil {
		return ""
	}
	return dir
}

const materialFile = "trained-with"

// train learns again from a new index, and when the operator's own material
// changes. New verdicts wait for that: a night has too few to be worth it.
func (f *Feed) train(ctx context.Context, dumps string, verdicts []answer.Verdict) error {
	c := f.Config
	material, err := materialOf(c)
	if err != nil || f.trained() {
		return err
	}
	t, err := f.matcher.Train(ctx, matcher.TrainOptions{
		Dictionary: c.Dictionary, Dumps: dumps, Template: c.Template, Verdicts: verdicts, KeepBetter: true,
	})
	if err != nil {
		return err
	}
	if t.KeptOld {
		slog.WarnContext(ctx, "keeping the last model, since the new one is clearly worse", "f1", t.HeldOut.Likely.F1())
	} else {
		slog.InfoContext(ctx, "trained", "pairs", t.Pairs, "verdicts", len(verdicts), "f1", t.HeldOut.Likely.F1())
	}
	return datadir.WriteFile(filepath.Join(c.Data, materialFile), []byte(material))
}

// materialOf sums up the dictionary and the template's description.
func materialOf(c *config.Config) (sum string, _ error) {
	if c.Dictionary != "" {
		text, err := os.ReadFile(c.Dictionary)
		if err != nil {
			return "", fmt.Errorf("%w: dictionary: %w", config.ErrInvalid, err)
		}
		sum = fmt.Sprintf("%x", sha256.Sum256(text))
	}
	if !reflect.DeepEqual(c.Template, profile.Spec{}) {
		sum += fmt.Sprint(c.Template)
	}
	return sum, nil
}
