package review

import (
	"cmp"
	"encoding/json"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

var (
	attribute  = regexp.MustCompile(` data-(\w+)="([^"]*)"`)
	diffLink   = regexp.MustCompile(`\[\[:Special:Diff/(\d+)\|[^\]]*\]\]\)`)
	italic     = regexp.MustCompile(`: <i>([^<]*)</i>`)
	chanceLine = regexp.MustCompile(`(?m)^<div>(?:<b>[^<\d]*(\d+)[^<]*</b>)(?:: (.*))?</div>$`)
	titleSpan  = regexp.MustCompile(`<span class="rlb-([a-z-]+)">(\[\[[^<]*)</span>`)
	remarkSpan = regexp.MustCompile(`^<span class="rlb-by">(.*?) \(\[\[:Special:Diff/(\d+)\|[^\]]*\]\]\):</span> (.*)$`)
)

// Recover reads back the proposals of a page as the bot drew it, in any released
// format. They lack what only the history knows: times, the author of a decision
// in format 1, and whether a remark's author is trusted.
func (s *Style) Recover(text string, archive bool) (proposals []*proposal.Proposal) {
	for _, r := range splitRows(text, archive) {
		if title, match := r.heading(); r.isRow && title != "" {
			proposals = append(proposals, s.recoverRow(r, title, match, archive))
		}
	}
	return proposals
}

// RecoverRemarks reads back the remarks outside a page's rows.
func (s *Style) RecoverRemarks(text string, archive bool) (remarks proposal.Remarks) {
	for _, r := range splitRows(text, archive) {
		for _, l := range s.linesOf(r.body) {
			if k, ok := recoverRemark(l.text); ok && !r.isRow {
				k.Line = l.key
				remarks = append(remarks, k)
			}
		}
	}
	return remarks
}

func recoverRemark(text string) (proposal.Remark, bool) {
	m := remarkSpan.FindStringSubmatch(text)
	if m == nil {
		return proposal.Remark{}, false
	}
	revision, _ := strconv.ParseInt(m[2], 10, 64)
	return proposal.Remark{User: html.UnescapeString(m[1]), Revision: revision, Text: html.UnescapeString(m[3])}, true
}

func (s *Style) recoverRow(r row, title, match string, archive bool) *proposal.Proposal {
	data := map[string]string{}
	for _, m := range attribute.FindAllStringSubmatch(r.body, -1) {
		data[m[1]] = cmp.Or(data[m[1]], html.UnescapeString(m[2]))
	}
	p := &proposal.Proposal{
		ID: r.id, Title: title, Match: match, Kind: answer.Kind(data["kind"]), Status: proposal.Status(data["status"]),
		Subject: data["subject"],
	}
	p.Batch, _ = strconv.Atoi(data["batch"])
	if data["objectors"] != "" {
		p.Objectors = strings.Split(data["objectors"], "|")
	}
	var finding struct{ Repair *rewrite.Repair }
	if json.Unmarshal([]byte(data["finding"]), &finding) == nil {
		p.Finding, p.Repair = json.RawMessage(data["finding"]), finding.Repair
	}
	if json.Unmarshal([]byte(data["hold"]), &p.Hold) != nil && p.Status == proposal.Held {
		p.Hold = &proposal.Note{Cause: proposal.Gap}
	}
	foreign, isForeign := strings.CutPrefix(match, s.Target+":")
	if p.Kind == "" {
		p.Kind = map[bool]answer.Kind{true: answer.Template, false: answer.Local}[isForeign]
	}
	retargets := p.Repair != nil && p.Repair.Corrected(title).Action == rewrite.Retarget
	if p.Kind == answer.Template || p.Kind == answer.Connect || retargets {
		p.Match = foreign
	}
	parts := strings.Split(r.body, "\n")[1:]
	if archive {
		parts = s.recoverCells(p, r.body)
	}
	for _, part := range parts {
		s.recoverPart(p, part, data)
	}
	s.recoverArticles(p, r)
	s.recoverTail(p, r)
	return p
}

// recoverCells reads an archive's date and outcome, and returns the parts of its last cell.
func (s *Style) recoverCells(p *proposal.Proposal, body string) []string {
	cells, _ := readArchiveCells(body)
	p.Updated, _ = time.Parse(time.DateOnly, cells.date)
	catalogs := []*message.Catalog{s.Messages}
	for _, language := range message.Languages() {
		if p.Status == "" {
			catalogs = append(catalogs, message.New(language, s.Target))
		}
	}
	outcome, _, _ := strings.Cut(cells.outcome, ": ")
	for _, status := range closed {
		// An outcome that cannot be read is taken for the last, which allows no edit.
		named := slices.ContainsFunc(catalogs, func(c *message.Catalog) bool {
			return c.Text("status-"+string(status)) == outcome
		})
		if named || status == proposal.Rejected {
			p.Status = cmp.Or(p.Status, status)
		}
	}
	if p.Status == proposal.Obsolete {
		p.Cause = proposal.Unlinked
	}
	return strings.Split(cells.history, "<br>")
}

// recoverPart reads a line of a row's body: a remark, the evidence or the decision.
func (s *Style) recoverPart(p *proposal.Proposal, part string, data map[string]string) {
	if k, ok := recoverRemark(part); ok {
		p.Remarks = append(p.Remarks, k)
		return
	}
	at := diffLink.FindStringSubmatchIndex(part)
	if m := chanceLine.FindStringSubmatch(part); m != nil && at == nil {
		percent, _ := strconv.Atoi(m[1])
		p.Probability, p.Evidence.Worded = float64(percent)/100,
			html.UnescapeString(wikiLink.ReplaceAllString(m[2], "$1"))
	}
	if at == nil || strings.HasPrefix(part, "<div class=") || p.Decision != nil {
		return
	}
	d := &proposal.Decision{
		Proposal: p.ID, Verdict: proposal.Approve, Method: proposal.Method(data["method"]), User: data["by"],
		Checked: true,
	}
	d.Revision, _ = strconv.ParseInt(part[at[2]:at[3]], 10, 64)
	if m := italic.FindStringSubmatch(part); m != nil {
		d.Reason = html.UnescapeString(m[1])
	}
	if links := linksIn(part[at[1]:]); len(links) > 0 { // what the bot had proposed
		d.Correction, p.Match = p.Match, strings.TrimPrefix(links[0], s.Target+":")
	}
	switch p.Status {
	case proposal.Rejected:
		d.Verdict = proposal.Reject
	case proposal.Reverted:
		d.Verdict = proposal.Revert
	}
	p.Decision = d
}

func (s *Style) recoverArticles(p *proposal.Proposal, r row) {
	waiting := r.articles()
	for _, title := range linksIn(r.lines(articlesClass)) {
		done := !slices.Contains(waiting, title)
		p.Articles = append(p.Articles, proposal.Article{Title: title, Edited: done, Final: done})
	}
	for _, m := range titleSpan.FindAllStringSubmatch(r.body, -1) {
		for _, title := range linksIn(m[2]) {
			if p.Article(title) == nil {
				p.Articles = append(p.Articles, proposal.Article{Title: title})
			}
			switch a, cause := p.Article(title), proposal.Cause(m[1]); {
			case slices.Contains(sparing, cause):
				a.Spared = cause
			case cause == "misled":
				a.Edited, a.Final, a.Retract = true, true, p.Match
			case cause == "navboxes":
				p.Navboxes = append(p.Navboxes, title)
			default:
				a.Final = true
			}
		}
	}
	p.Articles = slices.DeleteFunc(p.Articles, func(a proposal.Article) bool {
		return slices.Contains(p.Navboxes, a.Title)
	})
}

// recoverTail holds a row if the wiki has merged someone's words into the bot's drawing of it.
func (s *Style) recoverTail(p *proposal.Proposal, r row) {
	for _, l := range s.linesOf(r.tail) {
		k, drawn := recoverRemark(l.text)
		said := s.ReadVerdict(l.text, "", p.Kind)
		if l.labelled && p.Decision != nil && said == (Statement{Verdict: p.Decision.Verdict, Method: p.Method()}) {
			continue
		}
		if !drawn {
			k.Text = l.text
		}
		if !drawn && p.Status == proposal.Approved {
			p.Status, p.Hold = proposal.Held, &proposal.Note{Cause: proposal.Gap}
		}
		k.Line = l.key
		p.Remarks = append(p.Remarks, k)
	}
}
