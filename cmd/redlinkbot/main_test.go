package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// scriptCommands are the commands that scripts have besides testscript's own.
// A test file may add to them in an init function.
var scriptCommands = map[string]func(ts *testscript.TestScript, negated bool, args []string){
	// exits CODE PROGRAM ARGS... runs a program and checks its exit code.
	"exits": func(ts *testscript.TestScript, _ bool, args []string) {
		code := 0
		err := ts.Exec(args[1], args[2:]...)
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			code, err = exit.ExitCode(), nil
		}
		ts.Check(err)
		if strconv.Itoa(code) != args[0] {
			ts.Fatalf("%s: exit code %d, want %s", strings.Join(args[1:], " "), code, args[0])
		}
	},
	// flip FILE TEXT flips one bit at the end of a text in a file.
	"flip": func(ts *testscript.TestScript, _ bool, args []string) {
		content := []byte(ts.ReadFile(args[0]))
		at := bytes.Index(content, []byte(args[1]))
		if at < 0 {
			ts.Fatalf("%s does not hold %q", args[0], args[1])
		}
		content[at+len(args[1])-1] ^= 1
		ts.Check(os.WriteFile(ts.MkAbs(args[0]), content, 0o644))
	},
}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"redlinkbot": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/script", Cmds: scriptCommands})
}
