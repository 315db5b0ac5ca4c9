package puzzle

import (
	"errors"
	"slices"
	"sort"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/view"
)

// ErrNoBattle is the error for an event that opens no battle which could be kept.
var ErrNoBattle = errors.New("only a battle that is over, and in which the player had a turn, can be kept; choose another")

// Kept is a puzzle from a player's own battle.
type Kept struct {
	*Puzzle
	// LastDay is the last on which he had a turn.
	LastDay int
	// OwnWin says that the solution is what he played.
	OwnWin bool
}

// Keep makes a puzzle of a seat's turn on one day of a battle, or of his last turn if the day is later.
// The battle is named by the id of the event that opened it. Yield is called before each expensive decision.
func Keep(record *match.Record, seat, opening, day int, yield func()) (*Kept, error) {
	prompts, err := promptsOf(record, seat, opening)
	if err != nil {
		return nil, err
	}
	last, _, err := record.AtPrompt(prompts[len(prompts)-1].At)
	if err != nil {
		return nil, err
	}
	kept := &Kept{LastDay: last.Game().Battle.Day}
	first, err := firstWhere(record, prompts, func(m *match.Match, _ int) bool { return m.Game().Battle.Day >= min(day, kept.LastDay) })
	if err != nil {
		return nil, err
	}
	m, _, err := record.AtPrompt(prompts[first].At)
	if err != nil {
		return nil, err
	}
	prompt, _ := m.Prompt()
	// Reading its own code checks the position, as the receiver will.
	if kept.Puzzle, err = Parse(From(m.Game(), prompt.Side, m.Scenario.Fiefs, m.People()).Code()); err != nil {
		return nil, err
	}

	played := prompts[first:]
	kept.OwnWin = kept.solveBy(func(_ *Attempt, n int) realm.Answer {
		if n >= len(played) {
			return realm.Answer{}
		}
		return record.Answers[played[n].At].Answer
	})
	if !kept.OwnWin {
		kept.solveBy(func(a *Attempt, _ int) realm.Answer {
			yield()
			return strategist.Decide(view.Seat{Game: &a.Game}, a.Prompt(), strategist.Options{})
		})
	}
	return kept, nil
}

// promptsOf returns the seat's unit prompts in a battle that is over. There is at least one.
func promptsOf(record *match.Record, seat, opening int) ([]match.PastPrompt, error) {
	if opening >= len(record.Events) || record.Events[opening].Kind != (realm.BattleOpened{}).EventKind() {
		return nil, ErrNoBattle
	}
	length := slices.IndexFunc(record.Events[opening:], func(e match.Event) bool { return e.Kind == realm.BattleClosed{}.EventKind() })
	prompts, err := record.PastPrompts()
	if err != nil {
		return nil, err
	}
	prompts = slices.DeleteFunc(prompts, func(p match.PastPrompt) bool { return p.Seat != seat || p.Kind != realm.AskUnit })
	var bounds [2]int
	for i, event := range []int{opening, opening + length} {
		if bounds[i], err = firstWhere(record, prompts, func(_ *match.Match, events int) bool { return events > event }); err != nil {
			return nil, err
		}
	}
	if length < 0 || bounds[0] >= bounds[1] {
		return nil, ErrNoBattle
	}
	return prompts[bounds[0]:bounds[1]], nil
}

// firstWhere finds the first prompt from which on a condition holds of the game and its number of events.
func firstWhere(record *match.Record, prompts []match.PastPrompt, holds func(m *match.Match, events int) bool) (first int, err error) {
	first = sort.Search(len(prompts), func(i int) bool {
		m, events, failure := record.AtPrompt(prompts[i].At)
		err = errors.Join(err, failure)
		return err != nil || holds(m, len(events))
	})
	return first, err
}

// solveBy plays the puzzle with a player, who is told how many answers he has given. If he meets the goal, they become its solution.
func (p *Puzzle) solveBy(decide func(a *Attempt, given int) realm.Answer) bool {
	var answers []realm.Answer
	a := p.Start(nil)
	for a.Status() == Playing && len(answers) < MaxAnswers {
		answer := decide(a, len(answers))
		if a.Play(answer) != nil {
			return false
		}
		answers = append(answers, answer)
	}
	if a.Status() == Solved {
		p.Solution = answers
	}
	return a.Status() == Solved
}
