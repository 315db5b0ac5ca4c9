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
	// hide puts off being caught for as long as it can. Only a defender gains by that.
	hide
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
	case t.late == outlast.late:
		return Outlast
	}
	return Lure
}

// firstTactics are those of each side's that together win most battles, for the attacker and the defender.
// "go test ./internal/strategist -run ChooseFirstTactics -order-battles 1500 -v" prints them.
var firstTactics = [2][]int{
	{0, 236, 1927, 1937, 1049, 1920, 223, 1788, 168, 795, 1427, 1010, 1870, 1088, 1787, 1743, 1013, 275, 1973, 1277, 1362, 916, 633, 1000},
	{818, 1498, 1142, 776, 1218, 922, 165, 20, 1318, 594, 533, 329, 1146, 460, 1672, 1283, 1848, 2018, 916, 1296, 1853, 600, 1970, 1019, 1065, 1317, 500, 679, 1626, 651, 1526, 1595, 1647, 1537, 664, 465, 46, 140, 1700, 1720, 570, 844, 81, 24, 1589, 88, 1894, 771},
}

// nthTactic returns the tactic that a side tries after n others.
func nthTactic(side realm.Side, n int) *tactic {
	first := firstTactics[side]
	if n < len(first) {
		return &allTactics[side][first[n]]
	}
	return &allTactics[side][n-len(first)]
}

func assign(commander, others role) [battle.Units]role {
	return [battle.Units]role{commander, others, others, others, others}
}

// The plainest tactics.
var (
	decoy     = tactic{late: assign(evadeThenChase, chaseCommander)}
	assault   = tactic{late: assign(chaseCommander, chaseCommander)}
	standFast = tactic{late: assign(standGround, standGround)}
	garrison  = tactic{late: assign(takeCastle, attackAny)}
	outlast   = tactic{late: assign(evade, standGround)}
)

const tacticCount = 2048

var allTactics = [2][]tactic{makeTactics(realm.Attacker), makeTactics(realm.Defender)}

// makeTactics returns the plain tactics, and then random ones.
func makeTactics(side realm.Side) []tactic {
	tactics := []tactic{
		decoy, assault, standFast, {early: outlast.late, late: decoy.late, switchDay: 5},
		garrison, outlast, {late: assign(evade, takeCastle)}, {late: assign(evadeThenChase, attackAny), tieBreakSeed: 1},
	}
	dice := realm.NewDice(1)
	roll := func(n int) int { return dice.Roll(n, "strategist") }
	roles := int(hide) + realm.Bit(side == realm.Defender)
	for i := len(tactics); i < tacticCount; i++ {
		t := tactic{tieBreakSeed: uint64(i)}
		for u := range battle.Units {
			t.early[u], t.late[u] = role(roll(roles)), role(roll(roles))
			if u != realm.CommandUnit && roll(2) == 0 {
				t.late[u] = chaseCommander
			}
		}
		if side == realm.Defender && i%2 == 0 {
			t.springAmbush(roll)
		}
		t.switchDay, t.randomStepPercent = 2+roll(10), 8*roll(3)
		tactics = append(tactics, t)
	}
	return tactics
}

// springAmbush makes our commander keep away while the other units go for theirs, most of them at once.
func (t *tactic) springAmbush(roll func(int) int) {
	t.early[realm.CommandUnit] = [...]role{evade, hide, standGround, hide}[roll(4)]
	t.late = assign([...]role{evade, hide}[roll(2)], chaseCommander)
	for u := realm.CommandUnit + 1; u < battle.Units; u++ {
		if roll(3) > 0 {
			t.early[u] = chaseCommander
		}
	}
}
