package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// role is what one unit does in a tactic.
type role uint8

const (
	// hunter goes for the enemy's commander.
	hunter role = iota
	// brawler strikes whoever it gets the better of, and otherwise hunts.
	brawler
	// sentry stands, and strikes only the enemy's commander.
	sentry
	// keeper makes for the castle, and strikes whoever it gets the better of.
	keeper
	// runner keeps out of reach.
	runner
	// reserve runs, until the enemy's commander runs too and must be cornered.
	reserve
	roles
)

// tactic is a simple way to fight a whole battle. Its moves depend only on the position,
// so a win that it promises today is still there tomorrow.
type tactic struct {
	// The units play their early roles before the day of the turn, and their late ones from then on.
	early, late [battle.Units]role
	turn        int
	// whim, if it is set, chooses among equally short ways by lot.
	whim uint64
	// stray is the percentage of days on which a unit takes a step by lot.
	stray int
}

func (t *tactic) role(unit, day int) role {
	if day < t.turn {
		return t.early[unit]
	}
	return t.late[unit]
}

func (t *tactic) lot(day, n int) int {
	return int(realm.Scramble(t.whim<<16+uint64(day)<<8+uint64(n)) >> 40)
}

func (t *tactic) strays(unit, day int) bool {
	return t.stray > 0 && t.lot(day, hex.Cells+unit)%100 < t.stray
}

// reason says what a unit's part in the tactic is for.
func (t *tactic) reason(unit, day int) Reason {
	switch r := t.role(unit, day); {
	case r == hunter || r == brawler:
		return Assault
	case r == sentry || r == keeper:
		return Hold
	case t.late == [battle.Units]role{runner, sentry, sentry, sentry, sentry}:
		return Outlast
	}
	return Lure
}

// playbook holds the tactics in the order they are tried: the plain ones, then random ones.
var playbook = func() (book [2048]tactic) {
	cast := func(commander, others role) [battle.Units]role {
		return [battle.Units]role{commander, others, others, others, others}
	}
	plain := copy(book[:], []tactic{
		{late: cast(reserve, hunter)},
		{late: cast(hunter, hunter)},
		{late: cast(sentry, sentry)},
		{early: cast(runner, sentry), late: cast(reserve, hunter), turn: 5},
		{late: cast(keeper, brawler)},
		{late: cast(runner, sentry)},
		{late: cast(runner, keeper)},
		{late: cast(reserve, brawler), whim: 1},
	})
	dice := realm.NewDice(1)
	roll := func(n int) int { return dice.Roll(n, "strategist") }
	for i := plain; i < len(book); i++ {
		t := &book[i]
		for u := range battle.Units {
			t.early[u], t.late[u] = role(roll(int(roles))), role(roll(int(roles)))
			if u != realm.CommandUnit && roll(2) == 0 {
				t.late[u] = hunter
			}
		}
		t.turn, t.whim = 2+roll(10), uint64(i)
		t.stray = 8 * roll(3)
	}
	return book
}()
