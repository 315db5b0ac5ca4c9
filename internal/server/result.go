package server

import (
	"strconv"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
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

func resultOf(m *match.Match) *Result {
	setup, conduct := m.Setup, m.Head().Conduct
	r := &Result{
		Winner: m.Game().Winner(), Seasons: m.Seasons(), Orders: m.Orders(), Milliseconds: conduct.PlayedAt - conduct.StartedAt,
		Undos: conduct.Undos, Reloads: conduct.Reloads, Seed: strconv.FormatUint(setup.Seed, 10),
		Again: NewGame{
			Scenario: m.Scenario.Name, Rules: setup.Rules, House: setup.House, Difficulty: setup.Difficulty,
			Watch: setup.Watch, Players: m.SeatsAgain(), Bots: setup.Bots, Ironman: setup.Ironman,
		},
	}
	if setup.SeedChosen && setup.Solo() {
		r.Again.Seed = r.Seed
	}
	return r
}
