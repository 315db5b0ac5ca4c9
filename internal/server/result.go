package server

import (
	"context"
	"strconv"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/sqlite"
)

// Result is the account of a finished game.
type Result struct {
	Winner       realm.Person `json:"winner" doc:"-1 if nobody united the land"`
	Seasons      int          `json:"seasons"`
	Orders       int          `json:"orders"`
	Milliseconds int64        `json:"milliseconds" doc:"Real time from the start to the last move"`
	Undos        int          `json:"undos"`
	Reloads      int          `json:"reloads"`
	Seed         string       `json:"seed"`
	// Again starts the same game afresh. It has the seed only if the player chose it.
	Again NewGame `json:"again" doc:"Starts the same clans afresh, if sent to POST /games. It has no players if that cannot be done"`
}

func (s *Server) resultOf(m *sqlite.Game) *Result {
	setup, stats := m.Setup, m.Head().PlayStats
	r := &Result{
		Winner: m.Game().Winner(), Seasons: m.Seasons(), Orders: m.Orders(), Milliseconds: stats.PlayedAt - stats.StartedAt,
		Undos: stats.Undos, Reloads: stats.Reloads, Seed: strconv.FormatUint(setup.Seed, 10),
		Again: NewGame{
			Scenario: m.Scenario.Name, Rules: setup.Rules, House: setup.House, Difficulty: setup.Difficulty,
			Watch: setup.Watch, Players: m.RestartSeats(), Bots: setup.Bots, Ironman: setup.Ironman,
		},
	}
	if setup.SeedChosen && setup.Solo() {
		r.Again.Seed = r.Seed
	}
	// The name is not enough if the scenario was removed, replaced or never kept here, or has a cartridge's battlefields.
	if named, err := s.store.Scenario(m.Scenario.Name); !s.hosted() && (err != nil || named.Source != m.Scenario.Source) {
		r.Again.ScenarioOf = m.ID
	}
	return r
}

// findScenario returns the scenario that a new game asks for: one that is kept, or the copy that another game carries.
func (n *NewGame) findScenario(ctx context.Context, games *sqlite.Store) (*scenario.Scenario, error) {
	if n.ScenarioOf == "" {
		return findScenarioOn(games, n.Scenario, n.Battlefields)
	}
	switch game, err := games.Load(ctx, n.ScenarioOf); {
	case err != nil:
		return nil, err
	case game.Scenario.Name != n.Scenario:
		return findScenarioOn(games, n.Scenario, n.Battlefields)
	case n.Battlefields == "cartridge":
		land, err := games.OnCartridgeFields(game.Scenario)
		return land, invalid("no_cartridge", err)
	default:
		return game.Scenario, nil
	}
}
