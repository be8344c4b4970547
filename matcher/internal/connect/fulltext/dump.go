package fulltext

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/xmldump"
)

// A dump of up to this many bytes on disk is read through: about 100,000
// articles in bzip2.
const wholeSize = 150 << 20

// A Dump is the Texts of an XML dump.
type Dump struct {
	xmldump.Dump
	// ID changes when the files do.
	ID   string
	size int64
}

// FindDump returns nil if the folder has no XML dump of the wiki.
func FindDump(dir, wiki string) (*Dump, error) {
	found, err := xmldump.Find(dir, wiki)
	if errors.Is(err, xmldump.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	d := &Dump{Dump: found}
	for _, path := range found.Files {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		d.size += info.Size()
		d.ID += fmt.Sprintf("%s %d;", filepath.Base(path), info.Size())
	}
	return d, nil
}

// Whole implements Texts.
func (d *Dump) Whole() bool { return d.size <= wholeSize }

// Fetch implements Texts.
func (d *Dump) Fetch(ctx context.Context, titles []string, visit func(title, text string)) error {
	each := func(p xmldump.Page) error {
		visit(p.Title, p.Text)
		return nil
	}
	if titles == nil {
		return d.Pages(ctx, each)
	}
	return d.Dump.Fetch(ctx, titles, each)
}
