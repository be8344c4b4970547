package bot

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
)

func TestServe(t *testing.T) {
	times, err := config.Schedule{Cron: "0 3 * * *", TimeZone: "Europe/Kyiv"}.Parse()
	if err != nil {
		t.Fatal(err)
	}
	// The test's clock starts at midnight UTC on 1 January 2000.
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithTimeout(t.Context(), 4*24*time.Hour)
		defer stop()
		var runs []string
		Serve(ctx, times, true, func(context.Context) error {
			if runs = append(runs, time.Now().UTC().Format("2 15:04")); len(runs) == 2 {
				time.Sleep(30 * time.Hour)
			}
			return errors.New("the wiki is down")
		})
		if want := []string{"1 00:00", "1 01:00", "3 01:00", "4 01:00"}; !slices.Equal(runs, want) {
			t.Errorf("ran at %q, want %q", runs, want)
		}
	})
}
