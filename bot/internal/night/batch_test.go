package night_test

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/apply"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

func TestBatch(t *testing.T) {
	const size, batches, list = 16, index + "/Batches", index + "/Batch 1/1"
	w := newWorld(t)
	w.config.Apply.Enabled = true
	w.config.Batch = config.Batch{Enabled: true, Size: size, Sample: 4, MaxError: 0.6, DailyEdits: 5, ReleaseGroups: []string{"sysop"}}
	var pairs []string
	for i := range size {
		pairs = append(pairs, wikitest.Named(i).UK+"="+wikitest.Named(i).EN)
	}
	w.redLinks(map[string]string{"Чужа": "[[" + wikitest.Named(0).UK + "]]"}, nil, pairs...)
	w.Batchable = w.Answers
	w.run()

	// Anyone can work out the digest and the sample from the pages.
	var lines strings.Builder
	var titles []string
	for _, m := range regexp.MustCompile(`(?m)^\d+\t([^\t]*)\t[^\t]*\t[^\t\n]*`).FindAllStringSubmatch(w.UK.Text(list), -1) {
		lines.WriteString(m[0] + "\n")
		titles = append(titles, m[1])
	}
	seed := regexp.MustCompile(fmt.Sprintf(`%x:\d+:`, sha256.Sum256([]byte(lines.String())))).FindString(
		strings.ReplaceAll(w.UK.Text(batches), "&#58;", ":"))
	if seed == "" || len(titles) != size || w.UK.Text(page1) != "" {
		t.Fatalf("%s\n%s", w.UK.Text(batches), w.UK.Text(list))
	}
	sum := func(title string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(seed+title))) }
	slices.SortFunc(titles, func(a, b string) int { return strings.Compare(sum(a), sum(b)) })
	sample, rest := titles[:4], titles[4:]

	release := func(user string) { w.mark(user, list+"=так") }
	release(wikitest.Admin)                                 // too early
	w.UK.Edit(col, "Про "+sample[3], "Посилання прибрано.") // the row still needs its verdict
	w.mark(pat, sample[0]+"=так", sample[1]+"=так", sample[2]+"=так", sample[3]+"=так")
	w.run()
	w.holds(batches, "помилок: 0", "52.72 %", "Щоб дозволити пакет")
	release(pat)
	w.apply()
	if w.want(list + "=open"); len(w.articleEdits()) != len(sample)-1 {
		t.Errorf("before the release, the bot edited %v", w.articleEdits())
	}

	// One title is struck out, and another has been written.
	w.UK.Edit(col, list, regexp.MustCompile(`\d+\t`+rest[0]+`\t.*\n`).ReplaceAllString(w.UK.Text(list), ""))
	w.UK.Edit(col, rest[1], "Уже є.")
	release(wikitest.Admin)
	made := func(want int) {
		t.Helper()
		if got := len(w.articleEdits()) - len(sample) + 1; got != want {
			t.Fatalf("the batch has made %d edits, want %d", got, want)
		}
	}
	w.apply()
	w.apply()
	made(5)
	w.holds(list, rest[0], "викреслено")

	// Any trusted editor halts it, even between two edits.
	w.Advance(day + day/24)
	w.apply(apply.Options{Report: func(o apply.Outcome) {
		if o.Skipped == "" {
			w.reply(col, list+"=\n: Зачекайте")
		}
	}})
	made(6)
	release(wikitest.Admin)
	w.add(col, list, "Стоп, тут помилка")
	w.apply()
	made(6)
	release(wikitest.Admin)
	w.Advance(day + day/24)
	w.apply()
	made(size - len(sample) - 2)
	w.want(list + "=done")
	w.holds("Про "+rest[0], "[["+rest[0]+"]]")
	w.lacks("Чужа", "{{нп")
	w.lacks(index+"/Archive 1", "<td>"+rest[2]+"<")

	// To strike out a title that is edited already takes that edit back.
	w.UK.Edit(col, list, regexp.MustCompile(`\d+\t`+rest[3]+`\t.*\n`).ReplaceAllString(w.UK.Text(list), ""))
	w.apply()
	w.holds("Про "+rest[3], "[["+rest[3]+"]]")
	w.want(rest[3] + "=held")

	w.must(apply.Undo(t.Context(), w.job(), apply.Selection{Batch: 1}, func(apply.Outcome) {}))
	for _, title := range titles {
		w.lacks("Про "+title, "{{нп")
	}
	w.want(sample[0]+"=held", rest[2]+"=expired")
}
