package strategist

import (
	"math"

	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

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
	a := realm.Answer{Prompt: realm.AskUnit}
	mv.writeTo(&a)
	return a
}

func (mv move) writeTo(a *realm.Answer) {
	a.Action, a.Gold = mv.action, mv.gold
	if mv.action == realm.UnitMove {
		a.Cell = hex.Cell(mv.object)
	} else {
		a.Target = mv.object
	}
}

// commander commands one side of a battle by a tactic.
type commander struct {
	battle *battle.Battle
	side   realm.Side
	tactic *tactic
}

// answer answers a deploy or unit prompt. A unit is deployed on the chosen cell, if that is free.
func (c commander) answer(p realm.Prompt, chosen hex.Cell) realm.Answer {
	if p.Kind == realm.AskDeploy {
		return realm.Answer{Prompt: p.Kind, Cell: c.cellFor(p.Unit, chosen)}
	}
	return c.act(p.Unit).answer()
}

func (c commander) cellFor(unit int, chosen hex.Cell) hex.Cell {
	legal := c.battle.LegalCells(c.side)
	if legal.Has(chosen) {
		return chosen
	}
	return c.tactic.deployCell(c.battle, c.side, unit, legal)
}

// deployCell returns the tactic's place for a unit.
func (t *tactic) deployCell(b *battle.Battle, side realm.Side, unit int, legal hex.Set) hex.Cell {
	ours, enemy := &b.Armies[side], &b.Armies[side.Other()]
	switch {
	case side == realm.Defender && unit == realm.CommandUnit:
		return b.Field.Castle
	case side == realm.Defender:
		commander := ours.Units[realm.CommandUnit].Cell
		return bestCover(b.Field, nearest(b.Field, commander, legal))
	case t.role(unit, 0) >= evade:
		return mostOpenCell(b.Field.Open&^ours.Cells, enemy.Cells, legal)
	}
	return bestCover(b.Field, nearest(b.Field, enemy.Units[realm.CommandUnit].Cell, legal))
}

// nearest returns the cells of a set with the shortest walk from a goal.
func nearest(field *hex.Field, goal hex.Cell, among hex.Set) hex.Set {
	return nearestThrough(field.Open, goal, among)
}

// nearestThrough is nearest by way of the open cells only. It is empty if there is no way.
func nearestThrough(open hex.Set, goal hex.Cell, among hex.Set) hex.Set {
	edge := goal.Set()
	for edge != 0 && edge&among == 0 {
		open &^= edge
		edge = edge.Around() & open
	}
	return edge & among
}

func bestCover(field *hex.Field, among hex.Set) hex.Cell {
	return bestCell(among, field.Cover)
}

// bestCell returns the first of the cells that score highest.
func bestCell(among hex.Set, score func(hex.Cell) int) hex.Cell {
	best, most := hex.Nowhere, math.MinInt
	for ; among != 0; among &= among - 1 {
		if n := score(among.First()); n > most {
			best, most = among.First(), n
		}
	}
	return best
}

// act returns the tactic's move for one of our units.
func (c commander) act(u int) move {
	b := c.battle
	ours, enemy := c.armies()
	if u == realm.CommandUnit {
		if mv, found := bribe(b, c.side); found {
			return mv
		}
	}
	if c.tactic.stepsAtRandom(u, b.Day) {
		here := ours.Units[u].Cell
		return moveOrStand(here, bestCell(here.Around()&b.LegalCells(realm.Defender)|here.Set(), c.randomNumber))
	}
	switch c.tactic.role(u, b.Day) {
	case attackAny:
		if mv := c.bestAttack(u, enemy.Cells); mv != stand {
			return mv
		}
	case standGround:
		return c.bestAttack(u, enemy.Units[realm.CommandUnit].Cell.Set())
	case takeCastle:
		return c.holdCastle(u)
	case evade:
		return c.dodge(u)
	case evadeThenChase:
		cornering := c.side == realm.Attacker && !enemy.Cells.Has(b.Field.Castle) && ours.Units[u].Men >= enemy.Men
		if !cornering && ours.Cells.Len() > 1 {
			return c.dodge(u)
		}
	case hide:
		return c.runAway(u)
	case chaseCommander:
	}
	return c.hunt(u)
}

func (c commander) armies() (ours, enemy *battle.Army) {
	return &c.battle.Armies[c.side], &c.battle.Armies[c.side.Other()]
}

// hunt goes for the enemy's commander, round his other units if there is a way and through them if not.
func (c commander) hunt(u int) move {
	ours, enemy := c.armies()
	field, here, goal := c.battle.Field, ours.Units[u].Cell, enemy.Units[realm.CommandUnit].Cell
	if here.Around().Has(goal) {
		// Our commander does not strike a blow that would leave him too weak to take one.
		if u == realm.CommandUnit && ours.Cells.Len() > 1 && ours.Units[u].Men < 2*enemy.Units[u].Men {
			return c.bestAttack(u, goal.Set())
		}
		return strike(realm.CommandUnit)
	}
	free := field.Open &^ (ours.Cells | enemy.Cells)
	if steps := nearestThrough(free, goal, here.Around()&free); steps != 0 {
		return stepTo(c.bestStep(steps, goal))
	}
	switch step := field.Step(here, goal, ours.Cells); {
	case enemy.Cells.Has(step):
		return strike(enemy.UnitAt(step))
	case free.Has(step):
		return stepTo(step)
	}
	return stand
}

// bestStep chooses among equally short ways: the one that leaves a running commander least room,
// or else the one in cover and out of his guards' reach.
func (c commander) bestStep(steps hex.Set, goal hex.Cell) hex.Cell {
	if steps.Len() == 1 {
		return steps.First()
	}
	ours, enemy := c.armies()
	field := c.battle.Field
	return bestCell(steps, func(cell hex.Cell) int {
		switch {
		case c.tactic.tieBreakSeed != 0:
			return c.randomNumber(cell)
		case goal != field.Castle:
			return -reachableCells(field.Open, ours.Cells|cell.Set(), goal)
		}
		return field.Cover(cell) - 15*(cell.Around()&enemy.Cells&^goal.Set()).Len()
	})
}

// randomNumber is the tactic's tie-break for a cell today.
func (c commander) randomNumber(cell hex.Cell) int {
	return c.tactic.randomNumber(c.battle.Day, int(cell))
}

// holdCastle walks to the castle while that is free, and fights from where it stands.
func (c commander) holdCastle(u int) move {
	ours, enemy := c.armies()
	field := c.battle.Field
	if free := field.Open &^ (ours.Cells | enemy.Cells); free.Has(field.Castle) {
		if steps := nearestThrough(free, field.Castle, ours.Units[u].Cell.Around()&free); steps != 0 {
			return stepTo(steps.First())
		}
	}
	return c.bestAttack(u, enemy.Cells)
}

// bestAttack strikes the neighbour, among those on some cells, who loses most by it compared with us.
// A commander's losses count double.
func (c commander) bestAttack(u int, among hex.Set) move {
	ours, enemy := c.armies()
	b, best, most := c.battle, stand, 0
	us := battle.Fighter{Unit: u, Men: ours.Units[u].Men, Cover: b.Field.Cover(ours.Units[u].Cell)}
	for near := ours.Units[u].Cell.Around() & among; near != 0; near &= near - 1 {
		e, hits := enemy.UnitAt(near.First()), b.Hits
		them := battle.Fighter{Unit: e, Men: enemy.Units[e].Men, Cover: b.Field.Cover(near.First())}
		losses := battle.Strike(&ours.Modifiers, &enemy.Modifiers, us, them, &hits).Losses
		gain := losses[1]<<realm.Bit(e == realm.CommandUnit) - losses[0]
		if gain > most && (u != realm.CommandUnit || losses[0] < us.Men) {
			best, most = strike(e), gain
		}
	}
	return best
}

func moveOrStand(here, to hex.Cell) move {
	if to == here {
		return stand
	}
	return stepTo(to)
}

// bribe returns a bribe that is sure to win over men at a fair price: the commander's, if it can.
func bribe(b *battle.Battle, side realm.Side) (mv move, found bool) {
	const fairPrice = 8 // gold for a man who changes sides
	ours, enemy := &b.Armies[side], &b.Armies[side.Other()]
	if ours.Gold <= ours.Men || ours.Morale+ours.Charm <= enemy.Morale+enemy.Charm || b.Bribed || b.Kind != realm.Invasion {
		return mv, false
	}
	for e, unit := range enemy.Units {
		if unit.Men <= 0 || unit.Men > ours.Gold-ours.Men || e != realm.CommandUnit && unit.Cell.Around()&ours.Cells == 0 {
			continue
		}
		if chance, men := b.BribeOdds(side, e, unit.Men); chance == 1 && men[0]*fairPrice >= unit.Men {
			return move{action: realm.UnitBribe, object: e, gold: unit.Men}, true
		}
	}
	return mv, false
}
