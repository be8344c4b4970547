// Package bench times the matcher's commands as a user runs them, each in its
// own process, beside the time that gzip takes to unpack the same dumps.
package bench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
)

// Options says what to time.
type Options struct {
	Program               string // the redlinkbot executable
	Dumps, Source, Target string
	Labels                string // optional: a table of title and match
	Work                  string // an empty folder for the index and the answers
	All                   bool   // also time the other offline commands
}

// A Step is one timed process.
type Step struct {
	Name      string
	Wall, CPU time.Duration
	PeakBytes int64 // resident; 0 where the system does not tell
}

// A Report is the outcome of a run.
type Report struct {
	Gzip, Index, Train, Match Step
	Others                    []Step
	DumpBytes, DataBytes      int64
	Reds, Answers             int
	Editions                  []string
	Outcomes                  []quality.Outcome // one for each label

	word string // the name of an article with no langlink
}

// otherCommands are timed if [Options.All] is set.
var otherCommands = []string{"match --min-probability 0.95", "stats", "evaluate", "pairs --min-linking 20", "connect"}

// Run times gzip, index, train, match and explain, in that order.
func Run(ctx context.Context, o Options) (*Report, error) {
	r := &Report{}
	dumps, err := r.findDumps(o)
	if err == nil && o.Labels != "" {
		_, err = table.ReadText(o.Labels) // now, not after the long steps
	}
	if err != nil {
		return nil, err
	}
	answers, err := os.Create(filepath.Join(o.Work, "answers.tsv"))
	if err != nil {
		return nil, err
	}
	defer answers.Close()

	data := filepath.Join(o.Work, "data")
	step := func(out io.Writer, command string, more ...string) (s Step) {
		if err == nil {
			args := slices.Concat(strings.Fields(command), []string{"--data", data}, more)
			s, err = measure(ctx, command, out, o.Program, args...)
		}
		return s
	}
	r.Gzip, err = measure(ctx, "gzip -dc", nil, "gzip", append([]string{"-dcf"}, dumps...)...) // -f copies plain files
	r.Index = step(nil, "index", "--dumps", o.Dumps, "--source", o.Source, "--target", o.Target)
	r.Train = step(nil, "train")
	r.Match = step(answers, "match")
	if err != nil {
		return nil, err
	}
	labels, err := r.readIndex(ctx, data, o.Labels)
	if err != nil {
		return nil, err
	}
	title, err := r.readAnswers(answers.Name(), labels)
	if title != "" {
		r.Others = append(r.Others, step(nil, "explain", "--", title))
	}
	if o.All {
		for _, command := range otherCommands {
			r.Others = append(r.Others, step(nil, command))
		}
		if r.word != "" {
			word := step(nil, "connect", "--word="+r.word)
			word.Name = "connect --word"
			r.Others = append(r.Others, word)
		}
	}
	if err != nil {
		return nil, err
	}
	r.DataBytes, err = folderSize(data)
	return r, err
}

func (r *Report) findDumps(o Options) (paths []string, err error) {
	for _, wiki := range []string{o.Source, o.Target} {
		set, err := dump.Find(o.Dumps, wiki)
		if err != nil {
			return nil, err
		}
		for _, file := range set.Files {
			paths, r.DumpBytes = append(paths, file.Path), r.DumpBytes+file.Size
		}
	}
	return paths, nil
}

// readIndex notes the size of the job, and reads the labels if there are any.
func (r *Report) readIndex(ctx context.Context, data, labels string) ([]quality.Label, error) {
	x, err := index.Load(ctx, data)
	if err != nil {
		return nil, err
	}
	defer x.Close()
	r.Reds = x.Source.Reds
	for id := range graph.ID(x.Source.Articles) {
		if source := x.Pair.Source; !source.Connected(id) && !source.Disambiguation(id) {
			r.word = strings.Clone(matcher.Head(source.Title(id)))
			break
		}
	}
	for _, e := range x.Editions {
		r.Editions = append(r.Editions, e.Language)
	}
	if labels == "" {
		return nil, nil
	}
	return quality.ReadLabels(labels, x.Pair)
}

// readAnswers judges the labelled answers, and gives the first title answered.
func (r *Report) readAnswers(path string, labels []quality.Label) (first string, err error) {
	places := map[string]int{}
	for i, label := range labels {
		places[label.Title] = i
		r.Outcomes = append(r.Outcomes, label.Outcome("", 0))
	}
	columns := []table.Column{{Name: "title"}, {Name: "match"}, {Name: "probability"}}
	err = table.Each(path, columns, func(row table.Row) error {
		if r.Answers == 0 {
			first = strings.Clone(row.Cells[0])
		}
		r.Answers++
		place, labelled := places[row.Cells[0]]
		if !labelled {
			return nil
		}
		probability, err := strconv.ParseFloat(row.Cells[2], 64)
		if err != nil {
			return row.Errorf("%w", err)
		}
		r.Outcomes[place] = labels[place].Outcome(strings.Clone(row.Cells[1]), probability)
		return nil
	})
	return first, err
}

// measure runs a program. With no writer, its output goes to the null device.
func measure(ctx context.Context, name string, out io.Writer, program string, args ...string) (Step, error) {
	task := progress.Start(ctx, "timing "+name, 0)
	defer task.Done()
	var log bytes.Buffer
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stdout, cmd.Stderr = out, &log
	forgetOwnPeak()
	start := time.Now()
	if err := cmd.Run(); err != nil {
		lines := strings.Split(strings.TrimSpace(log.String()), "\n")
		return Step{}, errors.Join(ctx.Err(), fmt.Errorf("%s: %w: %s", name, err, lines[len(lines)-1]))
	}
	state := cmd.ProcessState
	return Step{name, time.Since(start), state.UserTime() + state.SystemTime(), peakBytes(state)}, nil
}

func folderSize(dir string) (size int64, err error) {
	err = filepath.Walk(dir, func(_ string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().IsRegular() {
			size += info.Size()
		}
		return err
	})
	return size, err
}
