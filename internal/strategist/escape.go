package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// escape is a depth-first search for a walk on which our commander is never struck.
//
// A unit either moves or strikes, so a commander who ends each day out of reach is safe. The
// computer's moves have no luck in them, so a walk that works in the sandbox works on the field.
type escape struct {
	steps  int
	failed bool
	depth  int
	days   [battle.LastDay + 1]fork
	// seen holds hashes of positions already searched. Each search salts them anew.
	seen [1 << 12]uint64
	salt uint64
}

// fork is one day of the walk, and the safe cells not yet tried on it.
type fork struct {
	position
	untried hex.Set
}

func (e *escape) begin(steps int) {
	e.steps, e.failed, e.depth = steps, false, 0
	e.salt += 0x9e3779b97f4a7c15
}

// visit reports whether a position is new to this search.
func (e *escape) visit(b *battle.Battle) bool {
	hash := uint64(b.Day)
	for side := range b.Armies {
		for _, unit := range &b.Armies[side].Units {
			hash = hash*67 + uint64(unit.Cell)
		}
	}
	hash = realm.Scramble(hash)
	slot := &e.seen[hash%uint64(len(e.seen))]
	fresh := *slot != hash+e.salt
	*slot = hash + e.salt
	return fresh
}

// slipAway returns the commander's next step. At a dead end it goes back to the last fork.
func (s *sandbox) slipAway() move {
	b, e := &s.battle, &s.escape
	ours, enemy := s.armies()
	here := ours.Units[realm.CommandUnit].Cell
	open := b.Field.Open &^ ours.Cells
	if e.depth == 0 || e.days[e.depth-1].day < b.Day {
		f := &e.days[e.depth]
		f.untried = (here.Around()&open&^enemy.Cells | here.Set()) &^ enemy.Cells.Around()
		if e.steps--; f.untried == 0 || e.steps < 0 || !e.visit(b) {
			return s.retrace()
		}
		f.note(b, s.side, realm.CommandUnit)
		e.depth++
	}
	f := &e.days[e.depth-1]
	to := roomiest(open, enemy.Cells, f.untried)
	f.untried &^= to.Set()
	if e.depth == 1 && s.opensWalk {
		s.opening = move{}
	}
	return moveOrStand(here, to)
}

func (s *sandbox) retrace() move {
	e := &s.escape
	for e.depth > 0 && e.days[e.depth-1].untried == 0 {
		e.depth--
	}
	if e.depth == 0 || e.steps < 0 {
		e.failed, s.battle.Raging = true, false
	} else {
		s.rewind(&e.days[e.depth-1].position)
	}
	return stand
}
