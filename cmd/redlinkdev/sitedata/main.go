// Sitedata writes the data files of package wikitext from a copy of MediaWiki
// 1.43. It needs PHP. "make sitedata" runs it.
//
//	sitedata MEDIAWIKI_FOLDER OUTPUT_FOLDER
//
// wikitext/data.go gives their format.
package main

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"
)

//go:embed read.php
var script string

// mediaWiki is what read.php prints.
type mediaWiki struct {
	Version   string
	Languages map[string]language
	Codes     map[string]string            // a wiki's prefix, and the code of its language
	Han       []map[string]string          // conversions between forms of Chinese
	Latin     map[string]map[string]string // conversions to Latin letters, by language codes
}

type language struct {
	Fallback, Trail string
	Namespaces      map[string]int
	Words           map[string][]string
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: sitedata MEDIAWIKI_FOLDER OUTPUT_FOLDER")
	}
	if err := generate(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func generate(from, to string) error {
	php := exec.Command("php", "--", from)
	php.Stdin, php.Stderr = strings.NewReader(script), os.Stderr
	out, err := php.Output()
	if err != nil {
		return fmt.Errorf("reading MediaWiki in %s: %w", from, err)
	}
	var mw mediaWiki
	if err := json.Unmarshal(out, &mw); err != nil {
		return fmt.Errorf("reading MediaWiki in %s: %w", from, err)
	}
	write := func(name string, rows []string) error {
		header := fmt.Sprintf("# Generated from MediaWiki %s by \"make sitedata\". DO NOT EDIT.\n", mw.Version)
		return os.WriteFile(filepath.Join(to, name), []byte(header+strings.Join(rows, "\n")+"\n"), 0o644)
	}
	return errors.Join(
		write("codes.tsv", mw.codeRows()),
		write("languages.tsv", mw.languageRows()),
		write("variants.tsv", mw.variantRows()),
	)
}

func sortedKeys[K cmp.Ordered, V any](m map[K]V) []K { return slices.Sorted(maps.Keys(m)) }

func (mw mediaWiki) codeRows() (rows []string) {
	for _, prefix := range sortedKeys(mw.Codes) {
		rows = append(rows, prefix+"\t"+mw.Codes[prefix])
	}
	return rows
}

func (mw mediaWiki) languageRows() (rows []string) {
	for _, code := range sortedKeys(mw.Languages) {
		l := mw.Languages[code]
		add := func(key string, values ...string) {
			if joined := strings.Join(values, "\t"); joined != "" {
				rows = append(rows, code+"\t"+key+"\t"+joined)
			}
		}
		add("fallback", strings.Fields(strings.ReplaceAll(l.Fallback, ",", " "))...)
		add("trail", l.Trail)
		var namespaces, options []string
		for _, name := range sortedKeys(l.Namespaces) {
			if name != "" && !strings.Contains(name, "$1") { // which stands for the wiki's name
				namespaces = append(namespaces, fmt.Sprintf("%d=%s", l.Namespaces[name], name))
			}
		}
		add("namespaces", namespaces...)
		for _, word := range sortedKeys(l.Words) {
			switch {
			case word == "redirect", word == "img_thumbnail", word == "img_manualthumb", word == "img_framed":
				add(word, l.Words[word]...)
			case strings.HasPrefix(word, "img_"):
				options = append(options, l.Words[word]...)
			}
		}
		add("img_other", options...)
	}
	return rows
}

func (mw mediaWiki) variantRows() []string {
	row := func(codes string, table map[string]string) string {
		cells := []string{codes}
		for _, letter := range sortedKeys(table) {
			if utf8.RuneCountInString(letter) == 1 && letter != table[letter] {
				cells = append(cells, letter+table[letter])
			}
		}
		return strings.Join(cells, "\t")
	}
	rows := []string{row("zh gan wuu", foldHan(mw.Han))}
	for _, codes := range sortedKeys(mw.Latin) {
		rows = append(rows, row(codes, mw.Latin[codes]))
	}
	return rows
}

// foldHan maps all the forms of a character to one. The earlier tables choose
// it, so that it is the simplified form.
func foldHan(tables []map[string]string) map[string]string {
	fold := map[string]string{}
	root := func(character string) string {
		for fold[character] != "" {
			character = fold[character]
		}
		return character
	}
	for i, table := range tables {
		for _, from := range sortedKeys(table) {
			if utf8.RuneCountInString(from+table[from]) != 2 {
				continue
			}
			a, b := root(from), root(table[from])
			if i > 0 {
				a, b = b, a
			}
			if a != b {
				fold[a] = b
			}
		}
	}
	for character := range fold {
		fold[character] = root(character)
	}
	return fold
}
