// Package execbot runs bots that are child processes, and speaks the protocol of docs/bots.md to them.
//
// Start with [NewFactory]. Only the command line may import this package: no request from the network may run a command.
package execbot

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// DefaultTimeout is how long a program may take over one message, unless the user says otherwise.
// It always has at least this long to start.
const DefaultTimeout = 10 * time.Second

// Options say how programs are run.
type Options struct {
	// Timeout is the longest that a program may take over one message.
	Timeout time.Duration
	// Stderr gets their standard error. Unless it is a file, it must be safe for concurrent use.
	Stderr io.Writer
}

// NewFactory parses a bot's name that starts with [bot.ExecPrefix], and starts nothing.
//
// The factory starts its first program at once, so that a wrong command is an error before any game.
// The others start with their first games, in parallel.
func NewFactory(name string, options Options) (bot.Factory, error) {
	words, err := splitCommand(name[len(bot.ExecPrefix):])
	if err != nil {
		return nil, err
	}
	hasLaunched := false
	return func(ctx context.Context) (bot.Custom, error) {
		p := &program{words: words, ctx: ctx, options: options}
		if hasLaunched {
			return p, nil
		}
		if fault := p.launch(); fault != nil {
			return nil, fmt.Errorf("the program cannot start: %s", fault.Detail)
		}
		hasLaunched = true
		return p, nil
	}, nil
}

// program is a [bot.Custom] in another process. After a fault the process is stopped, and the next game starts another.
type program struct {
	words   []string
	ctx     context.Context
	options Options
	// process is nil while none is running.
	process *process
	game    bot.GameInfo
	// lastAnswer is the line that answered the latest prompt.
	lastAnswer []byte
}

func (p *program) launch() *bot.Fault {
	var err error
	p.process, err = startProcess(p.words, p.options.Stderr)
	if err != nil {
		return bot.Faultf(bot.Crash, "%v; give its path, and name a script's interpreter, as in exec:python3 bot.py", err)
	}
	return p.notify(header{"hello", Protocol}, max(p.options.Timeout, DefaultTimeout))
}

// notify sends a message that needs only an acknowledgement.
func (p *program) notify(message any, timeout time.Duration) *bot.Fault {
	line, fault := p.process.exchange(p.ctx, message, timeout)
	if fault == nil {
		fault = checkAck(line)
	}
	if fault != nil {
		p.stop()
	}
	return fault
}

func (p *program) header(kind string) gameHeader {
	return gameHeader{header{kind, Protocol}, p.game.Game, p.game.Seat, p.game.Seed}
}

func (p *program) Start(game bot.GameInfo) *bot.Fault {
	p.game = game
	message := startMessage{p.header("start"), game.Rules.Name(), game.Rules.House(), game.Years, view.DescribeScenario(game.Scenario)}
	if p.process != nil {
		// A process that broke after its last game is replaced without failing this one,
		// because which game comes next depends on the number of workers.
		fault := p.notify(message, p.options.Timeout)
		if fault == nil {
			return nil
		}
	}
	if fault := p.launch(); fault != nil {
		return fault
	}
	return p.notify(message, p.options.Timeout)
}

func (p *program) Decide(at bot.Position, prompt *view.Prompt) (answer realm.Answer, fault *bot.Fault) {
	message := positionMessage{gameHeader: p.header("prompt"), Events: at.Events, View: at.View, Prompt: prompt}
	p.lastAnswer, fault = p.process.exchange(p.ctx, message, p.options.Timeout)
	if fault == nil {
		answer, fault = readAnswer(p.lastAnswer)
	}
	if fault != nil {
		p.stop()
	}
	return answer, fault
}

func (p *program) Rejected() string {
	p.stop()
	return bot.Quote(p.lastAnswer)
}

func (p *program) End(at bot.Position, outcome bot.Outcome) *bot.Fault {
	return p.notify(positionMessage{gameHeader: p.header("end"), Events: at.Events, View: at.View, Outcome: outcome}, p.options.Timeout)
}

// Close ends the process, and every process that it started.
func (p *program) Close() {
	if p.process != nil {
		p.process.askToExit(p.ctx)
	}
	p.stop()
}

func (p *program) stop() {
	if p.process != nil {
		p.process.stop()
		p.process = nil
	}
}
