package console

import (
	"log/slog"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestALongTaskShowsItself(t *testing.T) {
	defer slog.SetDefault(slog.Default())
	for name, c := range map[string]struct {
		options Options
		bars    bool
		want    string
	}{
		"log": {Options{}, false,
			`^time=\S+ level=INFO msg=working task=long done=25 percent=25\n.* msg=finished task=long took=40s\n$`},
		"json":     {Options{JSON: true}, false, `^\{.*"msg":"working".*\}\n\{.*"msg":"finished".*\}\n$`},
		"quiet":    {Options{Quiet: true}, false, `^$`},
		"terminal": {Options{}, true, `(?s)long +25%.*\x1b\[Ktime=\d\d:\d\d:40 level=INFO msg=finished[^\n]*\n$`},
	} {
		synctest.Test(t, func(t *testing.T) {
			var out strings.Builder
			s := &screen{out: &out, bars: c.bars}
			slog.SetDefault(slog.New(c.options.handler(s, c.bars)))
			s.start("short", 1).Done()
			task := s.start("long", 100)
			task.Add(25)
			time.Sleep(40 * time.Second)
			task.Done()
			if !regexp.MustCompile(c.want).MatchString(out.String()) {
				t.Errorf("%s: %q", name, out.String()[max(0, out.Len()-400):])
			}
		})
	}
}
