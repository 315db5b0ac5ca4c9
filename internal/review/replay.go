package review

import (
	"fmt"
	"slices"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// replay plays a record's seasons again, each from its own snapshot. It is the game's Player and Sink.
type replay struct {
	rules.Game
	record *match.Record
	memory *bot.MemoryTracker
	// snapshots are the stored seasons and then the current step, and states the same decoded.
	snapshots []match.Snapshot
	states    []*realm.State

	next     int
	step     step
	onPrompt func(view.Seat, decision)
}

// step is a turnover or one fief's turn, as it was played.
type step struct {
	before    realm.State
	dice      realm.Dice
	decisions []decision
	events    []realm.Event
	after     *realm.World
}

// decision is a prompt and its recorded answer.
type decision struct {
	match.RecordedAnswer
	prompt realm.Prompt
	seat   int
	// at is the answer's place in the history, and war the number of wars that had ended before it.
	at, war int
}

func newReplay(record *match.Record, m *match.Match) (*replay, error) {
	r := &replay{record: record, snapshots: append(slices.Clip(record.Seasons), record.Head.Step)}
	r.Land, r.Rules, r.Player, r.Sink = m.Game().Land, m.Game().Rules, r, r
	r.memory = bot.NewMemoryTracker(&r.Game, m.Scenario)
	for i := range r.snapshots {
		state, err := m.StateOf(&r.snapshots[i])
		if err != nil {
			return nil, fmt.Errorf("%w: season %d: %w", match.ErrDamaged, i, err)
		}
		r.states = append(r.states, state)
	}
	return r, nil
}

// load puts the game at one of the snapshots.
func (r *replay) load(index int) {
	snapshot := &r.snapshots[index]
	r.Load(r.states[index], realm.Dice{State: snapshot.Dice})
	r.memory.Load(snapshot.Memories)
	r.next = snapshot.Counts.Answers
}

// misfit is the panic that ends a season whose answers the rules no longer ask for.
type misfit struct{}

// season plays from one snapshot to the next, and reports whether the answers led there. They may not, if a rule has been mended since.
func (r *replay) season(index int, onPrompt func(view.Seat, decision), onStep func(*step)) (fits bool) {
	defer func() {
		if found := recover(); found != nil && found != (misfit{}) {
			panic(found)
		}
	}()
	r.load(index)
	r.onPrompt = onPrompt
	goal, goalState := &r.snapshots[index+1], r.states[index+1]
	for steps := 0; view.Today(&r.State) != view.Today(goalState) || r.Turn != goalState.Turn; steps++ {
		if r.Over || steps > r.Land.FiefCount {
			return false
		}
		s := &r.step
		s.before, s.dice, s.decisions, s.events, s.after = r.State, r.Dice, s.decisions[:0], s.events[:0], &r.World
		r.memory.Step(&s.before)
		onStep(s)
	}
	return r.Dice.State == goal.Dice && r.next == goal.Counts.Answers && slices.Equal(r.InPlay(), goalState.Fiefs[:r.Land.FiefCount])
}

// Decide implements realm.Player.
func (r *replay) Decide(p realm.Prompt) realm.Answer {
	seat := r.SeatOf(p.Lord)
	if r.next < 0 || r.next >= len(r.record.Answers) || seat == realm.None {
		panic(misfit{})
	}
	d := decision{r.record.Answers[r.next], p, seat, r.next, r.Wars}
	r.next++
	r.step.decisions = append(r.step.decisions, d)
	r.onPrompt(r.memory.SeatAt(seat, p), d)
	return d.Answer
}

// Refused implements realm.Player.
func (*replay) Refused(realm.Refusal) { panic(misfit{}) }

// Report implements realm.Sink.
func (r *replay) Report(event realm.Event, _ realm.Set) { r.step.events = append(r.step.events, event) }
