package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// role is what one unit does in a tactic.
type role uint8

const (
	// chaseCommander goes for the enemy's commander.
	chaseCommander role = iota
	// attackAny attacks any neighbour who would lose more men, and otherwise chases the commander.
	attackAny
	// standGround stands, and strikes only the enemy's commander.
	standGround
	// takeCastle moves to the castle, and attacks any neighbour who would lose more men.
	takeCastle
	// evade keeps out of reach.
	evade
	// evadeThenChase keeps out of reach, until the enemy's commander leaves the castle and must be cornered.
	evadeThenChase
	roleCount
)

// tactic is a simple way to fight a whole battle. Its moves depend only on the position,
// so a win that it predicts today still holds tomorrow.
type tactic struct {
	// The units play their early roles before switchDay, and their late ones from then on.
	early, late [battle.Units]role
	switchDay   int
	// tieBreakSeed, if it is set, chooses among equally short routes at random.
	tieBreakSeed uint64
	// randomStepPercent is the percentage of days on which a unit takes a random step.
	randomStepPercent int
}

func (t *tactic) role(unit, day int) role {
	if day < t.switchDay {
		return t.early[unit]
	}
	return t.late[unit]
}

func (t *tactic) randomNumber(day, n int) int {
	return int(realm.Scramble(t.tieBreakSeed<<16+uint64(day)<<8+uint64(n)) >> 40)
}

func (t *tactic) stepsAtRandom(unit, day int) bool {
	return t.randomStepPercent > 0 && t.randomNumber(day, hex.Cells+unit)%100 < t.randomStepPercent
}

// reason says what a unit's part in the tactic is for.
func (t *tactic) reason(unit, day int) Reason {
	switch r := t.role(unit, day); {
	case r == chaseCommander || r == attackAny:
		return Assault
	case r == standGround || r == takeCastle:
		return Hold
	case t.late == [battle.Units]role{evade, standGround, standGround, standGround, standGround}:
		return Outlast
	}
	return Lure
}

// firstTactics are those of allTactics that together win most battles, for the attacker and the defender.
// "go test ./internal/strategist -run ChooseFirstTactics -order-battles 600 -v" prints them.
var firstTactics = [2][]int{
	{0, 236, 1927, 1937, 1049, 1920, 223, 1788, 168, 795, 1427, 1010, 1870, 1088, 1787, 1743, 1013, 275, 1973, 1277, 1362, 916, 633, 1000},
	{1404, 1105, 1586, 795, 1098, 241, 30, 1323, 1474, 825, 1013, 1762, 1383, 1610, 922, 1322, 968, 1336, 1217, 168, 1510, 1670, 875, 1435},
}

// nthTactic returns the tactic that a side tries after n others.
func nthTactic(side realm.Side, n int) *tactic {
	first := firstTactics[side]
	if n < len(first) {
		return &allTactics[first[n]]
	}
	return &allTactics[n-len(first)]
}

// allTactics holds the plain tactics, and then random ones.
var allTactics = func() (tactics [2048]tactic) {
	assign := func(commander, others role) [battle.Units]role {
		return [battle.Units]role{commander, others, others, others, others}
	}
	plain := copy(tactics[:], []tactic{
		{late: assign(evadeThenChase, chaseCommander)},
		{late: assign(chaseCommander, chaseCommander)},
		{late: assign(standGround, standGround)},
		{early: assign(evade, standGround), late: assign(evadeThenChase, chaseCommander), switchDay: 5},
		{late: assign(takeCastle, attackAny)},
		{late: assign(evade, standGround)},
		{late: assign(evade, takeCastle)},
		{late: assign(evadeThenChase, attackAny), tieBreakSeed: 1},
	})
	dice := realm.NewDice(1)
	roll := func(n int) int { return dice.Roll(n, "strategist") }
	for i := plain; i < len(tactics); i++ {
		t := &tactics[i]
		for u := range battle.Units {
			t.early[u], t.late[u] = role(roll(int(roleCount))), role(roll(int(roleCount)))
			if u != realm.CommandUnit && roll(2) == 0 {
				t.late[u] = chaseCommander
			}
		}
		t.switchDay, t.tieBreakSeed = 2+roll(10), uint64(i)
		t.randomStepPercent = 8 * roll(3)
	}
	return tactics
}()
