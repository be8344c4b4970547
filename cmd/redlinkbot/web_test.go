package main

import (
	"bufio"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

func TestTheDemoAnswersTheManualsExample(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("the example is in Python, which is not installed")
	}
	demo := exec.CommandContext(t.Context(), "redlinkbot", "demo", "--out", t.TempDir(), "--listen", "127.0.0.1:0")
	out, err := demo.StdoutPipe()
	if err != nil || demo.Start() != nil {
		t.Fatal("the demo does not start:", err)
	}
	var address string
	for lines := bufio.NewScanner(out); address == "" && lines.Scan(); {
		address = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(lines.Text())
	}
	manual, err := os.ReadFile("../../docs/web.md")
	if err != nil || address == "" {
		t.Fatal("no manual, or no address:", err)
	}
	_, example, _ := strings.Cut(string(manual), "```python")
	example, _, _ = strings.Cut(example, "```")
	python := exec.CommandContext(t.Context(), "python3", "-X", "utf8", "-")
	python.Stdin = strings.NewReader(strings.ReplaceAll(example, defaultListen, address))
	python.Env = append(os.Environ(), "no_proxy=127.0.0.1")
	printed, err := python.CombinedOutput()
	const want = "Роб Пайк → Rob Pike\nДраммен → Drammen\nПотяг до {{нп|Драммен|Драммена|en|Drammen}}.\n"
	if err != nil || string(printed) != want {
		t.Errorf("%v:\n%s", err, printed)
	}
	if demo.Process.Signal(syscall.SIGTERM) != nil || demo.Wait() != nil {
		t.Errorf("after SIGTERM: %v", demo.ProcessState)
	}
}

func TestTheServiceIsOnLoopbackUnlessTold(t *testing.T) {
	for _, test := range []struct{ flag, port, want string }{
		{"", "", "127.0.0.1:8000"}, {"", "5000", ":5000"}, {"localhost:1", "5000", "localhost:1"},
	} {
		t.Setenv("PORT", test.port)
		if got := listenAddress(test.flag); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}
