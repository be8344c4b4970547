package datadir

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestAGenerationStaysWhileItMayBeInUse(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	want := func(numbers string) {
		t.Helper()
		if got := fmt.Sprint(generations(dir)["file"]); got != numbers {
			t.Fatalf("the generations are %s, want %s", got, numbers)
		}
	}
	nextWriter := func() {
		_, release, err := Acquire(t.Context(), dir)
		if err != nil {
			t.Fatal(err)
		}
		release()
	}
	write(t, path, "held", 1)
	reader, version := open(t, path), Version(dir)
	nextWriter()
	if Version(dir) != version {
		t.Error("the version changed with nothing written")
	}
	for range 4 {
		write(t, path, "newer", 1)
	}
	want("[1 4 5]")
	if Version(dir) == version {
		t.Error("the version did not change")
	}
	reader.Close()
	nextWriter()
	want("[4 5]")
	past := time.Now().Add(-2 * gracePeriod)
	if err := os.Chtimes(path, past, past); err != nil {
		t.Fatal(err)
	}
	nextWriter()
	want("[5]")
	os.Remove(path)
	nextWriter()
	want("[]")
}

func TestAPlainFileOutlivesItsReplacement(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	if err := WritePrivate(path, "test 1", func(*Writer) error { return nil }); err != nil {
		t.Fatal(err)
	}
	mapped, _ := open(t, path).file.Stat()
	for range 3 {
		write(t, path, "newer", 1)
	}
	if kept, err := os.Stat(filepath.Join(dir, generation("file", 1))); err != nil || !os.SameFile(kept, mapped) {
		t.Errorf("the file in use has no name left: %v", err)
	}
}
