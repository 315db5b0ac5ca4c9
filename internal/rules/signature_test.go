package rules

import (
	"fmt"
	"hash/fnv"
	"testing"

	"github.com/tenka/tenka/internal/realm"
)

// This is a change detector, and no proof that a rule is right: its hashes come from the engine itself.
// A refactoring must leave them alone. A mended rule changes them, and must also raise Version.
func TestSignature(t *testing.T) {
	for ruleSet, want := range map[string]string{
		"nes":  "32ca76560737f328",
		"snes": "e95e07b2b35efbf8",
		"pc98": "e7e2a44f4556e6bf",
	} {
		hash := fnv.New64a()
		for seed := range uint64(300) {
			name := []string{"17", "17", "50"}[seed%3]
			g, choices := baseGame(t, name, ruleSet), seatedChoices(1+int(seed%5))
			if seed%7 == 0 {
				g.Player, choices = newRandomPlayer(t, g, seed), seatedChoices(choices.Difficulty, 1, 9, 16)
			}
			choices.Watch = seed%2 == 0
			campaign(g, &builtin(t, name).Base, realm.NewDice(seed), choices, 60)
			fmt.Fprint(hash, stateJSON(t, &g.State, g.Land), g.Dice.State, g.Wars)
		}
		expect(t, "the signature of "+ruleSet, fmt.Sprintf("%016x", hash.Sum64()), want)
	}
}
