package config

import (
	"cmp"
	"os"
	"path/filepath"
)

// Review is the [review] section: the pages on which editors decide.
type Review struct {
	// Page is the index page; the other review pages are its subpages. Empty
	// means a subpage of the bot's user page.
	Page           string   `toml:"page"`
	Language       string   `toml:"language"` // of the messages; empty means the wiki's
	Messages       string   `toml:"messages"` // a file that replaces or translates them
	TrustedGroups  []string `toml:"trusted_groups"`
	RowsPerPage    int      `toml:"rows_per_page"`
	MaxOpen        int      `toml:"max_open"`
	MinProbability float64  `toml:"min_probability"`
	StopPage       string   `toml:"stop_page"` // empty means a subpage of Page
}

// Apply is the [apply] section: edits to articles.
type Apply struct {
	Enabled bool `toml:"enabled"`
	// SkipCategories hold articles that are never edited.
	SkipCategories []string `toml:"skip_categories"`
}

// Store is the [store] section: where proposals and decisions are kept.
type Store struct {
	// Path is the SQLite file; empty means one in the data folder.
	Path string `toml:"path"`
	// Host and Database select MariaDB instead.
	Host     string `toml:"host"`
	Database string `toml:"database"`
}

// ReviewSections are the parts of the file that the review loop reads.
type ReviewSections struct {
	Review Review `toml:"review"`
	Apply  Apply  `toml:"apply"`
	Store  Store  `toml:"store"`
}

func defaultReviewSections() ReviewSections {
	return ReviewSections{Review: Review{
		TrustedGroups:  []string{"editor", "sysop"},
		RowsPerPage:    100,
		MaxOpen:        500,
		MinProbability: 0.95,
	}, Apply: Apply{
		SkipCategories: []string{"Статті-кандидати на вилучення", "Сторінки до швидкого вилучення"},
	}}
}

// paths lists the settings that are relative to the config file.
func (s *ReviewSections) paths() []*string { return []*string{&s.Store.Path, &s.Review.Messages} }

func (s *ReviewSections) check(p *problems) {
	p.require(s.Review.RowsPerPage >= 1 && s.Review.RowsPerPage <= 500, "review.rows_per_page", "must be from 1 to 500")
	p.require(s.Review.MaxOpen >= 1, "review.max_open", "must be at least 1")
	p.require(s.Review.MinProbability >= 0 && s.Review.MinProbability <= 1, "review.min_probability", "must be from 0 to 1")
	p.require(len(s.Review.TrustedGroups) > 0, "review.trusted_groups", "must name a group")
	p.require((s.Store.Host == "") == (s.Store.Database == ""), "store.database", "and store.host must be set together")
}

// StorePath is the SQLite file, which is used unless store.host is set.
func (c *Config) StorePath() string {
	return cmp.Or(c.Store.Path, filepath.Join(c.Data, "store.sqlite"))
}

// DatabaseLogin reads the MariaDB account from the environment. Toolforge sets
// the second pair of names.
func DatabaseLogin() (user, password string) {
	if user := os.Getenv("REDLINKBOT_DB_USER"); user != "" {
		return user, os.Getenv("REDLINKBOT_DB_PASSWORD")
	}
	return os.Getenv("TOOL_TOOLSDB_USER"), os.Getenv("TOOL_TOOLSDB_PASSWORD")
}
