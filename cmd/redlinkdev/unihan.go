package main

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/mozillazg/go-unidecode"
	"github.com/spf13/cobra"
)

func init() { commands = append(commands, newUnihanCommand) }

func newUnihanCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "unihan",
		Short:   "Print the table of Han characters' readings, given Unicode's Unihan files on standard input",
		Example: "  bzcat /usr/share/unicode/Unihan_*.bz2 | redlinkdev unihan > unihan.txt",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			u, err := readUnihan(cmd.InOrStdin())
			if err != nil {
				return err
			}
			_, err = io.WriteString(cmd.OutOrStdout(), u.table())
			return err
		},
	}
}

// unihan holds the values of each character's fields.
type unihan map[rune]map[string][]string

func codePoint(text string) (r rune) {
	_, _ = fmt.Sscanf(text, "U+%X", &r) // a comment gives 0
	return r
}

func readUnihan(from io.Reader) (unihan, error) {
	u, lines := unihan{}, bufio.NewScanner(from)
	for lines.Scan() {
		fields := strings.Fields(lines.Text())
		if len(fields) < 3 {
			continue
		}
		r := codePoint(fields[0])
		if u[r] == nil {
			u[r] = map[string][]string{}
		}
		u[r][fields[1]] = fields[2:]
	}
	return u, lines.Err()
}

// table lists the characters in common use, in the format of package han.
func (u unihan) table() string {
	var b strings.Builder
	for _, r := range slices.Sorted(maps.Keys(u)) {
		if u[r]["kIICore"] == nil {
			continue
		}
		b.WriteRune(r)
		for _, field := range []string{"kJapaneseKun", "kJapaneseOn", "kCantonese", "kHangul"} {
			b.WriteString("\t" + strings.Join(u.readings(r, field), " "))
		}
		b.WriteString("\n")
	}
	return b.String()
}

// readings gives a character's own readings in a-z or, if it has none, a variant's.
// A simplified character always has those of its traditional forms too.
func (u unihan) readings(r rune, field string) []string {
	values := slices.Clone(u[r][field])
	for _, kind := range []string{"kTraditionalVariant", "kZVariant", "kSemanticVariant", "kSimplifiedVariant"} {
		if len(values) == 0 || kind == "kTraditionalVariant" {
			for _, variant := range u[r][kind] {
				values = append(values, u[codePoint(variant)][field]...)
			}
		}
	}
	var readings []string
	for _, value := range values {
		value, _, _ = strings.Cut(value, ":")
		value = strings.Trim(strings.ToLower(unidecode.Unidecode(value)), "123456")
		if !slices.Contains(readings, value) {
			readings = append(readings, value)
		}
	}
	return readings
}
