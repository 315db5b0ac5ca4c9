package study

import (
	"strconv"
	"strings"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/scenario"
)

// Plan is all that is fixed about a study before it is run.
type Plan struct {
	Name        string       `json:"name"`
	Claim       string       `json:"claim"`
	Method      string       `json:"method"`
	Limits      string       `json:"limits" doc:"What the study does not show"`
	Games       int          `json:"games" doc:"The seeds under each rule set. Each is played in every variant"`
	Predictions []Prediction `json:"predictions"`
}

// Results are those of one run.
type Results struct {
	Seed    uint64   `json:"seed"`
	Studies []Result `json:"studies"`
}

// Result is one study. Its verdict is on the tests of both rule sets together.
type Result struct {
	Plan
	Verdict  Verdict   `json:"verdict" enum:"supported,refuted,mixed,too_few_games"`
	Findings []Finding `json:"findings"`
}

// Finding is a study's result under one rule set.
type Finding struct {
	Rules   string  `json:"rules"`
	Verdict Verdict `json:"verdict" enum:"supported,refuted,mixed,too_few_games"`
	Tests   []Test  `json:"tests"`
	Charts  []Chart `json:"charts"`
}

// Chart is a table of figures in one unit, to be drawn as points with their intervals.
type Chart struct {
	Title Label `json:"title"`
	Unit  Unit  `json:"unit" enum:"share,points,change,number"`
	// Series names the figures of a row. It is empty if each row has only one.
	Series []Label `json:"series"`
	Rows   []Row   `json:"rows"`
}

// Row has one figure for each series of its chart.
type Row struct {
	Label   Label               `json:"label"`
	Figures []analysis.Estimate `json:"figures"`
}

func newChart(title string, unit Unit, series ...string) *Chart {
	c := &Chart{Title: label(title), Unit: unit, Series: []Label{}}
	for _, key := range series {
		c.Series = append(c.Series, label(key))
	}
	return c
}

func (c *Chart) add(key string, figures ...analysis.Estimate) { c.addRow(label(key), figures...) }

func (c *Chart) addRow(row Label, figures ...analysis.Estimate) {
	for i := range figures {
		figures[i] = c.Unit.clamp(figures[i])
	}
	c.Rows = append(c.Rows, Row{row, figures})
}

// Unit says how a figure is read.
type Unit string

// The units. All but Number are fractions, which people are shown as percentages.
const (
	Share Unit = "share"
	// Points is the difference between two shares.
	Points Unit = "points"
	// Change is a difference as a fraction of the control's figure.
	Change Unit = "change"
	Number Unit = "number"
)

// clamp keeps an interval within the values that the unit can take.
func (u Unit) clamp(e analysis.Estimate) analysis.Estimate {
	switch u {
	case Share:
		e.Low, e.High = max(e.Low, 0), min(e.High, 1)
	case Points:
		e.Low, e.High = max(e.Low, -1), min(e.High, 1)
	case Change, Number:
	}
	return e
}

// Label is some English words, with the key by which a client translates them.
type Label struct {
	Key  string `json:"key"`
	N    int    `json:"n,omitempty" doc:"The number in the words or, if the key is fief, the fief's number from 0"`
	Text string `json:"text"`
}

func label(key string) Label { return Label{Key: key, Text: texts[key]} }

func numbered(key string, n int) Label {
	return Label{key, n, strings.ReplaceAll(texts[key], "{n}", strconv.Itoa(n))}
}

func fiefLabel(s *scenario.Scenario, fief int) Label { return Label{"fief", fief, s.Fiefs[fief].Name} }
