//go:build !unix

package datadir

func release([]byte) {}
