//go:build unix

package bench

import (
	"os"
	"runtime"
	"runtime/debug"
	"syscall"
)

// forgetOwnPeak matters because a child's peak starts at its parent's. Only
// Linux can lower that, so a failure is ignored.
func forgetOwnPeak() {
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
}

func peakBytes(state *os.ProcessState) int64 {
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}
