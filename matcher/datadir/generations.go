package datadir

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	generationsDir = "generations"

	// gracePeriod is how long the generation before the newest stays, held or not.
	// It is far longer than a service takes to notice a newer one.
	gracePeriod = time.Hour
)

// Write makes a new generation of the file at path, with the sections that fill
// adds. It appears whole or not at all, and readers of older ones are not
// disturbed. The caller must hold the folder's lock: see [Acquire].
func Write(path, format string, fill func(*Writer) error) error {
	dir, name := filepath.Split(path)
	if err := os.MkdirAll(filepath.Join(dir, generationsDir), 0o755); err != nil {
		return err
	}
	next := 1
	if numbers := generations(dir)[name]; len(numbers) > 0 {
		next = numbers[len(numbers)-1] + 1
	}
	// A plain file, as a copy of the folder may have, needs a second name to
	// outlive its replacement. Without hard links there is no help for it.
	if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() {
		_ = os.Link(path, filepath.Join(dir, generation(name, next)))
		next++
	}
	newest := generation(name, next)
	if err := WritePrivate(filepath.Join(dir, newest), format, fill); err != nil {
		return err
	}
	link := fmt.Sprint(path, ".", next, TempSuffix)
	if os.Symlink(newest, link) != nil { // some file systems have none
		link = filepath.Join(dir, newest)
	}
	if err := os.Rename(link, path); err != nil {
		return err
	}
	removeOld(dir, name, generations(dir)[name])
	return nil
}

func generation(name string, number int) string {
	return filepath.Join(generationsDir, name+"."+strconv.Itoa(number))
}

// generations gives the numbers that each file has, in ascending order.
func generations(dir string) map[string][]int {
	numbers := map[string][]int{}
	entries, _ := os.ReadDir(filepath.Join(dir, generationsDir))
	for _, entry := range entries {
		suffix := filepath.Ext(entry.Name())
		if n, err := strconv.Atoi(strings.TrimPrefix(suffix, ".")); err == nil {
			name := strings.TrimSuffix(entry.Name(), suffix)
			numbers[name] = append(numbers[name], n)
		}
	}
	for _, list := range numbers {
		slices.Sort(list)
	}
	return numbers
}

// removeOld ignores failures, which only waste space.
func removeOld(dir, name string, numbers []int) {
	newest, err := os.Stat(filepath.Join(dir, name))
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return
	}
	spareNext := false
	for _, number := range slices.Backward(numbers) {
		path := filepath.Join(dir, generation(name, number))
		info, err := os.Stat(path)
		switch {
		case err != nil:
		case os.SameFile(info, newest):
			spareNext = time.Since(newest.ModTime()) < gracePeriod
		case spareNext:
			spareNext = false
		default:
			removeUnlessHeld(path)
		}
	}
}

func removeUnlessHeld(path string) {
	lock := flock.New(path, flock.SetFlag(os.O_RDWR)) // NFS grants an exclusive lock to writers only
	if free, _ := lock.TryLock(); free {
		os.Remove(path)
		lock.Unlock()
	}
}

// hold opens the newest generation of a file, and keeps it until it is unlocked.
func hold(path string) (*os.File, *flock.Flock, error) {
	// A failed attempt means that two newer generations came within it.
	const attempts = 3
	var err error
	for range attempts {
		var newest string
		if newest, err = filepath.EvalSymlinks(path); err != nil {
			continue
		}
		lock := flock.New(newest, flock.SetFlag(os.O_RDONLY))
		_ = lock.RLock() // where there are no locks, the grace period has to do
		var file *os.File
		if file, err = os.Open(newest); err == nil {
			return file, lock, nil
		}
		lock.Unlock()
	}
	return nil, nil, err
}

// Version gives a text that changes whenever a file of the folder gets a new
// generation. It reads only the folder's entries, so a service can ask every
// few seconds whether to open the folder again.
func Version(dir string) string {
	var version strings.Builder
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		target, _ := os.Readlink(path)
		if filepath.Dir(target) != generationsDir || strings.HasSuffix(path, TempSuffix) {
			continue
		}
		if info, err := os.Stat(path); err == nil {
			fmt.Fprintln(&version, target, info.ModTime().UnixNano())
		}
	}
	return version.String()
}
