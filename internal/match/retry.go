package match

import "errors"

// Retry takes the game back to the prompt of one of its answers, with the same dice. The caller stores the progress in a copy.
// A finished game of any kind can be retried. The copy is practice, and so is never ironman.
func (m *Match) Retry(past *Record, at int) (*Progress, error) {
	if !m.CanAnalyse() {
		return nil, ErrNoRewind
	}
	season := past.seasonOf(at)
	if season == nil {
		return nil, ErrNoSuchPrompt
	}
	m.Setup.Ironman = false
	progress, err := m.branchAt(season, past.Answers[season.Counts.Answers:at])
	if errors.Is(err, ErrPanic) || err == nil && m.waiting && m.head.Counts.Answers == at {
		return progress, err
	}
	return nil, ErrNoSuchPrompt
}

// seasonOf returns the stored season in which an answer was given, or nil if there is no such answer.
func (r *Record) seasonOf(at int) *Snapshot {
	for index := len(r.Seasons) - 1; index >= 0 && at < len(r.Answers); index-- {
		if r.Seasons[index].Counts.Answers <= at {
			return &r.Seasons[index]
		}
	}
	return nil
}
