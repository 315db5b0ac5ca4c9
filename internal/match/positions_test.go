package match_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
)

var update = flag.Bool("update", false, "write the browser tests' positions afresh")

// position is a saved game that the browser tests start from.
type position struct {
	name string
	// make tries one seed, and holds says whether the game is what the browser tests need.
	make  func(t *testing.T, seed uint64) *mt.Game
	holds func(g *mt.Game) bool
}

var positions = []position{
	{"rich", func(t *testing.T, _ uint64) *mt.Game { return mt.Rich(t) }, everyOrderIsOpen},
	{"last-war", lastWarGame, oneWarUnites},
	{"ten-fiefs", tenFiefsGame, tenOrdersMakeASeason},
	promptPosition(realm.AskBid, mt.Mino),
	promptPosition(realm.AskAppease, mt.Mino),
	promptPosition(realm.AskMarriage, mt.Shinano),
	promptPosition(realm.AskPact, mt.Shinano),
	{"prompts/price", proposeToRival, asks(realm.AskPrice)},
	{"prompts/pay", orderInRichGame(realm.Answer{Order: realm.Pact, To: mt.Omi}), asks(realm.AskPay)},
	{"prompts/deploy", orderInRichGame(invadeOmi), asks(realm.AskDeploy)},
	{"prompts/unit", deployedGame, asks(realm.AskUnit)},
	{"late-50", playTwentyYears, func(g *mt.Game) bool {
		return g.Asked().Kind == realm.AskOrder && g.Game().Year == 1580 && g.Game().Holdings(g.Asked().Lord).Len() >= 20
	}},
}

// To write them again: go test ./internal/match -run TestPositions -update
func TestPositionsOfTheBrowserTests(t *testing.T) { checkPositions(t, positions) }

func checkPositions(t *testing.T, positions []position) {
	for _, p := range positions {
		t.Run(p.name, func(t *testing.T) {
			path := filepath.Join("../../web/e2e/positions", p.name+".tenka")
			if *update {
				g := mt.FirstSeed(t, func(seed uint64) (*mt.Game, bool) {
					g := p.make(t, seed)
					return g, !g.Finished() && p.holds(mt.Open(t, mt.Reread(g.Record)))
				})
				if err := os.WriteFile(path, g.Export(filepath.Base(p.name)), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if g := mt.Read(t, path); !p.holds(g) {
				t.Errorf("it waits at %+v, and is not what the browser tests need; run this test with -update", g.Asked())
			}
		})
	}
}

func asks(kind realm.PromptKind) func(*mt.Game) bool {
	return func(g *mt.Game) bool { return g.Asked().Kind == kind }
}

func everyOrderIsOpen(g *mt.Game) bool {
	var open []realm.Order
	for _, option := range g.Seat(0).Prompt(g.Asked()).Menu {
		if option.Closed == realm.Allowed {
			open = append(open, option.Order)
		}
	}
	return slices.Equal(slices.Compact(open), realm.Orders)
}

func lastWarGame(t *testing.T, seed uint64) *mt.Game {
	return mt.NewEdited(t, mt.Setup("17", seed, mt.Yamashiro), func(s *realm.State) {
		mt.GiveFiefs(s, (realm.Set(1<<17-1) &^ realm.SetOf(mt.Iga)).List()...)
		s.Fiefs[mt.Iga].Men, s.Fiefs[mt.Iga].Gold = 20, 5
	})
}

// oneWarUnites allows for the fiefs that are asked before the end is noticed: there must be none.
func oneWarUnites(g *mt.Game) bool {
	p := g.Asked()
	if p.Kind != realm.AskOrder || p.Fief != mt.Yamashiro {
		return false
	}
	g.Give(mt.Invade(&g.Game().Fiefs[p.Fief], mt.Iga))
	if g.Asked().Kind != realm.AskDeploy {
		return false
	}
	g.Keep(g.Play(match.Move{Auto: match.FinishBattle}))
	return g.Game().Winner() == mt.Yamashiro
}

func tenFiefsGame(t *testing.T, seed uint64) *mt.Game {
	return mt.NewEdited(t, mt.Setup("17", seed, mt.Yamashiro), func(s *realm.State) { mt.GiveFiefs(s, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14) })
}

func tenOrdersMakeASeason(g *mt.Game) bool {
	for range 10 {
		if g.Asked().Kind != realm.AskOrder || g.Game().Season != realm.Spring {
			return false
		}
		g.Give(mt.Pass)
	}
	return g.Asked().Kind == realm.AskOrder && g.Game().Season == realm.Summer
}

func promptPosition(kind realm.PromptKind, fief int) position {
	return position{"prompts/" + string(kind), func(t *testing.T, seed uint64) *mt.Game {
		g := mt.NewEdited(t, mt.Setup("17", seed, fief), func(s *realm.State) {
			if mt.GiveFiefs(s, fief); kind == realm.AskAppease {
				s.Fiefs[fief].Loyalty = 10
			}
		})
		g.PlayUntil(mt.Bot(bot.Pass, seed), 8, func(p realm.Prompt) bool { return p.Kind == kind })
		return g
	}, asks(kind)}
}

func proposeToRival(t *testing.T, seed uint64) *mt.Game {
	g := mt.New(t, mt.Setup("17", seed, mt.Shinano, mt.Echigo))
	if p := g.Asked(); p.Kind == realm.AskOrder && p.Fief == mt.Shinano {
		g.Give(realm.Answer{Prompt: p.Kind, Order: realm.Pact, To: mt.Echigo})
	}
	return g
}

var invadeOmi = realm.Answer{Order: realm.War, To: mt.Omi, Men: 120, Rice: 120, Lead: true}

func orderInRichGame(order realm.Answer) func(*testing.T, uint64) *mt.Game {
	order.Prompt = realm.AskOrder
	return func(t *testing.T, seed uint64) *mt.Game {
		g := mt.NewEdited(t, mt.Setup("17", seed, mt.Yamashiro), func(s *realm.State) { mt.GiveFiefs(s, mt.Yamashiro, mt.Settsu, mt.Iga) })
		if p := g.Asked(); p.Kind == realm.AskOrder && p.Fief == mt.Yamashiro && g.Game().CheckAnswer(p, order).Reason == realm.Allowed {
			g.Give(order)
		}
		return g
	}
}

func deployedGame(t *testing.T, seed uint64) *mt.Game {
	g := orderInRichGame(invadeOmi)(t, seed)
	if g.Asked().Kind == realm.AskDeploy {
		g.Keep(g.Play(match.Move{Auto: match.DeployArmy}))
	}
	return g
}

func playTwentyYears(t *testing.T, seed uint64) *mt.Game {
	g := mt.New(t, mt.Setup("50", seed, int(seed%50)))
	g.PlayUntil(mt.NewConqueror(seed), 30_000, func(p realm.Prompt) bool {
		year := g.Game().Year
		return p.Kind == realm.AskOrder && (year >= 1580 || year >= 1566 && g.Game().Holdings(p.Lord).Len() < (year-1560)/2)
	})
	return g
}
