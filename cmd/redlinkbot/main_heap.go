package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The heap may grow between collections by heapRoom or by leastGCPercent of
// itself, whichever is more, and never by more than Go's default. A large heap
// is a few huge arrays without pointers: collecting it often costs little, and
// letting it double would pass the 3 GiB of a Toolforge job.
const (
	heapRoom       = 64 << 20
	leastGCPercent = 10
	mostGCPercent  = 100
)

// limitHeapGrowth sets the collector's pace anew after each collection, unless
// the operator has set one.
func limitHeapGrowth() {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	percent := 100 * heapRoom / max(live[0].Value.Uint64(), 1)
	debug.SetGCPercent(int(min(max(percent, leastGCPercent), mostGCPercent)))
	runtime.AddCleanup(new([64]byte), func(struct{}) { limitHeapGrowth() }, struct{}{})
}
