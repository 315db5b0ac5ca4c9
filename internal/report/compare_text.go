package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/tenka/tenka/internal/analysis"
)

// Scorecard writes a comparison of two rule sets for a terminal.
func Scorecard(w io.Writer, c *analysis.Comparison) error {
	p := newPage(w)
	p.heading("%s against %s", c.Rules, c.Other)
	p.paragraph("%s", describe(&c.Setting))
	p.paragraph("Each effect is that of one switch alone, over the same %s of at most %s from seed %d. "+
		"It gives the mean a game before and after, and the change with its 95%% interval.", counted(c.Games, "game"), counted(c.Years, "year"), c.Seed)
	for _, section := range c.Sections {
		p.heading("%s: %d the same, %d different", strings.ToUpper(section.Name[:1])+section.Name[1:], len(section.Same), len(section.Differences))
		for _, rule := range section.Same {
			p.indented(2, "same     %s", rule)
		}
		for _, d := range section.Differences {
			p.indented(2, "DIFFERS  %s (%s)", d.Rule, d.Switch)
			p.indented(11, "%s: %s", c.Rules, d.A)
			p.indented(11, "%s: %s", c.Other, d.B)
			p.effect(11, &d.Effect)
		}
	}
	p.heading("All the differences together")
	p.effect(2, &c.Overall)
	p.heading("Does watching the battles matter?")
	for _, watching := range c.Watching {
		verdict := "yes, it changes the end of " + count(watching.Changed) + " of " + counted(c.Games, "game")
		if watching.Changed == 0 {
			verdict = "no, it changes nothing in " + counted(c.Games, "game") + ", to the soldier"
		}
		p.indented(2, "%s: %s", watching.Rules, verdict)
	}
	p.sourceNotes(c.Bases)
	return p.flush()
}

func (p *page) effect(indent int, e *analysis.Effect) {
	seats := ""
	if e.RandomSeats > 0 {
		seats = ", with the random bot in " + counted(e.RandomSeats, "seat")
	}
	p.indented(indent, "%s of games end differently (%s)%s", percent(e.Changed.Value), interval(e.Changed), seats)
	for _, m := range e.Measures {
		change := fmt.Sprintf("%+.2f (%+.2f to %+.2f)", m.Change.Value, m.Change.Low, m.Change.High)
		if m.Change == (analysis.Estimate{}) {
			change = "no change"
		}
		p.indented(indent, "%-37s %7.2f → %7.2f  %s", m.Name, m.A, m.B, change)
	}
}
