// Package challenge turns a start, a date or a finished game into a code, and a code back into the game.
//
// Start with [StartCode], [DailyCode], [GameCode] and [Read]. Codes are a released format, which docs/challenges.md
// describes: the lists in this package give names their numbers, so they only ever grow at the end.
package challenge

import (
	"errors"
	"math"
	"slices"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/sharecode"
)

// version is the latest of each kind of code.
const version = 1

var (
	scenarios = []string{"17", "50", "1571", "1582"}
	switches  = []string{
		"truce", "open", "no-assassins", "snes.one-resolver", "snes.standing", "snes.lucky-fief",
		"pc98.lifespan", "pc98.illness", "pc98.grudge", "pc98.leader", "pc98.kaga", "pc98.guards", "pc98.regent",
	}
	players   = []string{"", "strategist:quick", "strategist", "strategist:deep"}
	goalKinds = []match.GoalKind{"", match.HoldFiefs, match.TakeFief, match.Survive}
)

// The widths of a start's fields, in bits.
const (
	difficultyBits = 3
	fiefBits       = 6
	abilityBits    = 6
)

// Reasons why a game has no code.
var (
	ErrOwnScenario = errors.New("a code holds only a built-in scenario on its own battlefields; share the game's file instead")
	ErrImported    = errors.New("the game began from a save of the original, which a code cannot hold; share the game's file instead")
	ErrNoPerson    = errors.New("no person plays in the game, so there is no start to take; share the game's file instead")
)

// Check says why a game has no code, or returns nil.
func Check(m *match.Match) error {
	switch {
	case m.Setup.Origin != nil:
		return ErrImported
	case !m.HasBuiltinScenario():
		return ErrOwnScenario
	case m.Setup.HumanSeats() == 0:
		return ErrNoPerson
	}
	return nil
}

// StartCode returns the code that starts a game afresh. It holds the seed, so the caller must know that that is no secret.
func StartCode(m *match.Match) (string, error) {
	if err := Check(m); err != nil {
		return "", err
	}
	if day, is := DayOf(m); is {
		return DailyCode(day.Date), nil
	}
	w := sharecode.NewWriter(sharecode.Start, version)
	writeStart(w, m)
	return w.String(), nil
}

// SameStart reports whether two games have one code.
func SameStart(a, b *match.Match) bool {
	ours, err := StartCode(a)
	theirs, _ := StartCode(b)
	return err == nil && ours == theirs
}

func writeStart(w *sharecode.Writer, m *match.Match) {
	s, mask := &m.Setup, 0
	for i := range realm.Switches {
		if option := &realm.Switches[i]; option.IsOn(&m.Game().Rules) {
			mask |= 1 << slices.Index(switches, option.Name)
		}
	}
	w.Number(slices.Index(scenarios, m.Scenario.Name))
	w.Number(mask)
	w.Bits(uint64(s.Difficulty), difficultyBits)
	w.Bool(s.Watch)
	w.Bool(s.Ironman)
	w.Number(len(s.Seats) - 1)
	bots := append(slices.Clone(s.Bots), make([]string, len(s.Seats))...)
	for i, seat := range s.Seats {
		w.Number(slices.Index(players, bots[i]))
		w.Bits(uint64(seat.Fief), fiefBits)
		for _, ability := range seat.Each() {
			w.Bits(uint64(*ability-rules.MinRolled), abilityBits)
		}
	}
	long := s.Seed > math.MaxUint32
	w.Bool(long)
	w.Bits(s.Seed, 32<<realm.Bit(long))
	if s.Goal == nil {
		w.Number(0)
		return
	}
	w.Number(slices.Index(goalKinds, s.Goal.Kind))
	w.Number(targetOf(s.Goal))
	w.Number(s.Goal.Seasons)
}

// targetOf returns the one number that a goal has beside its limit.
func targetOf(goal *match.Goal) int {
	return map[match.GoalKind]int{match.HoldFiefs: goal.Fiefs, match.TakeFief: goal.Fief}[goal.Kind]
}

// NewGoal returns a goal. Its target is a count of fiefs or a fief, as its kind needs.
func NewGoal(kind match.GoalKind, target, seasons int) *match.Goal {
	return &match.Goal{
		Kind: kind, Seasons: seasons,
		Fiefs: target * realm.Bit(kind == match.HoldFiefs), Fief: target * realm.Bit(kind == match.TakeFief),
	}
}

// reader reads the fields of a code, and notes a number that only a later release has a name for.
type reader struct {
	*sharecode.Reader
	newer bool
}

func oneOf[T any](r *reader, list []T) T {
	index := r.Number(math.MaxInt32)
	if index >= len(list) {
		r.newer, index = true, 0
	}
	return list[index]
}

// someOf reads a set, as a number with a bit for each entry of a list.
func someOf[T any](r *reader, list []T) (some []T) {
	mask := realm.Set(r.Number(math.MaxInt32))
	for i := range mask.All() {
		if i >= len(list) {
			r.newer = true
			break
		}
		some = append(some, list[i])
	}
	return some
}

func (r *reader) close() error {
	if r.newer {
		return sharecode.Newer()
	}
	return r.Close()
}

func (r *reader) start() (s match.Setup, err error) {
	land, err := scenario.Builtin(oneOf(r, scenarios))
	if err != nil {
		return s, err
	}
	var ruleSet realm.RuleSet
	on := someOf(r, switches)
	for i := range realm.Switches {
		realm.Switches[i].Set(&ruleSet, slices.Contains(on, realm.Switches[i].Name))
	}
	s = match.Setup{Scenario: land.Source, Rules: ruleSet.Name(), House: ruleSet.House(), SeedChosen: true}
	s.Difficulty, s.Watch, s.Ironman = int(r.Bits(difficultyBits)), r.Bool(), r.Bool()
	for range 1 + r.Number(realm.MaxSeats-1) {
		s.Bots = append(s.Bots, oneOf(r, players))
		seat := rules.Seat{Fief: int(r.Bits(fiefBits))}
		for _, ability := range seat.Each() {
			*ability = rules.MinRolled + int(r.Bits(abilityBits))
		}
		s.Seats = append(s.Seats, seat)
	}
	s.Seed = r.Bits(32 << realm.Bit(r.Bool()))
	if kind := oneOf(r, goalKinds); kind != "" {
		s.Goal = NewGoal(kind, r.Number(realm.MaxFiefs), r.Number(match.MaxSeasons))
	}
	return s, nil
}

// Code is what a code holds.
type Code struct {
	Setup match.Setup
	// Played is nil unless it holds a finished game.
	Played *Played
}

// Read reads the code of a start, a date or a finished game, from any text that [sharecode.Read] takes.
func Read(text string) (code Code, err error) {
	bits, err := sharecode.Read(text)
	if err != nil {
		return code, err
	}
	kind := bits.Kind
	if kind != sharecode.Daily && kind != sharecode.Game {
		kind = sharecode.Start
	}
	if err := bits.Expect(kind, version); err != nil {
		return code, err
	}
	r := &reader{Reader: bits}
	if kind == sharecode.Daily || kind == sharecode.Game && r.Bool() {
		code.Setup, err = r.daily()
	} else {
		code.Setup, err = r.start()
	}
	if err == nil && kind == sharecode.Game {
		code.Played, err = r.played(&code.Setup)
	}
	if closeErr := r.close(); closeErr != nil && (err == nil || r.newer) {
		err = closeErr
	}
	if err != nil {
		return code, err
	}
	if code.Setup.HumanSeats() == 0 {
		return code, sharecode.Damaged("no person plays in it")
	}
	if err := code.Setup.Check(); err != nil {
		return code, sharecode.Damaged(err.Error())
	}
	return code, nil
}
