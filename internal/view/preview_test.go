package view_test

import (
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// Source of truth throughout: the engine, playing the same order on the true state.

// figures returns the figures that a preview reports. Another lord's fief is left out, since a report of it can be stale.
func figures(g *rules.Game, fief, lord, target int) map[[2]string]int {
	f, m := &g.Fiefs[fief], g.Market
	all := map[[2]string]int{
		{"fief", "tax"}: f.Tax, {"market", "loan"}: m.Loan, {"market", "rice"}: m.Rice, {"market", "arms"}: m.Arms,
		{"market", "men"}: m.Men, {"market", "ninja"}: m.Ninja,
	}
	for v, name := range realm.ValueNames {
		if all[[2]string{"fief", name}] = *f.Each()[v]; target != realm.None {
			all[[2]string{"target", name}] = *g.Fiefs[target].Each()[v]
		}
	}
	for v, name := range realm.AbilityNames {
		all[[2]string{"lord", name}] = *g.Lords[lord].Each()[v]
	}
	return all
}

var dicedOrders = []realm.Order{realm.War, realm.Pact, realm.Marry, realm.Hire, realm.SendNinja, realm.Train, realm.View, realm.Bribe}

func checkPreview(t *testing.T, s *testGame, guesser *view.Guesser, p realm.Prompt, a realm.Answer) {
	t.Helper()
	preview, target := guesser.Preview(rules.TurnOf(p), a), realm.None
	if rival := (a.Order == realm.Pact || a.Order == realm.Marry) && s.Fiefs[a.To].IsPlayers(); rival != preview.Rival {
		t.Fatalf("%s: rival is %v", mt.JSON(a), preview.Rival)
	} else if rival {
		return
	}
	if a.NamesFief() && s.Holdings(p.Lord).Has(a.To) {
		target = a.To
	}
	before, want := figures(&s.Game, p.Fief, p.Lord, target), map[[2]string]realm.Range{}
	for name, n := range before {
		want[name] = realm.Range{n, n}
	}
	for _, c := range preview.Changes {
		name := [2]string{c.Of, c.Figure}
		if n, known := before[name]; known && n != c.Before || !slices.Contains(dicedOrders, a.Order) && c.After[0] != c.After[1] {
			t.Fatalf("%s: %+v is not exact, from %d", mt.JSON(a), c, n)
		}
		want[name] = c.After
	}
	if !slices.Contains(dicedOrders, a.Order) && !slices.Equal(preview.Chances, []view.Chance{{Result: realm.Done, Chance: 1}}) {
		t.Fatalf("%s has the chances %v", mt.JSON(a), preview.Chances)
	}
	for seed := range uint64(20) {
		fork := s.fork(seed)
		fork.onEvent = func(event realm.Event) {
			if tie, made := event.(realm.TieMade); made && !preview.Price.Range.Holds(tie.Gold) {
				t.Fatalf("%s cost %d, previewed as %v", mt.JSON(a), tie.Gold, preview.Price)
			}
		}
		result := fork.CarryOut(rules.TurnOf(p), a)
		for name, n := range figures(&fork.Game, p.Fief, p.Lord, target) {
			if !want[name].Holds(n) {
				t.Fatalf("%s, %s: %v went from %d to %d, previewed as %v", mt.JSON(a), result, name, before[name], n, want[name])
			}
		}
	}
}

func TestOrdersDoWhatIsPreviewed(t *testing.T) {
	t.Parallel()
	tried := map[realm.Order]int{}
	for seed := range uint64(18) {
		setup := mt.Varied(seed)
		setup.House = []string{"truce"}
		s, random := newTestGame(setup), mt.Bot(bot.Random, seed)
		if seed%3 > 0 {
			home := setup.Seats[0].Fief
			for _, i := range append(s.Land.Neighbours[home].List()[:1], home) {
				if i == home || !s.Fiefs[i].IsPlayers() {
					mt.GiveFiefs(&s.State, i)
				}
			}
		}
		checked := 0
		s.decide = func(p realm.Prompt) realm.Answer {
			if p.Kind == realm.AskOrder && checked < 12 {
				checked++
				guesser := s.guesser(s.SeatOf(p.Lord))
				for range 5 {
					a := random.Decide(&s.Game, p)
					tried[a.Order]++
					checkPreview(t, s, guesser, p, a)
				}
			}
			return random.Decide(&s.Game, p)
		}
		for !s.Over && checked < 12 {
			s.step()
		}
	}
	for _, order := range realm.Orders {
		if tried[order] < 3 && order != realm.Watch && order != realm.Quit { // the random bot never gives these
			t.Errorf("%s was tried only %d times", order, tried[order])
		}
	}
}

func TestPreviewsAtTheEdges(t *testing.T) {
	s := newTestGame(mt.Setup("17", 1, mt.Yamashiro))
	s.step()
	mt.GiveFiefs(&s.State, mt.Yamashiro, mt.Settsu, mt.Iga)
	s.Fiefs[mt.Iga].Policy = realm.Vacant // order.view: free, since it was last his
	s.Fiefs[mt.Omi].Policy, s.Fiefs[mt.Omi].Capital = realm.Vacant, false
	capital := &s.Fiefs[mt.Yamashiro]
	capital.Skill, capital.Town, capital.Morale = capital.Koku-1, capital.Koku-1, capital.Koku-1
	s.Fiefs[mt.Settsu].Gold = s.Fiefs[mt.Settsu].Koku + 50 // not yet settled
	p := realm.Prompt{Kind: realm.AskOrder, Lord: mt.Yamashiro, Fief: mt.Yamashiro, Merchant: true}
	for _, a := range []realm.Answer{
		{Order: realm.View, To: mt.Iga}, {Order: realm.View, To: mt.Omi}, {Order: realm.View, To: mt.Settsu},
		{Order: realm.Train}, {Order: realm.Build, Gold: 600}, {Order: realm.Give, Whom: realm.ToMen, Rice: 600},
		{Order: realm.Move, To: mt.Settsu, Men: 300, Lead: true}, {Order: realm.Send, To: mt.Settsu, Rice: 100},
		{Order: realm.Watch, On: true}, {Order: realm.Quit},
	} {
		a.Prompt = realm.AskOrder
		checkPreview(t, s, s.guesser(0), p, a)
	}
}

func TestAttacksCostWhatIsPreviewed(t *testing.T) {
	t.Parallel()
	compared := map[bool]int{}
	for seed := range uint64(150) {
		var previewed []view.Attack
		var striker realm.Prompt
		playRandomGame(mt.Varied(seed), 150, func(s *testGame, p realm.Prompt) {
			previewed, striker = nil, p
			if p.Kind == realm.AskUnit {
				previewed = s.seat(s.SeatOf(p.Lord)).Prompt(p).Unit.Attacks
			}
			s.onEvent = func(event realm.Event) {
				clash, is := event.(realm.Clashed)
				for _, a := range previewed {
					if !is || clash.Side != striker.Side || clash.Unit != striker.Unit || clash.Target != a.Target {
						continue
					}
					rebels := s.Battle.ByRebels()
					exact := a.OurLosses[0] == a.OurLosses[1] && a.TheirLosses[0] == a.TheirLosses[1] && a.Odds == clash.Odds
					compared[rebels]++
					if !a.OurLosses.Holds(clash.Losses[0]) || !a.TheirLosses.Holds(clash.Losses[1]) || !rebels && !exact {
						t.Fatalf("seed %d: %+v was previewed as %+v", seed, clash, a)
					}
				}
				previewed = nil
			}
		})
	}
	if compared[true] < 10 || compared[false] < 100 {
		t.Errorf("only %d attacks on rebels and %d on others were compared", compared[true], compared[false])
	}
}

func TestTheHarvestIsWithinItsForecast(t *testing.T) {
	t.Parallel()
	compared, deserted := 0, 0
	for seed := range uint64(100) {
		playRandomGame(mt.Varied(seed), 30, func(s *testGame, p realm.Prompt) {
			if p.Kind != realm.AskOrder || s.Holdings(p.Lord).Len() > 1 { // a granted fief can change the lord's charm
				return
			}
			want, fork, done := view.ForecastHarvest(&s.Game, p.Fief, false), s.fork(seed), false
			fork.onEvent = func(event realm.Event) {
				switch e := event.(type) {
				case realm.Struck, realm.Raided, realm.Unrest, realm.Vacated, realm.AuctionPaid:
					done = true
				case realm.Harvested:
					if done || e.Fief != p.Fief {
						return
					}
					done, compared, deserted = true, compared+1, deserted+min(1, e.Deserted)
					if !want.Gold.Holds(e.Gold) || !want.Rice.Holds(e.Rice) || !want.Deserted.Holds(e.Deserted) || e.Deserted == 0 && e.Upkeep != want.Upkeep {
						t.Fatalf("seed %d: %+v was forecast as %+v", seed, e, want)
					}
				}
			}
			for !done {
				fork.Turnover()
			}
		})
	}
	if compared < 300 || deserted < 10 {
		t.Errorf("only %d harvests were compared, %d with desertion", compared, deserted)
	}
}
