package graph

import (
	"fmt"
	"slices"
	"testing"
)

func TestBuilder(t *testing.T) {
	b := NewBuilder("ukwiki", "enwiki")
	b.Source.Add("А", "Б", "Псевдо", "А", "Червоне", "Петля")
	b.Source.Add("Б", "Червоне")
	b.Source.Redirects = map[string]string{"Псевдо": "Ще", "Ще": "Б#Розділ", "Петля": "Петля"}
	b.Target.Add("A", "Missing")
	b.Source.Add("В")
	b.Target.Add("B")
	b.Target.Redirects["Alias"] = "B"
	b.Langlinks = map[string]string{"А": "A", "Б": "B#Section", "В": "Alias"}
	p := b.Pair()
	s, red := p.Source, p.Source.Lookup("Червоне")
	got := fmt.Sprint(s.Reds(), s.Links(0, nil), s.Linkers(red, nil), s.Degree(red), s.Redirect(0),
		s.Lookup("Петля") == None,
		s.Counterpart(0), s.Counterpart(1) == None, s.Connected(1), p.Target.Links(0,
			nil), s.Counterpart(2) == None, s.Connected(2))
	if want := "1 [1] [0 1] {2 0 1} {Псевдо 1 true} true 0 true true [] true true"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestTransposeSamplesEvenly(t *testing.T) {
	b := NewBuilder("ukwiki", "enwiki")
	b.Target.Add("Hub")
	for i := range 9 {
		b.Target.Add(fmt.Sprint(i), "Hub", "0")
	}
	w := b.Pair().Target
	hub := make(Set, 1)
	hub.Add(w.Lookup("Hub"))
	back := Transpose(w, 3, nil, hub)
	if got := back.Of(w.Lookup("Hub")); !slices.Equal(got, []ID{2, 5, 8}) || len(back.Of(0)) != 0 {
		t.Errorf("the hub has %v, and another article %v", got, back.Of(0))
	}
}
