package download

import (
	"context"
	"crypto/sha1"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// ErrChecksum means that a file came wrong twice.
var ErrChecksum = errors.New("its SHA-1 is not the one in dumpstatus.json")

func (c *Client) fetchFile(ctx context.Context, path string, file remote, dir folder) error {
	if info, err := os.Stat(dir.path(file.name)); err == nil {
		if info.Size() == file.size {
			return nil
		}
		if ours, _ := dir.ours(); !slices.Contains(ours, file.name) {
			return fmt.Errorf("%s is in the way: it has %d bytes, not %d; remove it",
				dir.path(file.name), info.Size(), file.size)
		}
	}
	// With the sum in its name, a part never continues a file that was dumped anew.
	partName := file.name + "." + file.sha1[:8] + ".part"
	err := dir.claim(partName)
	if err == nil {
		err = c.fetchPart(ctx, path, file, dir.path(partName))
	}
	if errors.Is(err, ErrChecksum) {
		err = c.fetchPart(ctx, path, file, dir.path(partName))
	}
	if err == nil {
		err = dir.claim(file.name)
	}
	if err != nil {
		return err
	}
	return os.Rename(dir.path(partName), dir.path(file.name))
}

// A part is a growing file, with the sum of its bytes so far.
type part struct {
	ctx  context.Context
	file *os.File
	sum  hash.Hash
	size int64
	task progress.Task
}

// fetchPart completes the file, or removes it if its sum is wrong.
func (c *Client) fetchPart(ctx context.Context, path string, want remote, local string) error {
	file, err := os.OpenFile(local, os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	defer file.Close()
	p := &part{ctx: ctx, file: file, sum: sha1.New(), task: progress.Start(ctx, "downloading "+want.name, want.size)}
	defer p.task.Done()
	if _, err := io.Copy(writerFunc(p.count), file); err != nil {
		return err
	}
	for p.size < want.size {
		before := p.size
		err := c.retry(ctx, func() error {
			err := c.get(ctx, path, p.size, func(r *http.Response) error { return p.receive(r, want.size) })
			if _, cut := errors.AsType[setback](err); cut && p.size > before {
				return nil // a server that makes headway gets all its tries again
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	if hex.EncodeToString(p.sum.Sum(nil)) != want.sha1 {
		return errors.Join(ErrChecksum, file.Close(), os.Remove(local))
	}
	return errors.Join(file.Sync(), file.Close())
}

func (p *part) receive(r *http.Response, total int64) error {
	if r.StatusCode == http.StatusOK { // the server does not do ranges
		if _, err := io.CopyN(io.Discard, r.Body, p.size); err != nil {
			return err
		}
	} else if got := r.Header.Get("Content-Range"); !strings.HasPrefix(got, fmt.Sprintf("bytes %d-", p.size)) {
		return fmt.Errorf("asked for the bytes from %d on, and got %q", p.size, got)
	}
	_, err := io.CopyN(writerFunc(p.append), r.Body, total-p.size)
	if err == io.EOF {
		return fmt.Errorf("the file ends after %d of %d bytes", p.size, total)
	}
	return err
}

func (p *part) append(b []byte) (int, error) {
	if n, err := p.file.Write(b); err != nil {
		return n, localError{err}
	}
	return p.count(b)
}

func (p *part) count(b []byte) (int, error) {
	p.sum.Write(b)
	p.size += int64(len(b))
	p.task.Add(int64(len(b)))
	return len(b), p.ctx.Err()
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(b []byte) (int, error) { return f(b) }
