package battle

import (
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// Choices are the legal actions of one unit (battle.turn). Passing is always legal.
type Choices struct {
	Moves   hex.Set
	Attacks realm.Set

	// BribeClosed and FleeClosed say why the unit cannot do that at all.
	BribeClosed realm.Reason
	Bribes      realm.Set
	BribeGold   realm.Range
	FleeClosed  realm.Reason
	Refuges     realm.Set
}

// Choices returns what unit u of a side may do.
func (b *Battle) Choices(side realm.Side, u int) Choices {
	a, enemy := &b.Armies[side], &b.Armies[side.Other()]
	around := a.Units[u].Cell.Around()
	c := Choices{Moves: around & b.free(), BribeGold: realm.Range{1, a.Gold - a.Men}, Refuges: b.refuges(a)}
	for e := range Units {
		if enemy.Exists(e) {
			c.Bribes.Add(e)
			if around.Has(enemy.Units[e].Cell) {
				c.Attacks.Add(e)
			}
		}
	}
	switch {
	case b.Kind != realm.Invasion:
		c.BribeClosed = realm.NotInvasion
	case u != realm.CommandUnit:
		c.BribeClosed = realm.NotCommander
	case a.Gold <= a.Men:
		c.BribeClosed = realm.NoGold
	}
	switch {
	case u != realm.CommandUnit:
		c.FleeClosed = realm.NotCommander
	case c.Refuges == 0:
		c.FleeClosed = realm.NoRefuge
	}
	return c
}

// Check refuses an answer that is not among the choices.
func (c *Choices) Check(answer *realm.Answer) realm.Refusal {
	refuseUnless := func(ok bool, closed, reason realm.Reason, field string) realm.Refusal {
		if closed != realm.Allowed || ok {
			return realm.Refusal{Reason: closed}
		}
		return realm.Refusal{Reason: reason, Field: field}
	}
	switch answer.Action {
	case realm.UnitMove:
		return refuseUnless(c.Moves.HasInput(answer.Cell), realm.Allowed, realm.BadCell, "to")
	case realm.UnitAttack:
		return refuseUnless(c.Attacks.Has(answer.Target), realm.Allowed, realm.BadTarget, "target")
	case realm.UnitBribe:
		if c.BribeClosed == realm.NoGold && !c.Bribes.Has(answer.Target) { // the book checks the unit before the gold
			return realm.Refusal{Reason: realm.BadTarget, Field: "target"}
		}
		if r := refuseUnless(c.Bribes.Has(answer.Target), c.BribeClosed, realm.BadTarget, "target"); r.Reason != realm.Allowed {
			return r
		}
		return c.BribeGold.Check("gold", answer.Gold)
	case realm.UnitFlee:
		return refuseUnless(c.Refuges.Has(answer.To), c.FleeClosed, realm.BadTarget, "to")
	case realm.UnitPass:
		return realm.Refusal{}
	}
	return realm.Refusal{Reason: realm.Malformed, Field: "action"}
}

// CheckAnswer says why an answer to a deploy or unit prompt would be refused. It changes nothing.
func (b *Battle) CheckAnswer(p *realm.Prompt, answer *realm.Answer) realm.Refusal {
	switch {
	case answer.Prompt != p.Kind:
		return realm.Refusal{Reason: realm.Malformed, Field: "prompt"}
	case p.Kind == realm.AskUnit:
		choices := b.Choices(p.Side, p.Unit)
		return choices.Check(answer)
	case !b.LegalCells(p.Side).HasInput(answer.Cell):
		return realm.Refusal{Reason: realm.BadCell, Field: "to"}
	}
	return realm.Refusal{}
}

// ask repeats a prompt about unit u until the army's player gives a legal answer.
func (b *Battle) ask(kind realm.PromptKind, a *Army, u int) (answer realm.Answer) {
	p := realm.Prompt{Kind: kind, Lord: a.Lord, Fief: a.Fief, Other: b.enemyOf(a).Fief, Side: a.Side, Unit: u}
	for {
		answer = b.world.Player.Decide(p)
		if b.world.Accepts(b.CheckAnswer(&p, &answer)) {
			return answer
		}
	}
}

// command asks a player for one unit's action.
func (b *Battle) command(a *Army, u int) {
	for {
		answer := b.ask(realm.AskUnit, a, u)
		acted := b.obey(a, u, &answer)
		if acted {
			return
		}
	}
}

// obey plays a legal answer, and reports whether it uses up the unit's action. A bribe does not.
func (b *Battle) obey(a *Army, u int, answer *realm.Answer) (acted bool) {
	switch answer.Action {
	case realm.UnitBribe:
		b.bribe(a, answer.Target, answer.Gold)
		return false
	case realm.UnitMove:
		b.perform(a, u, moveTo(answer.Cell))
	case realm.UnitAttack:
		b.attack(a, u, answer.Target)
	case realm.UnitFlee:
		b.flee(a, answer.To)
	case realm.UnitPass:
	}
	return true
}

// Advise answers a deploy or unit prompt as chapter 6b would, drawing on dice
// that are not the game's. It changes nothing.
func (b *Battle) Advise(p realm.Prompt, dice *realm.Dice) realm.Answer {
	a := &b.Armies[p.Side]
	if p.Kind == realm.AskDeploy {
		return realm.Answer{Prompt: p.Kind, Cell: b.adviseCell(dice, a, p.Unit)}
	}
	answer := realm.Answer{Prompt: p.Kind, Action: realm.UnitPass}
	enemy := b.enemyOf(a)
	d := b.considerFlight(a, enemy, p.Unit)
	if d.kind == undecided {
		if e, gold := b.considerBribe(dice, a, enemy, p.Unit); gold > 0 && b.Kind == realm.Invasion {
			return realm.Answer{Prompt: p.Kind, Action: realm.UnitBribe, Target: e, Gold: gold}
		}
		d = b.manoeuvre(a, enemy, p.Unit)
	}
	switch d.kind {
	case moving:
		answer.Action, answer.Cell = realm.UnitMove, hex.Cell(d.object)
	case attacking:
		answer.Action, answer.Target = realm.UnitAttack, d.object
	case fleeing:
		answer.Action, answer.To = realm.UnitFlee, d.object
	case undecided, passing:
	}
	return answer
}
