package wikitext

import "strings"

// software is the name by which a page can exclude every bot that runs this code.
const software = "redlinkbot"

// AllowsBot reports whether {{bots}} and {{nobots}} let an account edit the
// page. A form that is not understood counts as a refusal.
func (p *Page) AllowsBot(account string) bool {
	account, _, _ = strings.Cut(account, "@") // the name of a bot password
	for t := range p.Templates() {
		if strings.EqualFold(t.Name, "nobots") {
			return false
		}
		if !strings.EqualFold(t.Name, "bots") {
			continue
		}
		for part := range p.parts(t.node) {
			key, list, _ := strings.Cut(p.without(part.comments, part.start, part.end), "=")
			listed := p.site.lists(list, account) || p.site.lists(list, software)
			switch strings.ToLower(strings.TrimSpace(key)) {
			case "allow", "allowscript":
				if !listed {
					return false
				}
			case "deny", "denyscript":
				if listed || strings.ContainsAny(list, "{[<;") {
					return false
				}
			case "optout", "": // optout is about messages on talk pages
			default:
				return false
			}
		}
	}
	return true
}

func (s *Site) lists(list, name string) bool {
	for entry := range strings.SplitSeq(list, ",") {
		title, _ := s.Title(strings.TrimSpace(entry)) // drops "User:"
		if strings.EqualFold(title.Name, "all") || title.Name != "" && strings.EqualFold(title.Name, tidy(name)) {
			return true
		}
	}
	return false
}
