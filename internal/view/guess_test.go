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

// Source of truth: conquest.spoils leaves the invader's army in the fief, and attack.means sends no army of under two men.
func TestAnEmptyFiefThatWasInvadedIsNotGuessedEmpty(t *testing.T) {
	t.Parallel()
	checked := 0
	for seed := range uint64(40) {
		s := newTestGame(mt.Varied(seed))
		empty := s.Enemies(s.CapitalOf(s.Seats[0])).First()
		f := &s.Fiefs[empty]
		if s.Rules.Open || f.IsPlayers() {
			continue
		}
		f.Owner, f.Policy, f.Capital, f.Men = s.Seats[0], realm.Direct, false, 0
		dice := realm.NewDice(seed)
		s.decide = func(p realm.Prompt) realm.Answer {
			if p.Kind == realm.AskDeploy || p.Kind == realm.AskUnit {
				return s.Battle.Advise(p, &dice)
			}
			return realm.Answer{Prompt: p.Kind, Order: realm.Pass}
		}
		for steps := 0; steps < 400 && f.IsPlayers() && !s.Over; steps++ {
			s.step()
		}
		if s.Over || f.IsPlayers() || f.Capital || f.Men < 10 {
			continue
		}
		checked++
		var guess realm.State
		s.guesser(0).Average(&guess, 8)
		if guess.Fiefs[empty].Men < 2 {
			t.Errorf("seed %d: the fief has %d men, and is guessed to have %d", seed, f.Men, guess.Fiefs[empty].Men)
		}
	}
	if checked < 5 {
		t.Errorf("only %d such fiefs were met", checked)
	}
}
