package main

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
)

// TestGoInstall installs the program as users would from a release, out of a
// module proxy in a folder.
func TestGoInstall(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the program anew")
	}
	release := module.Version{Path: modulePath, Version: "v0.1.0"}
	proxy, cache, bin := t.TempDir(), t.TempDir(), t.TempDir()
	shared := goOutput(t, nil, "env", "GOMODCACHE")
	if err := errors.Join(publish(proxy, release), borrowModules(cache, shared)); err != nil {
		t.Fatal(err)
	}
	goOutput(t, []string{
		"GOPROXY=file://" + proxy, "GOSUMDB=off", "GOPRIVATE=", "GONOPROXY=none", "GOMODCACHE=" + cache, "GOBIN=" + bin,
		"GOFLAGS=-modcacherw -trimpath", // with -trimpath, the dependencies come from the build cache
	}, "install", modulePath+"/cmd/redlinkbot@"+release.Version)

	program := filepath.Join(bin, "redlinkbot")
	if out, err := exec.Command(program, "--version").CombinedOutput(); !strings.Contains(string(out), "0.1.0") {
		t.Errorf("--version: %s, %v", out, err)
	}
	if out, err := exec.Command(program, "demo", "--out", t.TempDir()).CombinedOutput(); err != nil {
		t.Errorf("demo: %s, %v", out, err)
	}
}

// publish writes the module's source as one release in a proxy's folder.
func publish(proxy string, release module.Version) error {
	files := []zip.File{sourceFile("go.mod"), sourceFile("go.sum")}
	for _, layer := range layers {
		err := fs.WalkDir(os.DirFS(moduleRoot), layer, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.Name() == "node_modules": // which git ignores
				return fs.SkipDir
			case !entry.IsDir():
				files = append(files, sourceFile(path))
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	var archive bytes.Buffer
	goMod, err := os.ReadFile(filepath.Join(moduleRoot, "go.mod"))
	folder := filepath.Join(proxy, release.Path, "@v")
	err = errors.Join(err, zip.Create(&archive, release, files), os.MkdirAll(folder, 0o755))
	for name, content := range map[string][]byte{
		"list":                    []byte(release.Version),
		release.Version + ".info": []byte(`{"Version": "` + release.Version + `"}`),
		release.Version + ".mod":  goMod,
		release.Version + ".zip":  archive.Bytes(),
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), content, 0o644))
	}
	return err
}

type sourceFile string

func (f sourceFile) Path() string { return string(f) }
func (f sourceFile) Lstat() (os.FileInfo, error) {
	return os.Lstat(filepath.Join(moduleRoot, string(f)))
}
func (f sourceFile) Open() (io.ReadCloser, error) {
	return os.Open(filepath.Join(moduleRoot, string(f)))
}

// borrowModules links every other host's modules into an empty module cache, so
// that nothing is downloaded and the made-up release stays out of the real one.
func borrowModules(cache, shared string) error {
	host, _, _ := strings.Cut(modulePath, "/")
	for _, folder := range []string{"", "cache/download"} {
		entries, err := os.ReadDir(filepath.Join(shared, folder))
		err = errors.Join(err, os.MkdirAll(filepath.Join(cache, folder), 0o755))
		for _, entry := range entries {
			if name := entry.Name(); name != host && name != "cache" {
				err = errors.Join(err,
					os.Symlink(filepath.Join(shared, folder, name), filepath.Join(cache, folder, name)))
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}
