package strset

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func sample(n int) []string {
	texts := []string{strings.Repeat("ї", MaxLen/2), strings.Repeat("z", MaxLen-1), strings.Repeat("z", MaxLen), "A",
		"A b"}
	for i := range n {
		texts = append(texts, fmt.Sprint("List of ", i*i))
	}
	return slices.Sorted(slices.Values(texts[:n]))
}

func TestSetAndSortedFindWhatTheyHold(t *testing.T) {
	for _, n := range []int{0, 1, 5, blockSize, blockSize + 1, 1000} {
		texts, grown := sample(n), NewSet(List{})
		for _, text := range slices.Concat(texts, texts) {
			if i, err := grown.Intern(text); err != nil || texts[i] != text {
				t.Fatalf("Intern(%q) = %d, %v", text, i, err)
			}
		}
		asked := List{slices.Clone(grown.Text), slices.Clone(grown.Ends)}
		asked.Add("absent")
		for i, got := range grown.FindAll(nil, &asked) {
			if want := grown.Find(asked.At(uint32(i))); got != want {
				t.Fatalf("FindAll gives %d, want %d", got, want)
			}
		}
		sorted := Pack(n, func(i int) string { return texts[i] })
		for _, find := range []func(string) uint32{grown.Find, NewSet(grown.List).Find, sorted.Find} {
			for i, text := range texts {
				if find(text) != uint32(i) || find(text+"!") != None || sorted.At(i) != text ||
					grown.At(uint32(i)) != text {
					t.Fatalf("of %d strings, %q is misplaced", n, text)
				}
			}
			if find("") != None || !sorted.Sound() {
				t.Fatalf("a list of %d strings is unsound", n)
			}
		}
	}
}
