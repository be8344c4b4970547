package datadir

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// TempSuffix ends the name of an unfinished file. Whoever takes the lock
// removes such files, as their writer must be dead.
const TempSuffix = ".unfinished"

const lockName = "lock"

type held struct{ dir string }

// Acquire creates the folder if need be and waits for its lock. Work under the
// lock should use the returned context, with which Acquire succeeds at once.
func Acquire(ctx context.Context, dir string) (locked context.Context, release func(), err error) {
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, nil, err
	}
	if ctx.Value(held{dir}) != nil {
		return ctx, func() {}, nil
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, nil, err
	}
	lock := flock.New(filepath.Join(dir, lockName), flock.SetPermissions(0o644), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	ok, err := lock.TryLock()
	if err == nil && !ok {
		task := progress.Start(ctx, "waiting for another command that writes in "+dir, 0)
		_, err = lock.TryLockContext(ctx, 100*time.Millisecond)
		task.Done()
	}
	if err != nil {
		return nil, nil, fmt.Errorf("locking %s: %w", dir, err)
	}
	removeUnfinished(dir)
	removeUnfinished(filepath.Join(dir, generationsDir))
	for name, numbers := range generations(dir) {
		removeOld(dir, name, numbers)
	}
	return context.WithValue(ctx, held{dir}, true), func() { lock.Unlock() }, nil
}

// Busy reports whether a command is writing in the folder.
func Busy(dir string) bool {
	lock := flock.New(filepath.Join(dir, lockName), flock.SetFlag(os.O_RDONLY))
	defer lock.Unlock()
	free, err := lock.TryRLock()
	return err == nil && !free
}

// removeUnfinished ignores failures, which only waste space.
func removeUnfinished(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), TempSuffix) {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
