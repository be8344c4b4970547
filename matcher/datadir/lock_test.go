package datadir

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestOneHolderAtATime(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	locked, release, err := Acquire(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	unfinished := filepath.Join(dir, "model"+TempSuffix)
	if err := os.WriteFile(unfinished, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	_, releaseNested, err := Acquire(locked, dir)
	if err != nil {
		t.Fatal(err)
	}
	releaseNested()
	if !Busy(dir) || Busy(t.TempDir()) {
		t.Error("Busy does not tell the held folder from a free one")
	}

	impatient, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, _, err := Acquire(impatient, dir); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("a second holder got %v", err)
	}
	if _, err := os.Stat(unfinished); err != nil {
		t.Error("the holder's file was removed")
	}

	time.AfterFunc(20*time.Millisecond, release)
	_, releaseNext, err := Acquire(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	defer releaseNext()
	if _, err := os.Stat(unfinished); err == nil {
		t.Error("the last holder's unfinished file is still there")
	}
}
