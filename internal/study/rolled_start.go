package study

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// rolledStart compares set-ups with the base state. A sample has a row for each difficulty.
var rolledStart = experiment{
	name: "rolled-start", games: 2000, seasons: maxDifficulty, play: playRolledStart, analyse: analyseRolledStart,
	predictions: []Prediction{
		predict("rolled-start.near", Above, 0.5, Share),
		predict("rolled-start.magnets", Above, 0.5, Share),
	},
}

// The columns of a sample.
const (
	nearBase = iota
	sameMagnets
)

func playRolledStart(t *trial) (rows sample) {
	magnets := t.newGame().topTwoMagnets()
	for difficulty := 1; difficulty <= maxDifficulty; difficulty++ {
		g := t.computerGame(difficulty)
		rows = append(rows, []float64{nearBase: g.shareNearBase(), sameMagnets: oneIf(g.topTwoMagnets() == magnets)})
	}
	return rows
}

// shareNearBase returns the share of the fiefs' values that are within 30% of the scenario's. It leaves out debt, which is always 0.
func (g *game) shareNearBase() float64 {
	near, counted := 0.0, 0.0
	for i := range g.InPlay() {
		rolled := g.Fiefs[i].Each()
		for n, base := range g.scenario.Base.Fiefs[i].Each() {
			if *base > 0 {
				counted++
				near += oneIf(100*max(*rolled[n]-*base, *base-*rolled[n]) <= 30**base)
			}
		}
	}
	return near / counted
}

// topTwoMagnets returns the fiefs that are the weakest enemy of most others. It has more than two members if there is a tie.
func (g *game) topTwoMagnets() (magnets realm.Set) {
	var wanted [realm.MaxFiefs]int
	for i := range g.InPlay() {
		wanted[g.weakestOf(g.Enemies(i))]++
	}
	order := ranked(g.scenario, func(i int) float64 { return float64(wanted[i]) })
	for _, i := range order {
		if wanted[i] >= wanted[order[1]] {
			magnets.Add(i)
		}
	}
	return magnets
}

func analyseRolledStart(_ *scenario.Scenario, all samples) ([]*Chart, figures) {
	chart := newChart("rolled-start.chart", Share, "rolled-start.near_series", "rolled-start.magnets_series")
	for row := range maxDifficulty {
		chart.addRow(numbered("difficulty", row+1), all.at(row, nearBase).mean(), all.at(row, sameMagnets).share())
	}
	usual := chart.Rows[usualDifficulty-1].Figures
	return []*Chart{chart}, figures{"rolled-start.near": usual[nearBase], "rolled-start.magnets": usual[sameMagnets]}
}
