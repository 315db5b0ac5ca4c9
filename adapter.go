package tenka

import (
	"context"
	"fmt"
	"runtime"
	"strings"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// adapter makes a caller's Bot a bot.Custom. It is the only code that calls a Bot, and passes it nothing but copies.
type adapter struct {
	ctx    context.Context
	newBot func(seed uint64) Bot
	game   bot.GameInfo
	// bot is nil until the game's first prompt, so that a failure to make it has a prompt to point to.
	bot        Bot
	lastAnswer Answer
}

func (a *adapter) Start(game bot.GameInfo) *bot.Fault {
	a.game, a.bot = game, nil
	return nil
}

func (a *adapter) Decide(at bot.Position, p *view.Prompt) (realm.Answer, *bot.Fault) {
	if a.ctx.Err() != nil {
		return realm.Answer{}, bot.Faultf(bot.Timeout, "the run was stopped")
	}
	if fault := a.ask(newView(at.View, a.game.Scenario), newPrompt(p, a.game.Seat)); fault != nil {
		return realm.Answer{}, fault
	}
	answer, err := a.lastAnswer.resolve(p.Kind, at.AskBuiltin)
	if err != nil {
		return answer, bot.Faultf(bot.IllegalAnswer, "it answered %s: %v", a.Rejected(), err)
	}
	return answer, nil
}

// ask runs the caller's code, and turns its panic into a fault.
func (a *adapter) ask(v *View, p *Prompt) (fault *bot.Fault) {
	defer func() {
		if cause := recover(); cause != nil {
			fault = bot.Faultf(bot.Crash, "it panicked at %s: %v", panicSite(), cause)
		}
	}()
	if a.bot == nil {
		a.bot = a.newBot(uint64(a.game.Seed))
	}
	if a.bot == nil {
		return bot.Faultf(bot.Crash, "NewBot returned nil; return a Bot")
	}
	a.lastAnswer = a.bot.Decide(v, p)
	return nil
}

// panicSite returns the file and line that panicked. It must be called directly by the deferred function.
func panicSite() string {
	var stack [32]uintptr
	const ownFrames = 3 // Callers, panicSite and the deferred function
	frames := runtime.CallersFrames(stack[:runtime.Callers(ownFrames, stack[:])])
	for {
		frame, more := frames.Next()
		inRuntime := strings.HasPrefix(frame.Function, "runtime.") || strings.HasPrefix(frame.Function, "internal/runtime/")
		if !inRuntime || !more {
			return fmt.Sprintf("%s:%d", frame.File, frame.Line)
		}
	}
}

func (a *adapter) Rejected() string                       { return a.lastAnswer.describe() }
func (*adapter) End(bot.Position, bot.Outcome) *bot.Fault { return nil }
func (*adapter) Close()                                   {}
