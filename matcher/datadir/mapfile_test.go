package datadir

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func write(t testing.TB, path, note string, numbers ...float32) {
	err := Write(path, "test 1", func(w *Writer) error {
		w.JSON("note", note)
		Put(w, "text", []byte("abc"))
		Put(w, "empty", []uint64{})
		w.Begin("numbers")
		Append(w, numbers[:1])
		Append(w, numbers[1:])
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, path string) *File {
	f, err := Open(path, "test 1")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { f.Close() })
	return f
}

func TestViewsOutliveReleaseAndReplacement(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	write(t, path, "first", 1, 2, 3)
	f := open(t, path)
	numbers := Slice[float32](f, "numbers")
	write(t, path, "second", 1, 2, 3)
	f.Release()
	var note string
	f.JSON("note", &note)
	if !slices.Equal(numbers, []float32{1, 2, 3}) || note != "first" || f.String("text") != "abc" ||
		len(Slice[uint64](f, "empty")) != 0 || f.Err() != nil {
		t.Errorf("read %v, %q, %v", numbers, note, f.Err())
	}
	if g := open(t, path); f.Checksum() == g.Checksum() || f.Checksum("note") != g.Checksum("note") {
		t.Error("the checksum does not follow the content")
	}
	if f.Bytes("absent"); !errors.Is(f.Err(), ErrDamaged) {
		t.Errorf("a missing section gives %v", f.Err())
	}
	if _, err := Open(path, "test 2"); !errors.Is(err, ErrFormat) {
		t.Errorf("another format gives %v", err)
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	write(t, path, "kept", 1)
	before := open(t, path)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := Write(path, "test 1", func(w *Writer) error {
		w.Copy(ctx, "copy", before, "text")
		return nil
	})
	left, _ := os.ReadDir(filepath.Join(dir, generationsDir))
	if !errors.Is(err, context.Canceled) || len(left) != 1 || open(t, path).Checksum() != before.Checksum() {
		t.Errorf("err = %v, left %v", err, left)
	}
}

func TestVerifyReadSeesDamageInWhatWasRead(t *testing.T) {
	const size, spoilt = 16 << 20, 12 << 20
	path := filepath.Join(t.TempDir(), "file")
	write(t, path, "large", make([]float32, size/4)...)
	content, _ := os.ReadFile(path)
	content[open(t, path).find("numbers").Offset+spoilt] ^= 1
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
	f := open(t, path)
	numbers := f.Bytes("numbers")
	if _, known := blocksRead(f.data); known {
		if first := numbers[0]; first != 0 || f.VerifyRead(t.Context()) != nil {
			t.Error("it checked more than was read")
		}
	}
	if got := numbers[spoilt]; got != 1 || !errors.Is(f.VerifyRead(t.Context()), ErrDamaged) {
		t.Error("the damage went unseen")
	}
	f.Release()
	if !errors.Is(f.VerifyRead(t.Context()), ErrDamaged) {
		t.Error("Release hid the damage")
	}
}

// FuzzDamage wants any change to a file refused, or else without effect.
func FuzzDamage(f *testing.F) {
	path := filepath.Join(f.TempDir(), "file")
	write(f, path, "note", 1, 2, 3)
	sound, _ := os.ReadFile(path)
	for at := 0; at < len(sound); at += 3 {
		f.Add(uint(at), byte(1), at%2 == 0)
	}
	f.Fuzz(func(t *testing.T, at uint, flip byte, cut bool) {
		changed := slices.Clone(sound)
		if changed[at%uint(len(sound))] ^= flip; cut {
			changed = sound[:at%uint(len(sound))]
		}
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, changed, 0o644); err != nil {
			t.Fatal(err)
		}
		file, err := Open(path, "test 1")
		if err == nil {
			defer file.Close()
			err = file.Verify(t.Context())
		}
		if err == nil && (cut || file.String("text") != "abc" ||
			!slices.Equal(Slice[float32](file, "numbers"), []float32{1, 2, 3})) {
			t.Error("the damage went unseen")
		} else if err != nil && !errors.Is(err, ErrDamaged) {
			t.Error(err)
		}
	})
}
