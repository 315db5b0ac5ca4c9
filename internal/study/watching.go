package study

import (
	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/scenario"
)

// watching plays a game with and without watching its battles. A sample has a row for each of watchYears.
var watching = experiment{
	name: "watching", games: 1000, seasons: 80, play: playWatching, analyse: analyseWatching,
	predictions: []Prediction{
		predict("watching.wear", Below, -0.05, Change).under("nes"),
		predict("watching.changed", Below, 0.01, Share).under("snes"),
	},
}

var watchYears = [...]int{2, 4, 6, 8, 10}

// The columns of a sample.
const (
	menWatched = iota
	menUnwatched
	statesDiffer
)

func playWatching(t *trial) (rows sample) {
	watched, unwatched := t.computerGame(usualDifficulty), t.computerGame(usualDifficulty)
	watched.Watch = true
	played := 0
	for _, years := range watchYears {
		watched.playSeasons(4 * (years - played))
		unwatched.playSeasons(4 * (years - played))
		played = years
		differ := analysis.FingerprintOf(&watched.State, watched.Land) != analysis.FingerprintOf(&unwatched.State, unwatched.Land)
		rows = append(rows, []float64{menWatched: watched.allMen(), menUnwatched: unwatched.allMen(), statesDiffer: oneIf(differ)})
	}
	return rows
}

func (g *game) allMen() (men float64) {
	for i := range g.InPlay() {
		men += float64(g.Fiefs[i].Men)
	}
	return men
}

func analyseWatching(_ *scenario.Scenario, all samples) ([]*Chart, figures) {
	chart := newChart("watching.men", Number, "watching.watched", "watching.unwatched")
	var watched, unwatched []series
	for row, years := range watchYears {
		watched, unwatched = append(watched, all.at(row, menWatched)), append(unwatched, all.at(row, menUnwatched))
		chart.addRow(afterYears(years), watched[row].mean(), unwatched[row].mean())
	}
	control := average(unwatched...)
	return []*Chart{chart}, figures{
		"watching.wear":    average(watched...).minus(control).over(control),
		"watching.changed": all.at(len(watchYears)-1, statesDiffer).share(),
	}
}
