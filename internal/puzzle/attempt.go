package puzzle

import (
	"errors"
	"fmt"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// A puzzle's land has three fiefs. Each side's home is also its refuge, if it has one, and has its lord's number.
const (
	attackerHome = iota
	defenderHome
	contested
	fiefCount
)

// homeField is the ground of the two homes, since every fief needs some. The text is valid.
var homeField, _ = hex.ParseField("..........T/.........../.....C...../.........../...........")

// Status says how an attempt stands.
type Status string

// The statuses.
const (
	Playing Status = "playing"
	Solved  Status = "solved"
	Failed  Status = "failed"
)

// Attempt is a puzzle being played. To try a move and go back, keep a copy of Game.Battle and Unit.
type Attempt struct {
	Puzzle *Puzzle
	Game   rules.Game
	// Unit is the player's unit that is to act.
	Unit int
	Dice Dice

	land realm.Land
}

// Dice fall against the player: his bribes roll lowest, and the computer bribes whenever it may, and rolls highest.
type Dice struct {
	// Reversed makes them fall for him, to show that a solution does not depend on them.
	Reversed      bool
	playerIsAsked bool
}

// Next implements realm.Script.
func (d *Dice) Next(n int, _ string) int {
	if d.playerIsAsked != d.Reversed {
		return 0
	}
	return n - 1
}

// Start begins an attempt. The sink, which may be nil, is told what happens in it.
func (p *Puzzle) Start(sink realm.Sink) *Attempt {
	a := new(Attempt)
	a.Begin(p, sink)
	return a
}

// Begin is [Puzzle.Start] in the memory of an earlier attempt.
func (a *Attempt) Begin(p *Puzzle, sink realm.Sink) {
	a.Puzzle, a.Unit, a.Dice = p, realm.CommandUnit, Dice{}
	a.land.FiefCount, a.land.LordCount, a.land.FirstYear = fiefCount, len(p.Armies), p.Year
	a.land.Fields[attackerHome], a.land.Fields[defenderHome], a.land.Fields[contested] = homeField, homeField, p.Field
	a.land.Neighbours[contested] = 0
	g := &a.Game
	g.Land, g.Sink, g.Script = &a.land, sink, &a.Dice
	g.Rules = realm.RuleSet{Leader: p.LeaderDoubles, Open: true}
	g.Difficulty, g.Year, g.Seats[0], g.SeatCount = p.Difficulty, p.Year, int(p.Side), 1
	for side, army := range p.Armies {
		g.Lords[side] = realm.Lord{Age: army.Age, Abilities: army.Abilities, Person: army.Person, Grudge: realm.None}
		home := &g.Fiefs[side]
		*home = realm.Fief{Owner: side, Capital: true, Mix: realm.EvenMix}
		home.Morale, home.Skill, home.Arms = army.Morale, army.Skill, army.Arms
		if realm.Side(side) == p.Side {
			home.Policy = realm.Direct
		} else if army.Human {
			home.Policy = realm.Military // a granted fief has the player's handicap, and the computer's command
		}
		if army.Refuge.Name != "" {
			a.land.Neighbours[contested].Add(side)
		}
	}
	attacker, defender := &p.Armies[realm.Attacker], &p.Armies[realm.Defender]
	g.Fiefs[contested] = g.Fiefs[defenderHome]
	g.Fiefs[contested].Capital, g.Fiefs[defenderHome].Capital = defender.Led, !defender.Led

	attack := realm.Attack{Kind: p.Kind, Source: attackerHome, Target: contested, Led: attacker.Led}
	if p.byRebels() {
		attack.Source, attack.Rebels, a.land.RebelAbilities = realm.None, attacker.Quality, attacker.Health
		g.Fiefs[attackerHome].Policy, g.Fiefs[attackerHome].Capital = realm.Vacant, false
	}
	g.Battle.Resume(&g.World, attack, p.Turn)
}

// Now returns the puzzle that begins where the attempt stands, at the start of the player's turn.
func (a *Attempt) Now() Puzzle {
	now, b := *a.Puzzle, &a.Game.Battle
	now.Turn, now.Solution = b.TurnOf(now.Side), nil
	for side := range now.Armies {
		now.Armies[side].Figures = b.Armies[side].Figures
	}
	return now
}

// Prompt returns the question that the attempt waits on, while it is being played.
func (a *Attempt) Prompt() realm.Prompt {
	b, side := &a.Game.Battle, a.Puzzle.Side
	return realm.Prompt{Kind: realm.AskUnit, Lord: int(side), Fief: b.FiefOf(side), Other: b.FiefOf(side.Other()), Side: side, Unit: a.Unit}
}

// Obey plays an answer that is known to be legal.
func (a *Attempt) Obey(answer *realm.Answer) {
	a.Dice.playerIsAsked = answer.Action == realm.UnitBribe // nothing else that he does has a roll, and the computer does not move after it
	a.Unit = a.Game.Battle.Obey(a.Puzzle.Side, a.Unit, answer)
}

// ErrOver is the error for an answer after the battle's end.
var ErrOver = errors.New("the battle is over; take an answer back, or start again")

// RefusedError is the error for an answer that the rules refuse.
type RefusedError struct{ realm.Refusal }

func (e RefusedError) Error() string { return fmt.Sprintf("the rules refuse it (%s)", e.Reason) }

// Play checks and plays answers, up to the first that fails.
func (a *Attempt) Play(answers ...realm.Answer) error {
	for i := range answers {
		if a.Status() != Playing {
			return ErrOver
		}
		prompt := a.Prompt()
		if refusal := a.Game.Battle.CheckAnswer(&prompt, &answers[i]); refusal.Reason != realm.Allowed {
			return RefusedError{refusal}
		}
		a.Obey(&answers[i])
	}
	return nil
}

// Status says whether the battle goes on, and if not, whether the goal is met.
func (a *Attempt) Status() Status {
	b, p := &a.Game.Battle, a.Puzzle
	if b.InProgress {
		return Playing
	}
	if winner, ending := b.Result(); winner == p.Side || ending == realm.Flight && p.EscapeFrom != 0 && b.Day >= p.EscapeFrom {
		return Solved
	}
	return Failed
}

// PlainAnswer returns what the computer would do in the player's place.
func (a *Attempt) PlainAnswer() realm.Answer {
	a.Dice.playerIsAsked = false
	return a.Game.Battle.Advise(a.Prompt(), &a.Game.Dice)
}

// Outcome is how an attempt ends.
type Outcome struct {
	Solved bool         `json:"solved"`
	Winner realm.Side   `json:"winner"`
	Ending realm.Ending `json:"ending"`
	Day    int          `json:"day"`
}

// Outcome returns the end of an attempt that is over.
func (a *Attempt) Outcome() Outcome {
	winner, ending := a.Game.Battle.Result()
	return Outcome{a.Status() == Solved, winner, ending, a.Game.Battle.Day}
}

// Plain returns how the puzzle ends if the player fights by the computer's tactics.
func (p *Puzzle) Plain() Outcome {
	a := p.Start(nil)
	for a.Status() == Playing {
		answer := a.PlainAnswer()
		a.Obey(&answer)
	}
	return a.Outcome()
}

// Check plays the stored solution, and returns how it ends, or why it does not meet the goal.
func (p *Puzzle) Check() (Outcome, error) {
	a := p.Start(nil)
	switch err := a.Play(p.Solution...); {
	case err != nil:
		return Outcome{}, fmt.Errorf("the solution cannot be played: %w", err)
	case a.Status() == Playing:
		return Outcome{}, errors.New("the solution ends before the battle does")
	case a.Status() == Failed:
		return Outcome{}, errors.New("the solution does not meet the goal")
	}
	return a.Outcome(), nil
}

// Scenario returns the names and the ground of the attempt's small land.
func (a *Attempt) Scenario() *scenario.Scenario {
	p := a.Puzzle
	s := &scenario.Scenario{Name: "puzzle", Land: a.land, Base: a.Game.State}
	for _, place := range [fiefCount]Place{p.Armies[realm.Attacker].Refuge, p.Armies[realm.Defender].Refuge, p.Place} {
		s.Fiefs = append(s.Fiefs, scenario.Place{Name: place.Name, Kanji: place.Kanji, Provinces: []int{}, Rioters: "peasants"})
	}
	s.Lords = []scenario.Name{p.Armies[realm.Attacker].Lord, p.Armies[realm.Defender].Lord}
	return s
}

// People returns the two lords' names by person. Those of the game's other lords are empty.
func (p *Puzzle) People() []scenario.Name {
	people := make([]scenario.Name, 1+max(p.Armies[realm.Attacker].Person, p.Armies[realm.Defender].Person))
	for _, army := range p.Armies {
		if army.Person != realm.Nobody {
			people[army.Person] = army.Lord
		}
	}
	return people
}
