package analysis

import (
	"bytes"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

func TestAnExportedGameEndsAsTheSimulatedOne(t *testing.T) {
	land := must(scenario.Builtin("17"))
	seats := []Seat{{Fief: 16, Bot: bot.Caretaker}, {Fief: 1, Bot: bot.Random}, {Fief: 8, Bot: bot.Pass}}
	for _, start := range []Start{
		{},
		{Seats: seats, Watch: true, Abilities: 450},
		{Seats: seats[1:], Rules: realm.RuleSet{Standing: true, Lifespan: true, Regent: true, Truce: true, NoAssassins: true}},
	} {
		start.Scenario, start.Difficulty = land, 3
		o := SimOptions{Start: start, Run: Run{Games: 3, Seed: 11}, Years: 4}
		var simulated []Fingerprint
		o.EachGame = func(e *Ending) error { simulated = append(simulated, e.Fingerprint); return nil }
		must(Simulate(t.Context(), o))
		for game := range o.Games {
			var written bytes.Buffer
			if err := must(o.Record(game, nil)).Write(&written, ""); err != nil {
				t.Fatal(err)
			}
			replayed := must(must(match.Read(&written)).Replay())
			if got := FingerprintOf(&replayed.Game().State, &land.Land); got != simulated[game] {
				t.Errorf("game %d with %v replays to %s, and was simulated to %s", game, start.Seats, got, simulated[game])
			}
		}
	}
}
