package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

// An operator types commands, with a config for the test wikis.
type operator struct {
	*wikitest.Lab
	t      *testing.T
	config string
	env    []string
}

func newOperator(t *testing.T) *operator {
	o := &operator{wikitest.Start(t), t, filepath.Join(t.TempDir(), "config.toml"), wikitest.Env()}
	o.configure("")
	return o
}

func (o *operator) configure(more string) {
	if err := os.WriteFile(o.config, []byte(o.Config()+more), 0o600); err != nil {
		o.t.Fatal(err)
	}
}

func (o *operator) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(o.t.Context(), "redlinkbot", append(args, "--config", o.config)...)
	cmd.Env = append(os.Environ(), o.env...)
	return cmd
}

// expect runs a command, and checks its exit code and patterns of its output.
func (o *operator) expect(command string, code int, patterns ...string) {
	o.t.Helper()
	cmd := o.command(strings.Fields(command)...)
	output, _ := cmd.CombinedOutput() // the exit code tells
	for _, pattern := range patterns {
		if cmd.ProcessState.ExitCode() != code || !regexp.MustCompile("(?m)"+pattern).Match(output) {
			o.t.Errorf("%s: want the exit code %d and %s, but got %v:\n%s",
				command, code, pattern, cmd.ProcessState, output)
			return
		}
	}
}

func TestDoctor(t *testing.T) {
	o := newOperator(t)
	o.expect("doctor", 1, `^PROBLEM template .*no page Шаблон:Нп`, `^warning dumps .*dumps\.download`,
		`^ok +login .*LinkBot`, `^ok +disk`, `^ok +memory`)
	o.UK.Edit(wikitest.Admin, "Шаблон:Нп", wikitest.LinkTemplate)
	o.expect("doctor", 0, `^ok +template`, `^ok +rights`, `^ok +review`, `^ok +store`)

	o.Dump(filepath.Join(filepath.Dir(o.config), "dumps"), "20200101")
	o.configure("dumps.dir = 'dumps'\ntemplate.call = '{{нп|$foreign|$text|$language|$title}}'\n" +
		"review.trusted_groups = ['patrollers']\nfresh.categories = ['Немає']")
	o.UK.Edit(wikitest.Newbie, "User:LinkBot/Redlinkbot/Stop", "Стій")
	o.UK.Edit(wikitest.Admin, "User:LinkBot/Redlinkbot/2", "Сторінка")
	o.UK.Do(wikitest.Admin,
		mwapi.Params{"action": "protect", "title": "User:LinkBot/Redlinkbot/2", "protections": "edit=sysop"}, nil)
	o.expect("doctor", 1, `^PROBLEM template .*a red link`, `^PROBLEM review .*patrollers.*editor`,
		`^PROBLEM review .*cannot edit .*/2`,
		`^PROBLEM review .*Стій`, `^PROBLEM scope .*Немає`, `^warning dumps .*20200101`)

	o.configure("dumps.dir = 'nowhere'\ndictionary = 'none.tsv'\nwikidata.api = '" + o.EN.API + "'")
	o.UK.Do(wikitest.Admin, mwapi.Params{"action": "block", "user": wikitest.Bot, "reason": "Тест"}, nil)
	o.expect("doctor", 1, `^PROBLEM dumps .*nowhere`, `^PROBLEM config .*none.tsv`,
		`^warning wikidata`, `^PROBLEM rights .*blocked`)
	o.env = append(o.env, "REDLINKBOT_PASSWORD=wrongwrongwrongwrongwrongwrong12")
	o.expect("doctor", 1, `^PROBLEM login .*BotPasswords`, `^ok +template`)
	o.expect("run", 77, "cannot log in")
	o.env = nil
	o.expect("doctor", 1, `^PROBLEM login .*REDLINKBOT_USERNAME`)
	o.configure("review.pages = 1")
	o.expect("doctor", 78, "review.pages is not a known key")
	if edits := o.UK.Contributions(wikitest.Bot); len(edits) > 0 {
		t.Errorf("edited %q", edits)
	}
}

func TestSuggest(t *testing.T) {
	o := newOperator(t)
	o.env = nil
	o.Fill(5)
	o.UK.Import(map[string]string{
		"Нільс Бор": "[[Копенгаген]] [[Оскар Клейн]] [[Гендрік Крамерс]] [[Макс Борн]] [[Гурток юних фізиків]] [[Паскуаль Йордан]] [[en:Niels Bohr]]",
		"Бор":       "#REDIRECT [[Нільс Бор]]", "Копенгаген": "[[en:Copenhagen]]", "Борн Макс": "[[en:Max Born]]", "Без посилань": "Текст",
	})
	o.EN.Import(map[string]string{
		"Niels Bohr": "[[Copenhagen]] [[Oskar Klein]] [[Hendrik Kramers]] [[Max Born]] [[Pascual Jordan]] [[uk:Нільс Бор]]",
		"Copenhagen": "[[uk:Копенгаген]]", "Oskar Klein": "[[Niels Bohr]]", "Max Born": "[[Niels Bohr]] [[uk:Борн Макс]]",
		"Hendrik Kramers": "#REDIRECT [[Hans Kramers]]", "Hans Kramers": "[[Niels Bohr]]",
	})
	matches := []string{
		`^Оскар Клейн\tOskar Klein\t0\.9.*\{\{нп\|Оскар Клейн\|\|en\|Oskar Klein\}\}$`,
		`^Гендрік Крамерс\tHans Kramers\t0\.[5-9]`, `^Макс Борн\tMax Born\t\S+\tlocal\tБорн Макс`,
	}
	// Pascual Jordan is red in English too.
	o.expect("suggest бор --min-probability 0.5", 0, append(matches, "5 red links, 3 answers.*built-in weights")...)
	o.expect("suggest Нільс Бор --explain", 0, `Оскар ≈ Oskar`)
	o.expect("suggest Без посилань", 0, "0 red links")
	o.expect("suggest Ніхто", 1, `ukwiki has no article "Ніхто"`)
	o.expect("suggest Бор --requests 4", 1, "raise --requests")

	o.Dump(filepath.Join(filepath.Dir(o.config), "dumps"), "20260101")
	o.configure("dumps.dir = 'dumps'")
	o.expect("index", 0, "")
	o.expect("train", 0, "")
	o.expect("suggest Бор --min-probability 0.5", 0, append(matches, "3 answers.*trained model")...)
}

func TestServe(t *testing.T) {
	o := newOperator(t)
	story := o.Fill(1)[0]
	o.configure("schedule.cron = '@every 1s'")
	cmd := o.command("serve", "--log-json")
	stdout, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal("cannot start", err)
	}
	summaries := bufio.NewScanner(stdout)
	for range 2 {
		summaries.Scan()
	}
	if !strings.Contains(summaries.Text(), "pages saved 0") ||
		!strings.Contains(o.UK.Text("User:LinkBot/Redlinkbot/1"), story.Red.EN) {
		t.Error("want a proposal, and then a run with nothing to do:", summaries.Text())
	}
	cmd.Process.Signal(syscall.SIGTERM)
	if err := cmd.Wait(); err != nil {
		t.Errorf("after SIGTERM: %v", err)
	}
}
