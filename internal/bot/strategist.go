package bot

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/view"
)

// Seated is a bot that plays better when it is given its seat, with the seat's memory.
type Seated interface {
	Bot
	// DecideAt answers a prompt that is put to the seat.
	DecideAt(seat view.Seat, p realm.Prompt) realm.Answer
}

// Ask has a bot answer a prompt, with the seat's memory if the bot uses one.
func Ask(b Bot, seat view.Seat, p realm.Prompt) realm.Answer {
	if seated, ok := b.(Seated); ok && seat.Number != realm.None {
		return seated.DecideAt(seat, p)
	}
	return b.Decide(seat.Game, p)
}

// strategistBot is the strategist at one effort, or the rush.
type strategistBot struct {
	options strategist.Options
	rush    bool
}

func (b *strategistBot) Reseed(seed uint64) { b.options.Seed = seed }

// Decide plays with no memory, and so sends no spies.
func (b *strategistBot) Decide(g *rules.Game, p realm.Prompt) realm.Answer {
	return b.DecideAt(view.Seat{Game: g, Number: g.SeatOf(p.Lord)}, p)
}

func (b *strategistBot) DecideAt(seat view.Seat, p realm.Prompt) realm.Answer {
	if b.rush {
		return strategist.Rush(seat, p, b.options.Seed)
	}
	return strategist.Decide(seat, p, b.options)
}
