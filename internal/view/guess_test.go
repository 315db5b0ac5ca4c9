package view_test

import (
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// A guesser keeps its simulated history while that is unchanged. If it kept too much, the odds would depend on earlier requests.
func TestAnUpdatedGuesserAgreesWithANewOne(t *testing.T) {
	t.Parallel()
	var updated view.Guesser
	for seed := range uint64(24) {
		playRandomGame(mt.Varied(seed), 100, func(s *testGame, p realm.Prompt) {
			var fresh view.Guesser
			var got, want realm.State
			seat := s.seat(s.SeatOf(p.Lord))
			fresh.Update(seat)
			fresh.Average(&want, 2)
			updated.Update(seat)
			updated.Average(&got, 2)
			if got != want {
				t.Fatalf("seed %d, %+v: the guesses depend on an earlier view", seed, p)
			}
		})
	}
}
