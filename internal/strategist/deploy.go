package strategist

import (
	"cmp"
	"slices"

	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// lineUp is a place for each of our units, and how the battles from there have gone.
type lineUp struct {
	// cells that are Nowhere are left to the tactic.
	cells              [battle.Units]hex.Cell
	worth              float64
	battles, wins, men int
	reason             Reason
}

// searchRound is one round of the search for a defender's line-up.
type searchRound struct {
	// lineUps is how many of the best go on, beside the usual one.
	lineUps int
	// battles is how many each has fought when the round ends, and tactics how many are tried in a battle that it loses.
	battles, tactics int
}

// deployAttacker tries the cells of two plain tactics and then random ones, and fights the battle out from each.
func (pl *planner) deployAttacker() {
	p := &pl.field
	legal, cells := p.LegalCells(p.side), pl.budget.cells
	if p.unit != realm.CommandUnit {
		cells = 1 + cells/4
	}
	dice := pl.dice(p.unit)
	for n, enough := 0, false; n < cells && legal != 0 && !enough; n++ {
		c := randomCell(legal, &dice)
		if plain := [...]*tactic{&decoy, &assault}; n < len(plain) {
			c = plain[n].deployCell(&p.Battle, p.side, p.unit, legal)
		}
		l := lineUp{cells: unplaced}
		l.cells[p.unit] = c
		enough = pl.tryLineUp(&l, 1, pl.budget.forecasts*(1+2*realm.Bit(pl.lordIsTrapped())))
		pl.addLineUp(&l)
		legal &^= c.Set()
	}
}

// deployDefender sets ambushes against the usual defence of the castle. The attacker has yet to deploy,
// so one battle says little: each round drops the worse line-ups, and fights more battles from the rest.
func (pl *planner) deployDefender() {
	p, rounds := &pl.field, pl.budget.rounds
	ours, enemy := p.armies()
	trapped := pl.lordIsTrapped()
	if trapped && 2*enemy.Men > ours.Men && !enemy.Human { // each battle against a person is six
		rounds = pl.budget.roundsWhenTrapped
	}
	usual := lineUp{cells: unplaced}
	if enough := pl.tryLineUp(&usual, rounds[0].battles, rounds[0].tactics); enough || p.isHopeless() && !trapped {
		pl.addLineUp(&usual)
		return
	}
	list := pl.appendAmbushes(append(pl.lineUps[:0], usual), rounds[0].lineUps)
	pl.lineUps = list
	if hiding := p.unit != realm.CommandUnit && ours.Units[realm.CommandUnit].Cell != p.Field.Castle; hiding && len(list) > 1 {
		list = list[1:]
	}
	for _, round := range rounds {
		slices.SortStableFunc(list[1:], func(a, b lineUp) int { return cmp.Compare(b.worth, a.worth) })
		list = list[:min(len(list), 1+round.lineUps)]
		for i := range list {
			if list[i].battles < round.battles { // earlier rounds count for less, since few tactics underrate the castle
				list[i].worth /= 4
			}
			pl.tryLineUp(&list[i], round.battles, round.tactics)
		}
		if len(list) == 1 {
			break
		}
	}
	for i := range list {
		pl.addLineUp(&list[i])
	}
}

// appendAmbushes draws the same ambushes at each of a battle's prompts. Once units are placed, it keeps those that began so,
// and a few others for their remaining cells.
func (pl *planner) appendAmbushes(list []lineUp, count int) []lineUp {
	p := &pl.field
	ours, _ := p.armies()
	for n := range count {
		dice := pl.dice(firstAmbushSample + n)
		cells, begun := pl.sandbox.ambush(p, &dice), true
		for u := range p.unit {
			begun = begun && (!ours.Exists(u) || ours.Units[u].Cell == cells[u])
		}
		if begun || n < count/6 {
			list = append(list, lineUp{cells: cells})
		}
	}
	return list
}

// firstAmbushSample keeps the dice that draw ambushes apart from those that judge them.
const firstAmbushSample = 1000

// tryLineUp fights from a line-up until it has fought so many battles. It reports whether the last was good enough.
func (pl *planner) tryLineUp(l *lineUp, battles, tactics int) (enough bool) {
	p := &pl.field
	pl.sandbox.cells = l.cells
	for ; l.battles < battles; l.battles++ {
		best, reason := worstResult, Resist
		for i := 0; i < tactics && (!best.won || i < pl.budget.forecasts) && !pl.isGoodEnough(best); i++ {
			t := nthTactic(p.side, i)
			if r, _ := pl.sandbox.fight(p, plan{tactic: t}, pl.dice(l.battles), best.worth()); r.worth() > best.worth() {
				best, reason = r, t.reason(p.unit, 1)
			}
		}
		l.worth, enough = l.worth+best.worth(), pl.isGoodEnough(best)
		if best.won {
			l.wins, l.men, l.reason = l.wins+1, l.men+best.left.Men, reason
		}
	}
	return enough
}

func (pl *planner) addLineUp(l *lineUp) {
	p := &pl.field
	advice := newAdvice(cmp.Or(l.reason, Resist), realm.Answer{Cell: l.cells[p.unit]})
	if !p.LegalCells(p.side).Has(advice.Answer.Cell) {
		advice.Answer.Cell = p.usualCell()
	}
	advice.Chance, advice.Amount = 100*l.wins/l.battles, realm.Div(l.men, l.wins)
	pl.addCandidate(l.worth, advice)
}

func (p *position) usualCell() hex.Cell {
	return assault.deployCell(&p.Battle, p.side, p.unit, p.LegalCells(p.side))
}

func randomCell(legal hex.Set, dice *realm.Dice) hex.Cell {
	return bestCell(legal, func(hex.Cell) int { return dice.Roll(100, "strategist") })
}
