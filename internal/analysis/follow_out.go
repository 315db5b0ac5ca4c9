package analysis

import (
	"context"

	"github.com/tenka/tenka/internal/realm"
)

// FollowOut plays the game that [PlayOut] plays from a seed's MatchSetup, but keeps no record, and so is quicker.
// The start must be valid, with the strategist in its one seat. The sink is told every event.
func (s *Start) FollowOut(ctx context.Context, seed uint64, sink realm.Sink, yield func()) (seasons int, won, fell bool, err error) {
	var r runner
	r.init(s)
	r.Sink, r.yield = sink, yield
	r.begin(seed)
	r.players.bots[0].Reseed(0) // as the steward's
	for ; seasons < 4*WinningYears && !r.Over; seasons++ {
		if err := ctx.Err(); err != nil {
			return 0, false, false, err
		}
		r.PlaySeason()
	}
	fell = r.SeatsOut.Has(0)
	return seasons, !fell && r.Unifier() == r.Seats[0], fell, nil
}
