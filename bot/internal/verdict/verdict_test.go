package verdict

import (
	"fmt"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

func TestApply(t *testing.T) {
	s := NewSet([]answer.Verdict{
		{Title: "Вар", Match: "Var"},
		{Title: "Дар", Match: "Dar"}, {Title: "Дар", Match: "Dar (lake)", Right: true},
		{Title: "Жар", Match: "Zhar", Right: true}, {Title: "Жар", Match: "Zhar"},
		{Title: "Бар", Match: "Бор"},
	})
	for _, test := range []struct {
		title, match, local string
		probability         float64
		rival, want         string
	}{
		{"Вар", "Var", "", 0.99, "Var (river)", "[] [] 0, 1 rivals"},
		{"Вар", "Ware", "", 0.6, "Var", "[Ware] [] 0.6, 0 rivals"},
		{"Дар", "Dar", "", 0.99, "Dar (lake)", "[Dar (lake)] [] 1, 0 rivals"},
		{"Дар", "Dar (film)", "", 0.99, "Dar (lake)", "[Dar (film)] [] 0.99, 1 rivals"},
		{"Жар", "Zhar", "", 0.99, "Heat", "[] [] 0, 1 rivals"},
		{"Бар", "Bor", "Бор", 0.99, "Bar", "[] [] 0, 1 rivals"},
		{"Інша", "Var", "", 0.99, "Dar", "[Var] [] 0.99, 1 rivals"},
	} {
		a := s.Apply(answer.Answer{
			Title: test.title, Match: test.match, Local: test.local, Probability: test.probability,
			Rivals: []answer.Rival{{Match: test.rival}},
		})
		got := fmt.Sprintf("[%s] [%s] %v, %d rivals", a.Match, a.Local, a.Probability, len(a.Rivals))
		if got != test.want {
			t.Errorf("%s → %s: got %s, want %s", test.title, test.match, got, test.want)
		}
	}
}
