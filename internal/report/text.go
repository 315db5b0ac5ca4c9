// Package report shows the results of package analysis to people: as terminal tables,
// CSV, an SVG map and a self-contained HTML page.
//
// Names come from scenario files, so every format escapes them.
package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/lipgloss/table"
	"github.com/dustin/go-humanize"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
)

// textWidth is where sentences are wrapped.
const textWidth = 100

// page collects text output. It uses bold only if the writer is a terminal.
type page struct {
	out         io.Writer
	plain, bold lipgloss.Style
	text        strings.Builder
}

func newPage(w io.Writer) *page {
	plain := lipgloss.NewRenderer(w).NewStyle()
	return &page{out: w, plain: plain, bold: plain.Bold(true)}
}

func (p *page) write(block string) {
	for line := range strings.SplitSeq(block, "\n") {
		p.text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}

func (p *page) heading(format string, args ...any) {
	if p.text.Len() > 0 {
		p.write("")
	}
	p.write(p.bold.Render(fmt.Sprintf(format, args...)))
}

func (p *page) paragraph(format string, args ...any) { p.indented(0, format, args...) }

func (p *page) indented(by int, format string, args ...any) {
	p.write(p.plain.Width(textWidth).PaddingLeft(by).Render(fmt.Sprintf(format, args...)))
}

// table aligns each column by its letter in align: l for left and r for right.
func (p *page) table(align string, header []string, rows [][]string) {
	t := table.New().Headers(header...).Rows(rows...).Wrap(false).
		BorderTop(false).BorderBottom(false).BorderLeft(false).BorderRight(false).BorderColumn(false).
		StyleFunc(func(row, column int) lipgloss.Style {
			style := p.plain.Bold(row == table.HeaderRow)
			if column > 0 {
				style = style.PaddingLeft(2)
			}
			if align[min(column, len(align)-1)] == 'r' {
				return style.Align(lipgloss.Right)
			}
			return style
		})
	p.write(strings.TrimRight(t.Render(), "\n "))
}

// sourceNotes names the sources of any rule set that has no recorded cases.
func (p *page) sourceNotes(notes []string) {
	if len(notes) > 0 {
		p.write("")
	}
	for _, note := range notes {
		p.paragraph("%s", note)
	}
}

func (p *page) flush() error {
	_, err := io.WriteString(p.out, p.text.String())
	return err
}

var seasonNames = [4]string{"spring", "summer", "fall", "winter"}

// describe sums up a setting in one line.
func describe(s *analysis.Setting) string {
	parts := []string{"rules " + s.Rules, fmt.Sprintf("difficulty %d", s.Difficulty)}
	if s.Saved {
		parts = slices.Insert(parts, 0, fmt.Sprintf("a saved game in %s %d", seasonNames[s.Season], s.Year))
	}
	if len(s.House) > 0 {
		parts = append(parts, "house rules "+strings.Join(s.House, " and "))
	}
	if s.Watch {
		parts = append(parts, "every war on the field")
	}
	for _, seat := range s.Seats {
		parts = append(parts, seat.Bot+" in "+seat.Fief)
	}
	return s.Title + ": " + strings.Join(parts, ", ")
}

func count(n int) string { return humanize.Comma(int64(n)) }

// counted is a number with its noun, in the plural unless it is 1.
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return count(n) + " " + noun
}

// percent never rounds a share to 0% or 100% unless it is exactly that.
func percent(share float64) string {
	switch {
	case share > 0 && share < 0.0005:
		return "<0.1%"
	case share < 1 && share >= 0.9995:
		return ">99.9%"
	}
	return decimal(100*share, 1) + "%"
}

func decimal(x float64, places int) string { return strconv.FormatFloat(x, 'f', places, 64) }

func interval(e analysis.Estimate) string {
	return decimal(100*e.Low, 1) + "–" + decimal(100*e.High, 1)
}

func numbers(ns ...int) []string {
	cells := make([]string, len(ns))
	for i, n := range ns {
		cells[i] = strconv.Itoa(n)
	}
	return cells
}

// causeWords names each cause of death for people.
var causeWords = map[string]string{
	realm.Sickness.String(): "illness", realm.OldAge.String(): "old age", realm.Invaded.String(): "invaded",
	realm.Invading.String(): "fell attacking", realm.Rioters.String(): "riot", realm.Mutineers.String(): "revolt",
	realm.Assassins.String(): "assassinated", realm.Betrayed.String(): "Honno-ji", analysis.UnknownCause: "unknown",
}

func totalDeaths(causes []analysis.CauseCount) (total int) {
	for _, c := range causes {
		total += c.Deaths
	}
	return total
}
