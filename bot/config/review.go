package config

import (
	"cmp"
	"fmt"
	"math"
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

// Batch is the [batch] section: many proposals approved by a sample of them.
type Batch struct {
	Enabled       bool     `toml:"enabled"`
	Size          int      `toml:"size"`   // the most titles in one
	Sample        int      `toml:"sample"` // how many of them editors decide
	MaxError      float64  `toml:"max_error"`
	DailyEdits    int      `toml:"daily_edits"`
	ReleaseGroups []string `toml:"release_groups"`
}

// MaxBatchSize keeps a batch's list to twenty pages.
const MaxBatchSize = 20_000

// Upkeep is the [upkeep] section: link templates that have gone stale.
type Upkeep struct {
	// WholeWiki also covers the templates that no proposal of this bot placed.
	WholeWiki bool `toml:"whole_wiki"`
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
	Batch  Batch  `toml:"batch"`
	Upkeep Upkeep `toml:"upkeep"`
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
	}, Batch: Batch{
		Size: MaxBatchSize, Sample: 300, MaxError: 0.01, DailyEdits: 1000, ReleaseGroups: []string{"sysop"},
	}}
}

// paths lists the settings that are relative to the config file.
func (s *ReviewSections) paths() []*string { return []*string{&s.Store.Path, &s.Review.Messages} }

const (
	maxRowsPerPage = 500  // more would near the size that a wiki page may have
	maxSample      = 2000 // rows that editors can be asked to decide for one batch
)

func (s *ReviewSections) check(p *problems) {
	r := s.Review
	p.require(r.RowsPerPage >= 1 && r.RowsPerPage <= maxRowsPerPage,
		"review.rows_per_page", fmt.Sprint("must be from 1 to ", maxRowsPerPage))
	p.require(r.MaxOpen >= 1, "review.max_open", "must be at least 1")
	p.require(r.MinProbability >= 0 && r.MinProbability <= 1, "review.min_probability", "must be from 0 to 1")
	p.require(len(r.TrustedGroups) > 0, "review.trusted_groups", "must name a group")
	p.require((s.Store.Host == "") == (s.Store.Database == ""), "store.database", "and store.host must be set together")

	b := s.Batch
	p.require(!b.Enabled || s.Apply.Enabled, "batch.enabled", "needs apply.enabled")
	p.require(b.Sample >= 1 && b.Sample <= maxSample, "batch.sample", fmt.Sprint("must be from 1 to ", maxSample))
	p.require(b.Size > b.Sample && b.Size <= MaxBatchSize,
		"batch.size", fmt.Sprint("must be above batch.sample, and at most ", MaxBatchSize))
	// With no error in the sample, the bound at 95% confidence is 1 - 0.05^(1/n).
	best := 1 - math.Pow(0.05, 1/float64(max(b.Sample, 1)))
	shown := math.Ceil(best*1e4) / 1e4
	p.require(b.MaxError >= best && b.MaxError < 1, "batch.max_error",
		fmt.Sprintf("must be below 1, and a sample of %d can show no less than %.4f", b.Sample, shown))
	p.require(b.DailyEdits >= 1, "batch.daily_edits", "must be at least 1")
	p.require(len(b.ReleaseGroups) > 0, "batch.release_groups", "must name a group")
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
