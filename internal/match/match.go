// Package match is a game in progress: prompts, answers, undo and replay.
//
// A match is the state at the start of the current step, and the answers given since.
// To go on, it runs the step again until it meets an unanswered prompt, and unwinds
// there; so a waiting game holds no goroutine, and can be stored at any prompt.
//
// Start with [New] or [Resume], and play with [Match.Play]. Each returns the [Progress]
// that must be stored. [ReadFile] and [Record.Write] handle exported games.
package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/view"
)

// Match is a game that waits at a prompt, or is finished. It is not safe for concurrent use.
type Match struct {
	Setup    Setup
	Scenario *scenario.Scenario
	// Yield, if set, is called before each expensive decision, so that a server can let other work go first.
	Yield func()

	head  Head
	start stepStart
	// game, memory and orders are as they stand at the prompt.
	game    rules.Game
	memory  *bot.MemoryTracker
	orders  int
	prompt  realm.Prompt
	waiting bool
}

// stepStart is a Snapshot, decoded.
type stepStart struct {
	state    realm.State
	dice     realm.Dice
	memories []view.Memory
	orders   int
	counts   Counts
}

func open(setup Setup) (*Match, error) {
	land, ruleSet, err := setup.open()
	if err != nil {
		return nil, err
	}
	m := &Match{Setup: setup, Scenario: land}
	m.game.Land, m.game.Rules = &land.Land, ruleSet
	return m, nil
}

// New sets a game up, and plays it to its first prompt.
func New(setup Setup) (*Match, *Progress, error) {
	m, err := open(setup)
	if err != nil {
		return nil, nil, err
	}
	if err := m.begin(); err != nil {
		return nil, nil, err
	}
	m.memory = bot.NewMemoryTracker(&m.game, m.Scenario)
	r := m.newRun(true)
	r.beginStep(true)
	progress, err := r.play()
	return m, progress, err
}

// Resume brings a stored game back to its prompt. The progress is nil unless a corrected
// rule has made it start the current step afresh.
func Resume(setup Setup, head Head) (*Match, *Progress, error) {
	m, err := open(setup)
	if err != nil {
		return nil, nil, err
	}
	m.head = head
	if err := m.loadStart(&head.Step); err != nil {
		return nil, nil, err
	}
	if head.RulesVersion == rules.Version {
		// Under the same rules, the same answers lead to the same prompt, within the same step.
		stored := m.start.state
		_, err = m.newRun(false).play()
		if err == nil && m.start.state == stored {
			return m, nil, nil
		}
	}
	progress, err := m.rerunOrRestart(&head.Step, head, head.Pending)
	return m, progress, err
}

// rerunOrRestart is rerun, but drops answers that were given under a rule that has since been corrected.
// After a panic they are kept, because they may fit again once the bug is fixed.
func (m *Match) rerunOrRestart(from *Snapshot, head Head, answers []RecordedAnswer) (*Progress, error) {
	progress, err := m.rerun(from, head, answers)
	if err == nil || errors.Is(err, ErrPanic) {
		return progress, err
	}
	return m.rerun(from, head, nil, StepRestarted{})
}

// rerun plays on from a snapshot with the given answers, and rewrites the history after it.
func (m *Match) rerun(from *Snapshot, head Head, answers []RecordedAnswer, notices ...realm.Event) (*Progress, error) {
	m.head = head
	if err := m.loadStart(from); err != nil {
		return nil, err
	}
	m.head.Pending, m.head.Counts = nil, from.Counts
	m.game.Load(&m.start.state, m.start.dice)
	r := m.newRun(true)
	r.queue = answers
	for _, notice := range notices {
		r.Report(notice, realm.Everyone)
	}
	return r.play()
}

func (m *Match) loadStart(s *Snapshot) error {
	state, err := m.StateOf(s)
	if err == nil {
		m.start = stepStart{*state, realm.Dice{State: s.Dice}, s.Memories, s.Orders, s.Counts}
	}
	return err
}

// StateOf checks that a snapshot can belong to this match, and returns its state.
func (m *Match) StateOf(s *Snapshot) (*realm.State, error) {
	state, err := s.State.State(m.game.Land)
	switch {
	case err != nil:
		return nil, err
	case len(s.Memories) != state.SeatCount || state.SeatCount != len(m.Setup.Seats):
		return nil, errors.New("the state is damaged: its seats are not those of its set-up")
	case state.Risen > len(m.head.Names):
		return nil, errors.New("the state is damaged: some of its lords have no names")
	}
	return state, nil
}

// Game returns the game as it stands at the prompt. Callers must not change it.
func (m *Match) Game() *rules.Game { return &m.game }

// StepStart returns the state from which the current step is played.
func (m *Match) StepStart() realm.State { return m.start.state }

// Prompt returns the question that the game waits on. There is none once it is finished.
func (m *Match) Prompt() (realm.Prompt, bool) { return m.prompt, m.waiting }

// Finished reports whether the game is over, or has played all of its seasons.
func (m *Match) Finished() bool { return !m.waiting }

// Awaited returns the seat that must answer, or None.
func (m *Match) Awaited() int {
	if !m.waiting {
		return realm.None
	}
	return m.game.SeatOf(m.prompt.Lord)
}

// Head returns the head as it should be stored.
func (m *Match) Head() Head { return m.head }

// MarkPlayed notes the time, in Unix milliseconds, of the move that is about to be made.
func (m *Match) MarkPlayed(at int64) {
	m.head.PlayStats.StartedAt, m.head.PlayStats.PlayedAt = cmp.Or(m.head.PlayStats.StartedAt, at), at
}

// Orders returns the number of orders given so far.
func (m *Match) Orders() int { return m.orders }

// Seasons returns the number of seasons begun so far.
func (m *Match) Seasons() int { return int(view.Today(&m.game.State) - view.Today(&m.Scenario.Base)) }

// People returns every lord's name, by realm.Person.
func (m *Match) People() []scenario.Name {
	return slices.Concat(m.Scenario.Lords, m.head.Names[:min(m.game.Risen, len(m.head.Names))])
}

// Seat returns the game as one seat knows it, or an onlooker for None.
func (m *Match) Seat(number int) view.Seat {
	seat := m.memory.Seat(number)
	if m.waiting {
		seat = m.memory.SeatAt(number, m.prompt)
	}
	// A copy of a match shares its tracker, which looks at the original's game.
	seat.Game, seat.Finished = &m.game, !m.waiting
	return seat
}

// seatInPlay is Seat for use during a run, when the match is neither waiting nor finished.
func (m *Match) seatInPlay(number int) view.Seat { return m.memory.SeatAt(number, m.prompt) }

// Guesser returns previews and forecasts from what a seat knows.
func (m *Match) Guesser(seat int) *view.Guesser { return m.Seat(seat).Guesser() }

// ErrFinished is the error for a move in a finished game.
var ErrFinished = errors.New("the game is over; start a new one, or branch from an earlier season")

// RefusedError is the error for an answer that the rules refuse. The match is unchanged.
type RefusedError struct{ realm.Refusal }

func (e RefusedError) Error() string { return explain(e.Refusal) }

// Move is one thing that a player does at a prompt.
type Move struct {
	// Answer is not read if Auto is set.
	Answer realm.Answer
	// Standing makes the answer, an order, the fief's standing order.
	Standing bool
	Auto     Auto
}

// Answer plays one answer.
func (m *Match) Answer(a realm.Answer) (*Progress, error) { return m.Play(Move{Answer: a}) }

// Play makes a move, and goes on to the next prompt that needs a person. After an error, the match is as it was.
func (m *Match) Play(move Move) (*Progress, error) {
	if !m.waiting {
		return nil, ErrFinished
	}
	if err := m.checkMove(move); err != nil {
		return nil, err
	}
	ap := &autoPlayer{move: move}
	if move.Auto == StewardActsOrAsks && m.stewardMustAsk() {
		return m.headOnly(), nil
	}
	if m.CanRewind() {
		ap.undo = &UndoInfo{Events: m.head.Counts.Events, StepEvents: m.start.counts.Events}
	}
	earlier, seat := m.head, m.Awaited()
	progress, err := m.playAuto(ap)
	if err == nil && ap.undo != nil {
		ap.undo.noteChanges(&earlier, &m.head, seat)
	}
	return progress, err
}

func (m *Match) yield() {
	if m.Yield != nil {
		m.Yield()
	}
}

// headOnly returns the progress of a change that played nothing.
func (m *Match) headOnly() *Progress { return &Progress{Keep: m.head.Counts, Head: m.head} }

// CancelStanding takes a fief's standing order away.
func (m *Match) CancelStanding(fief int) *Progress {
	m.head.Standing = cloned(m.head.Standing)
	delete(m.head.Standing, fief)
	return m.headOnly()
}

// Timeline returns what a seat knows of each stored season, and of the present.
func (m *Match) Timeline(number int, seasons []Snapshot) ([]view.Moment, error) {
	seat := m.Seat(number)
	present := seat.Moment()
	past := rules.Game{World: realm.World{Land: m.game.Land, Rules: m.game.Rules}}
	seat.Game, seat.AtAuction = &past, false
	moments := make([]view.Moment, 0, len(seasons)+1)
	for i := range seasons {
		state, err := m.StateOf(&seasons[i])
		if err != nil {
			return nil, fmt.Errorf("season %d: %w", i, err)
		}
		past.State = *state
		moments = append(moments, seat.Moment())
	}
	return append(moments, present), nil
}
