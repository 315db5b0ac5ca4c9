package view

import (
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// maxSimulatedSeasons limits the work of a guess. Fiefs stop growing well within that time.
const maxSimulatedSeasons = 100

// simulateToToday plays a separate game up to today's turnover. Its lords start no wars, since those would not be the
// real ones. It replays the wars that the seat has heard of, and applies each report on its date.
func (q *Guesser) simulateToToday(seed int) *realm.State {
	g := q.setUp(seed)
	if !slices.ContainsFunc(q.view.Fiefs, func(f Fief) bool { return !f.Live }) {
		return &g.State
	}
	start := max(Today(&g.State), q.today()-maxSimulatedSeasons)
	g.Year, g.Season = int(start/4), int(start%4)
	q.applyReports(&g.State, 1, start)
	for date := start + 1; date < q.today() && !g.Over; date++ {
		playTurnover(g)
		g.PlaySeason()
		q.replayWars(g, date)
		q.applyReports(&g.State, date, date)
	}
	if start < q.today() {
		playTurnover(g)
	}
	return &g.State
}

// playTurnover lifts the truce for the turnover, so that riots and revolts can happen, and restores it to prevent wars.
func playTurnover(g *rules.Game) {
	g.Truce = 0
	g.Step()
	g.Truce = realm.Everyone
}

// newGame returns the scratch game, which the next call overwrites.
func (q *Guesser) newGame(state *realm.State, seed int) *rules.Game {
	q.scratch = q.blankGame()
	q.scratch.Load(state, realm.NewDice(uint64(seed)))
	return &q.scratch
}

// setUp starts the players' fiefs without the computer's bonuses, and then leaves them to the computer.
func (q *Guesser) setUp(seed int) *rules.Game {
	g, choices := q.newGame(&q.scenario.Base, seed), rules.Choices{Difficulty: q.view.Difficulty}
	for _, player := range q.view.Players {
		if capital := g.CapitalOf(int(player.Person)); capital != realm.None {
			choices.Seats = append(choices.Seats, rules.Seat{Fief: capital, Abilities: rules.RollAbilities(&g.Dice)})
		}
	}
	g.SetUp(choices)
	for i := range g.InPlay() {
		if f := &g.Fiefs[i]; f.IsPlayers() {
			f.Policy = realm.Computer
		}
	}
	g.SeatCount, g.SeatsEmpty, g.Truce = 0, 0, realm.Everyone
	return g
}

// playThisSeason plays this season's turns and wars so far in a simulated game.
func (q *Guesser) playThisSeason(simulated *realm.State, seed int) *realm.State {
	g := q.newGame(simulated, -1-seed)
	for _, i := range q.view.Acted {
		g.TakeTurn(i)
	}
	q.replayWars(g, q.today())
	return &g.State
}

// replayWars moves the men and stores as the invasions of one date may have. The lords stay as they were.
func (q *Guesser) replayWars(g *rules.Game, date Date) {
	for _, war := range q.view.Wars {
		if war.Date != date || !g.Land.AllFiefs().Has(war.Source) || !g.Land.AllFiefs().Has(war.Target) {
			continue
		}
		trial := &q.scratchWar
		*trial = *g
		source, target := &trial.Fiefs[war.Source], &trial.Fiefs[war.Target]
		men := 2 * max(5, min(source.Men, source.Gold)) / 3 // about what attack.muster sends
		attack := realm.Attack{Kind: realm.Invasion, Source: war.Source, Target: war.Target, Army: realm.Stores{Men: men, Gold: men, Rice: men}}
		realm.Lower(&source.Men, men)
		realm.Lower(&source.Gold, men)
		source.Rice = max(1, source.Rice-men)

		// If the guess has the wrong winner, it has misjudged both sides.
		sides := [2]*int{&attack.Army.Men, &target.Men}
		winner, loser := war.Winner, war.Winner.Other()
		for powers := trial.Powers(&attack); powers[winner].Total <= powers[loser].Total && *sides[loser] > 0; powers = trial.Powers(&attack) {
			step := *sides[loser]/10 + 1
			*sides[winner] += step
			*sides[loser] -= step
		}
		trial.FightOffscreen(attack)
		g.Fiefs[war.Source].Values, g.Fiefs[war.Target].Values = source.Values, target.Values
	}
}

func (q *Guesser) applyReports(s *realm.State, from, to Date) {
	for i := range q.view.Fiefs {
		known := &q.view.Fiefs[i]
		for v, date := range &known.Dates {
			if from <= date && date <= to {
				*s.Fiefs[i].Each()[v] = *known.Values.Each()[v]
			}
		}
	}
	for _, lord := range q.view.Lords {
		if r := lord.Report; r != nil && from <= r.Date && r.Date <= to {
			l := &s.Lords[lord.Number]
			l.Age, l.Abilities, l.Sick = r.Age, r.Abilities, r.Sick
		}
	}
}
