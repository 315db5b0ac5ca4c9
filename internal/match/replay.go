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

func (r *Record) replay() (*Match, error) {
	m, first, err := New(r.Setup)
	if err != nil {
		return nil, err
	}
	start := first.Added.Seasons[0]
	progress, err := m.rerun(&start, Head{PlayStats: r.Head.PlayStats, Names: r.Head.Names}, r.Answers)
	if err != nil {
		return nil, fmt.Errorf("answer %d of %d does not fit: %w", m.head.Counts.Answers, len(r.Answers), err)
	}
	seasons := append([]Snapshot{start}, progress.Added.Seasons...)
	for i := range min(len(seasons), len(r.Seasons)) {
		if s := &r.Seasons[i].State; !sameGame(&seasons[i], &r.Seasons[i]) {
			return nil, fmt.Errorf("its answers give another game than the stored one, from season %d of %d", s.Season+1, s.Year)
		}
	}
	if len(seasons) != len(r.Seasons) || !sameGame(&progress.Head.Step, &r.Head.Step) {
		return nil, fmt.Errorf("its answers lead to another position than the stored one, in %d", r.Head.Step.State.Year)
	}
	return m, nil
}

func sameGame(a, b *Snapshot) bool {
	first, errFirst := json.Marshal(a.State)
	second, errSecond := json.Marshal(b.State)
	return errFirst == nil && errSecond == nil && a.Dice == b.Dice && bytes.Equal(first, second)
}
