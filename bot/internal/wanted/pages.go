package wanted

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// FileName is the file in the data folder that has the last night's lists, as a
// JSON array of [List]. It is read whole and never mapped.
const FileName = "wanted.json"

// subpage is the whole wiki's list, under the index page. Projects' lists are under it.
const subpage = "Wanted"

// A List is the rows of a project, or with no Name of the whole wiki.
type List struct {
	Name string `json:"name"`
	Rows []Row  `json:"rows"`
}

// A Page is a list as wikitext. Its Name is that of a subpage of the index page.
type Page struct{ Name, Text string }

// Pages makes the list of the whole wiki and those of the config's projects.
// With an error, it gives the pages of the lists that could be made.
func Pages(ctx context.Context, o Options) (pages []Page, _ error) {
	if o.Config.Wanted.Rows == 0 {
		return nil, nil
	}
	l, err := NewLister(ctx, o)
	if err != nil {
		return nil, err
	}
	words, err := o.Config.Messages()
	if err != nil {
		return nil, err
	}
	saved := l.remember(ctx)
	var lists []List
	var failures []error
	for _, project := range append([]config.Project{{}}, o.Config.Wanted.Projects...) {
		rows, err := l.List(ctx, project.Scope, "wanted.projects.", o.Config.Wanted.Rows)
		old, known := saved[project.Name]
		if known && (err != nil || slices.EqualFunc(rows, old, sameEntry)) {
			rows = old
		}
		if rows != nil {
			lists = append(lists, List{project.Name, rows})
		}
		page := Page{subpage, words.Text("wanted-intro", words.InTarget())}
		if project.Name != "" {
			page.Name += "/" + project.Name
			page.Text = words.Text("wanted-intro-project", words.InTarget(), wikitext.Escape(project.Name))
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("the list %s: %w", page.Name, err))
			continue
		}
		body := words.Text("wanted-empty") + "\n"
		if len(rows) > 0 {
			body = l.Wikitable(words, rows)
		}
		page.Text = strings.TrimSpace(page.Text + " " + words.Text("wanted-notes") + "\n\n" + body)
		pages = append(pages, page)
	}
	if !o.DryRun {
		failures = append(failures, Save(o.Config.Data, lists))
	}
	return pages, errors.Join(failures...)
}

// sameEntry overlooks the figures that drift, such as the size of an article
// that is being edited, so that they alone never change a page.
func sameEntry(a, b Row) bool {
	a.Probability, a.Size, a.Languages = b.Probability, b.Size, b.Languages
	return a == b
}

// remember loads the last night's lists, by name.
func (l *Lister) remember(ctx context.Context) map[string][]Row {
	lists, err := Load(l.Config.Data)
	if err != nil {
		slog.WarnContext(ctx, "making the wanted lists anew", "cause", err)
	}
	saved := map[string][]Row{}
	l.earlier = map[string]Row{}
	for _, list := range lists {
		saved[list.Name] = list.Rows
		for _, row := range list.Rows {
			l.earlier[row.Title] = row
		}
	}
	return saved
}

// Load reads the lists of a data folder, which may have none.
func Load(dir string) (lists []List, _ error) {
	path := filepath.Join(dir, FileName)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(text, &lists); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return lists, nil
}

// Save replaces the lists of a data folder.
func Save(dir string, lists []List) error {
	text, err := json.Marshal(lists)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	return datadir.WriteFile(filepath.Join(dir, FileName), text)
}
