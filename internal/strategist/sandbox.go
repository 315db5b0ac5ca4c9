package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// position is a battle at the moment when one of our units is asked to deploy or to act.
type position struct {
	battle.Battle
	side realm.Side
	unit int
}

func (p *position) armies() (ours, enemy *battle.Army) {
	return &p.Armies[p.side], &p.Armies[p.side.Other()]
}

// sandbox fights simulated battles on the real engine, in a world of its own.
type sandbox struct {
	world  realm.World
	battle battle.Battle
	// cells are the places of our units. Those at Nowhere are left to the tactic.
	cells [battle.Units]hex.Cell
	// enemyTactic commands the enemy. If it is nil, the computer does.
	enemyTactic *tactic
	// answer is reused for every move, since it is large.
	answer realm.Answer
}

var unplaced = [battle.Units]hex.Cell{hex.Nowhere, hex.Nowhere, hex.Nowhere, hex.Nowhere, hex.Nowhere}

// copyWorld gives the sandbox the estimate's map and lords.
func (s *sandbox) copyWorld(estimate *realm.World) {
	w := &s.world
	w.Land, w.Rules, w.Player, w.Difficulty, w.Lords = estimate.Land, estimate.Rules, s, estimate.Difficulty, estimate.Lords
	copy(w.Fiefs[:], estimate.InPlay())
}

// positionIn returns a battle of another world as a position in the sandbox.
func (s *sandbox) positionIn(b *battle.Battle, side realm.Side, unit int) position {
	return position{b.In(&s.world), side, unit}
}

// invade opens one of our wars on the estimate, up to our deployment.
func (s *sandbox) invade(p *position, estimate *realm.World, attack realm.Attack, dice realm.Dice) {
	w := &s.world
	w.Fiefs[attack.Source], w.Fiefs[attack.Target], w.Dice = estimate.Fiefs[attack.Source], estimate.Fiefs[attack.Target], dice
	p.side, p.unit, s.cells = realm.Attacker, realm.CommandUnit, unplaced
	p.Open(w, attack)
	if p.InProgress {
		p.Armies[realm.Defender].Commanded = false
		p.Deploy(realm.Defender)
	}
}

// plan is a way to fight on from a position.
type plan struct {
	*tactic
	// firstMove, if it is set, is made before the tactic takes over.
	firstMove move
}

// personsTactics are what a person may do in a battle, besides playing as the computer would.
var personsTactics = [...]*tactic{&decoy, &assault, &standFast, &garrison, &outlast}

// fight plays a plan out, and returns the result and the first move that was made. A person is taken to find his best tactic against it.
// The fight is given up, as worstResult, once it cannot be worth more than toBeat.
func (s *sandbox) fight(from *position, p plan, dice realm.Dice, toBeat float64) (result, move) {
	s.enemyTactic = nil
	worst, first := s.fightOnce(from, p, dice, toBeat)
	if _, enemy := from.armies(); enemy.Human {
		for _, s.enemyTactic = range personsTactics {
			if worst.worth() <= toBeat {
				break
			}
			if r, _ := s.fightOnce(from, p, dice, toBeat); r.worth() < worst.worth() {
				worst = r
			}
		}
	}
	return worst, first
}

func (s *sandbox) fightOnce(from *position, p plan, dice realm.Dice, toBeat float64) (r result, first move) {
	b, u := &s.battle, from.unit
	*b, s.world.Dice = from.Battle, dice
	c := commander{b, from.side, p.tactic}
	ours, enemy := c.armies()
	enemy.Commanded = s.enemyTactic != nil
	if b.InProgress && b.Day == 0 {
		s.deploy(c, u)
		u = realm.CommandUnit
	}
	for mv := p.firstMove; b.InProgress; mv = (move{}) {
		if u == realm.CommandUnit && first.action != "" && bestPossible(ours, enemy) <= toBeat {
			return worstResult, first
		}
		if mv.action == "" {
			mv = c.act(u)
		}
		if first.action == "" {
			first = mv
		}
		mv.writeTo(&s.answer)
		u = b.Obey(c.side, u, &s.answer)
	}
	return resultOf(b, c.side), first
}

// deploy places our units from the given one on, and the enemy's if they come after ours.
func (s *sandbox) deploy(c commander, unit int) {
	b := c.battle
	for ; unit < battle.Units; unit++ {
		if b.Armies[c.side].Exists(unit) {
			b.Place(c.side, unit, c.cellFor(unit, s.cells[unit]))
		}
	}
	if c.side == realm.Defender {
		b.Deploy(realm.Attacker)
	}
	b.Begin(c.side)
}

// Decide implements realm.Player, for an enemy who follows a tactic.
func (s *sandbox) Decide(p realm.Prompt) realm.Answer {
	return commander{&s.battle, p.Side, s.enemyTactic}.answer(p, hex.Nowhere)
}

// Refused implements realm.Player.
func (s *sandbox) Refused(r realm.Refusal) {
	panic("strategist: a simulated move was refused: " + string(r.Reason))
}
