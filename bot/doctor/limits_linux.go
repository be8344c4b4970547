package doctor

import (
	"os"
	"strconv"
	"strings"
	"syscall"
)

// freeDisk and memoryLimit give bytes, or -1 if they cannot tell.
func freeDisk(dir string) float64 {
	var stat syscall.Statfs_t
	if syscall.Statfs(dir, &stat) != nil {
		return -1
	}
	return float64(stat.Bavail) * float64(stat.Bsize)
}

// memoryLimit is the machine's memory, or the container's if that is less.
func memoryLimit() float64 {
	var info syscall.Sysinfo_t
	if syscall.Sysinfo(&info) != nil {
		return -1
	}
	limit := float64(info.Totalram) * float64(info.Unit)
	for _, file := range []string{"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"} {
		text, _ := os.ReadFile(file) // a system has one of them at most
		if bytes, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64); err == nil {
			limit = min(limit, bytes)
		}
	}
	return limit
}
