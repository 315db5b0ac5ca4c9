package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/tenka/tenka/internal/analysis"
)

// MatrixTable writes an attack matrix as tables for a terminal.
func MatrixTable(w io.Writer, r *analysis.MatrixResult) error {
	p := newPage(w)
	p.heading("%s", describe(&r.Setting))
	p.paragraph("The attack matrix of %s", matrixSubject(r))
	p.write("")
	header := []string{"Fief", "Target", "Men", "Against", "Standing", "Against", "Computer", "1", "2", "3", "4", "5"}
	if r.Games > 0 {
		header = append(header, "Invaded", "95%")
	}
	var rows [][]string
	for i := range r.Fiefs {
		rows = append(rows, matrixRow(&r.Fiefs[i], r.Setups > 0))
	}
	total := make([]string, len(header))
	total[0] = "Favoured"
	for flag, mean := range r.MeanFavoured {
		total[6+flag] = decimal(mean, min(r.Setups, 1))
	}
	p.table("llr", header, append(rows, total))
	p.paragraph("A fief is favoured if its standing is the greater: as the computer's, then as a player's at difficulty 1 to 5. " +
		"Standing is how an snes lord judges a war, and is no forecast of the battle.")
	if r.Games > 0 {
		p.paragraph(`"Invaded" is the chance of being invaded in the %s, measured over %s from seed %d.`, seasonMeasured(r), counted(r.Games, "game"), r.Seed)
	}
	p.magnets("Magnets", r.Magnets, r.Setups)
	if r.Handicapped != nil {
		p.handicapped(r)
	}
	p.sourceNotes(r.Bases)
	return p.flush()
}

func (p *page) magnets(title string, magnets []analysis.Magnet, setups int) {
	p.heading("%s", title)
	var rows [][]string
	for _, m := range magnets {
		rows = append(rows, []string{m.Fief, decimal(m.Mean, min(setups, 1)), strings.Join(m.Of, ", ")})
	}
	p.table("lrl", []string{"Fief", "Wanted", "Is the target of"}, rows)
}

func (p *page) handicapped(r *analysis.MatrixResult) {
	p.heading("Targets under the player's handicap")
	p.paragraph("The tables above take every target for a computer lord's. Here a player's men count for %d%%, as at difficulty %d, "+
		"and any truce is over. Only under snes.standing do lords choose their targets so.", r.Handicapped.Handicap, r.Difficulty)
	p.write("")
	var rows [][]string
	for _, f := range r.Handicapped.Fiefs {
		rows = append(rows, []string{
			f.Fief, targetsCell(f.Targets, r.Setups > 0), decimal(f.Standing, 1), decimal(f.TargetStanding, 1),
			favouredCell(f.Favoured, f.FavouredShare, r.Setups > 0),
		})
	}
	p.table("llr", []string{"Fief", "Target", "Standing", "Against", "Favoured"}, rows)
	p.magnets("Magnets under the player's handicap", r.Handicapped.Magnets, r.Setups)
}

func matrixSubject(r *analysis.MatrixResult) string {
	switch {
	case r.Saved:
		return "the saved game"
	case r.Setups > 0:
		return counted(r.Setups, "rolled set-up")
	}
	return "the base state"
}

func seasonMeasured(r *analysis.MatrixResult) string {
	if r.Saved {
		return fmt.Sprintf("rest of %s %d", seasonNames[r.Season], r.Year)
	}
	return "first season"
}

func matrixRow(f *analysis.MatrixRow, asShares bool) []string {
	row := []string{
		f.Fief, targetsCell(f.Targets, asShares), decimal(f.Men, 0), decimal(f.TargetMen, 0), decimal(f.Standing, 1), decimal(f.TargetStanding, 1),
	}
	for flag, favoured := range f.Favoured {
		row = append(row, favouredCell(favoured, f.FavouredShares[flag], asShares))
	}
	if f.Invaded != nil {
		row = append(row, percent(f.Invaded.Value), interval(*f.Invaded))
	}
	return row
}

func targetsCell(targets []analysis.TargetShare, asShares bool) string {
	if !asShares {
		return targets[0].Fief
	}
	var shares []string
	for _, t := range targets {
		shares = append(shares, t.Fief+" "+wholePercent(t.Share))
	}
	return strings.Join(shares, ", ")
}

func favouredCell(favoured bool, share float64, asShare bool) string {
	switch {
	case asShare:
		return wholePercent(share)
	case favoured:
		return "yes"
	}
	return "·"
}

func wholePercent(share float64) string {
	switch {
	case share > 0 && share < 0.01:
		return "<1%"
	case share < 1 && share > 0.99:
		return ">99%"
	}
	return decimal(100*share, 0) + "%"
}
