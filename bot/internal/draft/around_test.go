package draft

import (
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

func TestAround(t *testing.T) {
	for text, want := range map[string]string{
		"Тоді до міста прибув відомий художник [[Ім'я]] зі своїм старшим братом": "прибув відомий художник зі своїм старшим",
		"Він художник. [[Ім'я|Інший]] — ні; далі":                                "— ні",
		"[[художник]] [[ім'я]]{{sfn|Автор}}":                                     "",
		"* перше [[Ім'я]]\n* друге [[Ім'я]]":                                     "* перше",
		"前文。画家[[Ім'я]]は、後文":                                                      "画家 は",
		strings.Repeat("я", 100) + " [[Ім'я]]":                                   strings.Repeat("я", 59),
	} {
		if got := Around(wikitext.BuiltinSite("uk"), text)["Ім'я"]; got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
