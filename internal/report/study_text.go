package report

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/study"
)

// Studies prints each study's claim, charts, tests and verdict.
func Studies(w io.Writer, results *study.Results) error {
	p := newPage(w)
	var summary [][]string
	for _, s := range results.Studies {
		p.heading("%s: %s", s.Name, studyVerdict(s.Verdict))
		p.paragraph("Claim: %s", s.Claim)
		p.paragraph("Method: %s", s.Method)
		p.paragraph("Limits: %s", s.Limits)
		row := []string{s.Name}
		for _, finding := range s.Findings {
			p.heading("Under %s, over %s from seed %d: %s", finding.Rules, counted(s.Games, "game"), results.Seed, studyVerdict(finding.Verdict))
			p.finding(&finding)
			row = append(row, studyVerdict(finding.Verdict))
		}
		summary = append(summary, append(row, studyVerdict(s.Verdict)))
	}
	if len(summary) > 1 {
		p.heading("Verdicts")
		p.table("l", []string{"Study", "nes", "snes", "Together"}, summary)
	}
	p.sourceNotes(append([]string{fmt.Sprintf("The claims are those of chrisaacson69's NES/SNES comparison, in our words. Lines and brackets are 95%% intervals. "+
		"A prediction is decided only if its whole interval lies on one side of the bound, over at least %d games. Use --games for more.", study.MinGames),
	}, analysis.Bases(realm.RuleSet{Standing: true})...))
	return p.flush()
}

func studyVerdict(v study.Verdict) string {
	if v == study.TooFewGames {
		return "too few games to tell"
	}
	return string(v)
}

func (p *page) finding(f *study.Finding) {
	for _, test := range f.Tests {
		p.indented(2, "%s", test.Figure.Text)
		p.indented(4, "%s, predicted %s %s: %s", withInterval(test.Unit, test.Measured), test.Side,
			inUnit(test.Unit, test.Bound)+unitSuffix[test.Unit], test.Outcome)
	}
	for _, chart := range f.Charts {
		p.write("")
		p.indented(2, "%s", chart.Title.Text)
		p.intervalChart(&chart)
	}
}

// chartColumns is the width of a chart's axis.
const chartColumns = 30

// intervalChart draws each figure as a point on the line of its interval. The axis includes 0, which is marked.
func (p *page) intervalChart(c *study.Chart) {
	var least, most float64
	var rowWidth, seriesWidth int
	for _, row := range c.Rows {
		rowWidth = max(rowWidth, lipgloss.Width(row.Label.Text))
		for _, figure := range row.Figures {
			least, most = min(least, figure.Low), max(most, figure.High)
		}
	}
	for _, series := range c.Series {
		seriesWidth = max(seriesWidth, lipgloss.Width(series.Text))
	}
	column := func(x float64) int { return int(math.Round((x - least) / (most - least) * (chartColumns - 1))) }
	for _, row := range c.Rows {
		rowName := row.Label.Text
		for n, figure := range row.Figures {
			name := fmt.Sprintf("%-*s", rowWidth, rowName)
			if len(c.Series) > 0 {
				name += fmt.Sprintf("  %-*s", seriesWidth, c.Series[n].Text)
			}
			line := slices.Repeat([]string{" "}, chartColumns)
			for x := column(figure.Low); x <= column(figure.High); x++ {
				line[x] = "─"
			}
			line[column(0)] = "│"
			line[column(figure.Value)] = "●"
			p.write(fmt.Sprintf("    %s %s %s", name, strings.Join(line, ""), withInterval(c.Unit, figure)))
			rowName = ""
		}
	}
}

var unitSuffix = map[study.Unit]string{study.Share: "%", study.Points: " points", study.Change: "%"}

func inUnit(unit study.Unit, x float64) string {
	switch {
	case unit != study.Number:
		return decimal(100*x, 1)
	case math.Abs(x) < 100:
		return decimal(x, 2)
	}
	return decimal(x, 0)
}

func withInterval(unit study.Unit, e analysis.Estimate) string {
	return fmt.Sprintf("%s%s (%s to %s)", inUnit(unit, e.Value), unitSuffix[unit], inUnit(unit, e.Low), inUnit(unit, e.High))
}
