package match

import (
	"errors"
	"fmt"
)

// HistoryReader reads the stored history of a game.
type HistoryReader interface {
	// Season returns one of History.Seasons.
	Season(index int) (Snapshot, error)
	// AnswersFrom returns History.Answers from an index on.
	AnswersFrom(index int) ([]RecordedAnswer, error)
}

// Errors of going back in time.
var (
	ErrNoRewind      = errors.New("only a solo game that is not ironman can go back; play on from here")
	ErrNothingToUndo = errors.New("there is no move to undo yet; give an order first")
)

// CanRewind reports whether the game allows undo and branching.
func (m *Match) CanRewind() bool { return m.Setup.Solo() && !m.Setup.Ironman }

// CanUndo is CanRewind, but somebody else's finished game stays as it came. It can only be branched.
func (m *Match) CanUndo() bool { return m.CanRewind() && (m.waiting || !m.head.PlayStats.Shared) }

// Undo takes back the player's last move, with all that followed from it. The dice stay the same.
// After an error, the match must be resumed afresh.
func (m *Match) Undo(past HistoryReader) (*Progress, error) {
	if !m.CanUndo() {
		return nil, ErrNoRewind
	}
	head := m.head
	head.PlayStats.Undos++
	head.Runs, head.Absent = nil, 0 // a game that ended during an Auto, or online with a stand-in, still has them
	for index := head.Counts.Seasons - 1; index >= 0; index-- {
		season, err := past.Season(index)
		if err != nil {
			return nil, err
		}
		answers, err := past.AnswersFrom(season.Counts.Answers)
		if err != nil {
			return nil, err
		}
		for last := len(answers) - 1; last >= 0; last-- {
			if !answers[last].Auto {
				return m.undoTo(&season, head, answers[:last], answers[last].Undo)
			}
		}
	}
	return nil, ErrNothingToUndo
}

// Branch takes the game back to the start of a stored season. The caller stores the progress in a copy.
func (m *Match) Branch(past HistoryReader, index int) (*Progress, error) {
	if !m.CanRewind() {
		return nil, ErrNoRewind
	}
	if index < 0 || index >= m.head.Counts.Seasons {
		return nil, fmt.Errorf("%w %d; choose from 0 to %d", ErrNoSuchSeason, index, m.head.Counts.Seasons-1)
	}
	season, err := past.Season(index)
	if err != nil {
		return nil, err
	}
	return m.branchAt(&season, nil)
}

// branchAt plays some answers from a stored season, and leaves nothing delegated.
func (m *Match) branchAt(season *Snapshot, answers []RecordedAnswer) (*Progress, error) {
	head := m.head
	head.Standing, head.Last, head.Runs, head.Plans, head.Stewards, head.Absent = nil, nil, nil, nil, nil, 0
	head.PlayStats.Reloads++
	m.Setup.Seasons = 0
	return m.rerun(season, head, answers)
}

// ErrNoSuchSeason is the error for branching from a season that the history lacks.
var ErrNoSuchSeason = errors.New("the game has no season")

// undoTo replays a season's answers before the undone move, and restores what that move changed.
func (m *Match) undoTo(season *Snapshot, head Head, earlier []RecordedAnswer, before *UndoInfo) (*Progress, error) {
	if before != nil {
		before.restore(&head, m.Setup.HumanSeats().First())
	}
	progress, err := m.rerunOrRestart(season, head, earlier)
	if err != nil {
		return nil, err
	}
	m.dropLaterInstructions()
	progress.Head = m.head
	if restarted := len(progress.Added.Answers) != len(earlier); restarted {
		return progress, nil
	}
	// The stored events are kept, since a replay does not report the standing orders that stopped.
	if before != nil && len(progress.Added.Seasons) == 0 && m.start.counts.Events <= before.StepEvents &&
		before.StepEvents <= before.Events && before.Events <= head.Counts.Events {
		m.head.Counts.Events, m.head.Step.Counts.Events, m.start.counts.Events = before.Events, before.StepEvents, before.StepEvents
		progress.Keep.Events, progress.Added.Events, progress.Head = before.Events, nil, m.head
	}
	return progress, nil
}

// Season implements HistoryReader.
func (r *Record) Season(index int) (Snapshot, error) { return r.Seasons[index], nil }

// AnswersFrom implements HistoryReader.
func (r *Record) AnswersFrom(index int) ([]RecordedAnswer, error) { return r.Answers[index:], nil }
