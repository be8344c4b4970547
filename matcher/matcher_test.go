package matcher

import (
	"bytes"
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/synth"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// madeUp indexes a small made-up pair of wikis into a folder, and gives its labels.
func madeUp(t testing.TB, data string, scale float64, seed uint64) (labels string) {
	dumps := t.TempDir()
	if err := synth.Write(t.Context(), dumps, scale, seed); err != nil {
		t.Fatal(err)
	}
	must(index.Build(t.Context(), index.Options{Dumps: dumps, Source: "ukwiki", Target: "enwiki", Data: data}))
	return filepath.Join(dumps, "labels.tsv")
}

func open(t testing.TB, data string) *Matcher {
	m := must(Open(t.Context(), data))
	t.Cleanup(func() { m.Close() })
	return m
}

func matches(t *testing.T, m *Matcher) []answer.Answer {
	return slices.Collect(must(m.Match(t.Context())).All(0))
}

const smallScale = 0.0005

func TestBothMethodsFindPlantedAnswers(t *testing.T) {
	data := t.TempDir()
	labels := madeUp(t, data, 0.002, 1)
	m := open(t, data)
	if _, err := m.Match(t.Context()); !errors.Is(err, ErrNoModel) {
		t.Errorf("before training: %v", err)
	}
	for method, least := range map[Method]float64{Paper: 0.45, Trees: 0.9} {
		must(m.Train(t.Context(), TrainOptions{Method: method}))
		totals := must(m.Evaluate(t.Context(), EvaluateOptions{Labels: labels})).Totals
		if given, estimated := totals[0].Likely.F1(), totals[1].Likely.F1(); given < least ||
			method == Trees && math.Abs(given-estimated) > 0.05 {
			t.Errorf("%s: F1 %.3f on the labels, estimated %.3f", method, given, estimated)
		}
	}
}

func TestFilesAreMadeAgainAndGiveTheSameAnswers(t *testing.T) {
	data := t.TempDir()
	madeUp(t, data, smallScale, 1)
	first := open(t, data)
	must(first.Train(t.Context(), TrainOptions{}))
	want := matches(t, first)
	if len(want) < 100 {
		t.Fatalf("only %d answers", len(want))
	}
	for _, name := range []string{"matches", "search", "model"} {
		path := filepath.Join(data, name)
		content := must(os.ReadFile(path))
		for i := len(content) / 3; i < len(content)/2; i++ {
			content[i] ^= 0xff
		}
		if err := errors.Join(os.Remove(path), os.WriteFile(path, content, 0o644)); err != nil {
			t.Fatal(err)
		}
		if got := matches(t, open(t, data)); !reflect.DeepEqual(got, want) {
			t.Errorf("with %s damaged, the answers differ", name)
		}
	}
}

func TestAModelOutlivesItsIndex(t *testing.T) {
	data := t.TempDir()
	madeUp(t, data, smallScale, 1)
	old := open(t, data)
	must(old.Train(t.Context(), TrainOptions{}))
	matches(t, old)
	labels := madeUp(t, data, smallScale, 2)
	m := open(t, data)
	if f1 := must(m.Evaluate(t.Context(), EvaluateOptions{Labels: labels})).Totals[0].Likely.F1(); m.Current() ||
		f1 < 0.8 {
		t.Errorf("current is %v, and F1 %.3f", m.Current(), f1)
	}
}

func TestKeepBetter(t *testing.T) {
	data := t.TempDir()
	madeUp(t, data, smallScale, 1)
	m := open(t, data)
	must(m.Train(t.Context(), TrainOptions{}))
	want := matches(t, m)
	m.model.Quality = 2 // no new model comes near
	result := must(m.Train(t.Context(), TrainOptions{Method: Paper, KeepBetter: true}))
	if !result.KeptOld || !m.Current() {
		t.Errorf("got %+v", result)
	}
	if got := matches(t, open(t, data)); !reflect.DeepEqual(got, want) {
		t.Error("the answers changed")
	}
}

func TestVerdictsOverruleTheEvidence(t *testing.T) {
	data := t.TempDir()
	madeUp(t, data, smallScale, 1)
	m := open(t, data)
	must(m.Train(t.Context(), TrainOptions{}))
	all := matches(t, m)
	sure := all[slices.IndexFunc(all, func(a answer.Answer) bool { return a.Probability > 0.99 })]
	weak := all[slices.IndexFunc(all, func(a answer.Answer) bool {
		return a.Probability < 0.01 && a.Kind == answer.Template && a.Flags == nil
	})]
	must(m.Train(t.Context(), TrainOptions{Verdicts: []answer.Verdict{{Title: sure.Title, Match: sure.Match},
		{Title: weak.Title, Match: weak.Match, Right: true}}}))
	if a := must(m.Explain(t.Context(), sure.Title)); a.Match == sure.Match && a.Probability > 0.01 {
		t.Errorf("a rejected match came back: %+v", a)
	}
	if a := must(m.Explain(t.Context(), weak.Title)); a.Match != weak.Match || a.Probability < answer.Confident ||
		a.Reasons[0].Code != answer.EditorsWrote {
		t.Errorf("an approved match is not confident: %+v", a)
	}
}

func TestWhatEditorsSaidIsBacktested(t *testing.T) {
	data := t.TempDir()
	labels := madeUp(t, data, 0.001, 1)
	var verdicts []answer.Verdict
	for _, l := range must(readDictionary(labels, "ukwiki", "enwiki")) {
		verdicts = append(verdicts, answer.Verdict{Title: l.Title, Match: l.Match, Right: true})
	}
	m := open(t, data)
	must(m.Train(t.Context(), TrainOptions{Verdicts: verdicts}))
	totals := must(m.Evaluate(t.Context(), EvaluateOptions{})).Totals
	if last := totals[len(totals)-1]; last.Name != "editors' templates" || last.Titles < 25 || last.Likely.F1() < 0.9 {
		t.Errorf("got %+v", last)
	}
}

func BenchmarkMatch(b *testing.B) {
	data := b.TempDir()
	madeUp(b, data, 0.01, 1)
	m := open(b, data)
	must(m.Train(b.Context(), TrainOptions{}))
	for b.Loop() {
		must(m.matchAll(b.Context()))
	}
	b.ReportMetric(float64(m.world.Source.Reds()*b.N)/b.Elapsed().Seconds(), "titles/s")
}

func TestAModelIsTrainedAgainAsItWasOrNotAtAll(t *testing.T) {
	data := t.TempDir()
	madeUp(t, data, smallScale, 1)
	first := open(t, data)
	title, match := first.world.Source.Title(first.red(0)), first.world.Target.Title(0)
	verdicts := []answer.Verdict{{Title: title, Match: match, Right: true}}
	must(first.Train(t.Context(), TrainOptions{Method: Paper, Verdicts: verdicts}))
	path := filepath.Join(data, "model")
	damage := func(place string) *Matcher {
		content := must(os.ReadFile(path))
		content[bytes.Index(content, []byte(place))+1] ^= 1
		if err := errors.Join(os.Remove(path), os.WriteFile(path, content, 0o644)); err != nil {
			t.Fatal(err)
		}
		return open(t, data)
	}
	m := damage(title + "\te" + match)
	if _, err := m.Match(t.Context()); err != nil || m.model.Method != Paper || len(m.model.Known.About(title)) != 1 {
		t.Errorf("with its recipe whole: %v, %+v", err, m.model)
	}
	if _, err := damage(`"Without"`).Match(t.Context()); !errors.Is(err, ErrNoModel) {
		t.Errorf("with its recipe damaged: %v", err)
	}
	if _, err := m.Train(t.Context(), TrainOptions{Dumps: filepath.Join(data, "nowhere")}); !errors.Is(err,
		os.ErrNotExist) {
		t.Errorf("with no such folder of dumps: %v", err)
	}
}

func TestAReadOnlyMatcherWritesNothingAndServesManyAtOnce(t *testing.T) {
	data := t.TempDir()
	madeUp(t, data, smallScale, 1)
	if _, err := OpenReadOnly(t.Context(), data); !errors.Is(err, ErrNotMade) {
		t.Errorf("with no search file: %v", err)
	}
	writer := open(t, data)
	must(writer.Train(t.Context(), TrainOptions{}))
	m := must(OpenReadOnly(t.Context(), data))
	defer m.Close()
	if _, err := m.Match(t.Context()); !errors.Is(err, ErrNotMade) {
		t.Errorf("with no stored answers: %v", err)
	}
	var group sync.WaitGroup
	for _, a := range matches(t, writer)[:40] {
		want := must(writer.Explain(t.Context(), a.Title))
		group.Go(func() {
			if got := must(m.Explain(t.Context(), a.Title)); !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v, want %+v", got, want)
			}
		})
	}
	group.Wait()

	// Only connections that are passed flag an answer.
	answers := must(m.Match(t.Context()))
	rec := answers.records[slices.IndexFunc(answers.records, func(r record) bool {
		return r.Local == graph.None && r.Flags == 0
	})]
	given := answers.Given(&Connections{Answers: Answers{records: []record{{Match: rec.Match, Probability: 0.8}}}})
	title := m.world.Source.Title(rec.Title)
	if plain, _ := answers.Of(title); plain.Flags != nil {
		t.Errorf("got %+v", plain)
	}
	if flagged := must(given.Explain(t.Context(), title)); !slices.Contains(flagged.Flags, answer.LocalTwin) {
		t.Errorf("got %+v", flagged)
	}
}
