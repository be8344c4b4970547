package main

import (
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

const (
	modulePath = "gitlab.wikimedia.org/toolforge-repos/redlinkbot"
	moduleRoot = "../.."
)

// layers are the top folders. Each may import itself and those before it.
var layers = []string{"wikitext", "matcher", "bot", "cmd"}

func layerOf(pkg string) int {
	inside, ours := strings.CutPrefix(pkg, modulePath+"/")
	if !ours {
		return -1
	}
	top, _, _ := strings.Cut(inside, "/")
	return slices.Index(layers, top)
}

func goOutput(t *testing.T, env []string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = moduleRoot, append(os.Environ(), env...), &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, &complaints)
	}
	return strings.TrimSpace(string(out))
}

func TestImportRule(t *testing.T) {
	const format = `{{.ImportPath}}|{{join .Deps " "}}|{{join .TestImports " "}} {{join .XTestImports " "}}`
	var patterns []string
	for _, layer := range layers {
		patterns = append(patterns, "./"+layer+"/...")
	}
	for line := range strings.Lines(goOutput(t, nil, append([]string{"list", "-f", format}, patterns...)...)) {
		fields := strings.Split(line, "|")
		pkg, needs, testsNeed := fields[0], strings.Fields(fields[1]), strings.Fields(fields[2])
		for _, other := range slices.Concat(needs, testsNeed) {
			if layerOf(other) > layerOf(pkg) {
				t.Errorf("%s imports %s, from a layer above it", pkg, other)
			}
		}
		if layerOf(pkg) < slices.Index(layers, "bot") && slices.Contains(needs, "net") {
			t.Errorf("%s needs package net, and only bot and cmd may use the network", pkg)
		}
		forTests := strings.HasSuffix(pkg, "test") || strings.Contains(pkg, "test/")
		if slices.Contains(needs, modulePath+"/bot/wikitest") && !forTests {
			t.Errorf("%s imports wikitest, which is only for tests", pkg)
		}
	}
}

func TestFewFoldersUnderEachLayer(t *testing.T) {
	const most = 10
	for _, layer := range layers {
		entries, err := os.ReadDir(path.Join(moduleRoot, layer))
		if err != nil {
			t.Fatal(err)
		}
		folders := slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !e.IsDir() || e.Name() == "testdata" })
		if len(folders) > most {
			t.Errorf("%s has %d folders, and may have %d: put the new one under internal", layer, len(folders), most)
		}
	}
}
