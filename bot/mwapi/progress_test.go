package mwapi_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

type countedTask struct {
	total, count int64
	report       func(string)
}

func (c *countedTask) Add(n int64) { c.count += n }
func (c *countedTask) Done()       { c.report(fmt.Sprint(c.count, " of ", c.total)) }

func TestOnlyLongFetchesShowProgress(t *testing.T) {
	// The wiki's one list has as many parts as the request asks for.
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		part, _ := strconv.Atoi(r.FormValue("part"))
		if parts, _ := strconv.Atoi(r.FormValue("parts")); part+1 < parts {
			fmt.Fprintf(w, `{"continue":{"part":%d}}`, part+1)
		} else {
			fmt.Fprint(w, `{}`)
		}
	}))
	defer server.Close()
	client, err := mwapi.New(mwapi.Options{URL: server.URL, UserAgent: "test"})
	if err != nil {
		t.Fatal(err)
	}
	var shown []string
	ctx := progress.With(t.Context(), func(_ string, total int64) progress.Task {
		return &countedTask{total: total, report: func(s string) { shown = append(shown, s) }}
	})
	for _, requests := range []int{3, 40} {
		titles := make([]string, 50*requests)
		for i := range titles {
			titles[i] = fmt.Sprint("Title ", i)
		}
		if _, err := client.Pages(ctx, titles, mwapi.PageQuery{}); err != nil {
			t.Fatal(err)
		}
		if _, err := mwapi.List[mwapi.Link](ctx, client, mwapi.Params{"parts": fmt.Sprint(requests)}, 0); err != nil {
			t.Fatal(err)
		}
	}
	if want := []string{"2000 of 2000", "40 of 0"}; !slices.Equal(shown, want) {
		t.Errorf("the tasks ended at %q, want %q", shown, want)
	}
}
