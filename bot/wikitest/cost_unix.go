//go:build unix

package wikitest

import (
	"syscall"
	"time"
)

// CPUTime is what this process has used so far. Unlike the time on the clock, it
// leaves out the wikis' own work, and whatever else the machine does.
func CPUTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err) // the arguments are constants
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
