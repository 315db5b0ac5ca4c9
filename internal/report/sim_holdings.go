package report

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/tenka/tenka/internal/analysis"
)

// maxYearColumns keeps a table of holdings within the width of the text.
const maxYearColumns = 7

// holdingsTables writes a table each of men, gold, fiefs and abilities, with a row a start and a column every few years.
func (p *page) holdingsTables(r *analysis.SimResult) {
	header, shown := []string{"Start"}, []int{}
	for i, y := range r.ByYear {
		if step := tickStep(len(r.ByYear), maxYearColumns); y.Games > 0 && (i%step == 0 || i == len(r.ByYear)-1) {
			header, shown = append(header, strconv.Itoa(y.Year)), append(shown, i)
		}
	}
	for _, figure := range []struct {
		title  string
		places int
		of     func(*analysis.ClanYear) analysis.Estimate
	}{
		{"Men", 0, func(y *analysis.ClanYear) analysis.Estimate { return y.Men }},
		{"Gold", 0, func(y *analysis.ClanYear) analysis.Estimate { return y.Gold }},
		{"Fiefs", 2, func(y *analysis.ClanYear) analysis.Estimate { return y.Fiefs }},
		{"The lord's five abilities, added up,", 0, func(y *analysis.ClanYear) analysis.Estimate { return y.Abilities }},
	} {
		var rows [][]string
		for _, c := range ranked(r.Clans) {
			row := []string{fiefLabel(&c)}
			for _, i := range shown {
				cell := "–"
				if y := &c.ByYear[i]; y.Alive > 0 {
					cell = decimal(figure.of(y).Value, figure.places)
				}
				row = append(row, cell)
			}
			rows = append(rows, row)
		}
		p.heading("%s at the end of each year", figure.title)
		p.table("lr", header, rows)
	}
	p.write("")
	p.paragraph("These are means over the games in which the lord is alive; the dead do not count. " +
		"--csv=holdings has every year, with intervals and the number of such games.")
}

// HoldingsCSV writes one row for each start and year. The figures are blank if he is alive in no game.
func HoldingsCSV(w io.Writer, r *analysis.SimResult) error {
	header := strings.Fields("fief clan bot year games alive men men_low men_high gold gold_low gold_high " +
		"fiefs fiefs_low fiefs_high abilities abilities_low abilities_high health drive luck charm iq")
	rows := [][]string{header}
	for _, c := range r.Clans {
		for i, y := range c.ByYear {
			row := append([]string{escapeFormula(c.Fief), escapeFormula(c.Clan), c.Bot}, numbers(y.Year, r.ByYear[i].Games, y.Alive)...)
			if y.Alive > 0 {
				row = slices.Concat(row, estimateCells(y.Men), estimateCells(y.Gold), estimateCells(y.Fiefs), estimateCells(y.Abilities))
				for _, ability := range []float64{y.Health, y.Drive, y.Luck, y.Charm, y.IQ} {
					row = append(row, decimal(ability, 3))
				}
			}
			rows = append(rows, append(row, make([]string, len(header)-len(row))...))
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
