package main

import (
	"fmt"
	"slices"

	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/puzzle"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

const gameYears = 15

// simulation is a game among computer lords, with every war fought on the field.
type simulation struct {
	rules.Game
	scenario *scenario.Scenario
	// branch is a copy of the game in which another war is tried. Its choices have dice of their own.
	branch  rules.Game
	choices realm.Dice
	// visit is given each invasion from either side, just after deployment.
	visit func(*puzzle.Puzzle)
}

// simulate plays the game of a seed.
func simulate(seed uint64, visit func(start *puzzle.Puzzle, origin string)) error {
	s, err := scenario.Builtin(scenario.BuiltinNames[seed%uint64(len(scenario.BuiltinNames))])
	if err != nil {
		return err
	}
	origin := fmt.Sprintf("scenario %s, seed %d", s.Name, seed)
	sim := &simulation{scenario: s, choices: realm.NewDice(^seed), visit: func(p *puzzle.Puzzle) { visit(p, origin) }}
	sim.Land, sim.branch.Land = &s.Land, &s.Land
	sim.Load(&s.Base, realm.NewDice(seed))
	sim.SetUp(rules.Choices{Difficulty: 1, Watch: true})
	sim.Sink = observer{sim, &sim.Game}
	for season := 0; season < 4*gameYears && !sim.Over; season++ {
		sim.PlaySeason()
		for fief := range sim.InPlay() {
			sim.tryWar(fief)
		}
	}
	return nil
}

// tryWar fights, on a copy of the game, a war that a hasty player might order. The computer's own wars are
// nearly all one-sided and well fed, so few of them turn on an idea.
func (sim *simulation) tryWar(source int) {
	f, enemies, roll := &sim.Fiefs[source], sim.Enemies(source).List(), func(n int) int { return sim.choices.Roll(n, "") }
	if f.Policy == realm.Vacant || len(enemies) == 0 {
		return
	}
	order := realm.Answer{To: enemies[roll(len(enemies))], Lead: f.Capital && roll(2) == 0}
	target := &sim.Fiefs[order.To]
	order.Men = min(f.Men, f.Gold, realm.Pct(target.Men, 70+roll(150)))
	order.Rice = min(f.Rice, order.Men*(3+roll(8))/battle.RationsPerRice)
	if target.Men < 2*minMen || 3*order.Men < 2*target.Men || order.Rice == 0 {
		return
	}
	g := &sim.branch
	g.Load(&sim.State, sim.Dice)
	g.Sink = observer{sim, g}
	g.Battle.Fight(&g.World, g.March(source, order))
}

// observer waits for the end of deployment in the game or its branch.
type observer struct {
	*simulation
	game *rules.Game
}

// Report implements realm.Sink. It leaves out new lords, whom only a match gives names.
func (o observer) Report(event realm.Event, _ realm.Set) {
	g, b, named := o.game, &o.game.Battle, realm.Person(len(o.scenario.Lords))
	if day, is := event.(realm.DayEnded); !is || day.Day > 0 || b.Kind != realm.Invasion {
		return
	}
	o.branch.Sink = nil
	if max(g.PersonIn(b.Source), g.PersonIn(b.Target)) < named && min(b.Armies[0].Men, b.Armies[1].Men) >= minMen {
		o.visit(puzzle.From(g, realm.Attacker, o.scenario.Fiefs, o.scenario.Lords))
		o.visit(puzzle.From(g, realm.Defender, o.scenario.Fiefs, o.scenario.Lords))
	}
}

// candidates fights a battle by plain tactics. If they lose it, it returns the side's last few turns, the earliest first,
// each with every goal that it could have.
func candidates(a *puzzle.Attempt, start *puzzle.Puzzle) (found []*puzzle.Puzzle) {
	var last [maxDays]puzzle.Puzzle
	day := 0
	for a.Begin(start, nil); a.Status() == puzzle.Playing; {
		if a.Game.Battle.Day > day {
			day = a.Game.Battle.Day
			last[day%maxDays] = a.Now()
		}
		answer := a.PlainAnswer()
		a.Obey(&answer)
	}
	plain, ours := a.Outcome(), &start.Armies[start.Side]
	if plain.Solved {
		return nil
	}
	for d := max(1, day-maxDays+1); d <= day; d++ {
		p := last[d%maxDays]
		if isTrifling(&p) {
			continue
		}
		if p.Side == realm.Defender || canReachCommander(&p, min(2, day-d)) {
			found = append(found, new(p))
		}
		if !ours.Led || ours.Refuge.Name == "" || plain.Ending == realm.Flight {
			continue
		}
		for _, p.EscapeFrom = range []int{min(p.Day+2, battle.LastDay), p.Day} {
			found = append(found, new(p))
		}
	}
	return found
}

// canReachCommander reports whether the attacker could bring twice its men up to the defender's command unit in so many steps.
// It only saves time: few other positions have a short win.
func canReachCommander(p *puzzle.Puzzle, steps int) bool {
	commander := p.Forces[realm.Defender].Units[realm.CommandUnit]
	near, men := commander.Cell.Set(), 0
	for range steps + 1 {
		near |= near.Around() & p.Field.Open
	}
	for _, unit := range p.Forces[realm.Attacker].Units {
		men += unit.Men * realm.Bit(near.Has(unit.Cell))
	}
	return men >= 2*commander.Men
}

// minMen is the smallest army in a puzzle. Below it, rounding decides more than ideas do.
const minMen = 12

func isTrifling(p *puzzle.Puzzle) bool {
	return slices.ContainsFunc(p.Forces[:], func(f realm.Force) bool { return f.Men < minMen || f.Units[realm.CommandUnit].Men < 3 })
}
