package report

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
)

// escapeFormula keeps a spreadsheet from reading a name as a formula.
func escapeFormula(text string) string {
	if strings.IndexAny(strings.TrimLeft(text, " "), "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}

func estimateCells(e analysis.Estimate) []string {
	return []string{decimal(e.Value, 6), decimal(e.Low, 6), decimal(e.High, 6)}
}

// ClansCSV writes one row for each start. Its last columns count the lord's deaths by cause, and then by year.
func ClansCSV(w io.Writer, r *analysis.SimResult) error {
	header := strings.Fields("fief clan bot games survived survival survival_low survival_high " +
		"unified unification unification_low unification_high mean_fiefs median_death_year")
	causes := append(slices.Clone(realm.CauseNames[1:]), analysis.UnknownCause)
	for _, cause := range causes {
		header = append(header, "died_"+cause)
	}
	for _, y := range r.ByYear {
		header = append(header, "died_"+strconv.Itoa(y.Year))
	}
	rows := [][]string{header}
	for _, c := range r.Clans {
		deaths, median := make([]int, len(causes)), ""
		for _, cause := range c.Causes {
			deaths[slices.Index(causes, cause.Cause)] = cause.Deaths
		}
		if c.MedianDeath != 0 {
			median = strconv.Itoa(c.MedianDeath)
		}
		rows = append(rows, slices.Concat(
			[]string{escapeFormula(c.Fief), escapeFormula(c.Clan), c.Bot}, numbers(r.Games, c.Survived), estimateCells(c.Survival),
			numbers(c.Unified), estimateCells(c.Unification), []string{decimal(c.MeanFiefs, 3), median}, numbers(deaths...), numbers(c.Deaths...),
		))
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// YearsCSV writes one row for each year.
func YearsCSV(w io.Writer, r *analysis.SimResult) error {
	rows := [][]string{{"year", "games", "unified", "lords", "starting_lords"}}
	for _, y := range r.ByYear {
		rows = append(rows, append(numbers(y.Year, y.Games, y.UnifiedThisFar), decimal(y.Lords, 4), decimal(y.StartingLords, 4)))
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// GamesCSV writes one row a game, as the games are played.
type GamesCSV struct {
	out   *csv.Writer
	fiefs []string
	row   []string
}

// NewGamesCSV starts the file. Each fief has a column, which is 1 if its starting lord survived.
func NewGamesCSV(w io.Writer, fiefNames []string) (*GamesCSV, error) {
	g := &GamesCSV{out: csv.NewWriter(w)}
	for _, name := range fiefNames {
		g.fiefs = append(g.fiefs, escapeFormula(name))
	}
	return g, g.out.Write(append(strings.Fields("game seed seasons battles year lords outcome unifier fingerprint"), g.fiefs...))
}

// Write adds one game.
func (g *GamesCSV) Write(e *analysis.Ending) error {
	outcome, unifier := "time", ""
	switch {
	case e.Failure != nil:
		outcome = "failed"
	case e.Unified:
		outcome = "unified"
	case e.Lost:
		outcome = "lost"
	}
	if e.Unifier != realm.None {
		unifier = g.fiefs[e.Unifier]
	}
	g.row = append(g.row[:0], strconv.Itoa(e.Game), strconv.FormatUint(e.Seed, 10), strconv.Itoa(e.Seasons), strconv.Itoa(e.Battles),
		strconv.Itoa(e.Year), strconv.Itoa(e.Lords), outcome, unifier, e.Fingerprint.String())
	for i := range g.fiefs {
		if e.Survivors.Has(i) {
			g.row = append(g.row, "1")
		} else {
			g.row = append(g.row, "0")
		}
	}
	return g.out.Write(g.row)
}

// Flush writes out the rows that are still held.
func (g *GamesCSV) Flush() error {
	g.out.Flush()
	return g.out.Error()
}
