package title

import (
	"fmt"
	"strings"
	"testing"
)

// show writes each word's letters, with "#n" for a number and its part in front.
func show(text string) string {
	var t Title
	t.Parse(text)
	var words []string
	for _, w := range t.Words {
		word := []string{"", ",", "("}[w.Part] + string(w.Letters)
		if w.Number != NoNumber {
			word += fmt.Sprint("#", w.Number)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"Stanisław Ulam": "stanislaw ulam",
		"Шортер, Уэйн (музыкант)":    "шортер ,уэйн (музыкант",
		"Кам’янець-Подільський":      "камянець подільський",
		"Кам'яне́ць":                 "камянець",
		"Вельмaр":                    "вельмар", // a Latin "a"
		"KoЯn":                       "koяn",
		"Генріх VІІІ":                "генріх viii#8", // Cyrillic "І"s
		"2019–20 Cup":                "2019#2019 2020#2020 cup",
		"1999/00":                    "1999#1999 2000#2000",
		"Boeing 7470 20":             "boeing 7470#7470 20#20",
		"Citroën C2":                 "citroen c 2#2",
		"১৯৭১":                       "1971#1971",
		"路易十六":                       "路 易 十#16 六#16",
		"Jeanne d'Arc":               "jeanne d arc",
		"О'Браєн":                    "о браєн",
		"Men's Cup":                  "mens cup",
		"(9) Métis":                  "9#9 metis",
		"ワールド・カップ":                   "ワールド カップ",
		"เปรู":                       "ปเรู",
		"!!!":                        "",
		"Ελλάδα":                     "ελλαδα",
		"Springfield, Ohio (city) x": "springfield ,ohio (city ,x",
	} {
		if got := show(text); got != want {
			t.Errorf("Parse(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestRespell(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"Кам’яний міст", "Кам'яний міст", true},
		{"Кубок 2019—2020", "Кубок 2019-2020", true},
		{"Київ", "Kиїв", true}, // a Latin "K"
		{"Ґріґ", "Гріг", true},
		{"C++", "C", false},
		{"Допомога!", "Допомога", false},
		{"Камяний міст", "Кам'яний міст", false},
	} {
		if got := Respell(c.a) == Respell(c.b); got != c.same {
			t.Errorf("%q and %q: same is %v, want %v", c.a, c.b, got, c.same)
		}
	}
}

func TestScript(t *testing.T) {
	for text, want := range map[string]string{"Київ (city)": "Latin", "Львівська ТЕЦ-1 x": "Cyrillic", "東京": "Han",
		"1984": "None", "ᏣᎳᎩ": "Other"} {
		if got := Script(text); got != want {
			t.Errorf("Script(%q) = %q, want %q", text, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"Генріх VIII (король)", "a\xffb", "十十十十十十十十十十十十", "2019–20", "'''", "Вельмaр\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var parsed Title
		rest := parsed.Parse(text)
		if !strings.HasSuffix(text, rest) || rest != "" && len(parsed.Words) != MaxWords {
			t.Errorf("left %q after %d words", rest, len(parsed.Words))
		}
		for _, w := range parsed.Words {
			if strings.Trim(string(w.Roman), "abcdefghijklmnopqrstuvwxyz0123456789") != "" ||
				!strings.Contains(text, w.Text) {
				t.Errorf("bad word %q, romanised %q", w.Text, w.Roman)
			}
		}
		Respell(text)
	})
}
