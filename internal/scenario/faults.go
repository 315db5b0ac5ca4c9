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

// maxFaults limits the work on a file that is wrong throughout.
const maxFaults = 200

// checker collects the faults of one file.
type checker struct {
	source string
	keys   map[key]*foundKey
	faults Faults
	// reported holds the keys that are misspelt or cannot be read, so that they cause no second fault.
	reported map[key]bool
	// stopEarly says that a fief, a lord or a name could not be read, so that further faults would mislead.
	stopEarly bool
}

func (c *checker) full() bool { return len(c.faults) >= maxFaults }

func (c *checker) fault(at key, format string, args ...any) {
	if !c.reported[at] {
		c.faultAtOffset(c.offsetOf(at), format, args...)
	}
}

func (c *checker) faultAtOffset(offset int, format string, args ...any) {
	if !c.full() {
		c.faults = append(c.faults, Fault{1 + strings.Count(c.source[:offset], "\n"), fmt.Sprintf(format, args...)})
	}
}

// number checks and returns a whole number, which is 0 if left out. Its fault begins with the prefix.
func (c *checker) number(at key, prefix string, value number, low, high int64) int {
	n, isWhole := value.(int64)
	if !isWhole && value != nil {
		c.fault(at, "%s is of the wrong kind; it must be a whole number, without quotes", at.name())
	} else if n < low || n > high {
		c.fault(at, "%s%s is %d, and must be from %d to %d", prefix, at.name(), n, low, high)
	}
	return int(n)
}

func (c *checker) sorted() Faults {
	slices.SortStableFunc(c.faults, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	return slices.Compact(c.faults)
}
