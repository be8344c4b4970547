// Package bench times the matcher's commands as a user runs them, each in its
// own process, beside the time that gzip takes to unpack the same dumps.
package bench

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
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
}

// A Step is one timed process.
type Step struct {
	Name      string
	Wall, CPU time.Duration
	PeakBytes int64 // resident; 0 where the system does not tell
}

// A Report is the outcome of a run.
type Report struct {
	Gzip, Index, Train, Match, Explain Step
	DumpBytes, DataBytes               int64
	Answers                            int
	Outcomes                           []quality.Outcome // one for each label
}

// Run times gzip, index, train, match and explain, in that order.
func Run(ctx context.Context, o Options) (*Report, error) {
	r := &Report{}
	dumps, err := r.findDumps(o)
	if err != nil {
		return nil, err
	}
	labels, err := r.readLabels(o.Labels)
	if err != nil {
		return nil, err
	}
	answers, err := os.Create(filepath.Join(o.Work, "answers.tsv"))
	if err != nil {
		return nil, err
	}
	defer answers.Close()

	data := filepath.Join(o.Work, "data")
	step := func(s *Step, out io.Writer, command string, args ...string) {
		if err == nil {
			*s, err = measure(ctx, command, out, o.Program, append([]string{command, "--data", data}, args...)...)
		}
	}
	r.Gzip, err = measure(ctx, "gzip -dc", nil, "gzip", append([]string{"-dcf"}, dumps...)...) // -f copies plain files
	step(&r.Index, nil, "index", "--dumps", o.Dumps, "--source", o.Source, "--target", o.Target)
	step(&r.Train, nil, "train")
	step(&r.Match, answers, "match")
	if err != nil {
		return nil, err
	}
	title, err := r.readAnswers(answers.Name(), labels)
	if title != "" {
		step(&r.Explain, nil, "explain", "--", title)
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

var titleAndMatch = []table.Column{{Name: "title"}, {Name: "match"}}

// readLabels gives the place of each title in the outcomes.
func (r *Report) readLabels(path string) (map[string]int, error) {
	places := map[string]int{}
	if path == "" {
		return places, nil
	}
	return places, table.Each(path, titleAndMatch, func(row table.Row) error {
		title, match := strings.ReplaceAll(row.Cells[0], "_", " "), strings.ReplaceAll(row.Cells[1], "_", " ")
		if _, seen := places[title]; !seen {
			places[title] = len(r.Outcomes)
			r.Outcomes = append(r.Outcomes, quality.Outcome{Title: title, Want: match, Weight: 1})
		}
		return nil
	})
}

// readAnswers fills in the outcomes, and gives the first title answered.
func (r *Report) readAnswers(path string, labels map[string]int) (first string, err error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	for lines.Scan(); lines.Scan(); r.Answers++ { // the first line is the header
		cells := strings.SplitN(lines.Text(), "\t", 4)
		if len(cells) < 3 {
			return "", fmt.Errorf("%s: line %d is no answer", path, r.Answers+2)
		}
		first = cmp.Or(first, cells[0])
		if place, ok := labels[cells[0]]; ok {
			probability, err := strconv.ParseFloat(cells[2], 32)
			if err != nil {
				return "", fmt.Errorf("%s: line %d: %w", path, r.Answers+2, err)
			}
			r.Outcomes[place].Got, r.Outcomes[place].Probability = cells[1], float32(probability)
		}
	}
	return first, lines.Err()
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
