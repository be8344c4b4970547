package table

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxBytes is several times the matches of the largest wiki.
const maxBytes = 2 << 30

// ErrEncoding means that a file is in another encoding, or is no text at all.
var ErrEncoding = errors.New("this is not UTF-8 text: save the file as plain text in UTF-8")

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// ReadText reads any text file that a user brings: UTF-8, or UTF-16 with a byte
// order mark, with any line ends. It gives UTF-8 with "\n". Its errors name the
// file, and that of a missing file is [os.ErrNotExist].
func ReadText(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	tooLarge := fmt.Errorf("%s: the file is larger than 2 GiB", path)
	var text strings.Builder
	if info, err := f.Stat(); err == nil {
		if info.Size() > maxBytes {
			return "", tooLarge
		}
		text.Grow(int(info.Size()))
	}
	n, err := io.Copy(&text, io.LimitReader(transform.NewReader(f, unicode.BOMOverride(transform.Nop)), maxBytes+1))
	switch {
	case err != nil:
		return "", err
	case n > maxBytes:
		return "", tooLarge
	}
	return plainText(path, text.String())
}

func plainText(path, text string) (string, error) {
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return "", fmt.Errorf("%s:%d: %w", path, number, ErrEncoding)
		}
	}
	return text, nil
}
