package xmldump

import (
	"bufio"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"html"
	"io"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// maxPageBytes leaves room for the wiki's 2 MiB with every byte escaped.
const maxPageBytes = 64 << 20

var errCutShort = errors.New("the file is cut short: download it again")

// A reader cuts XML into pieces that each begin with <page>, but for the first.
type reader struct {
	pieces *bufio.Scanner
	closed bool // the last piece ended the document
}

func newReader(r io.Reader) *reader {
	pieces := bufio.NewScanner(r)
	pieces.Buffer(make([]byte, 1<<20), maxPageBytes)
	pieces.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if len(data) == 0 {
			return 0, nil, nil
		}
		if i := bytes.Index(data[1:], []byte("<page>")); i >= 0 {
			return i + 1, data[:i+1], nil
		}
		if atEOF {
			return len(data), data, nil
		}
		return 0, nil, nil
	})
	return &reader{pieces: pieces}
}

func (r *reader) next() ([]byte, bool) {
	if !r.pieces.Scan() || r.pieces.Err() != nil {
		return nil, false
	}
	piece := r.pieces.Bytes()
	r.closed = bytes.HasSuffix(bytes.TrimSpace(piece), []byte("</mediawiki>"))
	return piece, true
}

func (r *reader) err() error {
	switch err := r.pieces.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return errors.New("a page is larger than 64 MiB: use a dump of current articles, not of their history")
	case err != nil:
		return fmt.Errorf("the file is damaged or cut short: %w", err)
	}
	return nil
}

func (r *reader) checkEnd() error {
	if !r.closed {
		return errCutShort
	}
	return nil
}

// header reads up to the first page, and refuses another Wikipedia's dump.
func (r *reader) header(wiki string) (wikitext.SiteInfo, error) {
	info := wikitext.SiteInfo{Namespaces: map[string]int{}}
	piece, _ := r.next()
	if err := r.err(); err != nil {
		return info, err
	}
	if !bytes.Contains(piece, []byte("<mediawiki")) {
		return info, errors.New("this is not a MediaWiki XML dump")
	}
	var site struct {
		Name       string `xml:"dbname"`
		Case       string `xml:"case"`
		Namespaces []struct {
			Number int    `xml:"key,attr"`
			Name   string `xml:",chardata"`
		} `xml:"namespaces>namespace"`
	}
	if start := bytes.Index(piece, []byte("<siteinfo>")); start >= 0 {
		if err := xml.Unmarshal(piece[start:], &site); err != nil {
			return info, fmt.Errorf("siteinfo is damaged or cut short: %w", err)
		}
	}
	language := graph.Language(site.Name)
	if wiki != "" && language != graph.Language(wiki) && wikitext.IsLanguage(language) {
		return info, fmt.Errorf("this is a dump of %s, not of %s", site.Name, wiki)
	}
	info.CaseSensitive = site.Case == "case-sensitive"
	for _, namespace := range site.Namespaces {
		info.Namespaces[namespace.Name] = namespace.Number
	}
	return info, nil
}

// pages visits the articles up to the end of the input.
func (r *reader) pages(visit func(Page) error) error {
	for {
		piece, ok := r.next()
		if !ok {
			return r.err()
		}
		if !bytes.HasPrefix(piece, []byte("<page>")) {
			continue // the indent at the start of a stream
		}
		if bytes.LastIndex(piece, []byte("</page>")) < 0 {
			return fmt.Errorf("in the page %q: %w", element(piece, "title"), errCutShort)
		}
		head, _, _ := bytes.Cut(piece, []byte("<revision>"))
		if ns := element(head, "ns"); ns != "0" && ns != "" || bytes.Contains(head, []byte("<redirect")) {
			continue
		}
		revision := piece[len(head):]
		for found := true; found && len(revision) > 0; {
			var later []byte
			_, later, found = bytes.Cut(revision, []byte("<revision>"))
			if found {
				revision = later
			}
		}
		if err := visit(Page{element(head, "title"), element(revision, "text")}); err != nil {
			return err
		}
	}
}

// element gives the text of the first element with a name, if there is one.
func element(data []byte, name string) string {
	_, data, _ = bytes.Cut(data, []byte("<"+name))
	attributes, data, _ := bytes.Cut(data, []byte(">"))
	if bytes.HasSuffix(attributes, []byte("/")) {
		return ""
	}
	content, _, _ := bytes.Cut(data, []byte("<"))
	return html.UnescapeString(string(content))
}
