package index

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sort"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/idlist"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/strset"
)

// [Build] mends each of these.
var (
	ErrNoIndex = errors.New("no index")
	ErrFormat  = datadir.ErrFormat
	ErrDamaged = datadir.ErrDamaged
)

// An Index is an open index file. Its strings are valid until Close.
type Index struct {
	Pair graph.Pair
	About
	// ID is a checksum of the content, without the dumps' names and dates.
	ID string

	file *datadir.File
}

// Open maps the index of a data folder, and checks only its outline and
// [About]. Whoever uses its Pair must call [Index.VerifyRead], or use [Load].
func Open(dataDir string) (*Index, error) {
	file, err := datadir.Open(filepath.Join(dataDir, FileName), format)
	if errors.Is(err, os.ErrNotExist) {
		err = fmt.Errorf("%w in %s", ErrNoIndex, dataDir)
	}
	if err != nil {
		return nil, advise(err)
	}
	x := &Index{file: file, ID: file.Checksum("about")}
	file.JSON("about", &x.About)
	source, target := openSource(file, x.Source), openWiki(file, "target.", x.Target)
	editions := openEditions(file, x.Editions)
	if err = file.Err(); err == nil && !(source.sound() && target.sound()) {
		err = fmt.Errorf("%s: %w", filepath.Join(dataDir, FileName), ErrDamaged)
	}
	if err != nil {
		file.Close()
		return nil, advise(err)
	}
	x.Pair = graph.Pair{Source: source, Target: target, Editions: editions}
	return x, nil
}

// Load opens the index and checks all of it. One that is damaged or of another
// version is built again, if the dumps that it names are still there.
func Load(ctx context.Context, dataDir string) (*Index, error) {
	x, err := openVerified(ctx, dataDir)
	if errors.Is(err, ErrFormat) || errors.Is(err, ErrDamaged) {
		if err = rebuild(ctx, dataDir, err); err == nil {
			return openVerified(ctx, dataDir)
		}
	}
	return x, err
}

func openVerified(ctx context.Context, dataDir string) (*Index, error) {
	x, err := Open(dataDir)
	if err != nil {
		return nil, err
	}
	if err := x.Verify(ctx); err != nil {
		x.Close()
		return nil, err
	}
	return x, nil
}

func advise(err error) error {
	if mendable(err) {
		return fmt.Errorf("%w; run \"redlinkbot index\"", err)
	}
	return err
}

func mendable(err error) bool {
	return errors.Is(err, ErrNoIndex) || errors.Is(err, ErrFormat) || errors.Is(err, ErrDamaged)
}

// Verify reads the whole file and checks its checksums.
func (x *Index) Verify(ctx context.Context) error { return advise(x.file.Verify(ctx)) }

// VerifyRead checks what has been read so far: see [datadir.File.VerifyRead].
func (x *Index) VerifyRead(ctx context.Context) error { return advise(x.file.VerifyRead(ctx)) }

// Release takes the index out of resident memory; it stays usable.
func (x *Index) Release() { x.file.Release() }

// Close unmaps the index.
func (x *Index) Close() error { return x.file.Close() }

// wiki is a [graph.Wiki] in a mapped file.
type wiki struct {
	name       string
	nodes      []node
	titles     string
	links      []byte
	redirects  strset.Sorted
	redirectTo []uint32
	variants   variants
}

func openWiki(f *datadir.File, prefix string, dump Dump) *wiki {
	return &wiki{
		name:       dump.Wiki,
		nodes:      datadir.Slice[node](f, prefix+"nodes"),
		titles:     f.String(prefix + "titles"),
		links:      withSlack(f.Bytes(prefix + "links")),
		redirects:  getSorted(f, prefix+"redirects", dump.Redirects),
		redirectTo: datadir.Slice[uint32](f, prefix+"redirects.to"),
		variants:   openVariants(f, prefix, dump.Wiki),
	}
}

func withSlack(section []byte) []byte { return section[:len(section)+idlist.Slack] }

func (w *wiki) sound() bool { return w.redirects.Sound() && len(w.redirectTo) == w.redirects.Len }

func (w *wiki) Name() string   { return w.name }
func (w *wiki) Articles() int  { return len(w.nodes) }
func (w *wiki) Redirects() int { return len(w.redirectTo) }

// redNode answers for the ids after the articles.
var redNode = node{counterpart: graph.None}

func (w *wiki) node(id graph.ID) *node {
	if int(id) < len(w.nodes) {
		return &w.nodes[id]
	}
	return &redNode
}

func (w *wiki) Disambiguation(id graph.ID) bool  { return w.node(id).packed&disambiguation != 0 }
func (w *wiki) Connected(id graph.ID) bool       { return w.node(id).packed&connected != 0 }
func (w *wiki) Counterpart(id graph.ID) graph.ID { return w.node(id).counterpart }

func (w *wiki) Title(id graph.ID) string {
	n := &w.nodes[id]
	return w.titles[n.title : n.title+n.packed&lengthMask]
}

func (w *wiki) Degree(id graph.ID) graph.Degree {
	n := &w.nodes[id]
	return graph.Degree{In: int(n.packed >> inShift), Out: int(n.out), FromAnchors: int(n.fromAnchors)}
}

func (w *wiki) Links(id graph.ID, to []graph.ID) []graph.ID {
	if n := w.node(id); n.out > 0 {
		return idlist.Decode(to, w.links[n.links:], len(w.nodes))
	}
	return to
}

func (w *wiki) Redirect(i int) graph.Redirect {
	to := w.redirectTo[i]
	return graph.Redirect{Title: w.redirects.At(i), Article: to &^ toSection, Section: to&toSection != 0}
}

func (w *wiki) Lookup(title string) graph.ID {
	i := sort.Search(len(w.nodes), func(i int) bool { return w.Title(graph.ID(i)) >= title })
	if i < len(w.nodes) && w.Title(graph.ID(i)) == title {
		return graph.ID(i)
	}
	if i := w.redirects.Find(title); i != strset.None {
		return w.redirectTo[i] &^ toSection
	}
	return w.variants.find(title)
}

// source is a [graph.Source] in a mapped file.
type source struct {
	*wiki
	reds       strset.Sorted
	redAnchors []uint16
	linkers    []byte
	linkersAt  []uint32
}

func openSource(f *datadir.File, dump Dump) *source {
	return &source{
		wiki:       openWiki(f, "source.", dump),
		reds:       getSorted(f, "source.reds", dump.Reds),
		redAnchors: datadir.Slice[uint16](f, "source.reds.anchors"),
		linkers:    withSlack(f.Bytes("source.linkers")),
		linkersAt:  datadir.Slice[uint32](f, "source.linkers.at"),
	}
}

func (s *source) sound() bool {
	return s.wiki.sound() && s.reds.Sound() && len(s.redAnchors) == s.Reds() &&
		len(s.linkersAt) == s.Articles()+s.Reds()
}

func (s *source) Reds() int { return s.reds.Len }

func (s *source) Title(id graph.ID) string {
	if red := int(id) - s.Articles(); red >= 0 {
		return s.reds.At(red)
	}
	return s.wiki.Title(id)
}

func (s *source) Degree(id graph.ID) graph.Degree {
	if red := int(id) - s.Articles(); red >= 0 {
		return graph.Degree{In: idlist.Len(s.linkers[s.linkersAt[id]:]), FromAnchors: int(s.redAnchors[red])}
	}
	return s.wiki.Degree(id)
}

func (s *source) Linkers(id graph.ID, to []graph.ID) []graph.ID {
	return idlist.Decode(to, s.linkers[s.linkersAt[id]:], s.Articles())
}

func (s *source) Lookup(title string) graph.ID {
	if id := s.wiki.Lookup(title); id != graph.None {
		return id
	}
	if red := s.reds.Find(title); red != strset.None {
		return graph.ID(s.Articles()) + red
	}
	return graph.None
}
