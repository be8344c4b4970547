package proposal

// A Plan is what a batch was frozen with, and how it stands.
type Plan struct {
	Class    string  `json:"class"`
	Size     int     `json:"size"`   // titles
	Pages    int     `json:"pages"`  // of its list
	Digest   string  `json:"digest"` // of its list
	Sample   int     `json:"sample"` // titles that editors must decide
	MaxError float64 `json:"max_error"`
	// Seed is the revision that first published the list, which nobody could know
	// beforehand. It is 0 until then.
	Seed int64 `json:"seed,omitempty"`

	Decided int     `json:"decided,omitempty"` // of the sample
	Errors  int     `json:"errors,omitempty"`
	Bound   float64 `json:"bound,omitempty"`  // of the error rate, if no more errors are found
	Passed  bool    `json:"passed,omitempty"` // so it may be released

	Edited   int  `json:"edited,omitempty"` // titles, outside the sample
	Reverted int  `json:"reverted,omitempty"`
	Ended    bool `json:"ended,omitempty"` // for good
}
