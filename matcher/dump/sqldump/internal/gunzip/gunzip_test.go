package gunzip

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/iotest"

	library "github.com/klauspost/compress/gzip"
)

func pack(text []byte, level int) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, level)
	w.Name, w.Comment, w.Extra = "name", "comment", []byte{1, 2, 3}
	w.Write(text)
	w.Close()
	return packed.Bytes()
}

// rows is like a pagelinks dump.
func rows(size int) (text []byte) {
	rng := rand.New(rand.NewPCG(1, 2))
	for target := 1; len(text) < size; target += rng.IntN(20) / 19 {
		text = fmt.Appendf(text, "(%d,0,%d),\n", rng.IntN(80e6), target)
	}
	return text
}

// mixed has matches of every length and distance, and codes of every length.
func mixed(size int) (text []byte) {
	rng := rand.New(rand.NewPCG(3, 4))
	for len(text) < size {
		for range rng.IntN(60) {
			text = append(text, byte(rng.ExpFloat64()*6))
		}
		distance := 1 + rng.IntN(1<<rng.IntN(16))
		for n := rng.IntN(1 << rng.IntN(10)); n > 0 && distance <= len(text); n-- {
			text = append(text, text[len(text)-distance])
		}
	}
	return text
}

func TestGivesWhatWasPacked(t *testing.T) {
	noise := make([]byte, 3*outSize)
	rand.NewChaCha8([32]byte{}).Read(noise)
	for i, text := range [][]byte{nil, []byte("a"), make([]byte, 3*outSize), noise, rows(3 * outSize),
		mixed(4 * outSize)} {
		for _, level := range []int{gzip.HuffmanOnly, gzip.NoCompression, gzip.BestSpeed, gzip.DefaultCompression} {
			packed := pack(text, level)
			members := bytes.NewReader(slices.Concat(packed, pack(nil, level), packed))
			for _, from := range []func(io.Reader) io.Reader{iotest.OneByteReader, iotest.HalfReader,
				iotest.DataErrReader} {
				members.Seek(0, io.SeekStart)
				got, err := io.ReadAll(NewReader(from(members)))
				if err != nil || !bytes.Equal(got, slices.Concat(text, text)) {
					t.Fatalf("text %d, level %d: %d bytes, %v", i, level, len(got), err)
				}
			}
		}
	}
}

func TestInputThatEndsTooSoon(t *testing.T) {
	broken := errors.New("broken")
	for _, level := range []int{gzip.NoCompression, gzip.DefaultCompression} {
		packed := pack(mixed(2000), level)
		for size := range len(packed) {
			if _, err := io.ReadAll(NewReader(bytes.NewReader(packed[:size]))); err != io.ErrUnexpectedEOF {
				t.Fatalf("%d of %d bytes: %v", size, len(packed), err)
			}
		}
		for _, size := range []int{5, len(packed) / 2, len(packed)} {
			from := io.MultiReader(bytes.NewReader(packed[:size]), iotest.ErrReader(broken))
			if _, err := io.ReadAll(NewReader(from)); err != broken {
				t.Errorf("a failed read after %d bytes: %v", size, err)
			}
		}
	}
}

// FuzzAgreesWithTheStandardLibrary wants the same text, or an error from both. The
// checksum is mended, so that it does not hide a difference in the decoding.
func FuzzAgreesWithTheStandardLibrary(f *testing.F) {
	const headerSize, trailerSize = 28, 8
	for _, text := range [][]byte{[]byte("abcabcabc"), rows(300), mixed(1000)} {
		packed := pack(text, gzip.DefaultCompression)
		deflated := packed[headerSize : len(packed)-trailerSize]
		for bit := range 8 * min(len(deflated), 60) {
			flipped := slices.Clone(deflated)
			flipped[bit/8] ^= 1 << (bit % 8)
			f.Add(flipped)
		}
	}
	header := pack(nil, gzip.NoCompression)[:headerSize]
	standard := func(packed []byte) ([]byte, error) {
		r, _ := gzip.NewReader(bytes.NewReader(packed))
		return io.ReadAll(r)
	}
	f.Fuzz(func(t *testing.T, deflated []byte) {
		text, _ := standard(slices.Concat(header, deflated))
		sound := pack(text, gzip.NoCompression)
		packed := slices.Concat(header, deflated, sound[len(sound)-trailerSize:])
		want, wantErr := standard(packed)
		got, err := io.ReadAll(NewReader(bytes.NewReader(packed)))
		if (err == nil) != (wantErr == nil) || err == nil && !bytes.Equal(got, want) {
			t.Errorf("%d bytes and %v, want %d and %v", len(got), err, len(want), wantErr)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	text := rows(16 << 20)
	packed := pack(text, gzip.DefaultCompression)
	for name, open := range map[string]func(io.Reader) (io.Reader, error){
		"gunzip":    func(r io.Reader) (io.Reader, error) { return NewReader(r), nil },
		"klauspost": func(r io.Reader) (io.Reader, error) { return library.NewReader(r) },
		"standard":  func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) },
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				r, _ := open(bytes.NewReader(packed))
				io.Copy(io.Discard, r)
			}
		})
	}
}
