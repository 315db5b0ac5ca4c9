package study

import (
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// turnOrder races to unify the land. A sample has a row for each of runnerKeys.
var turnOrder = experiment{
	name: "turn-order", games: 51, seasons: len(runnerKeys) * raceSeasons, play: playTurnOrder, analyse: analyseTurnOrder,
	predictions: []Prediction{
		predict("turn-order.more_chained", Above, 0.5, Number),
		predict("turn-order.saved", Above, 1, Number),
	},
}

// The settings of a speedrun. A run that has not unified the land by raceSeasons counts as that long.
const (
	raceDifficulty = 1
	raceAbilities  = 540
	raceSeasons    = 40
)

// The rows of a sample.
const (
	seesTrueOrder = iota
	seesFalseOrder
	movesFirst
)

var runnerKeys = [...]string{seesTrueOrder: "turn-order.true", seesFalseOrder: "turn-order.false", movesFirst: "turn-order.first"}

// The columns of a sample.
const (
	seasonsTaken = iota
	chainedKills
)

func playTurnOrder(t *trial) (rows sample) {
	truth, decoy := t.drawOrders(forTrueOrder), t.drawOrders(forFalseOrder)
	for runner := range runnerKeys {
		rows = append(rows, t.race(runner, truth, decoy))
	}
	return rows
}

// drawOrders has the rules shuffle every season's turn order in advance, in a game of their own, so that there is something to foresee.
func (t *trial) drawOrders(use int) (orders [][]int) {
	g := t.computerGame(raceDifficulty)
	start := g.State
	g.Dice = t.sideDice(use, 0)
	for range raceSeasons + 1 {
		start.Order = g.Order
		g.Load(&start, g.Dice)
		g.Turnover()
		orders = append(orders, slices.Clone(g.Order[:g.Land.FiefCount]))
	}
	return orders
}

func (t *trial) race(runner int, truth, decoy [][]int) []float64 {
	g, b := t.newGame(), new(foreseeingBot)
	g.setUpWith(b.decide, raceDifficulty, raceAbilities)
	var killsIn [raceSeasons]int
	season := 0
	g.listen(func(event realm.Event) {
		if order, is := event.(realm.Ordered); is && order.Result == realm.Killed {
			killsIn[season]++
		}
	})
	for ; season < raceSeasons && !g.hasUnified() && g.goesOn(); season++ {
		g.stepWithOwnDice() // the turnover
		copy(g.Order[:], truth[season])
		b.now, b.next = decoy[season], decoy[season+1]
		switch runner {
		case seesTrueOrder:
			b.now, b.next = truth[season], truth[season+1]
		case movesFirst:
			ours := g.Holdings(t.start())
			copy(g.Order[:], ranked(t.scenario, func(fief int) float64 {
				return oneIf(ours.Has(fief))*realm.MaxFiefs - float64(slices.Index(truth[season], fief))
			}))
		}
		for !g.TurnoverIsNext() && g.goesOn() {
			g.stepWithOwnDice()
		}
	}
	if !g.hasUnified() {
		season = raceSeasons
	}
	return []float64{seasonsTaken: float64(season), chainedKills: float64(countChained(killsIn[:]))}
}

// stepWithOwnDice gives each turnover and each fief's turn its own dice. One different order then leaves
// the other fiefs' rolls as they were, and paired games stay alike for longer.
func (g *game) stepWithOwnDice() {
	step := realm.MaxFiefs
	if !g.TurnoverIsNext() {
		step = g.Order[g.Turn]
	}
	g.Dice = g.sideDice(forSteps, (4*g.Year+g.Season)*(realm.MaxFiefs+1)+step)
	g.Step()
}

// countChained counts the kills that follow another in the same season or the one before.
func countChained(killsIn []int) (chained int) {
	before := 0
	for _, kills := range killsIn {
		chained += kills - realm.Bit(kills > 0 && before == 0)
		before = kills
	}
	return chained
}

func analyseTurnOrder(_ *scenario.Scenario, all samples) ([]*Chart, figures) {
	seasons, chained := newChart("turn-order.seasons", Number), newChart("turn-order.chained", Number)
	for row, key := range runnerKeys {
		seasons.add(key, all.at(row, seasonsTaken).mean())
		chained.add(key, all.at(row, chainedKills).mean())
	}
	return []*Chart{seasons, chained}, figures{
		"turn-order.more_chained": all.at(seesTrueOrder, chainedKills).minus(all.at(seesFalseOrder, chainedKills)).mean(),
		"turn-order.saved":        all.at(seesFalseOrder, seasonsTaken).minus(all.at(seesTrueOrder, seasonsTaken)).mean(),
	}
}
