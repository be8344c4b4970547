package wikitext

import (
	_ "embed"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The files in data/ are generated from MediaWiki by cmd/redlinkdev/sitedata.
// Cells are separated by tabs, and the first line is a comment.
var (
	// A wiki's prefix, and the code of its language where that differs.
	//go:embed data/codes.tsv
	codeData string
	// A language, a key, and the key's values. The keys are "fallback" (the
	// languages that fill its gaps), "trail", "namespaces" (as "6=Файл"), the
	// magic words that matter here, and "img_other" for the other image options.
	//go:embed data/languages.tsv
	languageData string
	// Languages, separated by spaces, and cells of a letter followed by what
	// stands for it in a variant key.
	//go:embed data/variants.tsv
	variantData string
)

// rows yields the first cell and the rest of each line of a data file.
func rows(data string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for line := range strings.Lines(data) {
			first, rest, ok := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
			if ok && !yield(first, rest) {
				return
			}
		}
	}
}

// languageValues gives one language's own values by key. It reads only that
// language's lines, which keeps the start of a command quick.
func languageValues(code string) map[string][]string {
	values := map[string][]string{}
	start := strings.Index(languageData, "\n"+code+"\t")
	if start < 0 {
		return values
	}
	for first, rest := range rows(languageData[start+1:]) {
		if first != code {
			break
		}
		cells := strings.Split(rest, "\t")
		values[cells[0]] = cells[1:]
	}
	return values
}

// defaults gives what MediaWiki assumes for a wiki with a language prefix.
func defaults(prefix string) SiteInfo {
	own := languageValues(LanguageCode(prefix))
	chain := []map[string][]string{own}
	for _, code := range append(own["fallback"], "en") {
		chain = append(chain, languageValues(code))
	}
	info := SiteInfo{Namespaces: map[string]int{}, MagicWords: map[string][]string{}}
	// Backwards, so that the language's own values win and come first.
	for _, values := range slices.Backward(chain) {
		for key, list := range values {
			switch key {
			case "fallback":
			case "trail":
				info.LinkTrail = list[0]
			case "namespaces":
				addNamespaces(info.Namespaces, slices.Values(list))
			default:
				info.MagicWords[key] = slices.Concat(list, info.MagicWords[key])
			}
		}
	}
	if len(own) == 0 {
		info.LinkTrail = `/^(\p{Ll}+)(.*)$/`
	}
	addNamespaces(info.Namespaces, strings.FieldsSeq(commonNamespaces+" "+configuredNamespaces[prefix]))
	return info
}

func addNamespaces(to map[string]int, entries iter.Seq[string]) {
	for entry := range entries {
		number, name, _ := strings.Cut(entry, "=")
		to[name], _ = strconv.Atoi(number)
	}
}

// LanguageCode is MediaWiki's code for the language of the wiki with a prefix:
// "nb" for "no". Wikidata's labels go by it.
func LanguageCode(prefix string) string {
	for first, code := range rows(codeData) {
		if first == prefix {
			return code
		}
	}
	return prefix
}

// LanguageCodes lists the codes by which interlanguage links lead to one wiki,
// starting with the given one: "zh-min-nan" and "nan" are the same Wikipedia.
func LanguageCodes(language string) []string {
	for prefix, code := range rows(codeData) {
		switch {
		case prefix == "simple": // written in English, but a wiki of its own
		case language == prefix:
			return []string{prefix, code}
		case language == code:
			return []string{code, prefix}
		}
	}
	return []string{language}
}

// VariantKey gives a function whose result is the same for the script variants
// of a title, such as "洛文图书馆" and "洛文圖書館". On such a wiki a link to
// either leads to the one that exists. It is nil for a wiki with one script.
//
// It goes letter by letter, so it does not know regional words, such as "软件"
// and "軟體". Only the wiki knows those.
func VariantKey(language string) func(title string) string {
	for codes, cells := range rows(variantData) {
		if !slices.Contains(strings.Fields(codes), language) {
			continue
		}
		var pairs []string
		for cell := range strings.SplitSeq(cells, "\t") {
			_, size := utf8.DecodeRuneInString(cell)
			pairs = append(pairs, cell[:size], cell[size:])
		}
		return strings.NewReplacer(pairs...).Replace
	}
	return nil
}
