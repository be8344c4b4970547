package upkeep

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
)

// signs are what the dumps show of a subject that makes it worth a live check.
type signs uint8

const (
	localExists signs = 1 << iota
	foreignMissing
	foreignRedirect
	foreignDisambiguation
	foreignTranslated
	contested // other templates, or the matcher, give another foreign title
	wrappable // a bare link has a local title
)

// screen makes the subjects due whose signs differ from those in the last dump.
func (n *night) screen(ctx context.Context, local, foreign *dump.Set) error {
	name := fmt.Sprint(local.Files[dump.Page], foreign.Files[dump.Page])
	if n.Screened == name || len(n.Records) == 0 {
		return nil
	}
	// The keys are titles as the tables have them.
	key := func(title string) string { return strings.ReplaceAll(article(title), " ", "_") }
	here, there := titleSigns{}, titleSigns{}
	for _, r := range n.Records {
		here[key(r.Title)] = new(signs)
		if r.Language == n.Language {
			there[key(r.Foreign)] = new(foreignMissing)
		}
	}
	if err := readTables(ctx, local, foreign, n.Language, here, there); err != nil {
		return err
	}
	calls := n.indexCalls()
	for _, r := range n.Records {
		found := *here[key(r.Title)]
		if r.Language == n.Language {
			found = n.signsOf(r, found|*there[key(r.Foreign)], calls)
		}
		switch {
		case found == r.Signs && n.Screened != "":
		case found&^foreignRedirect != 0:
			r.Due = max(r.Due, suspected)
		case found != 0:
			r.Due = max(r.Due, unlikely)
		case r.Due == unlikely:
			r.Due = notDue
		}
		r.Signs = found
	}
	if n.Screened == "" {
		n.SourceChanges.rewind(dumpDate(local.Files[dump.Page].Path))
		n.TargetLogs.rewind(dumpDate(foreign.Files[dump.Page].Path))
		n.TargetEdits.rewind(dumpDate(foreign.Files[dump.Page].Path))
	}
	n.Screened = name
	return nil
}

// signsOf adds what other templates and the matcher say to the signs of a subject's pages.
func (n *night) signsOf(r *record, found signs, calls callIndex) signs {
	q := n.question(r, calls)
	doubts := func(g guess) bool { return g.probability >= answer.Confident && g.title != r.Foreign }
	switch {
	case r.Bare && found&^foreignTranslated != 0:
		return 0 // the link beside it is blue, or its article is not there
	case r.Bare && q.localTitle != "":
		return found | wrappable
	case len(q.rivals) > 0 || slices.ContainsFunc(q.guesses, doubts):
		return found | contested
	}
	return found
}

type titleSigns map[string]*signs

func readTables(ctx context.Context, local, foreign *dump.Set, language string, here, there titleSigns) error {
	err := readPages(ctx, local, here, func(s *signs, _ int64, _ bool) { *s = localExists })
	if err != nil {
		return err
	}
	byID := map[int64]*signs{}
	err = readPages(ctx, foreign, there, func(s *signs, id int64, redirect bool) {
		*s, byID[id] = 0, s
		if redirect {
			*s = foreignRedirect
		}
	})
	if err != nil {
		return err
	}
	err = readTable(ctx, foreign, dump.PageProps, func(r *sqldump.Reader) {
		for page, name := r.Int("pp_page"), r.Text("pp_propname"); r.Next(); {
			if name.Text() == "disambiguation" && byID[page.Int()] != nil {
				*byID[page.Int()] |= foreignDisambiguation
			}
		}
	})
	if err != nil {
		return err
	}
	return readTable(ctx, local, dump.Langlinks, func(r *sqldump.Reader) {
		for lang, title := r.Text("ll_lang"), r.Text("ll_title"); r.Next(); {
			if lang.Text() != language {
				continue
			}
			if s := there[strings.ReplaceAll(title.Text(), " ", "_")]; s != nil {
				*s |= foreignTranslated
			}
		}
	})
}

type pageVisitor func(s *signs, id int64, redirect bool)

// readPages visits the articles and redirects that have one of the titles.
func readPages(ctx context.Context, set *dump.Set, titles titleSigns, visit pageVisitor) error {
	return readTable(ctx, set, dump.Page, func(r *sqldump.Reader) {
		id, namespace := r.Int("page_id"), r.Int("page_namespace")
		title, redirect := r.Text("page_title"), r.Int("page_is_redirect")
		for r.Next() {
			if namespace.Int() != 0 {
				continue
			}
			if s := titles[title.Text()]; s != nil {
				visit(s, id.Int(), redirect.Int() != 0)
			}
		}
	})
}

func readTable(ctx context.Context, set *dump.Set, table string, read func(*sqldump.Reader)) error {
	r, err := set.Open(ctx, table)
	if err != nil {
		return err
	}
	defer r.Close()
	read(r)
	return r.Err()
}
