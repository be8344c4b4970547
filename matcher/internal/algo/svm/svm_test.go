package svm

import "testing"

func TestTrainFindsTheMargin(t *testing.T) {
	var examples []Example
	for i := range 200 {
		noise := Feature{uint32(2 + i%5), 1}
		examples = append(examples, Example{[]Feature{{0, 1}, noise}, true}, Example{[]Feature{{1, 1}, noise}, false})
	}
	w := Train(examples, 7)
	for _, e := range examples {
		if score := w.Score(e.Features); score > 0 != e.Positive || score*score < 0.9 || score*score > 1.1 {
			t.Fatalf("%v scores %v", e, score)
		}
	}
}
