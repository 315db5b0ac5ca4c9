package match

import "github.com/tenka/tenka/internal/rules"

// RestartSeats returns the seats for a new game with the same clans and scenario, or none if that is not possible.
func (m *Match) RestartSeats() []rules.Seat {
	origin := m.Setup.Origin
	if m.Setup.HumanSeats() == 0 {
		return []rules.Seat{}
	}
	seats := append([]rules.Seat{}, m.Setup.Seats...)
	if origin == nil {
		return seats
	}
	// A game from the NES has no set-up to repeat: its lords have moved and grown since then.
	for i := range seats {
		if i >= len(origin.State.Seats) || !m.Scenario.Starts().Has(origin.State.Seats[i]) {
			return []rules.Seat{} // Hideyoshi, say, who holds no fief at the start
		}
		seats[i].Fief = origin.State.Seats[i] // a lord has the number of his first capital
		for _, ability := range seats[i].Each() {
			*ability = min(max(*ability, rules.MinRolled), rules.MaxRolled)
		}
	}
	return seats
}
