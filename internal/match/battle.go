package match

import (
	"errors"
	"slices"

	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
)

// AdviseBattle returns the advice for a deploy or unit prompt. Its deployment is the one that DeployArmy gives.
func (m *Match) AdviseBattle() (strategist.BattleAdvice, error) {
	switch {
	case !m.waiting:
		return strategist.BattleAdvice{}, ErrFinished
	case m.prompt.Kind != realm.AskDeploy && m.prompt.Kind != realm.AskUnit:
		return strategist.BattleAdvice{}, RefusedError{realm.Refusal{Reason: realm.Malformed, Field: "prompt"}}
	}
	return strategist.AdviseBattle(m.Seat(m.Awaited()), m.prompt, strategist.Options{}), nil
}

// ErrNoSuchBattle is the error for fighting again a battle that the player did not deploy for.
var ErrNoSuchBattle = errors.New("that event opens no battle that the player deployed for; send the id of its battle_opened event")

// FightAgain takes back every move since the event that opened a battle, as one undo. The player must have deployed for it.
// After an error, the match must be resumed afresh.
func (m *Match) FightAgain(past HistoryReader, opening int) (*Progress, error) {
	if !m.CanUndo() {
		return nil, ErrNoRewind
	}
	for index := m.head.Counts.Seasons - 1; index >= 0; index-- {
		season, err := past.Season(index)
		if err != nil {
			return nil, err
		}
		if season.Counts.Events > opening {
			continue
		}
		answers, err := past.AnswersFrom(season.Counts.Answers)
		if err != nil {
			return nil, err
		}
		return m.undoBattle(&season, answers, opening)
	}
	return nil, ErrNoSuchBattle
}

func (m *Match) undoBattle(season *Snapshot, answers []RecordedAnswer, opening int) (*Progress, error) {
	first := slices.IndexFunc(answers, func(a RecordedAnswer) bool { return a.Undo != nil && a.Undo.Events > opening })
	// Only the defender's deployment comes between the opening and the player's first move.
	if first < 0 || answers[first].Answer.Prompt != realm.AskDeploy || answers[first].Undo.Events > opening+1+battle.Units {
		return nil, ErrNoSuchBattle
	}
	head := m.head
	head.PlayStats.Undos++
	head.Runs, head.Absent = nil, 0
	for _, later := range slices.Backward(answers[first+1:]) {
		if later.Undo != nil {
			later.Undo.restore(&head, m.Setup.HumanSeats().First())
		}
	}
	return m.undoTo(season, head, answers[:first], answers[first].Undo)
}
