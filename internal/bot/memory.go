package bot

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/view"
)

// MemoryTracker keeps what each seat remembers of spies, battles and lost fiefs.
// Matches and simulations both use it, so a seat is shown the same view in either.
type MemoryTracker struct {
	game     *rules.Game
	scenario *scenario.Scenario
	memories [realm.MaxSeats]view.Memory
	// Next, if it is set, is passed every event.
	Next realm.Sink
}

// NewMemoryTracker makes itself the game's sink, and passes events on to any sink that the game had.
// The game must then be played through [MemoryTracker.Step] or [MemoryTracker.PlaySeason].
func NewMemoryTracker(g *rules.Game, s *scenario.Scenario) *MemoryTracker {
	t := &MemoryTracker{game: g, scenario: s, Next: g.Sink}
	g.Sink = t
	return t
}

// Forget empties the memories, for a new game.
func (t *MemoryTracker) Forget() { clear(t.memories[:]) }

// Save returns a copy of each seat's memory.
func (t *MemoryTracker) Save() []view.Memory {
	saved := make([]view.Memory, t.game.SeatCount)
	for seat := range saved {
		saved[seat] = t.memories[seat].Clone()
	}
	return saved
}

// Load takes a copy of the memories that Save returned.
func (t *MemoryTracker) Load(saved []view.Memory) {
	for seat, memory := range saved {
		t.memories[seat] = memory.Clone()
	}
}

// SeatsTold returns the seats that hear an event which is told to some lords.
// It leaves out a seat that is out of the game, because a new lord may have taken its lord's number.
func SeatsTold(g *rules.Game, lords realm.Set) (seats realm.Set) {
	for seat, lord := range g.Seats[:g.SeatCount] {
		if lords.Has(lord) {
			seats.Add(seat)
		}
	}
	return seats &^ g.SeatsOut
}

// Report implements realm.Sink.
func (t *MemoryTracker) Report(event realm.Event, told realm.Set) {
	for seat := range SeatsTold(t.game, told).All() {
		t.memories[seat].Observe(t.game, t.game.Seats[seat], event)
	}
	if t.Next != nil {
		t.Next.Report(event, told)
	}
}

// Step plays the game's next step, and has each seat remember the fiefs that it lost in it.
// The caller passes a copy of the state before the step, of which only the seats and the fiefs are read.
func (t *MemoryTracker) Step(before *realm.State) {
	t.game.Step()
	for seat := range t.game.SeatCount {
		t.memories[seat].NoteLosses(t.game, before, seat)
	}
}

// PlaySeason is the game's PlaySeason, by way of [MemoryTracker.Step].
func (t *MemoryTracker) PlaySeason() {
	var before realm.State
	for g := t.game; !g.Over; {
		before.Seats = g.Seats
		copy(before.Fiefs[:], g.InPlay())
		t.Step(&before)
		if g.TurnoverIsNext() {
			return
		}
	}
}

// Seat returns a seat with its memory, or an onlooker for None, while no prompt is waiting.
func (t *MemoryTracker) Seat(number int) view.Seat {
	seat := view.Seat{Game: t.game, Scenario: t.scenario, Number: number}
	if number != realm.None {
		seat.Memory = t.memories[number]
	}
	return seat
}

// SeatAt is Seat while the game waits at a prompt, which may be another seat's.
func (t *MemoryTracker) SeatAt(number int, p realm.Prompt) view.Seat {
	seat := t.Seat(number)
	seat.AtAuction = p.Kind == realm.AskBid
	return seat
}
