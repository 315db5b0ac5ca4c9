package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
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

func (p *position) copyFrom(b *battle.Battle, side realm.Side, unit int) {
	p.attack, p.ground, p.from, p.armies = b.Attack, b.Field, b.From, b.Armies
	p.day, p.hits, p.bribed, p.side, p.unit = b.Day, b.Hits, b.Bribed, side, unit
}

// restore hands the enemy to the computer, which is also the best guess at a person's moves.
func (p *position) restore(b *battle.Battle) {
	b.Attack, b.Field, b.From, b.Armies = p.attack, p.ground, p.from, p.armies
	b.Day, b.Hits, b.Bribed = p.day, p.hits, p.bribed
	b.Armies[p.side.Other()].Commanded = false
}

// sandbox fights simulated battles on the real engine, as the Player of a world of its own.
//
// The engine only fights a battle from its start. To go on from a position, the sandbox starts
// a dummy battle, swaps the position in, and passes until the right unit is asked.
type sandbox struct {
	rules.Game
	side realm.Side

	// resumeFrom is the position to go on from. It is nil once that has been reached.
	resumeFrom *position
	swapped    bool
	// savedFiefs holds the two fiefs that the dummy battle overwrites.
	savedFiefs [2]realm.Fief

	// cells are the places of our units. Those at Nowhere are left to the tactic.
	cells [battle.Units]hex.Cell
	// forcedMove, if it is set, is our next move. The tactic makes the rest.
	forcedMove move
	tactic     *tactic
	// firstMove is the first move that was made.
	firstMove move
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

// copyWorld gives the sandbox the estimate's map and lords.
func (s *sandbox) copyWorld(estimate *realm.World) {
	w := &s.World
	w.Land, w.Rules, w.Player, w.Difficulty, w.Lords = estimate.Land, estimate.Rules, s, estimate.Difficulty, estimate.Lords
	copy(w.Fiefs[:], estimate.InPlay())
}

// invade fights one of our wars from its start.
func (s *sandbox) invade(estimate *realm.World, attack realm.Attack, t *tactic, dice realm.Dice) result {
	w := &s.World
	w.Fiefs[attack.Source], w.Fiefs[attack.Target] = estimate.Fiefs[attack.Source], estimate.Fiefs[attack.Target]
	w.Lords[w.Fiefs[attack.Target].Owner].Rest = 1 // so that the computer commands a person's men too
	s.side, s.resumeFrom, s.cells, s.forcedMove = realm.Attacker, nil, unplaced, move{}
	outcome := s.fight(attack, t, dice)
	w.Lords[w.Fiefs[attack.Target].Owner].Rest = 0
	return outcome
}

// resume fights on from a position. If that is one of deployment, s.cells must be set.
func (s *sandbox) resume(from *position, forcedMove move, t *tactic, dice realm.Dice) result {
	s.side, s.resumeFrom, s.swapped, s.forcedMove = from.side, from, false, forcedMove
	for i := range s.savedFiefs {
		f := &s.Fiefs[i]
		s.savedFiefs[i] = *f
		f.Policy, f.Men, f.Rice, f.Mix = realm.Direct, 1, 1, oneUnit
	}
	return s.fight(realm.Attack{Source: 0, Target: 1, Army: realm.Stores{Men: 1, Rice: 1}}, t, dice)
}

func (s *sandbox) fight(attack realm.Attack, t *tactic, dice realm.Dice) result {
	s.Dice, s.tactic, s.firstMove = dice, t, move{}
	outcome := s.Battle.Fight(&s.World, attack)
	r := resultOf(&outcome, s.side)
	r.commander = s.Battle.Armies[s.side.Other()].Units[realm.CommandUnit].Men
	return r
}

// Decide implements realm.Player.
func (s *sandbox) Decide(p realm.Prompt) realm.Answer {
	if p.Kind == realm.AskDeploy {
		return realm.Answer{Prompt: p.Kind, Cell: s.place(p.Side, p.Unit)}
	}
	if s.resumeFrom != nil && !s.advanceToPosition(p.Side, p.Unit) {
		return stand.answer()
	}
	mv := s.forcedMove
	s.forcedMove = move{}
	if mv.action == "" {
		mv = s.act(p.Unit)
	}
	if s.firstMove.action == "" {
		s.firstMove = mv
	}
	return mv.answer()
}

// Refused implements realm.Player.
func (s *sandbox) Refused(r realm.Refusal) {
	panic("strategist: a simulated move was refused: " + string(r.Reason))
}

// advanceToPosition reports whether the right unit is now asked. The armies are swapped in at the first prompt,
// because the engine asks only about units that exist.
func (s *sandbox) advanceToPosition(side realm.Side, unit int) bool {
	b := &s.Battle
	if !s.swapped {
		s.restoreFiefs()
		s.resumeFrom.restore(b)
		// Command both sides and give them ample rice, so that they can pass until the right unit is asked.
		s.swapped, b.Day = true, 1
		for side := range b.Armies {
			b.Armies[side].Commanded, b.Armies[side].Rice = true, winBonus
		}
		return false
	}
	if side != s.resumeFrom.side || unit != s.resumeFrom.unit {
		return false
	}
	s.resumeFrom.restore(b)
	s.resumeFrom = nil
	return true
}

func (s *sandbox) restoreFiefs() { copy(s.Fiefs[:], s.savedFiefs[:]) }

func (s *sandbox) place(side realm.Side, unit int) hex.Cell {
	b := &s.Battle
	if s.resumeFrom != nil {
		if s.resumeFrom.day > 0 || side != s.side {
			return b.LegalCells(side).First()
		}
		s.restoreFiefs()
		s.resumeFrom.restore(b)
		s.resumeFrom = nil
		ours := &b.Armies[side]
		ours.Cells = 0
		for u := range ours.Units {
			ours.Units[u].Cell = hex.Nowhere
		}
	}
	if s.cells[unit] == hex.Nowhere {
		return s.tactic.deployCell(b, side, unit, b.LegalCells(side))
	}
	return s.cells[unit]
}

// result is how a simulated battle ended for us.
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

// winBonus is worth more men than any fief can hold.
const winBonus = 1e5

// worstResult is worse than any result.
var worstResult = result{left: realm.Stores{Men: winBonus}}

// worth ranks results, in men.
func (r result) worth() float64 {
	if !r.won {
		// Rank a narrow defeat higher, since a small change to it is likelier to win.
		return float64(float64(r.days)/2) - float64(r.left.Men+r.commander)
	}
	return winBonus + float64(r.left.Men+100*realm.Bit(r.fatal)) + float64(r.left.Gold)/5 + float64(r.left.Rice)/10
}
