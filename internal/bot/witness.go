package bot

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/view"
)

// Witness keeps the seats' memories in a game that is played outside a match, as a match would.
type Witness struct {
	game     *rules.Game
	scenario *scenario.Scenario
	memories [realm.MaxSeats]view.Memory
	before   realm.State
	// next is the sink that the game had already.
	next realm.Sink
}

// NewWitness makes itself the game's sink, and passes events on to any sink that the game has.
func NewWitness(g *rules.Game, s *scenario.Scenario) *Witness {
	w := &Witness{game: g, scenario: s, next: g.Sink}
	g.Sink = w
	return w
}

// Forget readies the witness for a new game.
func (w *Witness) Forget() { clear(w.memories[:]) }

// Report implements realm.Sink.
func (w *Witness) Report(event realm.Event, told realm.Set) {
	g := w.game
	for seat, lord := range g.Seats[:g.SeatCount] {
		if told.Has(lord) && !g.SeatsOut.Has(seat) {
			w.memories[seat].Observe(g, lord, event)
		}
	}
	if w.next != nil {
		w.next.Report(event, told)
	}
}

// PlaySeason stands in for the game's own, so that a seat also remembers the fiefs that it loses.
func (w *Witness) PlaySeason() {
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
func (w *Witness) Seat(number int) view.Seat {
	seat := view.Seat{Game: w.game, Scenario: w.scenario, Number: number}
	if number != realm.None {
		seat.Memory = w.memories[number]
	}
	return seat
}
