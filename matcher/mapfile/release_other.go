//go:build !unix

package mapfile

func release([]byte) {}
