package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Fault is one thing that is wrong in a scenario file.
type Fault struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// Faults is the error of a scenario file, in the order of its lines.
type Faults []Fault

func (f Faults) Error() string {
	var lines []string
	if len(f) > 1 {
		lines = append(lines, fmt.Sprintf("the scenario has %d faults:", len(f)))
	}
	for _, fault := range f {
		lines = append(lines, fmt.Sprintf("line %d: %s", fault.Line, fault.Text))
	}
	return strings.Join(lines, "\n")
}

// maxFaults is more than anyone mends at one sitting.
const maxFaults = 200

// checker gathers the faults of one file.
type checker struct {
	source string
	lines  lineIndex
	faults Faults
	// unread holds the keys whose values are of the wrong kind, and so are not faulted again.
	unread map[key]bool
	// misspelt holds how a key was written, where that was wrong.
	misspelt map[key]key
}

func (c *checker) full() bool { return len(c.faults) >= maxFaults }

func (c *checker) fault(at key, format string, args ...any) {
	if c.full() || c.unread[at] {
		return
	}
	if c.lines == nil {
		c.lines = indexLines(c.source)
	}
	c.faults = append(c.faults, Fault{c.lines.lineOf(cmp.Or(c.misspelt[at], at)), fmt.Sprintf(format, args...)})
}

func (c *checker) inRange(at key, what string, n, least, most int) {
	if n < least || n > most {
		c.fault(at, "%s is %d, and must be from %d to %d", what, n, least, most)
	}
}

func (c *checker) sorted() Faults {
	slices.SortStableFunc(c.faults, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	return slices.Compact(c.faults)
}
