package bunzip

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dsnet/compress/bzip2"
)

func compress(text []byte) []byte {
	var b bytes.Buffer
	w, _ := bzip2.NewWriter(&b, &bzip2.WriterConfig{Level: 1})
	w.Write(text)
	w.Close()
	return b.Bytes()
}

func decode(file []byte) ([]byte, error) {
	r := NewReader(bytes.NewReader(file))
	defer r.Close()
	return io.ReadAll(r)
}

func sample(size int) (text []byte) {
	random := rand.New(rand.NewPCG(1, 2))
	for len(text) < size {
		text = fmt.Appendln(text, random.IntN(1000), "word")
	}
	return text
}

func TestBlocksAndStreams(t *testing.T) {
	long, short := sample(2_000_000), sample(100)
	got, err := decode(slices.Concat(compress(long), compress(nil), compress(short)))
	if err != nil || !bytes.Equal(got, slices.Concat(long, short)) {
		t.Errorf("got %d bytes, %v", len(got), err)
	}
}

func TestDamageIsNeverSilent(t *testing.T) {
	text := sample(200)
	file := compress(text)
	for i := range file {
		if _, err := decode(file[:i]); err == nil {
			t.Errorf("%d of %d bytes were accepted", i, len(file))
		}
		damaged := slices.Clone(file)
		damaged[i] ^= 0x10
		if got, err := decode(damaged); err == nil && !bytes.Equal(got, text) {
			t.Errorf("damage at byte %d gave %q", i, got)
		}
	}
}

func TestSignatureByChance(t *testing.T) {
	text := sample(1000)
	r := &Reader{pieces: make(chan *piece, 4)}
	send := func(p piece) {
		p.decoded, p.err = p.decode()
		p.done = make(chan struct{})
		close(p.done)
		r.pieces <- &p
	}
	split(bufio.NewReader(bytes.NewReader(compress(text))), func(p *piece) bool {
		if !p.isBlock {
			send(*p)
			return true
		}
		const cut = 8*100 + 3
		send(piece{data: p.data, start: p.start, end: cut, isBlock: true})
		send(piece{data: p.data[cut/8:], start: cut % 8, end: p.end - cut/8*8, isBlock: true})
		return true
	})
	close(r.pieces)
	if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, text) {
		t.Errorf("got %q, %v", got, err)
	}
}

func FuzzReader(f *testing.F) {
	f.Add([]byte("BZh91AY&SY"), []byte("text"))
	f.Fuzz(func(t *testing.T, file, text []byte) {
		decode(file)
		if got, err := decode(compress(text)); err != nil || !bytes.Equal(got, text) {
			t.Errorf("%q came back as %q, %v", text, got, err)
		}
	})
}
