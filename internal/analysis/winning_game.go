package analysis

import (
	"context"

	"github.com/tenka/tenka/internal/match"
)

// WinningYears is how long the strategist is given to unite the land, in the search for a game that he wins.
const WinningYears = 40

// PlayOut has the steward play a solo game from its set-up, until it is over or WinningYears have passed.
// Each of his answers is the adviser's first. It calls yield before each, and reports whether he united the land.
func PlayOut(ctx context.Context, setup match.Setup, yield func()) (record *match.Record, won bool, err error) {
	setup.Seasons = 4 * WinningYears
	m, progress, err := match.New(setup)
	if err != nil {
		return nil, false, err
	}
	record, m.Yield = &match.Record{Setup: setup}, yield
	record.Apply(progress)
	if _, err := m.SetSteward(0, match.Steward{All: true}); err != nil {
		return nil, false, err
	}
	for !m.Finished() {
		if err := ctx.Err(); err != nil {
			return nil, false, err
		}
		progress, err := m.Play(match.Move{Auto: match.StewardActs})
		if err != nil {
			return nil, false, err
		}
		record.Apply(progress)
	}
	g := m.Game()
	return record, !g.SeatsOut.Has(0) && g.Unifier() == g.Seats[0], nil
}
