package download

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const ledgerName = "downloaded-by-redlinkbot.txt"

// A folder holds one date of one wiki.
type folder string

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

// ours lists the files that were downloaded here.
func (f folder) ours() ([]string, error) {
	text, err := os.ReadFile(f.path(ledgerName))
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	return strings.Fields(string(text)), err
}

// claim enters a file in the ledger, which must happen before it is made.
func (f folder) claim(name string) error {
	ours, err := f.ours()
	if err != nil || slices.Contains(ours, name) {
		return err
	}
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return err
	}
	ledger, err := os.OpenFile(f.path(ledgerName), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	_, err = ledger.WriteString("\n" + name) // a cut entry must not run into the next
	return errors.Join(err, ledger.Close())
}

func (f folder) prune() error {
	ours, err := f.ours()
	if len(ours) == 0 {
		return err
	}
	for _, name := range append(ours, ledgerName) {
		if err := os.Remove(f.path(filepath.Base(name))); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	os.Remove(string(f)) // fails, as it should, if anything else is there
	return nil
}
