package cli

import (
	"bytes"
	"testing"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

func TestAnExportedGameEndsAsTheSimulatedOne(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	land, err := scenario.Builtin("17")
	check(err)
	seats := []analysis.Seat{{Fief: 16, Bot: bot.Caretaker}, {Fief: 1, Bot: bot.Random}, {Fief: 8, Bot: bot.Pass}}
	for _, start := range []analysis.Start{
		{},
		{Seats: seats, Watch: true, Abilities: 450},
		{Seats: seats[1:], Rules: realm.RuleSet{Standing: true, Lifespan: true, Regent: true, Truce: true, NoAssassins: true}},
	} {
		start.Scenario, start.Difficulty = land, 3
		o := analysis.SimOptions{Start: start, Run: analysis.Run{Games: 3, Seed: 11}, Years: 4}
		var simulated []analysis.Fingerprint
		o.EachGame = func(e *analysis.Ending) error { simulated = append(simulated, e.Fingerprint); return nil }
		_, err := analysis.Simulate(t.Context(), o)
		check(err)
		for game := range o.Games {
			var written bytes.Buffer
			check(exportSimulated(&written, &o, game))
			file, err := match.Read(&written)
			check(err)
			replayed, err := file.Replay()
			check(err)
			if got := analysis.FingerprintOf(&replayed.Game().State, &land.Land); got != simulated[game] {
				t.Errorf("game %d with %v replays to %s, and was simulated to %s", game, start.Seats, got, simulated[game])
			}
		}
	}
}
