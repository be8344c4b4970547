package profile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// builtin lists the templates of each wiki. The first is written; all are read.
// The German, Spanish, Italian and Dutch wikis forbid or discourage links to
// other editions in an article's text, so they have no call.
var builtin = map[string][]Spec{
	"uk": {{
		Call:      "{{нп|$title|$text|$language|$foreign}}",
		NamedCall: "{{нп|треба=$title|текст=$text|мова=$language|є=$foreign}}",
		Aliases: []string{
			"Не перекладено", "Неперекладено", "Iw", "Iw2", "Нп3", "Нп5", "НП", "НП5", "Не переведено",
			"Не переведено 5",
		},
		DefaultLanguage: "en",
		InUse: []string{
			"Редагую", "Пишу", "У роботі", "В роботі", "У розробці", "Редагування", "Edited", "Edited-by",
		},
	}},
	"ru": {{
		Call: "{{Не переведено|$title|$text|$language|$foreign}}",
		Aliases: []string{
			"Нп", "Iw", "Нп1", "Нп2", "Нп3", "Нп4", "Нп5",
			"Не переведено 1", "Не переведено 2", "Не переведено 3", "Не переведено 4", "Не переведено 5",
		},
		DefaultLanguage: "en",
		InUse:           []string{"Редактирую", "Пишу", "Перевожу", "Правлю"},
		alsoRead:        "{{Не переведено|надо=$title|текст=$text|язык=$language|есть=$foreign}}",
	}},
	"en": {{
		Call:     "{{ill|$title|$language|$foreign|lt=$text}}",
		Aliases:  []string{"Interlanguage link", "Illm", "Interlanguage link multi", "Ill-wd"},
		InUse:    []string{"GOCEinuse", "Major edit", "In creation"},
		alsoRead: "{{ill|qid=$item|WD=$item}}",
	}},
	"fr": {{
		Call:            "{{Lien|langue=$language|trad=$foreign|fr=$title|texte=$text}}",
		DefaultLanguage: "en",
		InUse:           []string{"En cours", "En travaux"},
		alsoRead:        "{{Lien|$title|lang=$language|trad=$title}}",
	}},
	"ja": {{
		Call:    "{{仮リンク|$title|$language|$foreign|label=$text}}",
		Aliases: []string{"Ill2", "Illm", "Link-interwiki"},
		InUse:   []string{"工事中"},
	}},
	"zh": {{
		Call:     "{{tsl|$language|$foreign|$title|$text}}",
		Aliases:  []string{"Translink"},
		InUse:    []string{"正在编辑", "正在編輯", "施工中"},
		alsoRead: "{{tsl|2=$title}}",
	}},
	"pl": {{
		Call:     "{{link-interwiki|$title|tekst=$text|lang=$language|tam=$foreign}}",
		ItemCall: "{{link-interwiki|$title|tekst=$text|Q=$item}}",
		InUse:    []string{"W edycji"},
		alsoRead: "{{link-interwiki|pl=$title}}",
	}},
	"de": {{InUse: []string{"In Bearbeitung"}}},
	"es": {{InUse: []string{"En uso", "En obras", "En desarrollo"}}},
	"it": {{InUse: []string{"WIP"}}},
	"nl": {{InUse: []string{"Meebezig", "Mee bezig"}}},
	"pt": {{InUse: []string{"Em edição", "Em construção"}}},
}

var inUseEverywhere = []string{
	"In use", "Inuse", "Inuse-by", "Editing", "In progress", "In process",
	"Under construction", "Underconstruction", "Draft",
}

// linkHelper reads the Chinese wiki's family of one template for each language,
// such as {{link-pl}}. It is nil for any other name.
func linkHelper(name string) *form {
	code := linkHelperLanguage(name)
	if code == "" {
		return nil
	}
	return &form{language: code, params: []param{
		{key: "1", role: title}, {key: "2", role: foreign}, {key: "3", role: text}, {key: "d", role: text},
	}}
}

func linkHelperLanguage(name string) string {
	code := map[string]string{"Le": "en", "Lj": "ja", "Lk": "ko"}[name]
	for _, prefix := range []string{"Link-", "Ilh/", "Internal link helper/"} {
		if rest, ok := strings.CutPrefix(name, prefix); ok {
			code = rest
		}
	}
	if rest, ok := strings.CutSuffix(name, "-link"); ok {
		code = strings.ToLower(rest)
	}
	if !wikitext.IsLanguage(code) {
		return ""
	}
	return code
}

// siblings start the names of link templates that are not read, such as
// {{Нп4}} or another wiki's template, but that test whether a page exists too.
var siblings = []string{
	"нп", "не перекладено", "неперекладено", "не переведено", "iw", "ill", "interlanguage link", "仮リンク", "tsl",
	"translink", "link-interwiki", "link-wd", "ilh",
}

// isSibling takes "Нп4", "Нпні" and "Ill-wd", but not "Illinois".
func isSibling(name string) bool {
	const shortSuffix = 2 // letters
	name = strings.ToLower(name)
	return slices.ContainsFunc(siblings, func(start string) bool {
		rest, ok := strings.CutPrefix(name, start)
		return ok && (utf8.RuneCountInString(rest) <= shortSuffix || strings.ContainsAny(rest[:1], " -/"))
	})
}
