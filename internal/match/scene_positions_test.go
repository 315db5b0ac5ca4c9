package match_test

import (
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

func TestPositionsOfTheScenes(t *testing.T) {
	checkPositions(t, []position{
		{"two-battles", twoBattlesGame, aConquestIsFollowedByAnInvasion},
		{"honnoji", eveOfHonnoji, theLastPassBeginsHonnoji},
	})
}

func twoBattlesGame(t *testing.T, seed uint64) *mt.Game {
	return mt.NewEdited(t, mt.Setup("17", seed, mt.Mino), func(s *realm.State) {
		mt.GiveFiefs(s, mt.Mino)
		s.Fiefs[mt.Mino].Men = 160
	})
}

// aConquestIsFollowedByAnInvasion has 150 men march on the first target, with all the rice that can go.
func aConquestIsFollowedByAnInvasion(g *mt.Game) bool {
	p := g.Asked()
	if p.Kind != realm.AskOrder || g.Game().Fiefs[p.Fief].Men < 150 {
		return false
	}
	war := realm.Answer{Prompt: p.Kind, Order: realm.War, To: g.Game().Enemies(p.Fief).First(), Men: 150, Rice: 1}
	for next := war; ; next.Rice++ {
		if refusal, _ := g.Game().CheckOrder(rules.TurnOf(p), next); refusal.Reason != realm.Allowed {
			break
		}
		war = next
	}
	g.Give(war)
	if g.Asked().Kind != realm.AskDeploy {
		return false
	}
	g.Keep(g.Play(match.Move{Auto: match.FinishBattle}))
	return !g.Finished() && g.Asked().Kind == realm.AskDeploy && g.Game().Holdings(p.Lord).Has(war.To)
}

func eveOfHonnoji(t *testing.T, seed uint64) *mt.Game {
	const omi, kyoto = 26, 30
	return mt.NewEdited(t, mt.Setup("1582", seed, omi), func(s *realm.State) {
		s.Fiefs[omi].Capital, s.Fiefs[kyoto].Capital = false, true
		s.Fiefs[kyoto].Men, s.Fiefs[kyoto].Morale = 20, 10 // Honno-ji begins as a revolt
	})
}

func theLastPassBeginsHonnoji(g *mt.Game) bool {
	if g.Asked().Kind != realm.AskOrder {
		return false
	}
	for g.Asked().Kind == realm.AskOrder && g.Game().Season == realm.Spring {
		g.Give(mt.Pass)
	}
	wars := mt.Told[realm.WarBegan](g)
	return g.Asked().Kind == realm.AskDeploy && slices.ContainsFunc(wars, func(war realm.WarBegan) bool { return war.Kind == realm.Honnoji })
}
