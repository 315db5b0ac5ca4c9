package match

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/tenka/tenka/internal/rules"
)

// Replay plays a record's answers from its set-up, and checks that they give every stored season
// and the stored present. It returns the game as replayed.
func (r *Record) Replay() (*Match, error) {
	m, err := r.replay()
	if err != nil && r.Head.RulesVersion != rules.Version {
		return nil, fmt.Errorf("%w. It was played under rules version %d, and these are version %d: replay it with that Tenka",
			err, r.Head.RulesVersion, rules.Version)
	}
	return m, err
}

// FromAnswers returns the record of a game in which some answers were given.
func FromAnswers(setup Setup, answers []RecordedAnswer, stats PlayStats) (*Record, error) {
	record, _, err := playAnswers(setup, answers, Head{PlayStats: stats})
	return record, err
}

func playAnswers(setup Setup, answers []RecordedAnswer, head Head) (*Record, *Match, error) {
	m, first, err := New(setup)
	if err != nil {
		return nil, nil, err
	}
	record, start := &Record{Setup: setup}, first.Added.Seasons[0]
	record.Apply(first)
	progress, err := m.rerun(&start, head, answers)
	if err != nil {
		return nil, nil, fmt.Errorf("answer %d of %d does not fit: %w", m.head.Counts.Answers, len(answers), err)
	}
	record.Apply(progress)
	return record, m, nil
}

func (r *Record) replay() (*Match, error) {
	again, m, err := playAnswers(r.Setup, r.Answers, Head{PlayStats: r.Head.PlayStats, Names: r.Head.Names})
	if err != nil {
		return nil, err
	}
	seasons := again.Seasons
	for i := range min(len(seasons), len(r.Seasons)) {
		if s := &r.Seasons[i].State; !sameGame(&seasons[i], &r.Seasons[i]) {
			return nil, fmt.Errorf("its answers give another game than the stored one, from season %d of %d", s.Season+1, s.Year)
		}
	}
	if len(seasons) != len(r.Seasons) || !sameGame(&again.Head.Step, &r.Head.Step) {
		return nil, fmt.Errorf("its answers lead to another position than the stored one, in %d", r.Head.Step.State.Year)
	}
	return m, nil
}

func sameGame(a, b *Snapshot) bool {
	first, errFirst := json.Marshal(a.State)
	second, errSecond := json.Marshal(b.State)
	return errFirst == nil && errSecond == nil && a.Dice == b.Dice && bytes.Equal(first, second)
}
