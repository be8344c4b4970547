package wanted

import (
	"os"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
)

// BenchmarkEstimate counts the links to every red title of the index in the
// folder that REDLINKBOT_DATA names.
func BenchmarkEstimate(b *testing.B) {
	data := os.Getenv("REDLINKBOT_DATA")
	if data == "" {
		b.Skip("REDLINKBOT_DATA names no folder")
	}
	x, err := index.Open(data)
	if err != nil {
		b.Fatal(err)
	}
	defer x.Close()
	for b.Loop() {
		l := &Lister{Options: Options{Matcher: &matcher.Matcher{Index: x}}}
		if ranked := l.estimate(nil, 0, 1); len(ranked) != 1 {
			b.Fatalf("got %v", ranked)
		}
	}
}
