// Package browser gives tests a headless Chromium. It is apart from wikitest so
// that other tests need not link its driver.
package browser

import (
	"context"
	"os"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

// Start prepares a Chromium that reaches no host but 127.0.0.1, and ends with
// the test. Open it with [chromedp.NewContext].
func Start(t testing.TB) context.Context {
	t.Helper()
	wikitest.Require(t, "chromium")
	ctx, cancel := New()
	t.Cleanup(cancel)
	return ctx
}

// New is Start for a Chromium that several tests share, which spares them its
// start and fills its cache once. The caller ends it.
func New() (context.Context, context.CancelFunc) {
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath("chromium"),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),      // as root, it does not start with one
		chromedp.Flag("force-prefers-reduced-motion", true), // animations are costly without a GPU
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	return chromedp.NewExecAllocator(context.Background(), options...)
}
