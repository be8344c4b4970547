package sqldump

import (
	"bufio"
	"context"
	"errors"
	"io"

	"github.com/klauspost/compress/gzip"

	"redlinkbot/matcher/progress"
)

const (
	chunkSize = 1 << 18
	chunks    = 16
	headroom  = 1 << 12 // before a chunk's text, for the unread end of the last
	slack     = 16      // zero bytes after the text, which stop every scan
)

// A chunk holds n bytes of SQL after its headroom. The last one has an error.
type chunk struct {
	buffer []byte
	n      int
	err    error
}

// An input inflates in its own goroutine, some chunks ahead of the parser.
type input struct {
	full   chan chunk
	free   chan []byte
	ctx    context.Context
	cancel context.CancelFunc
}

func newInput(ctx context.Context, from io.Reader) *input {
	in := &input{full: make(chan chunk, chunks), free: make(chan []byte, chunks)}
	in.ctx, in.cancel = context.WithCancel(ctx)
	for range chunks {
		in.free <- nil
	}
	go in.run(from)
	return in
}

func (in *input) run(from io.Reader) {
	text, err := inflated(from)
	if err != nil {
		in.full <- chunk{err: err}
	}
	for err == nil {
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
			n, err = text.Read(c.buffer[headroom+c.n : headroom+chunkSize])
			c.n += n
		}
		c.err = err
		in.full <- c
	}
}

func inflated(from io.Reader) (io.Reader, error) {
	buffered := bufio.NewReaderSize(from, chunkSize)
	magic, err := buffered.Peek(2)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if string(magic) == "\x1f\x8b" {
		return gzip.NewReader(buffered)
	}
	return buffered, nil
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

// A meter reports how much of a file has been read.
type meter struct {
	io.Reader
	task progress.Task
}

func (m meter) Read(p []byte) (int, error) {
	n, err := m.Reader.Read(p)
	m.task.Add(int64(n))
	return n, err
}
