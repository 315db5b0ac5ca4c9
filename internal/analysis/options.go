// Package analysis answers questions about the game by playing it many times on the engine.
//
// Start with [Simulate], [Matrix], [Odds], [Compare] or [RateStarts]. Each takes a struct of
// options, checks it, and returns a result that is ready for JSON. A bad option gives an
// [*OptionError]. Apart from its seconds, a result depends on the seed and never on the workers.
//
// A "start", in a result, is one of the scenario's lords, known by the fief that he begins in.
package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// The limits of the options. A caller that serves other people will want lower ones.
const (
	MaxGames   = 1_000_000_000
	MaxYears   = 1000
	MaxWorkers = 256
)

// DefaultAbilities is the total that a seat rerolls for, unless the user names another.
const DefaultAbilities = 450

// OptionError says what is wrong with one option.
type OptionError struct {
	// Option is its name in lower case, as the command line has it.
	Option string
	Err    error
}

func (e *OptionError) Error() string { return e.Option + ": " + e.Err.Error() }

func (e *OptionError) Unwrap() error { return e.Err }

func optionErrorf(option, format string, args ...any) error {
	return &OptionError{option, fmt.Errorf(format, args...)}
}

func inRange(option string, n, least, most int) error {
	if n < least || n > most {
		return optionErrorf(option, "%d is not from %d to %d; the nearest is %d", n, least, most, min(max(n, least), most))
	}
	return nil
}

// Seat gives a player's place to a bot.
type Seat struct {
	// Fief counts from 0. In a saved game it is any fief that the player holds.
	Fief int
	// Bot names a built-in bot or, if New is set, is the label of a custom one.
	Bot string
	// New makes the caller's own bot. Only [Simulate] accepts one.
	New bot.Factory
}

// Start says how every game of a run begins.
type Start struct {
	Scenario *scenario.Scenario
	Rules    realm.RuleSet
	// Saved, if it is set, is the state that every game continues from, in place of a set-up. It has its own
	// difficulty and players. The caretaker plays any player that Seats leaves out.
	Saved      *realm.State
	Difficulty int
	// Watch fights every war on the hex field.
	Watch bool
	Seats []Seat
	// Abilities is the total that each seat rerolls for. At 0 it keeps its first roll.
	Abilities int
}

// Validate returns the first error in the options.
func (s *Start) Validate() error { return s.validate(false) }

func (s *Start) validate(customAllowed bool) error {
	if s.Scenario == nil {
		return optionErrorf("scenario", "none is given")
	}
	return cmp.Or(
		inRange("difficulty", s.difficulty(), 1, 5),
		inRange("abilities", s.Abilities, 0, 5*rules.MaxRolled),
		s.validateSeats(customAllowed),
	)
}

func (s *Start) validateSeats(customAllowed bool) error {
	if len(s.Seats) > realm.MaxSeats {
		return optionErrorf("seat", "there are %d seats, and a game has at most %d", len(s.Seats), realm.MaxSeats)
	}
	var taken realm.Set
	for _, seat := range s.Seats {
		if err := inRange("seat", seat.Fief, 0, s.Scenario.Land.FiefCount-1); err != nil {
			return err
		}
		if seat.New == nil && bot.IsProgram(seat.Bot) || seat.New != nil && !customAllowed {
			return optionErrorf("seat", "only tenka sim runs a program; name one of the bots: %s", strings.Join(bot.Names, ", "))
		}
		if _, err := seat.newBot(); err != nil {
			return &OptionError{"seat", err}
		}
		f, name := &s.state().Fiefs[seat.Fief], s.Scenario.Fiefs[seat.Fief].Name
		if s.Saved != nil && !f.IsPlayers() {
			return optionErrorf("seat", "%s is not a player's in this game; players hold %s", name, s.playersFiefs())
		}
		if taken.Has(f.Owner) {
			return optionErrorf("seat", "the lord of %s is seated twice; name him once", name)
		}
		taken.Add(f.Owner)
	}
	return nil
}

// HasCustomBots reports whether any seat has a custom bot.
func (s *Start) HasCustomBots() bool {
	return slices.ContainsFunc(s.Seats, func(seat Seat) bool { return seat.New != nil })
}

// ThinkingSeats counts the seats of the strategist and rush, whose games take about a thousand times as long as others.
func (s *Start) ThinkingSeats() (count int) {
	for _, seat := range s.Seats {
		b, _ := seat.newBot()
		_, thinks := b.(bot.Seated)
		count += bit(thinks && seat.New == nil)
	}
	return count
}

func (s *Start) playersFiefs() string {
	var held realm.Set
	for i := range s.Scenario.Fiefs {
		if s.Saved.Fiefs[i].IsPlayers() {
			held.Add(i)
		}
	}
	return cmp.Or(strings.Join(s.names(held), ", "), "no fief")
}

// state returns the saved game, or else the scenario's base state.
func (s *Start) state() *realm.State { return cmp.Or(s.Saved, &s.Scenario.Base) }

func (s *Start) difficulty() int {
	if s.Saved != nil {
		return s.Saved.Difficulty
	}
	return s.Difficulty
}

// names returns the names of some fiefs. It is never nil.
func (s *Start) names(fiefs realm.Set) []string {
	names := make([]string, 0, fiefs.Len())
	for i := range fiefs.All() {
		names = append(names, s.Scenario.Fiefs[i].Name)
	}
	return names
}

// seating returns every seat of the game in order, with a saved game's players at their capitals.
// The fief is None for a player who is already out.
func (s *Start) seating() []Seat {
	if s.Saved == nil {
		return s.Seats
	}
	w := realm.World{State: *s.Saved, Land: &s.Scenario.Land}
	seats := make([]Seat, w.SeatCount)
	for n, lord := range w.Seats[:w.SeatCount] {
		seats[n] = Seat{Fief: realm.None, Bot: bot.Caretaker}
		if w.SeatOf(lord) != n {
			continue
		}
		seats[n].Fief = w.CapitalOf(lord)
		if i := slices.IndexFunc(s.Seats, func(seat Seat) bool { return w.Fiefs[seat.Fief].Owner == lord }); i >= 0 {
			seats[n].Bot, seats[n].New = s.Seats[i].Bot, s.Seats[i].New
		}
	}
	return seats
}

// firstSeason returns the date of the first season that a run plays, or finishes.
func (s *Start) firstSeason() (year, season int) {
	state := s.state()
	season = state.Season
	if state.Turn >= s.Scenario.Land.FiefCount {
		season++
	}
	return state.Year + season/4, season % 4
}

// Setting is the part of a result that says which options it was measured with.
type Setting struct {
	Scenario   string       `json:"scenario"`
	Title      string       `json:"title"`
	Rules      string       `json:"rules"`
	House      []string     `json:"house"`
	Difficulty int          `json:"difficulty"`
	Watch      bool         `json:"watch"`
	Saved      bool         `json:"saved" doc:"It starts from a saved game"`
	Year       int          `json:"year" doc:"The year of the first season played"`
	Season     int          `json:"season"`
	Seats      []SeatedFief `json:"seats"`
	Seed       uint64       `json:"seed"`
	Bases      []string     `json:"bases" doc:"What it rests on, other than the NES game's rules and figures"`
}

// SeatedFief names a seat and its bot.
type SeatedFief struct {
	Fief string `json:"fief"`
	Bot  string `json:"bot"`
}

func (s *Start) setting(seed uint64) Setting {
	setting := Setting{
		Scenario: s.Scenario.Name, Title: cmp.Or(s.Scenario.Title, s.Scenario.Name, "A scenario"), Rules: s.Rules.Name(), House: s.Rules.House(),
		Difficulty: s.difficulty(), Watch: s.Watch, Saved: s.Saved != nil, Seats: []SeatedFief{}, Seed: seed,
		Bases: Bases(s.Rules),
	}
	if s.Scenario.About != "" {
		setting.Bases = append(setting.Bases, s.Scenario.About)
	}
	setting.Year, setting.Season = s.firstSeason()
	for _, seat := range s.seating() {
		if seat.Fief != realm.None {
			setting.Seats = append(setting.Seats, SeatedFief{s.Scenario.Fiefs[seat.Fief].Name, seat.Bot})
		}
	}
	return setting
}
