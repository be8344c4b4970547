// Package extsort sorts more links than fit in memory.
//
// A link goes to the bucket of the page that it starts from, as six bytes. A
// full bucket is appended to one temporary file. In the end each bucket is read
// back and sorted alone, so the data is written once and read once.
package extsort

import (
	"context"
	"encoding/binary"
	"math/bits"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/radix"
)

const (
	bucketBits = 13
	linkSize   = 6
	chunkSize  = linkSize << 14
	maxWorkers = 4 // each holds a bucket twice over
)

// A Sorter gathers links between numbered pages.
type Sorter struct {
	file    *os.File
	size    int64
	pages   int
	pending [][]byte  // by bucket
	chunks  [][]int64 // by bucket: offsets in the file
	largest uint32
	err     error
}

// New returns a sorter for links that start at ids below pages.
func New(dir string, pages int) (*Sorter, error) {
	file, err := os.CreateTemp(dir, "links.*"+datadir.TempSuffix)
	if err != nil {
		return nil, err
	}
	buckets := (pages + 1<<bucketBits - 1) >> bucketBits
	return &Sorter{file: file, pages: pages, pending: make([][]byte, buckets), chunks: make([][]int64, buckets)}, nil
}

// Close removes the temporary file.
func (s *Sorter) Close() {
	s.file.Close()
	os.Remove(s.file.Name())
}

// Err reports the first failure to write.
func (s *Sorter) Err() error { return s.err }

// Add records a link. It is not for concurrent use.
func (s *Sorter) Add(from, to uint32) {
	bucket := &s.pending[from>>bucketBits]
	n := len(*bucket)
	if n+8 > cap(*bucket) {
		n = s.makeRoom(from >> bucketBits)
	}
	binary.LittleEndian.PutUint64((*bucket)[n:n+8], uint64(from%(1<<bucketBits))<<32|uint64(to))
	*bucket = (*bucket)[:n+linkSize]
	s.largest |= to
}

func (s *Sorter) makeRoom(bucket uint32) (used int) {
	if s.pending[bucket] == nil {
		s.pending[bucket] = make([]byte, 0, chunkSize+8-linkSize)
		return 0
	}
	if s.err == nil {
		_, s.err = s.file.Write(s.pending[bucket])
	}
	s.chunks[bucket] = append(s.chunks[bucket], s.size)
	s.size += chunkSize
	return 0
}

// Lists are the links of a run of pages.
type Lists struct {
	First uint32 // the first page's id
	ends  []uint32
	to    []uint32
}

// Len counts the pages, with and without links.
func (l *Lists) Len() int { return len(l.ends) - 1 }

// Of gives the links of page First+i, ascending and without repeats.
func (l *Lists) Of(i int) []uint32 { return l.to[l.ends[i]:l.ends[i+1]] }

// A Worker handles runs of pages, one at a time.
type Worker interface {
	// Prepare runs alongside other workers.
	Prepare(*Lists)
	// Commit follows Prepare. Commits run alone and in the order of the pages.
	Commit(*Lists) error
}

// Drain sorts the links and hands every page's list to one of a few workers.
func (s *Sorter) Drain(ctx context.Context, newWorker func() Worker) error {
	if s.err != nil {
		return s.err
	}
	turns := make([]chan struct{}, len(s.pending)+1)
	for i := range turns {
		turns[i] = make(chan struct{})
	}
	close(turns[0])
	group, ctx := errgroup.WithContext(ctx)
	workers := min(runtime.GOMAXPROCS(0), maxWorkers, len(s.pending))
	for first := range workers {
		worker := newWorker()
		group.Go(func() error {
			var r reader
			for bucket := first; bucket < len(s.pending); bucket += workers {
				if err := r.load(s, bucket); err != nil {
					return err
				}
				worker.Prepare(&r.Lists)
				select {
				case <-turns[bucket]:
				case <-ctx.Done():
				}
				if err := ctx.Err(); err != nil {
					return err
				}
				if err := worker.Commit(&r.Lists); err != nil {
					return err
				}
				close(turns[bucket+1])
			}
			return nil
		})
	}
	return group.Wait()
}

// A reader keeps its buffers from one bucket to the next.
type reader struct {
	Lists
	chunk         [chunkSize + 8 - linkSize]byte
	keys, scratch []uint64
}

func (r *reader) load(s *Sorter, bucket int) error {
	toBits := uint(bits.Len32(s.largest))
	n := (len(s.chunks[bucket])*chunkSize + len(s.pending[bucket])) / linkSize
	r.keys, r.scratch = slices.Grow(r.keys[:0], n), slices.Grow(r.scratch[:0], n)
	for _, offset := range s.chunks[bucket] {
		if _, err := s.file.ReadAt(r.chunk[:chunkSize], offset); err != nil {
			return err
		}
		r.keys = unpack(r.keys, r.chunk[:chunkSize], toBits)
	}
	r.keys = unpack(r.keys, s.pending[bucket], toBits)
	s.pending[bucket] = nil
	radix.Sort(r.keys, r.scratch[:n], 0, int(toBits)+bucketBits)

	r.First = uint32(bucket << bucketBits)
	r.ends = append(r.ends[:0], make([]uint32, min(1<<bucketBits, s.pages-int(r.First))+1)...)
	r.group(slices.Compact(r.keys), toBits)
	return nil
}

func unpack(keys []uint64, packed []byte, toBits uint) []uint64 {
	for at := 0; at < len(packed); at += linkSize {
		link := binary.LittleEndian.Uint64(packed[at : at+8])
		keys = append(keys, uint64(uint16(link>>32))<<(toBits&63)|link&0xffffffff)
	}
	return keys
}

func (r *reader) group(keys []uint64, toBits uint) {
	to, ends := slices.Grow(r.to[:0], len(keys))[:len(keys)], r.ends
	mask := uint64(1)<<toBits - 1
	for i, key := range keys {
		to[i] = uint32(key & mask)
		ends[key>>(toBits&63)+1] = uint32(i + 1)
	}
	for i := 1; i < len(ends); i++ {
		ends[i] = max(ends[i], ends[i-1])
	}
	r.to = to
}
