package strategist_test

import (
	"testing"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
)

// TestSignature fingerprints whole games, so that a change for speed, or another processor, can show that it changes no choice.
// "make test-platforms" runs it on arm64 and as WebAssembly. After a change to the play, update it, and follow docs/strategist.md, "After a change".
func TestSignature(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		bot               string
		difficulty, games int
		want              string
	}{
		{bot.QuickStrategist, 3, 8, "090bd7d47961829b"},
		{bot.Strategist, 2, 2, "82ef276a66de0bc9"},
	} {
		const owari = 16
		result := must(analysis.Simulate(t.Context(), analysis.SimOptions{
			Start: analysis.Start{
				Scenario: small, Rules: must(realm.ParseRules("nes", nil)), Difficulty: tt.difficulty,
				Seats: []analysis.Seat{{Fief: owari, Bot: tt.bot}}, Abilities: analysis.DefaultAbilities,
			},
			Run: analysis.Run{Games: tt.games, Workers: 1}, Years: 10,
		}))
		if result.Fingerprint != tt.want {
			t.Errorf("%s: the fingerprint is %s, want %s", tt.bot, result.Fingerprint, tt.want)
		}
	}
}
