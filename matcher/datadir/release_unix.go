//go:build unix

package datadir

import "golang.org/x/sys/unix"

// release is advice, so a refusal does no harm.
func release(mapped []byte) { _ = unix.Madvise(mapped, unix.MADV_DONTNEED) }
