package sqldump

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/bits"
	"strconv"
	"unsafe"
)

type want uint8

const (
	wantNothing want = iota
	wantInt
	wantText
)

// A Value is one column of the current row. NULL reads as 0 or as "".
type Value struct {
	want      want
	number    int64
	text      []byte
	unescaped []byte // reused from row to row
}

// Int gives the integer. An unsigned one above the range of int64 wraps around.
func (v *Value) Int() int64 { return v.number }

// Text gives the string, which the next row overwrites: clone it to keep it.
func (v *Value) Text() string { return unsafe.String(unsafe.SliceData(v.text), len(v.text)) }

// Title is Text with spaces for underscores.
func (v *Value) Title() string {
	for i, c := range v.text {
		if c == '_' {
			c = ' '
		}
		v.text[i] = c
	}
	return v.Text()
}

// Next advances to the next row.
func (r *Reader) Next() bool {
	for {
		if !r.inInsert {
			r.seekInsert()
			if !r.inInsert {
				return false
			}
		}
		at, column := r.parseRow()
		if column == parsed {
			r.pos = at
			return true
		}
		if at < r.end-len("NULL") { // else the row may only be incomplete
			r.failRow(at, column)
		} else if !r.refill() {
			r.failAtEnd()
		}
	}
}

func (r *Reader) failRow(at, column int) {
	r.pos = at
	r.Fail(fmt.Errorf("malformed row near column `%s`: unexpected %q", r.columns[column], r.text[at:min(at+20, r.end)]))
}

const parsed = -1

// parseRow reads "(a,b,c)" and the comma or semicolon after it. It gives the
// place where it stopped, and the column at fault or else parsed.
func (r *Reader) parseRow() (at, column int) {
	text, values := r.text, r.values
	at = r.pos
	if text[at] != '(' {
		at = skipSpace(text, at)
		if text[at] != '(' {
			return at, 0
		}
	}
	for i := range values {
		v, after := &values[i], byte(',')
		if i == len(values)-1 {
			after = ')'
		}
		at++
		// Most values are short unsigned integers, taken here eight digits at once.
		word := binary.LittleEndian.Uint64(text[at : at+8])
		n := leadingDigits(word)
		if n > 0 && text[at+n] == after && v.want != wantText {
			v.number = eightDigits(word << ((64 - 8*uint(n)) & 63))
			at += n
			continue
		}
		var ok bool
		at, ok = v.parse(text[:r.end+1], at)
		if !ok || text[at] != after {
			return at, i
		}
	}
	at++
	if text[at] != ',' {
		at = skipSpace(text, at)
		if text[at] != ',' && text[at] != ';' {
			return at, len(values) - 1
		}
		r.inInsert = text[at] == ','
	}
	return at + 1, parsed
}

func skipSpace(text []byte, at int) int {
	for text[at] == '\n' || text[at] == '\r' || text[at] == ' ' || text[at] == '\t' {
		at++
	}
	return at
}

const ones = 0x0101010101010101

// leadingDigits counts the digits that eight bytes start with.
func leadingDigits(word uint64) int {
	word ^= '0' * ones
	return bits.TrailingZeros64((word+0x76*ones|word)&(0x80*ones)) / 8
}

// eightDigits converts digits that are padded with zero bytes in front.
func eightDigits(word uint64) int64 {
	word = word & (0x0f * ones) * (10<<8 + 1) >> 8
	word = word & 0x00ff00ff00ff00ff * (100<<16 + 1) >> 16
	return int64(word & 0x0000ffff0000ffff * (10000<<32 + 1) >> 32)
}

// parse reads any value. The text ends with a zero byte, and has slack after.
func (v *Value) parse(text []byte, at int) (end int, ok bool) {
	switch text[at] {
	case '\'':
		return v.parseString(text, at+1)
	case 'N':
		v.number, v.text = 0, nil
		if string(text[at:at+4]) == "NULL" {
			return at + 4, true
		}
		return at, false
	case '_': // MySQL 5.7 and later mark binary strings
		const marker = "_binary '"
		if string(text[at:at+len(marker)]) == marker {
			return v.parseString(text, at+len(marker))
		}
		if len(text)-at <= len(marker) {
			return len(text) - 1, false
		}
	}
	return v.parseNumber(text, at)
}

func (v *Value) parseNumber(text []byte, at int) (end int, ok bool) {
	for end = at; ; {
		n := leadingDigits(binary.LittleEndian.Uint64(text[end : end+8]))
		end += n
		if n == 8 {
			continue
		}
		if c := text[end]; c != '.' && c != '-' && c != '+' && c != 'e' && c != 'E' {
			break
		}
		end++
	}
	if v.want == wantNothing || end == at {
		return end, end > at
	}
	digits := unsafe.String(&text[at], end-at)
	if text[at] == '-' {
		n, err := strconv.ParseInt(digits, 10, 64)
		v.number = n
		return end, err == nil && v.want == wantInt
	}
	n, err := strconv.ParseUint(digits, 10, 64)
	v.number = int64(n)
	return end, err == nil && v.want == wantInt
}

func (v *Value) parseString(text []byte, start int) (end int, ok bool) {
	last, escaped := len(text)-1, false
	for end = start; end < last; {
		word := binary.LittleEndian.Uint64(text[end : end+8])
		quote, backslash := word^'\''*ones, word^'\\'*ones
		found := ((quote-ones)&^quote | (backslash-ones)&^backslash) & (0x80 * ones)
		end += bits.TrailingZeros64(found) / 8
		if found == 0 {
			continue
		}
		if text[end] == '\\' || text[end+1] == '\'' {
			end, escaped = end+2, true
			continue
		}
		v.text = text[start:end]
		if escaped && v.want == wantText {
			v.unescape()
		}
		return end + 1, v.want != wantInt
	}
	return last, false
}

func (v *Value) unescape() {
	plain := v.unescaped[:0]
	for i := 0; i < len(v.text); i++ {
		c := v.text[i]
		if c == '\\' || c == '\'' {
			i++
			c = v.text[i]
			if k := bytes.IndexByte([]byte("0bnrtZ"), c); k >= 0 {
				c = "\x00\b\n\r\t\x1a"[k]
			}
		}
		plain = append(plain, c)
	}
	v.text, v.unescaped = plain, plain
}
