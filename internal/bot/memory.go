package bot

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/view"
)

// MemoryTracker keeps the seats' memories in a game that is played outside a match, as a match would.
type MemoryTracker struct {
	game     *rules.Game
	scenario *scenario.Scenario
	memories [realm.MaxSeats]view.Memory
	before   realm.State
	// Next, if it is set, is passed every event.
	Next realm.Sink
}

// NewMemoryTracker makes itself the game's sink, and passes events on to any sink that the game has.
func NewMemoryTracker(g *rules.Game, s *scenario.Scenario) *MemoryTracker {
	w := &MemoryTracker{game: g, scenario: s, Next: g.Sink}
	g.Sink = w
	return w
}

// Forget readies the witness for a new game.
func (w *MemoryTracker) Forget() { clear(w.memories[:]) }

// Report implements realm.Sink.
func (w *MemoryTracker) Report(event realm.Event, told realm.Set) {
	g := w.game
	for seat, lord := range g.Seats[:g.SeatCount] {
		if isTold(g, seat, told) {
			w.memories[seat].Observe(g, lord, event)
		}
	}
	if w.Next != nil {
		w.Next.Report(event, told)
	}
}

// isTold leaves out a seat that is out, since a new lord may have its number.
func isTold(g *rules.Game, seat int, told realm.Set) bool {
	return told.Has(g.Seats[seat]) && !g.SeatsOut.Has(seat)
}

// PlaySeason stands in for the game's own, so that a seat also remembers the fiefs that it loses.
func (w *MemoryTracker) PlaySeason() {
	for g := w.game; !g.Over; {
		w.before.Seats = g.Seats
		copy(w.before.Fiefs[:], g.InPlay())
		g.Step()
		for seat := range g.SeatCount {
			w.memories[seat].NoteLosses(g, &w.before, seat)
		}
		if g.TurnoverIsNext() {
			return
		}
	}
}

// Seat returns a seat with its memory, or an onlooker's for None.
func (w *MemoryTracker) Seat(number int) view.Seat {
	seat := view.Seat{Game: w.game, Scenario: w.scenario, Number: number}
	if number != realm.None {
		seat.Memory = w.memories[number]
	}
	return seat
}
