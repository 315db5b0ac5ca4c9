// Package puzzle holds battle puzzles: a position, a goal and a solution.
//
// Start with [Course] or [Parse], and play one with [Puzzle.Start]. The other side is the computer of chapter 6b, on
// the real engine. Every roll falls against the player, so the same answers always give the same battle.
// The tool in the folder mine writes the course. docs/puzzles.md describes it, and the format of a puzzle's code.
package puzzle

import (
	"errors"
	"fmt"

	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// Puzzle is a battle at the start of the player's turn. It holds nothing else of the game that it came from.
type Puzzle struct {
	Kind       realm.WarKind
	Difficulty int
	// LeaderDoubles is pc98.leader.
	LeaderDoubles bool
	Year          int
	Place         Place
	Field         hex.Field
	Armies        [2]Army
	battle.Turn

	// EscapeFrom, unless it is 0, is the day from which the lord's flight meets the goal, as a victory always does.
	EscapeFrom int
	// Solution is empty if none is known.
	Solution []realm.Answer
}

// Place is a fief's name.
type Place struct {
	Name  string `json:"name"`
	Kanji string `json:"kanji"`
}

// Army is what does not move of one side.
type Army struct {
	// Lord has no name, and Person is Nobody, for rebels.
	Lord   scenario.Name
	Person realm.Person
	Age    int
	battle.Figures
	Led, Human bool
	// Refuge has no name if the side cannot flee.
	Refuge Place
}

// From returns the puzzle of a game's battle, which stands at the start of the side's turn or just after deployment.
func From(g *rules.Game, side realm.Side, places []scenario.Place, people []scenario.Name) *Puzzle {
	b := &g.Battle
	placeOf := func(fief int) Place { return Place{places[fief].Name, places[fief].Kanji} }
	p := &Puzzle{
		Kind: b.Kind, Difficulty: g.Difficulty, LeaderDoubles: g.Rules.Leader, Year: g.Year,
		Place: placeOf(b.Target), Field: *b.Field, Turn: b.TurnOf(side),
	}
	for s := range p.Armies {
		from, a := &b.Armies[s], &p.Armies[s]
		*a = Army{Person: g.PersonIn(from.Fief), Figures: from.Figures, Led: from.Led, Human: from.Human || realm.Side(s) == side}
		if a.Person != realm.Nobody {
			a.Lord, a.Age = people[a.Person], g.Lords[from.Lord].Age
		}
		if refuges := b.Choices(from.Side, realm.CommandUnit).Refuges; refuges != 0 {
			a.Refuge = placeOf(refuges.First())
		}
	}
	return p
}

func (p *Puzzle) byRebels() bool { return p.Kind == realm.Riot || p.Kind == realm.Revolt }

// validate returns why no battle could be in this position.
func (p *Puzzle) validate() error {
	attacker, ours := &p.Armies[realm.Attacker], &p.Armies[p.Side]
	switch {
	case p.Day < 1 || p.Day > battle.LastDay:
		return fmt.Errorf("a battle has no day %d", p.Day)
	case !ours.Human:
		return errors.New("the player's side is the computer's")
	case p.byRebels() && (attacker.Led || attacker.Human || attacker.Refuge.Name != ""):
		return errors.New("rebels have a lord, a player or a refuge")
	case p.byRebels() != (attacker.Person == realm.Nobody) || p.Armies[realm.Defender].Person == realm.Nobody:
		return errors.New("an army has the wrong kind of leader")
	case attacker.Person == p.Armies[realm.Defender].Person:
		return errors.New("a lord fights himself")
	case p.EscapeFrom != 0 && (p.EscapeFrom < p.Day || p.EscapeFrom > battle.LastDay || !ours.Led || ours.Refuge.Name == ""):
		return errors.New("its goal is an escape that cannot be made")
	}
	free := p.Field.Open
	for side, force := range p.Forces {
		men := 0
		for u, unit := range force.Units {
			if unit.Men > 0 && !free.Has(unit.Cell) {
				return fmt.Errorf("unit %d of the %s is not on free, open ground", u+1, realm.Side(side))
			} else if unit.Men > 0 {
				men, free = men+unit.Men, free&^unit.Cell.Set()
			}
		}
		// The quirk of battle.split can put one man more in the units than the side has.
		switch {
		case force.Units[realm.CommandUnit].Men == 0:
			return fmt.Errorf("the %s has no command unit", realm.Side(side))
		case force.Rice == 0:
			return fmt.Errorf("the %s has no rice", realm.Side(side))
		case men > force.Men+1:
			return fmt.Errorf("the units of the %s hold more men than its army", realm.Side(side))
		}
	}
	return nil
}
