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
	p.say("The attack matrix of %s", matrixSubject(r))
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
	p.say("A fief is favoured if its standing is the greater: as the computer's, then as a player's at difficulty 1 to 5. " +
		"Standing is how an snes lord judges a war, and is no forecast of the battle.")
	if r.Games > 0 {
		p.say(`"Invaded" is the chance of being invaded in the %s, measured over %s from seed %d.`, seasonMeasured(r), counted(r.Games, "game"), r.Seed)
	}
	p.heading("Magnets")
	rows = nil
	for _, m := range r.Magnets {
		rows = append(rows, []string{m.Fief, decimal(m.Mean, min(r.Setups, 1)), strings.Join(m.Of, ", ")})
	}
	p.table("lrl", []string{"Fief", "Wanted", "Is the target of"}, rows)
	p.bases(r.Bases)
	return p.flush()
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
	row := []string{f.Fief, f.Target, decimal(f.Men, 0), decimal(f.TargetMen, 0), decimal(f.Standing, 1), decimal(f.TargetStanding, 1)}
	if asShares {
		var targets []string
		for _, t := range f.Targets {
			targets = append(targets, t.Fief+" "+wholePercent(t.Share))
		}
		row[1] = strings.Join(targets, ", ")
	}
	for flag, favoured := range f.Favoured {
		switch {
		case asShares:
			row = append(row, wholePercent(f.FavouredShares[flag]))
		case favoured:
			row = append(row, "yes")
		default:
			row = append(row, "·")
		}
	}
	if f.Invaded != nil {
		row = append(row, percent(f.Invaded.Value), interval(*f.Invaded))
	}
	return row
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
