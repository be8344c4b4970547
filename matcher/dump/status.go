package dump

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
)

// StatusFile is the name of the report that Wikimedia keeps beside each dump.
const StatusFile = "dumpstatus.json"

// Status is the content of a [StatusFile].
type Status struct {
	Jobs map[string]Job
}

// A Job is the dumping of one table.
type Job struct {
	Status string // done, in-progress, waiting, failed or skipped
	Files  map[string]struct {
		Size int64
		SHA1 string
	}
}

// ParseStatus decodes a [StatusFile].
func ParseStatus(text []byte) (s Status, err error) {
	err = json.Unmarshal(text, &s)
	return s, err
}

// readStatus takes a missing file for one that lists no jobs.
func readStatus(path string) (Status, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		return Status{}, nil
	}
	if err != nil {
		return Status{}, err
	}
	status, err := ParseStatus(text)
	if err != nil {
		return Status{}, fmt.Errorf("%s: %w", path, err)
	}
	return status, nil
}

// Job finds the job of a table.
func (s Status) Job(table string) (job Job, listed bool) {
	job, listed = s.Jobs[strings.ReplaceAll(table, "_", "")+"table"]
	return job, listed
}

// Done reports whether the job's files are whole.
func (j Job) Done() bool { return j.Status == "done" }
