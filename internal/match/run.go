package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// run takes a match from the start of its step to the next prompt that it cannot answer.
// It is the game's Player and Sink meanwhile.
type run struct {
	*Match
	progress Progress
	// replayed counts the pending answers that have been given again.
	replayed int
	// queue holds answers from the history, which are stored anew.
	queue []RecordedAnswer
	// autoPlayer makes the new move and whatever follows from it. It may be nil.
	autoPlayer *autoPlayer
	// live is false while the run repeats what is already in the history.
	live bool
	// lastOrder is the latest order, which says more of itself than the rules know.
	lastOrder RecordedAnswer
}

// unanswered is the panic that unwinds the rules from a prompt that waits for a person.
type unanswered struct{}

// noPlayer is the panic that unwinds the rules from a prompt that no seat can answer.
type noPlayer struct{}

// Errors of a game that cannot go on.
var (
	// ErrDamaged is the error for a state that play never leads to, as in an edited file.
	ErrDamaged = errors.New("the state is damaged")
	// ErrPanic is the error for a panic in a rule or a bot. Its stack is in the log.
	ErrPanic = errors.New("a fault in Tenka stopped the game")
)

func (m *Match) newRun(live bool) *run {
	return &run{Match: m, progress: Progress{Keep: m.head.Counts}, live: live}
}

// maxSeasonsWithoutPrompt is more seasons than can pass without a prompt, unless the state is damaged.
const maxSeasonsWithoutPrompt = 300

func (r *run) play() (*Progress, error) {
	g := &r.game
	g.Load(&r.start.state, r.start.dice)
	r.orders, r.waiting = r.start.orders, false
	g.Player, g.Sink = r, r
	r.memory = bot.NewMemoryTracker(g, r.Scenario)
	r.memory.Load(r.start.memories)
	defer func() { g.Player, g.Sink, r.memory.Next = nil, nil, nil }()

	queued, lastAnswerSeason := len(r.queue), r.Seasons()
	for !r.waiting && !r.atEnd() {
		if err := r.step(); err != nil {
			return nil, err
		}
		if queued != len(r.queue) {
			queued, lastAnswerSeason = len(r.queue), r.Seasons()
		} else if r.Setup.Seasons == 0 && r.Seasons()-lastAnswerSeason > maxSeasonsWithoutPrompt {
			return nil, fmt.Errorf("%w: no player is ever asked anything", ErrDamaged)
		}
	}
	if r.replayed < len(r.head.Pending) || len(r.queue) > 0 {
		return nil, errors.New("the game ends before its answers do")
	}
	r.head.Names = nameNewLords(r.Scenario.Lords, r.head.Names, g.Risen, r.Setup.Seed)
	r.head.RulesVersion, r.head.Step = rules.Version, r.snapshot()
	r.progress.Head = r.head
	return &r.progress, nil
}

func (r *run) atEnd() bool {
	// Once the last person is out, the bots do not play on among themselves.
	if people := r.Setup.HumanSeats(); people != 0 && people&^r.game.SeatsOut == 0 {
		return true
	}
	return r.game.Over || r.Setup.Seasons > 0 && r.hasPlayed(r.Setup.Seasons) || r.goalEnds()
}

func (r *run) step() (err error) {
	defer func() {
		switch found := recover().(type) {
		case nil:
		case unanswered:
			r.waiting = true
		case RefusedError:
			err = found
		case noPlayer:
			err = fmt.Errorf("%w: a lord without a player is asked to decide", ErrDamaged)
		default:
			// It is logged here, since the stack is gone once the error reaches a caller.
			slog.Error("a rule or a bot panicked", "panic", found, "stack", string(debug.Stack()))
			err = fmt.Errorf("%w: %v", ErrPanic, found)
		}
	}()
	turnover := r.game.TurnoverIsNext()
	r.memory.Step(&r.start.state)
	if r.replayed < len(r.head.Pending) {
		return errors.New("the step ends before its answers do")
	}
	r.beginStep(turnover)
	return nil
}

// beginStep makes the game as it stands the start of the current step.
func (r *run) beginStep(newSeason bool) {
	if newSeason {
		r.head.Counts.Seasons++
	}
	r.start = stepStart{r.game.State, r.game.Dice, r.memory.Save(), r.orders, r.head.Counts}
	r.head.Pending, r.replayed = nil, 0
	if newSeason {
		r.progress.Added.Seasons = append(r.progress.Added.Seasons, r.snapshot())
	}
}

func (r *run) snapshot() Snapshot {
	s := &r.start
	return Snapshot{State: s.state.Form(r.game.Land), Dice: s.dice.State, Memories: s.memories, Orders: s.orders, Counts: s.counts}
}

// Decide implements realm.Player.
func (r *run) Decide(p realm.Prompt) realm.Answer {
	if r.game.SeatOf(p.Lord) == realm.None {
		panic(noPlayer{})
	}
	if r.replayed == len(r.head.Pending) {
		r.prompt = p
		given := r.nextAnswer(p)
		r.live = true
		r.head.Pending = append(slices.Clip(r.head.Pending), given)
		r.progress.Added.Answers = append(r.progress.Added.Answers, given)
		r.head.Counts.Answers++
	}
	answer := r.head.Pending[r.replayed].Answer
	if p.Kind == realm.AskOrder {
		r.lastOrder = r.head.Pending[r.replayed]
		if r.lastOrder.By == realm.BySteward { // the history tells this even where no help was recorded
			r.head.PlayStats.Note(realm.SetOf(r.game.SeatOf(p.Lord)), HelpSteward)
		}
	}
	r.replayed++
	if p.Kind == realm.AskOrder && answer.Order.UsesTurn() && r.Setup.botAt(r.game.SeatOf(p.Lord)) == "" {
		r.orders++
	}
	return answer
}

func (r *run) nextAnswer(p realm.Prompt) RecordedAnswer {
	if len(r.queue) > 0 {
		given := r.queue[0]
		r.queue = r.queue[1:]
		return given
	}
	if name := r.Setup.botAt(r.game.SeatOf(p.Lord)); name != "" {
		return RecordedAnswer{Answer: r.askBot(name, p), Auto: true}
	}
	if r.autoPlayer != nil {
		if given, found := r.autoPlayer.answer(p); found {
			given.Odds = r.oddsOf(p, given.Answer)
			return given
		}
	}
	panic(unanswered{})
}

// Refused implements realm.Player.
func (r *run) Refused(refusal realm.Refusal) { panic(RefusedError{refusal}) }

// Report implements realm.Sink, and adds a new event to the history.
func (r *run) Report(event realm.Event, told realm.Set) {
	g := &r.game
	seats := int(bot.SeatsTold(g, told))
	if told == realm.Everyone {
		seats = Public
	}
	if seats == 0 || !r.live {
		return
	}
	if r.autoPlayer != nil {
		r.autoPlayer.onEvent(event)
	}
	if ordered, is := event.(realm.Ordered); is {
		ordered.By, ordered.Odds = r.lastOrder.By, r.lastOrder.Odds
		event = ordered
	}
	data, err := json.Marshal(event)
	if err != nil {
		panic(err)
	}
	r.progress.Added.Events = append(r.progress.Added.Events, Event{g.Year, g.Season, event.EventKind(), data, seats})
	r.head.Counts.Events++
}
