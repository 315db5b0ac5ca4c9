package bot

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"time"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// DefaultTimeout is how long a program may take over one message, unless the user says otherwise.
// It always has this long to start.
const DefaultTimeout = 10 * time.Second

// Terms are what programs are run under.
type Terms struct {
	// Timeout is the longest that a program may take over one message.
	Timeout time.Duration
	// Stderr gets their standard error. Unless it is a file, it must be safe for concurrent use.
	Stderr io.Writer
}

// Program is a bot in another process, which is kept from game to game (docs/bots.md).
//
// Call [Program.Engage] once, [Program.Begin] and [Program.End] around each game, and [Program.Close] last.
// When the process fails, it is stopped and the method panics with a [*Failure]. The next game starts another.
type Program struct {
	// caretaker decides for a lord who has no seat, and so no view to send.
	caretaker
	words   []string
	ctx     context.Context
	terms   Terms
	process *process

	// about holds the game, the seat and the seed.
	about gameHeader
	years int
	// started says that the process has been told of this game.
	started bool
	events  []toldEvent
	// free counts the latest answers that did not use the turn.
	free int
	// at is where a failure would be, and answer the latest line.
	at     Failure
	answer []byte
}

// NewProgram reads a name that starts with ExecPrefix. It starts nothing.
func NewProgram(name string) (*Program, error) {
	words, err := splitCommand(name[len(ExecPrefix):])
	return &Program{words: words}, err
}

// Engage gives the program its seat. When the context ends, the program fails at once.
func (p *Program) Engage(ctx context.Context, terms Terms, seat int) {
	p.ctx, p.terms, p.about.Seat = ctx, terms, seat
}

// Reseed takes a one-way hash, since the game's seed could be worked out from a scrambled one.
func (p *Program) Reseed(seed uint64) {
	p.caretaker.Reseed(seed)
	sum := sha256.Sum256(binary.BigEndian.AppendUint64(nil, seed))
	p.about.Seed = binary.BigEndian.Uint32(sum[:]) >> 1
}

// Launch starts the process ahead of its first game, to learn whether it can be.
func (p *Program) Launch() error {
	if f := p.launch(); f != nil {
		p.stop()
		return fmt.Errorf("the program cannot start: %s", f.detail)
	}
	return nil
}

func (p *Program) launch() *fault {
	var err error
	if p.process, err = startProcess(p.words, p.terms.Stderr); err != nil {
		return faultf(Crash, "%v; give its path, and name a script's interpreter, as in exec:python3 bot.py", err)
	}
	return p.tell(header{"hello", Protocol}, max(p.terms.Timeout, DefaultTimeout))
}

func (p *Program) tell(message any, timeout time.Duration) *fault {
	line, f := p.process.exchange(p.ctx, message, timeout)
	if f != nil {
		return f
	}
	return readReceipt(line)
}

// Begin readies the program for a game of at most so many years.
func (p *Program) Begin(game, years int) {
	p.about.Game, p.years, p.started, p.events, p.free = game, years, false, p.events[:0], 0
}

// Hear keeps an event for the next message, if the program's seat is told of it.
func (p *Program) Hear(g *rules.Game, event realm.Event, told realm.Set) {
	if told == realm.Everyone || isTold(g, p.about.Seat, told) {
		p.events = append(p.events[max(0, len(p.events)-maxEvents+1):], toldEvent{g.Year, g.Season, event.EventKind(), event})
	}
}

// start tells the process of the game, before the first message from it.
func (p *Program) start(seat view.Seat) {
	if p.started {
		return
	}
	p.started = true
	ruleSet := seat.Game.Rules
	message := startMessage{p.headerOf(seat, "start"), ruleSet.Name(), ruleSet.House(), p.years, view.DescribeScenario(seat.Scenario)}
	// What a process did after its last game is not held against this one: which game follows depends on the workers.
	if p.process != nil && p.tell(message, p.terms.Timeout) == nil {
		return
	}
	p.stop()
	p.check(p.launch())
	p.check(p.tell(message, p.terms.Timeout))
}

// headerOf begins a message, and makes it the place of any failure.
func (p *Program) headerOf(seat view.Seat, kind string) gameHeader {
	p.at = Failure{Game: p.about.Game, Seat: p.about.Seat, Year: seat.Game.Year, Season: seat.Game.Season, Prompt: kind}
	p.about.header = header{kind, Protocol}
	return p.about
}

func (p *Program) position(seat view.Seat, kind string) *positionMessage {
	p.start(seat)
	message := &positionMessage{gameHeader: p.headerOf(seat, kind), Events: append([]toldEvent{}, p.events...), View: seat.View()}
	p.events = p.events[:0]
	return message
}

// DecideAt implements Seated. The answer may be illegal: pass the rules' verdict to [Program.Refused].
func (p *Program) DecideAt(seat view.Seat, prompt realm.Prompt) realm.Answer {
	message := p.position(seat, "prompt")
	message.Prompt, p.at.Prompt = seat.Prompt(prompt), string(prompt.Kind)
	if prompt.Fief != realm.None {
		p.at.Fief = seat.Scenario.Fiefs[prompt.Fief].Name
	}
	line, f := p.process.exchange(p.ctx, message, p.terms.Timeout)
	p.check(f)
	answer, f := readAnswer(line)
	p.check(f)
	p.answer, p.free = line, p.free+1
	if !asksAgain(&answer) {
		p.free = 0
	} else if p.free > maxFree {
		p.check(faultf(EndlessTurn, "it gave over %d answers in a row that do not use the turn, the last %s; end each turn, if only with a pass", maxFree, quoted(line)))
	}
	return answer
}

func asksAgain(a *realm.Answer) bool {
	return a.Prompt == realm.AskOrder && !rules.UsesTurn(a.Order) || a.Prompt == realm.AskUnit && a.Action == realm.UnitBribe
}

// Refused fails the program for its latest answer.
func (p *Program) Refused(r realm.Refusal) { p.check(refusedFault(p.answer, r)) }

// End tells the program how the game ended for its seat.
func (p *Program) End(seat view.Seat, outcome Outcome) {
	message := p.position(seat, "end")
	message.Outcome = outcome
	p.check(p.tell(message, p.terms.Timeout))
}

func (p *Program) check(f *fault) {
	if f != nil {
		p.stop()
		failure := p.at
		failure.Cause, failure.Detail = f.cause, f.detail
		panic(&failure)
	}
}

func (p *Program) stop() {
	if p.process != nil {
		p.process.stop()
		p.process = nil
	}
}

// Close ends the process, and all that it started.
func (p *Program) Close() {
	if p.process != nil {
		p.process.dismiss(p.ctx)
	}
	p.stop()
}
