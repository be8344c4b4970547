package hugepage

import "golang.org/x/sys/unix"

// collapse is advice, so a refusal does no harm.
func collapse(zeros []byte) {
	for at := 0; at < len(zeros); at += Size {
		zeros[at] = 0 // the kernel passes over a page that was never written
	}
	_ = unix.Madvise(zeros, unix.MADV_COLLAPSE)
}
