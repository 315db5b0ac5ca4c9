package bot

import (
	"context"
	"crypto/sha256"
	"encoding/binary"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/view"
)

// Custom is a bot that somebody else wrote: a child process, or a caller of the public package.
// It is given only what its seat knows, and is reused from game to game. A fault ends the current game.
type Custom interface {
	// Start is called before the first Decide or End of each game.
	Start(GameInfo) *Fault
	// Decide answers a prompt. The answer may be illegal.
	Decide(Position, *view.Prompt) (realm.Answer, *Fault)
	// Rejected is called when the latest answer ends the game. It returns that answer, quoted for the report.
	Rejected() string
	// End says how the game ended for the seat. It is not called after the bot's own failure.
	End(Position, Outcome) *Fault
	// Close is called after the last game.
	Close()
}

// Factory makes one worker's bot for one seat. Calls do not overlap. The bot should stop when the context ends.
type Factory func(context.Context) (Custom, error)

// GameInfo describes the game that a custom bot is about to play.
type GameInfo struct {
	Game, Seat int
	// Seed is for the bot's own dice. It is a one-way hash of the game's seed and the seat.
	Seed     uint32
	Years    int
	Rules    realm.RuleSet
	Scenario *scenario.Scenario
}

// Position is what a seat knows. Events holds what it was told since the previous position, and is valid only during the call.
type Position struct {
	Events []Event
	View   *view.View
	// AskBuiltin returns a built-in bot's answer to the prompt. It is nil at the end of a game.
	// It holds the true game, so it must never be passed on to the bot's author.
	AskBuiltin func(name string) (realm.Answer, error)
}

// Event is an event with its date.
type Event struct {
	Year   int         `json:"year"`
	Season int         `json:"season"`
	Kind   string      `json:"kind"`
	Data   realm.Event `json:"data"`
}

// Outcome is how a game ended for one seat.
type Outcome string

// The outcomes. A game is Abandoned when another seat's bot fails.
const (
	Won       Outcome = "won"
	Lost      Outcome = "lost"
	Survived  Outcome = "survived"
	Abandoned Outcome = "abandoned"
)

// The limits that docs/bots.md promises.
const (
	maxFreeAnswers = 1000
	maxEvents      = 5000
)

// CustomPlayer puts a [Custom] bot in a seat. When the bot fails, the method panics with a [*Failure].
//
// Set Custom, and then call [CustomPlayer.Begin] and [CustomPlayer.Finish] around each game.
type CustomPlayer struct {
	// caretaker decides for a lord who has no seat, and so no view to show.
	caretaker
	Custom Custom

	info GameInfo
	// builtins holds the built-in bots that have been asked in this game, and seed is theirs.
	builtins map[string]Bot
	seed     uint64
	// started says that the bot has been told of this game.
	started bool
	events  []Event
	// freeAnswers counts the consecutive answers that did not use the turn.
	freeAnswers int
	// place is where in the game the bot is, for the report of a failure.
	place Failure
}

// Reseed hashes the seed, because the game's seed could be worked out from a scrambled one.
func (p *CustomPlayer) Reseed(seed uint64) {
	p.caretaker.Reseed(seed)
	p.builtins, p.seed = map[string]Bot{}, seed
	sum := sha256.Sum256(binary.BigEndian.AppendUint64(nil, seed))
	p.info.Seed = binary.BigEndian.Uint32(sum[:]) >> 1
}

// Begin readies the player for a game of at most so many years.
func (p *CustomPlayer) Begin(game, seat, years int) {
	p.info.Game, p.info.Seat, p.info.Years = game, seat, years
	p.started, p.events, p.freeAnswers = false, []Event{}, 0
}

// Observe keeps an event for the next position, if the seat is told of it.
func (p *CustomPlayer) Observe(g *rules.Game, event realm.Event, told realm.Set) {
	if told == realm.Everyone || SeatsTold(g, told).Has(p.info.Seat) {
		p.events = append(p.events[max(0, len(p.events)-maxEvents+1):], Event{g.Year, g.Season, event.EventKind(), event})
	}
}

// DecideAt implements [Seated].
func (p *CustomPlayer) DecideAt(seat view.Seat, prompt realm.Prompt) realm.Answer {
	position := p.position(seat, string(prompt.Kind))
	if prompt.Fief != realm.None {
		p.place.Fief = seat.Scenario.Fiefs[prompt.Fief].Name
	}
	position.AskBuiltin = func(name string) (realm.Answer, error) { return p.askBuiltin(name, seat, prompt) }
	answer, fault := p.Custom.Decide(position, seat.Prompt(prompt))
	p.failIf(fault)
	if refusal := seat.Game.CheckAnswer(prompt, answer); refusal.Reason != realm.Allowed {
		p.failIf(refusedFault(p.Custom.Rejected(), refusal))
	}
	p.freeAnswers++
	if !isFree(&answer) {
		p.freeAnswers = 0
	} else if p.freeAnswers > maxFreeAnswers {
		p.failIf(Faultf(EndlessTurn, "it gave over %d answers in a row that do not use the turn, the last %s; end each turn, if only with a pass",
			maxFreeAnswers, p.Custom.Rejected()))
	}
	return answer
}

// isFree reports whether the same prompt comes again after an answer.
func isFree(a *realm.Answer) bool {
	return a.Prompt == realm.AskOrder && !a.Order.UsesTurn() || a.Prompt == realm.AskUnit && a.Action == realm.UnitBribe
}

func (p *CustomPlayer) askBuiltin(name string, seat view.Seat, prompt realm.Prompt) (realm.Answer, error) {
	if p.builtins[name] == nil {
		b, err := New(name, p.seed)
		if err != nil {
			return realm.Answer{}, err
		}
		p.builtins[name] = b
	}
	return Ask(p.builtins[name], seat, prompt), nil
}

// Finish tells the bot how the game ended for its seat.
func (p *CustomPlayer) Finish(seat view.Seat, outcome Outcome) {
	p.failIf(p.Custom.End(p.position(seat, "end"), outcome))
}

// position returns what the seat knows, after telling the bot of the game if this is its first position.
func (p *CustomPlayer) position(seat view.Seat, messageKind string) Position {
	p.place = Failure{Game: p.info.Game, Seat: p.info.Seat, Year: seat.Game.Year, Season: seat.Game.Season, Prompt: "start"}
	if !p.started {
		p.started = true
		p.info.Rules, p.info.Scenario = seat.Game.Rules, seat.Scenario
		p.failIf(p.Custom.Start(p.info))
	}
	p.place.Prompt = messageKind
	position := Position{Events: p.events, View: seat.View()}
	p.events = p.events[:0]
	return position
}

func (p *CustomPlayer) failIf(fault *Fault) {
	if fault != nil {
		failure := p.place
		failure.Cause, failure.Detail = fault.Cause, fault.Detail
		panic(&failure)
	}
}
