package match_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

func TestAdviceAndPreviewGiveTheSameChance(t *testing.T) {
	t.Parallel()
	compared := map[realm.Order]int{}
	for seed := range uint64(66) {
		g := mt.New(t, mt.Setup("17", seed, int(seed%17)))
		if !g.PlayUntil(mt.Bot(bot.Caretaker, seed), 200, isOrder) {
			continue
		}
		for _, advice := range mt.Must(g.Advise()) {
			a := advice.Answer
			if a.Order != realm.War && a.Mission != realm.Assassinate {
				continue
			}
			preview, shown := mt.Must(g.Preview(0, g.Asked().Fief, a)), 0.0
			if a.Order == realm.War {
				shown = preview.War.WinSteward
			} else if i := slices.IndexFunc(preview.Chances, func(c view.Chance) bool { return c.Result == realm.Killed }); i >= 0 {
				shown = preview.Chances[i].Chance
			}
			compared[a.Order]++
			if float64(advice.Chance) != math.Round(100*shown) {
				t.Errorf("seed %d, %+v: the adviser says %d%%, and the preview %v", seed, a, advice.Chance, shown)
			}
		}
	}
	if compared[realm.War] < 10 || compared[realm.SendNinja] < 10 {
		t.Errorf("too few orders were compared: %v", compared)
	}
}

func TestAWarIsStoredWithTheOddsThatItsPlayerWasShown(t *testing.T) {
	g := mt.Rich(t)
	fief := g.Asked().Fief
	war := realm.Answer{Prompt: realm.AskOrder, Order: realm.War, To: g.Game().Enemies(fief).First(), Men: 45, Rice: 45}
	shown := mt.Must(g.Preview(0, fief, war)).War
	g.Give(war)
	want := realm.WarOdds{Win: shown.Win, WinSteward: shown.WinSteward}
	orders := mt.Told[realm.Ordered](mt.Open(t, mt.Reread(g.Record)))
	if got := orders[len(orders)-1].Odds; got == nil || *got != want || want.WinSteward == 0 {
		t.Errorf("the order was stored with %+v, want %+v and some hope", got, want)
	}
	for _, event := range g.Record.Events {
		if event.Kind == (realm.Ordered{}).EventKind() && event.Seats != 1 {
			t.Errorf("an order is told to seats %b, want only its own", event.Seats)
		}
	}
}

func TestTheSuggestedArmyIsLegalAndLeavesAGarrison(t *testing.T) {
	t.Parallel()
	suggestions := 0
	for seed := range uint64(12) {
		g := mt.New(t, mt.Varied(seed))
		if !g.PlayUntil(mt.Bot(bot.Caretaker, seed), 200, isOrder) || g.Game().Enemies(g.Asked().Fief) == 0 {
			continue
		}
		p := g.Asked()
		f, least := g.Game().Fiefs[p.Fief], realm.Answer{Prompt: p.Kind, Order: realm.War, To: g.Game().Enemies(p.Fief).First(), Men: 1, Rice: 1}
		war, err := g.SuggestArmy(g.Awaited(), p.Fief, least)
		if possible := g.Game().CheckAnswer(p, least).Reason == realm.Allowed; possible != (err == nil) {
			t.Fatalf("seed %d: a war is possible: %v, but the error is %v", seed, possible, err)
		}
		if err != nil {
			continue
		}
		suggestions++
		if refusal := g.Game().CheckAnswer(p, war); refusal.Reason != realm.Allowed || war.Men >= f.Men || war.Rice >= f.Rice {
			t.Errorf("seed %d: suggested %+v from %+v: %+v", seed, war, f.Stores(), refusal)
		}
	}
	if suggestions < 6 {
		t.Errorf("only %d armies were suggested", suggestions)
	}
}

// BenchmarkWarPreview previews wars of every size on every neighbour, each with guesses of its own.
func BenchmarkWarPreview(b *testing.B) {
	for _, at := range []struct {
		name, scenario string
		year           int
	}{{"17 fiefs in 1560", "17", 1560}, {"50 fiefs in 1560", "50", 1560}, {"50 fiefs in 1585", "50", 1585}} {
		g := mt.FirstSeed(b, func(seed uint64) (*mt.Game, bool) {
			g := mt.New(b, mt.Setup(at.scenario, seed, int(seed%17)))
			return g, g.PlayUntil(mt.Bot(bot.Caretaker, seed), 3000, func(p realm.Prompt) bool {
				if !isOrder(p) || g.Game().Year < at.year || g.Game().Enemies(p.Fief) == 0 {
					return false
				}
				war := mt.Invade(&g.Game().Fiefs[p.Fief], g.Game().Enemies(p.Fief).First())
				refusal, _ := g.Game().CheckOrder(rules.TurnOf(p), war)
				return refusal.Reason == realm.Allowed && war.Men > 20
			})
		})
		fief := g.Asked().Fief
		targets, other := g.Game().Enemies(fief).List(), mt.New(b, mt.Setup("17", 1, mt.Owari))
		for _, percent := range []int{25, 60, 100} {
			b.Run(fmt.Sprintf("%s, %d%% of the men", at.name, percent), func(b *testing.B) {
				for n := 0; b.Loop(); n++ {
					other.Guesser(0).Release() // so that the pooled guesser has nothing to reuse
					war := mt.Invade(&g.Game().Fiefs[fief], targets[n%len(targets)])
					war.Men, war.Rice = war.Men*percent/100, max(1, war.Rice*percent/100)
					mt.Must(g.Preview(0, fief, war))
				}
			})
		}
		b.Run(at.name+", choosing the army", func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				other.Guesser(0).Release()
				mt.Must(g.SuggestArmy(0, fief, realm.Answer{Prompt: realm.AskOrder, Order: realm.War, To: targets[n%len(targets)]}))
			}
		})
	}
}
