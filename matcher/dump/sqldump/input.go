package sqldump

import (
	"bufio"
	"context"
	"io"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump/internal/gunzip"
)

const (
	chunkSize = 1 << 18
	chunks    = 16
	headroom  = 1 << 12 // before a chunk's text, for the unread end of the last
	slack     = 16      // zero bytes after the text, which stop every scan
)

// A chunk holds n bytes after its headroom. The last one has an error.
type chunk struct {
	buffer []byte
	n      int
	err    error
}

// An input reads in its own goroutine, some chunks ahead of its user, until
// the context ends. One waits for the disk, and a second one inflates.
type input struct {
	ctx  context.Context
	full chan chunk
	free chan []byte

	current chunk // of Read
	unread  []byte
}

func newInput(ctx context.Context, from io.Reader) *input {
	in := &input{ctx: ctx, full: make(chan chunk, chunks), free: make(chan []byte, chunks)}
	for range chunks {
		in.free <- nil
	}
	go in.run(from)
	return in
}

// unpacked gives the text of a file that may be gzipped.
func unpacked(ctx context.Context, file io.Reader) *input {
	raw := bufio.NewReader(newInput(ctx, file))
	if magic, _ := raw.Peek(2); string(magic) != "\x1f\x8b" { // an error will come again
		return newInput(ctx, raw)
	}
	return newInput(ctx, gunzip.NewReader(raw))
}

func (in *input) run(from io.Reader) {
	for err := error(nil); err == nil; {
		var c chunk
		select {
		case c.buffer = <-in.free:
		case <-in.ctx.Done():
			return
		}
		if c.buffer == nil {
			c.buffer = make([]byte, headroom+chunkSize+slack)
		}
		for c.n < chunkSize && err == nil {
			var n int
			n, err = from.Read(c.buffer[headroom+c.n : headroom+chunkSize])
			c.n += n
		}
		c.err = err
		in.full <- c
	}
}

func (in *input) next() chunk {
	if in.ctx.Err() == nil {
		select {
		case c := <-in.full:
			return c
		case <-in.ctx.Done():
		}
	}
	return chunk{err: in.ctx.Err()}
}

func (in *input) Read(p []byte) (int, error) {
	for len(in.unread) == 0 {
		if in.current.err != nil {
			return 0, in.current.err
		}
		if in.current.buffer != nil {
			in.free <- in.current.buffer
		}
		in.current = in.next()
		if in.current.n > 0 {
			in.unread = in.current.buffer[headroom:][:in.current.n]
		}
	}
	n := copy(p, in.unread)
	in.unread = in.unread[n:]
	return n, nil
}
