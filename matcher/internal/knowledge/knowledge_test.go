package knowledge

import (
	"slices"
	"testing"
)

func TestAbout(t *testing.T) {
	b := New([]Fact{{"Б", "B", Editors}, {"А б", "C", Dictionary}, {"А", "A", Editors}, {"А", "A", Rejected},
		{"А", "Z", Dictionary}, {"В", "", Editors}})
	for title, want := range map[string][]Fact{"А": {{"А", "A", Rejected}, {"А", "Z", Dictionary}},
		"Б": {{"Б", "B", Editors}}, "В": nil, "": nil} {
		if got := b.About(title); !slices.Equal(got, want) {
			t.Errorf("About(%q) = %v, want %v", title, got, want)
		}
	}
}
