package study

import (
	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// edge follows a player who builds up one fief and starts no war. A sample has a row for each of edgeVariants,
// with the player's edge at each of edgeYears.
var edge = experiment{
	name: "edge", games: 204, seasons: 40 * len(edgeVariants), play: playEdge, analyse: analyseEdge,
	predictions: []Prediction{
		predict("edge.best_later", Below, 0, Points),
		predict("edge.best_step", Below, -0.01, Points),
	},
}

// edgeYears are the years gone by at each measurement.
var edgeYears = [...]int{0, 2, 5, 10}

// edgeVariants starts with the one that is tested. Peace gives the claim its best chance, since the computer then loses no men.
var edgeVariants = [...]struct {
	key    string
	orders player
	// othersFight lets the computer lords attack each other.
	othersFight bool
}{
	{"edge.strategist", (*game).askPeacefulStrategist, false},
	{"edge.caretaker", (*game).askCaretaker, false},
	{"edge.at_war", (*game).askPeacefulStrategist, true},
}

func playEdge(t *trial) (rows sample) {
	for _, variant := range edgeVariants {
		g := t.seatedGame(func(g *game, p realm.Prompt) realm.Answer {
			if p.Kind == realm.AskBid {
				return realm.Answer{Prompt: p.Kind} // he keeps to one fief
			}
			return variant.orders(g, p)
		})
		var row []float64
		for _, years := range edgeYears {
			for g.Year < g.Land.FirstYear+years && g.goesOn() {
				g.stepUnderTruce(variant.othersFight)
			}
			row = append(row, g.edgeOverNeighbours())
		}
		rows = append(rows, row)
	}
	return rows
}

// stepUnderTruce keeps the player from being attacked. Otherwise only the strong starts would be left
// to measure in later years, and the edge would seem to rise.
func (g *game) stepUnderTruce(othersFight bool) {
	switch {
	case !g.TurnoverIsNext() && g.Order[g.Turn] == g.start():
		g.Truce = 0 // he does not know of it, and so arms as usual
	case g.TurnoverIsNext() || othersFight:
		g.Truce = realm.SetOf(g.start())
	default:
		g.Truce = g.Land.AllFiefs()
	}
	g.Step()
}

// edgeOverNeighbours is the player's share of the two standings, averaged over his neighbours, if every
// fief spent its gold on men. A half is even, and a dead player has none.
func (g *game) edgeOverNeighbours() float64 {
	start, state := g.start(), g.State
	if !g.survives(start) {
		return 0
	}
	for i := range g.InPlay() {
		f := &state.Fiefs[i]
		f.Men += realm.Afford(f.Gold, state.Market.Men, f.Koku-f.Men)
	}
	neighbours, sum := g.Land.Neighbours[start], 0.0
	for n := range neighbours.All() {
		ours, theirs := rules.Standings(&state, start, n, g.Handicap(), 100)
		sum += float64(ours) / float64(max(1, ours+theirs))
	}
	return sum / float64(neighbours.Len())
}

func analyseEdge(_ *scenario.Scenario, all samples) ([]*Chart, figures) {
	chart := newChart("edge.share", Share, edgeVariants[0].key, edgeVariants[1].key, edgeVariants[2].key)
	var sinceFirst, steps []analysis.Estimate
	for column, years := range edgeYears {
		now := all.at(0, column)
		chart.addRow(afterYears(years), now.mean(), all.at(1, column).mean(), all.at(2, column).mean())
		if column > 0 {
			sinceFirst = append(sinceFirst, now.minus(all.at(0, 0)).mean())
			steps = append(steps, now.minus(all.at(0, column-1)).mean())
		}
	}
	return []*Chart{chart}, figures{"edge.best_later": largest(sinceFirst), "edge.best_step": largest(steps)}
}

// largest is below a bound only if all the figures are, and above it if any is.
func largest(figures []analysis.Estimate) analysis.Estimate {
	most := figures[0]
	for _, e := range figures {
		most = analysis.Estimate{Value: max(most.Value, e.Value), Low: max(most.Low, e.Low), High: max(most.High, e.High)}
	}
	return most
}

func afterYears(years int) Label {
	if years == 0 {
		return label("first_turn")
	}
	return numbered("after_years", years)
}
