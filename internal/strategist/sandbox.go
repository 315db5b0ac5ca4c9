package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// position is a battle at the moment when one of our units is asked to deploy or to act.
type position struct {
	attack realm.Attack
	ground *hex.Field
	from   hex.Approach
	armies [2]battle.Army
	day    int
	hits   [battle.Units]int
	bribed bool
	side   realm.Side
	unit   int
}

func (p *position) note(b *battle.Battle, side realm.Side, unit int) {
	p.attack, p.ground, p.from, p.armies = b.Attack, b.Field, b.From, b.Armies
	p.day, p.hits, p.bribed, p.side, p.unit = b.Day, b.Hits, b.Bribed, side, unit
}

// restore hands the enemy to the computer, which is also the best guess at a person's moves.
func (p *position) restore(b *battle.Battle) {
	b.Attack, b.Field, b.From, b.Armies = p.attack, p.ground, p.from, p.armies
	b.Day, b.Hits, b.Bribed = p.day, p.hits, p.bribed
	b.Armies[p.side.Other()].Commanded = false
}

// sandbox fights imagined battles on the real engine, as the Player of a world of its own.
//
// The engine only fights a battle from its start. To go on from a position, the sandbox starts
// a token battle, swaps the position in, and passes until the right unit is asked.
type sandbox struct {
	world  realm.World
	battle battle.Battle
	side   realm.Side

	// wanted is the position to go on from, until it is reached. Armies are swapped in at once.
	wanted  *position
	swapped bool
	// lent holds the two fiefs that the token battle borrows.
	lent [2]realm.Fief

	// cells are the places of our units. Those at Nowhere are left to the tactic.
	cells [battle.Units]hex.Cell
	// first, if it is set, is our next move. The tactic makes the rest.
	first  move
	tactic *tactic
	// opening is the first move that was made.
	opening move
}

// move is a unit's action.
type move struct {
	action realm.Action
	// object is a cell or an enemy unit.
	object, gold int
}

var stand = move{action: realm.UnitPass}

func stepTo(c hex.Cell) move { return move{action: realm.UnitMove, object: int(c)} }
func strike(e int) move      { return move{action: realm.UnitAttack, object: e} }

func (mv move) answer() realm.Answer {
	a := realm.Answer{Prompt: realm.AskUnit, Action: mv.action, Gold: mv.gold}
	if mv.action == realm.UnitMove {
		a.Cell = hex.Cell(mv.object)
	} else {
		a.Target = mv.object
	}
	return a
}

var unplaced = [battle.Units]hex.Cell{hex.Nowhere, hex.Nowhere, hex.Nowhere, hex.Nowhere, hex.Nowhere}

// furnish gives the sandbox the picture's map and lords.
func (s *sandbox) furnish(picture *realm.World) {
	w := &s.world
	w.Land, w.Rules, w.Player, w.Difficulty, w.Lords = picture.Land, picture.Rules, s, picture.Difficulty, picture.Lords
	copy(w.Fiefs[:], picture.InPlay())
}

// invade fights one of our wars from its start.
func (s *sandbox) invade(picture *realm.World, attack realm.Attack, t *tactic, dice realm.Dice) result {
	w := &s.world
	w.Fiefs[attack.Source], w.Fiefs[attack.Target] = picture.Fiefs[attack.Source], picture.Fiefs[attack.Target]
	w.Lords[w.Fiefs[attack.Target].Owner].Rest = 1 // so that the computer commands a person's men too
	s.side, s.wanted, s.cells, s.first = realm.Attacker, nil, unplaced, move{}
	outcome := s.fight(attack, t, dice)
	w.Lords[w.Fiefs[attack.Target].Owner].Rest = 0
	return outcome
}

// resume fights on from a position. If that is one of deployment, s.cells must be set.
func (s *sandbox) resume(from *position, first move, t *tactic, dice realm.Dice) result {
	s.side, s.wanted, s.swapped, s.first = from.side, from, false, first
	for i := range s.lent {
		f := &s.world.Fiefs[i]
		s.lent[i] = *f
		f.Policy, f.Men, f.Rice, f.Mix = realm.Direct, 1, 1, oneUnit
	}
	return s.fight(realm.Attack{Source: 0, Target: 1, Army: realm.Stores{Men: 1, Rice: 1}}, t, dice)
}

func (s *sandbox) fight(attack realm.Attack, t *tactic, dice realm.Dice) result {
	s.world.Dice, s.tactic, s.opening = dice, t, move{}
	outcome := s.battle.Fight(&s.world, attack)
	r := resultOf(&outcome, s.side)
	r.commander = s.battle.Armies[s.side.Other()].Units[realm.CommandUnit].Men
	return r
}

// Decide implements realm.Player.
func (s *sandbox) Decide(p realm.Prompt) realm.Answer {
	if p.Kind == realm.AskDeploy {
		return realm.Answer{Prompt: p.Kind, Cell: s.place(p.Side, p.Unit)}
	}
	if s.wanted != nil && !s.arrive(p.Side, p.Unit) {
		return stand.answer()
	}
	mv := s.first
	if s.first = (move{}); mv.action == "" {
		mv = s.act(p.Unit)
	}
	if s.opening.action == "" {
		s.opening = mv
	}
	return mv.answer()
}

// Refused implements realm.Player.
func (s *sandbox) Refused(r realm.Refusal) {
	panic("strategist: an imagined move was refused: " + string(r.Reason))
}

// arrive reports whether the wanted position is reached. The engine lists a unit's choices before
// it asks, so the armies must already stand in their places by then.
func (s *sandbox) arrive(side realm.Side, unit int) bool {
	b := &s.battle
	if !s.swapped {
		s.repay()
		s.wanted.restore(b)
		// Both sides are ours to pass for, with no end in sight.
		s.swapped, b.Day = true, 1
		for side := range b.Armies {
			b.Armies[side].Commanded, b.Armies[side].Rice = true, victory
		}
		return false
	}
	if side != s.wanted.side || unit != s.wanted.unit {
		return false
	}
	s.wanted.restore(b)
	s.wanted = nil
	return true
}

func (s *sandbox) repay() { copy(s.world.Fiefs[:], s.lent[:]) }

func (s *sandbox) place(side realm.Side, unit int) hex.Cell {
	b := &s.battle
	if s.wanted != nil {
		if s.wanted.day > 0 || side != s.side {
			return b.LegalCells(side).First()
		}
		s.repay()
		s.wanted.restore(b)
		s.wanted = nil
		ours := &b.Armies[side]
		ours.Cells = 0
		for u := range ours.Units {
			ours.Units[u].Cell = hex.Nowhere
		}
	}
	if s.cells[unit] == hex.Nowhere {
		return s.tactic.station(b, side, unit, b.LegalCells(side))
	}
	return s.cells[unit]
}

// result is how an imagined battle ended for us.
type result struct {
	won    bool
	ending realm.Ending
	// fatal says that the loser's lord died.
	fatal bool
	// left is what the winner has in the fief (conquest.spoils).
	left realm.Stores
	// survivors are our own men among them.
	survivors int
	// commander is the men left to the enemy's command unit.
	commander, days int
}

func resultOf(o *realm.Outcome, side realm.Side) result {
	a, d := o.Left[realm.Attacker], o.Left[realm.Defender]
	return result{
		won: o.Winner == side, ending: o.Ending, days: o.Days, fatal: o.Led[o.Winner.Other()], survivors: o.Left[side].Men,
		left: realm.Stores{Men: a.Men + d.Men, Gold: a.Gold + d.Gold, Rice: a.Rice + d.Rice},
	}
}

// victory is worth more men than any fief can hold.
const victory = 1e5

// rout is worse than any result.
var rout = result{left: realm.Stores{Men: victory}}

// worth ranks results, in men.
func (r result) worth() float64 {
	if !r.won {
		// The nearer miss is the better start for a search.
		return float64(r.days)/2 - float64(r.left.Men+r.commander)
	}
	return victory + float64(r.left.Men+100*realm.Bit(r.fatal)) + float64(r.left.Gold)/5 + float64(r.left.Rice)/10
}
