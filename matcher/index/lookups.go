package index

import "gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/strset"

// lookups holds rows back until their titles can be found many at once.
type lookups[Row any] struct {
	in    *strset.Set
	found func(row Row, title string, name uint32) // name may be None

	rows   []Row
	titles strset.List
	names  []uint32
}

func (l *lookups[Row]) add(row Row, title string) {
	if len(title) > strset.MaxLen {
		return
	}
	_ = l.titles.Add(title) // a batch cannot fill a list
	l.rows = append(l.rows, row)
	if len(l.rows) == batchSize {
		l.flush()
	}
}

func (l *lookups[Row]) flush() {
	l.names = l.in.FindAll(l.names[:0], &l.titles)
	for i, row := range l.rows {
		l.found(row, l.titles.At(uint32(i)), l.names[i])
	}
	l.rows = l.rows[:0]
	l.titles.Reset()
}
