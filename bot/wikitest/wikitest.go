// Package wikitest gives tests two real MediaWikis and a MariaDB on loopback.
//
// The wikis run MediaWiki 1.43 if "make mediawiki" has fetched it, and otherwise
// the system's. They are installed once, in the user's cache folder. Each test
// binary starts its own copy on first use, in a temporary folder and on free
// ports, so packages never disturb each other.
//
// [Start] hands the wikis to one test at a time, as they were when installed. A
// watcher stops the servers and deletes the folder when the binary ends, however
// it ends.
//
// Without the programs that wikis.sh needs, tests are skipped; they fail
// instead if REDLINKBOT_REQUIRE_LAB is set, as "make test" does.
package wikitest

import (
	"bytes"
	"database/sql"
	"embed"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	_ "github.com/go-sql-driver/mysql" // the driver "mysql"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
)

// The accounts of both wikis.
const (
	Admin     = "Admin"     // sysop; may also hide revisions
	Patroller = "Patroller" // editor
	Colleague = "Colleague" // editor
	Trusted   = "Trusted"   // autoreview
	Newbie    = "Newbie"    // no group
	Bot       = "LinkBot"   // bot; logs in as BotLogin with BotPassword
	Anonymous = ""

	BotLogin    = "LinkBot@lab"
	BotPassword = "abcdefghijklmnopqrstuvw012345678"
	// Password is that of every account, and of the database user.
	Password = "lab-password-123456"
)

//go:embed wikis.sh LocalSettings.php
var scripts embed.FS

var (
	dir       string
	lifeline  io.Closer // the watcher's stdin, which must stay open
	inUse     sync.Mutex
	databases atomic.Int64

	findMediaWiki = sync.OnceValues(func() (string, error) {
		if err := prepare(); err != nil {
			return "", err
		}
		folder, err := exec.Command("bash", filepath.Join(dir, "wikis.sh"), "which").Output()
		return string(bytes.TrimSpace(folder)), err
	})
	startDatabase = sync.OnceValue(func() error { return run("db") })
	startWikis    = sync.OnceValue(func() error { return run("up") })
)

// A Lab is the pair of wikis.
type Lab struct {
	UK, EN *Wiki

	clockOffset atomic.Int64 // seconds
}

// Start returns empty wikis, which are the test's until it ends. A test and its
// subtests must not both call it.
func Start(t testing.TB) *Lab {
	t.Helper()
	requireDatabase(t)
	inUse.Lock()
	t.Cleanup(inUse.Unlock)
	check(t, startWikis())
	l := &Lab{UK: newWiki(t, "uk"), EN: newWiki(t, "en")}
	l.UK.settle()
	l.EN.settle()
	check(t, run("reset"))
	return l
}

func requireDatabase(t testing.TB) {
	t.Helper()
	Require(t, "php", "/usr/bin/lua5.1", "bzip2", "mariadb-install-db")
	mediaWiki, err := findMediaWiki()
	check(t, err)
	Require(t, filepath.Join(mediaWiki, "api.php"))
	check(t, startDatabase())
}

// Now is the time on the wikis' clock.
func (l *Lab) Now() time.Time {
	return time.Now().Add(time.Duration(l.clockOffset.Load()) * time.Second)
}

// SetClock sets both wikis' clock, which runs on from there. It dates revisions,
// logs, the API's curtimestamp and the Date header.
func (l *Lab) SetClock(now time.Time) {
	l.UK.t.Helper()
	offset := now.Unix() - time.Now().Unix()
	l.clockOffset.Store(offset)
	l.UK.setFile("clock", fmt.Sprint(offset))
	l.EN.setFile("clock", fmt.Sprint(offset))
}

// Advance moves both wikis' clock forward.
func (l *Lab) Advance(d time.Duration) {
	l.UK.t.Helper()
	l.SetClock(l.Now().Add(d))
}

// Require skips the test unless the programs, or absolute paths, are installed.
func Require(t testing.TB, programs ...string) {
	t.Helper()
	required := os.Getenv("REDLINKBOT_REQUIRE_LAB") != ""
	if testing.Short() && !required {
		t.Skip("needs real servers, which -short leaves out")
	}
	for _, program := range programs {
		_, err := exec.LookPath(program)
		if filepath.IsAbs(program) {
			_, err = os.Stat(program)
		}
		if err != nil && required {
			t.Fatalf("%s is not installed", program)
		} else if err != nil {
			t.Skipf("%s is not installed; 'make test' installs it and runs this test", program)
		}
	}
}

// Dump writes both wikis' dumps into a flat folder, under a date as 20260101.
func (l *Lab) Dump(folder, date string) {
	for _, w := range []*Wiki{l.UK, l.EN} {
		w.t.Helper()
		w.settle()
		check(w.t, run("dump", w.Lang, folder, date))
	}
}

// Config is the start of a config file for these wikis. Sections may follow.
func (l *Lab) Config() string {
	return fmt.Sprintf("contact = %q\nsource = {wiki = \"ukwiki\", api = %q}\ntarget = {wiki = \"enwiki\", api = %q}\n",
		"operator@example.org", l.UK.API, l.EN.API)
}

// Env is the environment that logs the bot in.
func Env() []string {
	return []string{"REDLINKBOT_USERNAME=" + BotLogin, "REDLINKBOT_PASSWORD=" + BotPassword}
}

// BotOptions log the bot in at an address, which may be that of a proxy.
func BotOptions(api string) mwapi.Options {
	return mwapi.Options{
		URL: api, UserAgent: "Redlinkbot/test (operator@example.org)", MaxLag: 5,
		Credentials: mwapi.Credentials{Username: BotLogin, Password: BotPassword},
	}
}

// A Database is an empty MariaDB database.
type Database struct{ Host, Name, User, Password string }

// DSN is its address for the driver "mysql".
func (d Database) DSN() string {
	return fmt.Sprintf("%s:%s@tcp(%s)/%s", d.User, d.Password, d.Host, d.Name)
}

// NewDatabase makes a database for one test. It does not start the wikis.
func NewDatabase(t testing.TB) Database {
	t.Helper()
	requireDatabase(t)
	d := Database{"127.0.0.1:" + readLine(t, "db.port"), fmt.Sprint("store", databases.Add(1)), "lab", Password}
	execute(t, "", "CREATE DATABASE "+d.Name)
	return d
}

func execute(t testing.TB, database, statement string, args ...any) {
	t.Helper()
	db, err := sql.Open("mysql", fmt.Sprintf("root@unix(%s)/%s", filepath.Join(dir, "db.sock"), database))
	check(t, err)
	defer db.Close()
	_, err = db.Exec(statement, args...)
	check(t, err)
}

// prepare makes the folder and starts its watcher.
func prepare() (err error) {
	if dir, err = os.MkdirTemp("", "redlinkbot-lab-"); err != nil {
		return err
	}
	if err := os.CopyFS(dir, scripts); err != nil {
		return err
	}
	// In a session of its own, it outlives a Ctrl-C.
	watcher := exec.Command("setsid", "bash", filepath.Join(dir, "wikis.sh"), "hold", dir)
	if lifeline, err = watcher.StdinPipe(); err != nil {
		return err
	}
	if err := watcher.Start(); err != nil {
		lifeline.Close()
		return err
	}
	return nil
}

func run(command string, args ...string) error {
	line := append([]string{filepath.Join(dir, "wikis.sh"), command, dir}, args...)
	out, err := exec.Command("bash", line...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("wikis.sh %s %s: %w\n%s", command, strings.Join(args, " "), err, out)
	}
	return nil
}

func readLine(t testing.TB, path ...string) string {
	t.Helper()
	line, err := os.ReadFile(filepath.Join(dir, filepath.Join(path...)))
	check(t, err)
	return string(bytes.TrimSpace(line))
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
