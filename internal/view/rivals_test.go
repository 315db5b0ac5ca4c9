package view_test

import (
	"math"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// attackedNext plays on until every fief has had a turn, and returns the fiefs that each lord attacked in those turns.
func attackedNext(s *testGame) map[realm.Person]realm.Set {
	attacked := map[realm.Person]realm.Set{}
	var acted realm.Set
	s.onEvent = func(event realm.Event) {
		if war, is := event.(realm.WarBegan); is && war.Kind == realm.Invasion && !acted.Has(war.Source) {
			attacked[war.Attacker] |= realm.SetOf(war.Target)
		}
	}
	for acted != s.Land.AllFiefs() && !s.Over {
		var acting realm.Set
		if !s.TurnoverIsNext() {
			acting.Add(s.Order[s.Turn])
		}
		s.step()
		acted |= acting
	}
	return attacked
}

// Source of truth: the true state, and playing on from it.
func TestRivalsAgreeWithAnOpenGame(t *testing.T) {
	t.Parallel()
	const plays = 60
	var targets, foretold, happened, wrongBy float64
	for seed := range uint64(6) {
		setup := mt.Setup("17", seed, mt.Shinano)
		setup.House = []string{"open"}
		s := newTestGame(setup).fork(seed)
		for !s.Over && (s.Year < 1562 || s.TurnoverIsNext()) {
			s.step()
		}
		if s.Over {
			continue
		}
		rivals := s.guesser(0).Rivals()
		checkRanking(t, s, rivals)
		var futures []map[realm.Person]realm.Set
		for n := range uint64(plays) {
			futures = append(futures, attackedNext(s.fork(n)))
		}
		for _, rival := range rivals {
			if rival.Target == nil {
				continue
			}
			share := 0.0
			for _, attacked := range futures {
				share += float64(realm.Bit(attacked[rival.Person].Has(rival.Target.Fief))) / plays
			}
			targets, foretold, happened = targets+1, foretold+rival.Target.Chance, happened+share
			wrongBy += math.Abs(share - rival.Target.Chance)
		}
	}
	// Other fiefs act first, which the forecast leaves out.
	if targets < 10 || happened < foretold/2 || wrongBy/targets > 0.15 {
		t.Errorf("of %v targets, %.1f were to be attacked and %.1f were; a chance was out by %.2f on average", targets, foretold, happened, wrongBy/targets)
	}
}

func checkRanking(t *testing.T, s *testGame, rivals []view.Rival) {
	t.Helper()
	for rank, rival := range rivals {
		fief := &s.Fiefs[rival.Fiefs[0]]
		held, men := s.Holdings(fief.Owner), 0
		for i := range held.All() {
			men += s.Fiefs[i].Men
		}
		if realm.SetOf(rival.Fiefs...) != held || rival.Men != (view.Estimate{Mean: men, Range: realm.Range{men, men}}) {
			t.Errorf("%+v holds %v with %d men", rival, held.List(), men)
		}
		if fief.IsPlayers() && rival.Target != nil {
			t.Errorf("a player is given a target: %+v", rival.Target)
		}
		if rank > 0 && len(rival.Fiefs) > len(rivals[rank-1].Fiefs) {
			t.Errorf("%+v is ranked below %+v", rival, rivals[rank-1])
		}
	}
}
