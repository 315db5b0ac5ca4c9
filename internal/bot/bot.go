// Package bot holds players that are programs.
//
// Start with [New]. A bot gives only legal answers, draws on dice of its own and never
// changes the game, so the same seed and prompts always get the same answers.
// A [Custom] bot is somebody else's, and none of that is assumed of it.
package bot

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/spelling"
	"github.com/tenka/tenka/internal/strategist"
)

// Bot answers a seat's prompts. It is not safe for use by several goroutines.
type Bot interface {
	// Decide answers the prompt at which the game stands.
	Decide(g *rules.Game, p realm.Prompt) realm.Answer
	// Reseed resets the bot to what New would return for this seed, without allocating.
	Reseed(seed uint64)
}

// The names of the built-in bots.
const (
	Pass      = "pass"
	Random    = "random"
	Caretaker = "caretaker"

	Strategist      = "strategist"
	QuickStrategist = "strategist:quick"
	DeepStrategist  = "strategist:deep"
	Rush            = "rush"
)

// Names lists the bots.
var Names = []string{Pass, Random, Caretaker, Strategist, QuickStrategist, DeepStrategist, Rush}

// New returns the bot of a name.
func New(name string, seed uint64) (Bot, error) {
	var b Bot
	switch spelling.Fold(name) {
	case Pass:
		b = new(passBot)
	case Random:
		b = new(randomBot)
	case Caretaker:
		b = new(caretaker)
	case Strategist:
		b = new(strategistBot)
	case spelling.Fold(QuickStrategist):
		b = &strategistBot{options: strategist.Options{Effort: strategist.Quick}}
	case spelling.Fold(DeepStrategist):
		b = &strategistBot{options: strategist.Options{Effort: strategist.Deep}}
	case Rush:
		b = &strategistBot{rush: true}
	default:
		return nil, spelling.Unknown("bot", name, Names)
	}
	b.Reseed(seed)
	return b, nil
}

// ownDice holds a bot's dice, which are never the game's.
type ownDice struct {
	dice realm.Dice
	_    [104]byte // so that bots on different cores share no cache line
}

// Reseed scrambles once more than a game does, so that a bot and a game with the same seed roll differently.
func (m *ownDice) Reseed(seed uint64) { m.dice = realm.NewDice(realm.Scramble(seed)) }

// passBot does nothing: it gives no order, bids nothing, refuses every offer and stands still in battle.
type passBot struct{ ownDice }

func (b *passBot) Decide(g *rules.Game, p realm.Prompt) realm.Answer {
	switch p.Kind {
	case realm.AskOrder:
		return realm.Answer{Prompt: p.Kind, Order: realm.Pass}
	case realm.AskDeploy:
		return g.Battle.Advise(p, &b.dice)
	case realm.AskUnit:
		return realm.Answer{Prompt: p.Kind, Action: realm.UnitPass}
	default:
		return realm.Answer{Prompt: p.Kind}
	}
}
