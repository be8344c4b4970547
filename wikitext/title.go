package wikitext

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A Title is the target of a link, as the wiki understands it.
type Title struct {
	Interwiki string // the first prefix to another wiki, in lower case; Name is then the rest, as typed
	Namespace int
	Name      string // without the namespace; empty in a link to a section of the same page
	Fragment  string // what follows "#"
}

// IsArticle reports whether the title names an article of this wiki.
func (t Title) IsArticle() bool {
	return t.Interwiki == "" && t.Namespace == NamespaceArticle && t.Name != ""
}

const maxTitleBytes = 255

var (
	errEmpty     = errors.New("the title is empty")
	errLong      = errors.New("the title is longer than 255 bytes")
	errCharacter = errors.New("the title holds a character that no title may (such as < > [ ] { } |)")
	errReserved  = errors.New("the title has a form that the wiki reserves")
)

// Article normalises the title of an article. It fails for anything else: a
// bad title, another namespace or wiki, or a link to a section.
func (s *Site) Article(typed string) (name string, ok bool) {
	title, err := s.Title(typed)
	if err != nil || !title.IsArticle() || title.Fragment != "" {
		return "", false
	}
	return title.Name, true
}

// Title normalises what stands before the "|" of a link, as MediaWiki does:
// percent codes and entities are decoded, underscores and odd spaces become one
// space, direction marks go, the form is NFC and the first letter a capital. A
// prefix that leads to the wiki itself, as in "uk:Київ" on ukwiki, is dropped.
func (s *Site) Title(typed string) (Title, error) {
	var t Title
	name := typed
	if !isTidy(name) {
		name = tidy(norm.NFC.String(decodeEntities(decodePercent(name))))
		var found bool
		if name, t.Fragment, found = strings.Cut(name, "#"); found {
			name, t.Fragment = strings.TrimRight(name, " "), strings.TrimLeft(t.Fragment, " ")
			if name == "" {
				return t, nil
			}
		}
		if err := checkCharacters(name); err != nil {
			return Title{}, err
		}
	}
	t.Name = strings.TrimLeft(strings.TrimPrefix(name, ":"), " ")
	for {
		prefix, rest, found := strings.Cut(t.Name, ":")
		if !found {
			break
		}
		key, rest := prefixKey(prefix), strings.TrimLeft(rest, " ")
		if number, ok := s.namespaces[key]; ok {
			t.Namespace, t.Name = number, rest
			break
		}
		if !s.interwiki[key] {
			break
		}
		t.Name = rest
		if !s.local[key] {
			t.Interwiki = key
			return t, nil
		}
	}
	if err := checkName(t.Name); err != nil {
		return Title{}, err
	}
	return Title{Namespace: t.Namespace, Name: s.capitalize(t.Name), Fragment: t.Fragment}, nil
}

// isTidy is the quick test that most titles pass: nothing to decode, to
// compose, to trim or to refuse.
func isTidy(name string) bool {
	last := ' '
	for _, r := range name {
		switch {
		case r < utf8.RuneSelf:
			if untidyASCII[r] || r == ' ' && last == ' ' {
				return false
			}
		case 0xC0 <= r && r < 0x300, 0x400 <= r && r < 0x483, 0x48A <= r && r < 0x530: // Latin and Cyrillic
		case 0x3041 <= r && r < 0x3097, 0x30A1 <= r && r < 0x3100, 0x4E00 <= r && r < 0xA000: // kana and Han
		default:
			return false
		}
		last = r
	}
	return last != ' '
}

var untidyASCII = func() (set [utf8.RuneSelf]bool) {
	for r := range set {
		set[r] = r < ' ' || strings.ContainsRune("\x7f#%&_<>[]{}|", rune(r))
	}
	return set
}()

// tidy drops direction marks and leaves one plain space between words.
func tidy(text string) string {
	var b strings.Builder
	b.Grow(len(text))
	gap := false
	for _, r := range text {
		switch {
		case r == 0x200E || r == 0x200F || 0x202A <= r && r <= 0x202E:
		case r == '_' || r == ' ' || r == 0x180E || r >= 0xA0 && unicode.IsSpace(r):
			gap = b.Len() > 0
		default:
			if gap {
				b.WriteByte(' ')
			}
			b.WriteRune(r)
			gap = false
		}
	}
	return b.String()
}

func checkCharacters(name string) error {
	for _, r := range name {
		if r == utf8.RuneError || r < utf8.RuneSelf && untidyASCII[r] && r != '%' && r != '&' {
			return errCharacter
		}
	}
	if holds(name, '%', percentLength) || holds(name, '&', entityLength) {
		return errReserved
	}
	return nil
}

func checkName(name string) error {
	switch {
	case name == "":
		return errEmpty
	case len(name) > maxTitleBytes:
		return errLong
	case name[0] == ':' || strings.Contains(name, "~~~"):
		return errReserved
	}
	for part := range strings.SplitSeq(name, "/") {
		if part == "." || part == ".." {
			return errReserved
		}
	}
	return nil
}

// capitalize uses title case, which leaves ß and Georgian letters alone, as
// Wikipedia does.
func (s *Site) capitalize(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	capital := unicode.ToTitle(first)
	if s.caseSensitive || capital == first {
		return name
	}
	if first == 'i' && dottedI[s.language] {
		capital = 'İ'
	}
	name = string(capital) + name[size:]
	if !isTidy(name) { // the capital may join a mark after it
		return norm.NFC.String(name)
	}
	return name
}

var dottedI = wordSet("tr az kk kaa")

func isLatin(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' }
