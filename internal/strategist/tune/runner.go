package main

import (
	"fmt"
	"io"
	"time"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/strategist"
)

// runner plays campaigns with the strategist in one seat.
type runner struct {
	rules.Game
	scenario *scenario.Scenario
	memory   *bot.MemoryTracker
	options  strategist.Options
	years    int
	// log, if it is set, is told every order and every war of the seat.
	log io.Writer
	// slowest is the longest that a decision has taken, if timed is set.
	timed   bool
	slowest time.Duration
	// wars counts the seat's invasions by its side, and by whether it won.
	wars   [2][2]int
	orders int
	// stopsWhenAhead counts a game as won once the seat has most fiefs and most men, which saves half of a search's time.
	stopsWhenAhead bool
}

// start tells one game from another.
type start struct {
	Scenario, House  string
	Fief, Difficulty int
	Seed             uint64
}

// campaign is how one game ended.
type campaign struct {
	start
	Unified bool
	Seasons int
	Fate    realm.Cause
	// most is the most fiefs that the seat held, and orders counts those that it gave.
	most, orders int
}

func newRunner(s *scenario.Scenario, ruleSet realm.RuleSet, years int) *runner {
	a := &runner{scenario: s, years: years}
	a.Land, a.Rules, a.Player, a.Sink = &s.Land, ruleSet, a, a
	a.memory = bot.NewMemoryTracker(&a.Game, s)
	return a
}

func (a *runner) play(fief, difficulty int, seed uint64) (c campaign) {
	const abilities = 450 // as in tenka sim
	dice := realm.NewDice(^seed)
	a.Load(&a.scenario.Base, realm.NewDice(seed))
	a.SetUp(rules.Choices{Difficulty: difficulty, Seats: []rules.Seat{{Fief: fief, Abilities: rules.RollAbilitiesTotalling(&dice, abilities)}}})
	a.memory.Forget()
	a.options.Seed, a.orders = seed, 0
	c.start = start{*scenarioName, *house, fief, difficulty, seed}
	for ; c.Seasons < 4*a.years && !a.Over; c.Seasons++ {
		a.memory.PlaySeason()
		c.most = max(c.most, a.Holdings(a.Seats[0]).Len())
		if a.stopsWhenAhead && a.isAhead() {
			c.Unified = true
			return c
		}
	}
	c.orders = a.orders
	c.Unified, c.Fate = !a.Lost() && a.Unifier() != realm.None, a.Fates[a.Seats[0]].Cause
	return c
}

func (a *runner) isAhead() bool {
	mine, lead := a.Holdings(a.Seats[0]), 0
	for i, f := range a.InPlay() {
		lead += f.Men * (2*realm.Bit(mine.Has(i)) - 1)
	}
	return !a.Over && 2*mine.Len() > a.Land.FiefCount && lead > 0
}

// Decide implements realm.Player.
func (a *runner) Decide(p realm.Prompt) realm.Answer {
	seat := a.memory.SeatAt(0, p)
	a.orders += realm.Bit(p.Kind == realm.AskOrder)
	if a.timed {
		defer func(began time.Duration) { a.slowest = max(a.slowest, processorTime()-began) }(processorTime())
	}
	if a.log == nil || p.Kind == realm.AskUnit {
		return strategist.Decide(seat, p, a.options)
	}
	advice := strategist.Advise(seat, p, a.options)[0]
	answer, _ := advice.Answer.MarshalJSON()
	f := &a.Fiefs[p.Fief]
	fmt.Fprintf(a.log, "%d.%d fief %d %v %v %s %s %d%% %d |", a.Year, a.Season, p.Fief, f.Capital, f.Values, answer, advice.Reason, advice.Chance, advice.Amount)
	for e := range a.Enemies(p.Fief).All() {
		fmt.Fprintf(a.log, " %d:%v", e, a.Fiefs[e].Stores())
	}
	fmt.Fprintln(a.log)
	return advice.Answer
}

// Refused implements realm.Player.
func (a *runner) Refused(r realm.Refusal) { panic(fmt.Sprintf("an answer was refused: %+v", r)) }

// Report implements realm.Sink.
func (a *runner) Report(event realm.Event, _ realm.Set) {
	war, ended := event.(realm.WarEnded)
	us := realm.Person(a.Seats[0])
	if !ended || war.Attacker != us && war.Defender != us {
		return
	}
	side := realm.Side(realm.Bit(war.Defender == us))
	a.wars[side][realm.Bit(war.Winner == side)]++
	if b := &a.Battle; a.log != nil {
		fmt.Fprintf(a.log, "  %s %d>%d, as %s, %v against %v: %s won on day %d (%s), leaving %d and %d men\n", war.Kind, war.Source, war.Target,
			side, b.Army, a.Fiefs[war.Target].Stores(), war.Winner, b.Day, war.Ending, b.Armies[0].Men, b.Armies[1].Men)
	}
}
