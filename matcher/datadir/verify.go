package datadir

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

const (
	// blockSize is what Linux maps around a page that is read.
	blockSize = 1 << 16
	// readSize is a multiple of it that still fits the processor's cache.
	readSize = 1 << 18
	// quietSize is the size under which a file is checked too soon to report it.
	quietSize = 64 << 20
)

// Verify checks every section, without making any of it resident. Once it has
// passed, it takes no time.
func (f *File) Verify(ctx context.Context) error {
	if f.verified.Load() {
		return nil
	}
	if len(f.data) < quietSize {
		ctx = progress.With(ctx, nil)
	}
	task := progress.Start(ctx, "checking "+filepath.Base(f.path), int64(len(f.data)))
	defer task.Done()
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, s := range f.Sections {
		group.Go(func() error { return f.copySection(ctx, progress.Writer(task), s) })
	}
	err := group.Wait()
	f.verified.Store(err == nil)
	return err
}

// VerifyRead checks the blocks that this process has read through its views, so
// a lookup in a large file stays quick. It is for short work only: under memory
// pressure the system forgets pages that have not been read for a while. Where
// the system does not tell what was read, it checks the whole file.
func (f *File) VerifyRead(ctx context.Context) error {
	if f.verified.Load() {
		return nil
	}
	read, known := blocksRead(f.data)
	if !known || f.released.Load() || f.Blocks.Size == 0 {
		return f.Verify(ctx)
	}
	sums := f.data[f.Blocks.Offset:][:f.Blocks.Size]
	buffer := make([]byte, blockSize)
	for _, block := range read {
		start := int64(block) * blockSize
		if start >= f.Blocks.Offset {
			break
		}
		content := buffer[:min(blockSize, f.Blocks.Offset-start)]
		if _, err := f.file.ReadAt(content, start); err != nil {
			return err
		}
		if crc32.Checksum(content, castagnoli) != binary.LittleEndian.Uint32(sums[4*block:]) {
			return fmt.Errorf("%s: near byte %d: %w", f.path, start, ErrDamaged)
		}
	}
	return nil
}

func (f *File) copySection(ctx context.Context, to io.Writer, s section) error {
	buffer := make([]byte, min(s.Size, readSize))
	var crc uint32
	for done := int64(0); done < s.Size; done += int64(len(buffer)) {
		if err := ctx.Err(); err != nil {
			return err
		}
		buffer = buffer[:min(int64(len(buffer)), s.Size-done)]
		if _, err := f.file.ReadAt(buffer, s.Offset+done); err != nil {
			return err
		}
		crc = crc32.Update(crc, castagnoli, buffer)
		if _, err := to.Write(buffer); err != nil {
			return err
		}
	}
	if crc != s.CRC {
		return f.damaged(s.Name)
	}
	return nil
}
