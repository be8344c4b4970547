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
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/apimatch/senses"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/feed/download"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// refresh brings the index, the model and the stored answers up to the newest
// dumps. Each step does nothing if its result is there.
func (s *Supply) refresh(ctx context.Context, verdicts []answer.Verdict) {
	dir, fetch := s.config.DumpFolder()
	if fetch {
		client := &download.Client{HTTP: http.DefaultClient, BaseURL: s.config.Dumps.URL, UserAgent: s.config.UserAgent(), Dir: dir}
		defer s.prune(ctx, client, s.download(ctx, client))
	}
	// Reading the whole index to find damage is too slow for every night.
	s.survive(ctx, "indexing the dumps", s.index(ctx, dir, s.Now().Weekday() == time.Sunday))
	err := s.open(ctx, dir, verdicts)
	if errors.Is(err, datadir.ErrDamaged) && dir != "" {
		s.Close()
		if err = s.index(ctx, dir, true); err == nil {
			err = s.open(ctx, dir, verdicts)
		}
	}
	if err != nil {
		s.Close()
	}
	if !errors.Is(err, index.ErrNoIndex) {
		s.survive(ctx, "matching the dumps", err)
	}
}

// download fetches both wikis' newest dumps, and gives their dates.
func (s *Supply) download(ctx context.Context, client *download.Client) map[string]string {
	fetched := map[string]string{}
	for _, wiki := range []string{s.config.Source.Name, s.config.Target.Name} {
		date, err := client.Fetch(ctx, wiki)
		if s.survive(ctx, "downloading the dumps", err); err != nil {
			break
		}
		fetched[wiki] = date
	}
	return fetched
}

// prune removes the downloads that are neither the newest nor the indexed ones.
func (s *Supply) prune(ctx context.Context, client *download.Client, fetched map[string]string) {
	indexed := map[string][]string{}
	if x, err := index.Open(s.config.Data); err == nil {
		indexed[x.Source.Wiki], indexed[x.Target.Wiki] = []string{x.Source.Date}, []string{x.Target.Date}
		x.Close()
	}
	for wiki, date := range fetched {
		s.survive(ctx, "removing old dumps", client.Prune(ctx, wiki, append(indexed[wiki], date)...))
	}
}

func (s *Supply) index(ctx context.Context, dir string, verify bool) error {
	if dir == "" {
		return nil
	}
	c := s.config
	result, err := index.Build(ctx, index.Options{
		Dumps: dir, Source: c.Source.Name, Target: c.Target.Name, Data: c.Data, RefuseSmaller: true, SkipVerify: !verify,
	})
	if result.Built {
		slog.InfoContext(ctx, "indexed new dumps", "source", result.Source.Date, "target", result.Target.Date)
	}
	return err
}

func (s *Supply) open(ctx context.Context, dumps string, verdicts []answer.Verdict) (err error) {
	c := s.config
	if s.matcher, err = matcher.Open(ctx, c.Data); err != nil {
		return err
	}
	if x := s.matcher.Index; x.Source.Wiki != c.Source.Name || x.Target.Wiki != c.Target.Name {
		return fmt.Errorf("%w: %s holds the index of %s and %s; give each pair of wikis a data folder of its own", config.ErrInvalid, c.Data, x.Source.Wiki, x.Target.Wiki)
	}
	if _, err := os.Stat(dumps); err != nil {
		dumps = "" // indexing has reported that
	}
	if err = s.train(ctx, dumps, verdicts); errors.Is(err, datadir.ErrDamaged) {
		return err
	}
	s.survive(ctx, "training", err)
	// Connect comes first, so that Match can flag likely local twins.
	s.connections, err = s.matcher.Connect(ctx, matcher.ConnectOptions{Dumps: dumps, Source: senses.Texts(s.source), Target: senses.Texts(s.target)})
	if errors.Is(err, datadir.ErrDamaged) {
		return err
	} else if err != nil {
		s.connections = nil
	}
	s.survive(ctx, "connecting articles", err)
	s.matches, err = s.matcher.Match(ctx)
	return err
}

// train learns again from a new index, and when the operator's own material
// changes. New verdicts wait for that: a night has too few to be worth it.
func (s *Supply) train(ctx context.Context, dumps string, verdicts []answer.Verdict) error {
	c := s.config
	material, err := materialOf(c)
	if err != nil {
		return err
	}
	stamp := filepath.Join(c.Data, "trained-with")
	last, _ := os.ReadFile(stamp) // a missing one stands for no material
	if s.matcher.Current() && string(last) == material {
		return nil
	}
	t, err := s.matcher.Train(ctx, matcher.TrainOptions{Dictionary: c.Dictionary, Dumps: dumps, Template: c.Template, Verdicts: verdicts, KeepBetter: true})
	if err != nil {
		return err
	}
	if t.KeptOld {
		slog.WarnContext(ctx, "keeping the last model, since the new one is clearly worse", "f1", t.HeldOut.Likely.F1())
	} else {
		slog.InfoContext(ctx, "trained", "pairs", t.Pairs, "verdicts", len(verdicts), "f1", t.HeldOut.Likely.F1())
	}
	return os.WriteFile(stamp, []byte(material), 0o644)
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
