package matchtest

import (
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
)

// Embattled returns a game at the deployment of Yamashiro's lord, who invades a neighbour with an army drawn from the seed.
func Embattled(t testing.TB, seed uint64) *Game {
	t.Helper()
	g, dice := Rich(t), realm.NewDice(seed)
	targets := g.Game().Enemies(Yamashiro).List()
	war := Invade(&g.Game().Fiefs[Yamashiro], targets[dice.Roll(len(targets), "matchtest")])
	war.Men = 1 + dice.Roll(war.Men, "matchtest")/(1+dice.Roll(4, "matchtest"))
	war.Rice, war.Lead = 1+dice.Roll(min(war.Men, war.Rice), "matchtest"), seed%3 > 0
	g.Give(war)
	if !g.PlayUntil(Bot(bot.Caretaker, seed), 1, func(p realm.Prompt) bool { return p.Kind == realm.AskDeploy }) {
		t.Fatalf("seed %d: %+v led to no battle", seed, war)
	}
	return g
}
