package match

import (
	"fmt"

	"github.com/tenka/tenka/internal/realm"
)

// checkPlayable refuses a snapshot whose figures are each in range, but whose combination cannot arise in play.
func (m *Match) checkPlayable(snapshot *Snapshot) error {
	s, err := m.StateOf(snapshot)
	if err != nil || s.Over {
		return err
	}
	for i, f := range s.Fiefs[:m.game.Land.FiefCount] {
		if f.IsPlayers() && s.SeatOf(f.Owner) == realm.None {
			return fmt.Errorf("%s has the policy %s, but no player is its lord", m.Scenario.Fiefs[i].Name, f.Policy)
		}
	}
	return nil
}
