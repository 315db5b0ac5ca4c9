package review

import (
	"fmt"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/value"
	"github.com/tenka/tenka/internal/view"
)

// playout plays on from a position: first some given answers, and then the strategist's in every seat. It is its game's Player and Sink.
type playout struct {
	rules.Game
	seat  int
	yield func()
	// open is the game's own house rule. A playout is always open, since guessing afresh at each of its orders would take too long.
	open bool
	// work counts the strategist's answers so far, weighted by what they cost.
	work int

	script []realm.Answer
	// onScriptEnd, if set, is called at the prompt of the script's last answer.
	onScriptEnd func()
	effort      strategist.Effort
	outcome     outcome
}

// outcome is what a playout came to.
type outcome struct {
	chance float64
	// first is the strategist's first answer.
	first realm.Answer
	// result is that of the first order that used a turn. fought says that a war of the seat's has ended, and won how the first did.
	result      realm.Result
	fought, won bool
	// died says that the lord did, and held are the fiefs that he has at the end.
	died bool
	held realm.Set
	// risen are his fiefs that had a riot or a revolt.
	risen                        realm.Set
	men, stores, harvest, unpaid int
}

func (p *playout) init(m *match.Match, seat int, yield func()) {
	p.Land, p.Rules, p.Player, p.Sink = m.Game().Land, m.Game().Rules, p, p
	p.seat, p.yield, p.open, p.Rules.Open = seat, yield, p.Rules.Open, true
}

// start loads the position before a step.
func (p *playout) start(state *realm.State, dice realm.Dice, effort strategist.Effort, script ...realm.Answer) {
	p.Load(state, dice)
	p.script, p.onScriptEnd, p.effort, p.outcome = script, nil, effort, outcome{}
}

// merchantRoll is a Script that brings the merchant, or keeps him away.
type merchantRoll bool

func (comes merchantRoll) Next(n int, _ string) int { return (n - 1) * realm.Bit(!bool(comes)) }

// order gives an order in a state that stands at its fief's turn, and plays on through so many turnovers.
func (p *playout) order(state *realm.State, prompt realm.Prompt, a realm.Answer, sample, turnovers int) outcome {
	p.start(state, realm.Dice{Script: merchantRoll(prompt.Merchant)}, strategist.Quick, a)
	p.onScriptEnd = func() { p.reseed(sample) }
	p.Step()
	for turnovers > 0 && !p.decided() {
		turnovers -= realm.Bit(p.TurnoverIsNext())
		p.reseed(sample)
		p.Step()
	}
	return p.finish()
}

// reseed gives the step dice of its own, so that two playouts of one sample share their luck even after their rolls have differed.
func (p *playout) reseed(sample int) {
	p.Dice = realm.NewDice(uint64(sample+1)<<40 | uint64(view.Today(&p.State))<<8 | uint64(p.Turn))
}

func (p *playout) decided() bool {
	_, decided := value.Decided(&p.World, p.seat)
	return decided
}

// chanceOf returns the winning chance of a state.
func (p *playout) chanceOf(state *realm.State) float64 {
	w := realm.World{State: *state, Land: p.Land, Rules: p.Rules}
	w.Rules.Open = p.open
	return value.Chance(&w, p.seat)
}

func (p *playout) finish() outcome {
	o := p.outcome
	o.chance = p.chanceOf(&p.State)
	if o.died = p.SeatsOut.Has(p.seat); !o.died {
		o.held = p.Holdings(p.Seats[p.seat])
	}
	for i := range o.held.All() {
		f := &p.Fiefs[i]
		gold, rice := value.Harvest(f)
		o.men, o.stores, o.harvest = o.men+f.Men, o.stores+f.Gold+f.Rice-f.Debt, o.harvest+gold+rice
	}
	return o
}

// orderWork is about how many moves in battle cost as much as one order.
const orderWork = 2

// Decide implements realm.Player.
func (p *playout) Decide(prompt realm.Prompt) realm.Answer {
	if len(p.script) > 0 {
		a := p.script[0]
		p.script = p.script[1:]
		if len(p.script) == 0 && p.onScriptEnd != nil {
			p.onScriptEnd()
		}
		// A guessed state may refuse what the real one allowed, such as a spy in a fief that it has empty.
		if p.CheckAnswer(prompt, a).Reason == realm.Allowed {
			return a
		}
	}
	p.yield()
	p.work += max(1, orderWork*realm.Bit(prompt.Kind == realm.AskOrder))
	a := strategist.Decide(view.Seat{Game: &p.Game, Number: p.SeatOf(prompt.Lord)}, prompt, strategist.Options{Effort: p.effort})
	if p.CheckAnswer(prompt, a).Reason != realm.Allowed {
		caretaker, _ := bot.New(bot.Caretaker, 0) // it fails only for an unknown name
		a = caretaker.Decide(&p.Game, prompt)
	}
	if p.outcome.first.Prompt == "" {
		p.outcome.first = a
	}
	return a
}

// Refused implements realm.Player.
func (*playout) Refused(r realm.Refusal) {
	panic(fmt.Sprintf("review: an answer in a playout was refused: %s %s", r.Reason, r.Field))
}

// Report implements realm.Sink.
func (p *playout) Report(event realm.Event, told realm.Set) {
	lord, o := p.Seats[p.seat], &p.outcome
	if len(p.script) > 0 || !told.Has(lord) {
		return
	}
	switch event := event.(type) {
	case realm.Ordered:
		if o.result == "" && event.Answer.Order.UsesTurn() {
			o.result = event.Result
		}
	case realm.WarEnded:
		if won, fought := sideWon(event, p.Lords[lord].Person); fought && !o.fought {
			o.fought, o.won = true, won
		}
	case realm.Unrest:
		o.risen.Add(event.Fief)
	case realm.Harvested:
		o.unpaid += event.Deserted
	}
}

// sideWon reports whether a man fought in a war, and won it.
func sideWon(war realm.WarEnded, person realm.Person) (won, fought bool) {
	side := realm.Side(realm.Bit(war.Defender == person))
	return war.Winner == side, war.Attacker == person || war.Defender == person
}
