package match_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
)

const echigo, settsu, owari = 1, 14, 16

var passing = realm.Answer{Prompt: realm.AskOrder, Order: realm.Pass}

func isOrder(p realm.Prompt) bool { return p.Kind == realm.AskOrder }

func against(t *testing.T, opponent string) *mt.Game {
	setup := mt.Setup("17", 3, owari, echigo)
	setup.Bots, setup.House = []string{"", opponent}, []string{"truce"}
	return mt.New(t, setup)
}

func ordersIn(g *mt.Game, fief int) (orders []realm.Answer) {
	for _, ordered := range mt.Told[realm.Ordered](g) {
		if ordered.Fief == fief {
			orders = append(orders, ordered.Answer)
		}
	}
	return orders
}

func TestAnOpponentPlaysItsSeatUnasked(t *testing.T) {
	g := against(t, bot.QuickStrategist)
	caretaker := mt.Bot(bot.Caretaker, 1)
	for range 8 {
		if g.Awaited() != 0 {
			t.Fatalf("seat %d is awaited", g.Awaited())
		}
		g.PlayUntil(caretaker, 1, mt.Never)
	}
	if !slices.ContainsFunc(ordersIn(g, echigo), func(a realm.Answer) bool { return a.Order != realm.Pass }) {
		t.Error("the opponent has given no order")
	}
	if _, err := g.Record.Replay(); err != nil {
		t.Error(err)
	}

	// One person against bots is a solo game: undo takes the opponent's answers back too.
	before := mt.JSON(g.Seat(0).View())
	g.PlayUntil(caretaker, 1, mt.Never)
	g.Keep(g.Undo(g.Record))
	if mt.JSON(g.Seat(0).View()) != before {
		t.Error("undo leads to another position")
	}

	g.PlayUntil(caretaker, 500, isOrder)
	g.Give(realm.Answer{Prompt: realm.AskOrder, Order: realm.Quit})
	if !g.Finished() {
		t.Error("the bot plays on after the last person has left")
	}
}

func TestWhatCannotBeAnOpponent(t *testing.T) {
	for _, bots := range [][]string{{"", "stratgist"}, {bot.Strategist, bot.Strategist}, {"", "", ""}} {
		setup := mt.Setup("17", 1, owari, echigo)
		setup.Bots = bots
		if _, _, err := match.New(setup); err == nil {
			t.Errorf("bots %q are taken", bots)
		}
	}
}

func TestAStandInAnswersUntilThePlayerReturns(t *testing.T) {
	g := against(t, "")
	away := g.Awaited()
	g.Keep(g.StandIn(away, true))
	for range 4 {
		if g.Awaited() == away {
			t.Fatal("the absent seat is awaited")
		}
		g.PlayUntil(mt.Bot(bot.Caretaker, 1), 1, mt.Never)
	}

	season := g.Seasons()
	g.Keep(g.StandIn(1-away, true))
	if passed := g.Seasons() - season; passed != 2 || g.Finished() {
		t.Errorf("with everyone absent, %d seasons pass; want it to stop after one whole season", passed)
	}
	g.Keep(g.StandIn(away, false))
	if g.Awaited() != away {
		t.Errorf("seat %d is awaited, not the one that has returned", g.Awaited())
	}
}

// nextFief returns the seat's fief that is asked after this one, in a game at its first prompt.
func nextFief(t *testing.T) int {
	g := mt.Rich(t)
	g.Give(passing)
	return g.Asked().Fief
}

func TestAPlanIsPlayedInItsTurn(t *testing.T) {
	g, fief := mt.Rich(t), nextFief(t)
	grow := realm.Answer{Prompt: realm.AskOrder, Order: realm.Grow, Gold: 7}
	g.Keep(g.Plan(0, fief, &grow))
	g = mt.Open(t, g.Record)
	g.Give(passing)
	if orders := ordersIn(g, fief); len(orders) != 1 || orders[0].Gold != 7 || len(g.Plans(0)) != 0 {
		t.Errorf("the fief gave %v, and %v is still planned", orders, g.Plans(0))
	}
}

func TestAPlanIsDroppedIfTheFiefHasChanged(t *testing.T) {
	fief := nextFief(t)
	for why, change := range map[string]func(*realm.Fief){
		"disturbed": func(f *realm.Fief) { f.Town-- },
		"illegal":   func(f *realm.Fief) { f.Gold = 3 },
	} {
		g := mt.Rich(t)
		g.Keep(g.Plan(0, fief, &realm.Answer{Prompt: realm.AskOrder, Order: realm.Grow, Gold: 7}))
		g = g.EditStep(func(s *realm.State) { change(&s.Fiefs[fief]) })
		g.Give(passing)
		dropped := mt.Told[match.PlanDropped](g)
		if g.Asked().Fief != fief || !slices.Equal(dropped, []match.PlanDropped{{Fief: fief, Why: why}}) {
			t.Errorf("%s: fief %d is asked, and the player is told %v", why, g.Asked().Fief, dropped)
		}
	}
}

func TestWhatCannotBePlanned(t *testing.T) {
	g, fief := mt.Rich(t), nextFief(t)
	for _, tt := range []struct {
		fief  int
		order realm.Order
		want  error
	}{
		{g.Asked().Fief, realm.Pass, match.ErrCannotPlan},
		{fief, realm.Vassals, match.ErrCannotPlan},
		{fief, realm.Quit, match.ErrCannotPlan},
		{echigo, realm.Pass, match.ErrNotYours},
		{99, realm.Pass, match.ErrNotYours},
	} {
		if _, err := g.Plan(0, tt.fief, &realm.Answer{Prompt: realm.AskOrder, Order: tt.order}); !errors.Is(err, tt.want) {
			t.Errorf("%s in fief %d: got %v, want %v", tt.order, tt.fief, err, tt.want)
		}
	}
}

func TestTheStewardRunsOnlyWhatItIsHanded(t *testing.T) {
	g := mt.Rich(t)
	g.Keep(g.SetSteward(0, match.Steward{Fiefs: []int{settsu}}))
	for range 6 {
		if p := g.Asked(); p.Fief == settsu {
			t.Fatalf("the player is asked %s in the steward's fief", p.Kind)
		}
		g.PlayUntil(mt.Bot(bot.Pass, 1), 1, mt.Never)
	}
	if len(ordersIn(g, settsu)) < 2 {
		t.Error("the steward has not given an order each season")
	}
	if _, err := g.SetSteward(0, match.Steward{Fiefs: []int{echigo}}); !errors.Is(err, match.ErrNotYours) {
		t.Errorf("handing over a rival's fief gives %v", err)
	}
}

func TestTheStewardAsksBeforeAWar(t *testing.T) {
	g := mt.Rich(t)
	g.Keep(g.SetSteward(0, match.Steward{All: true, AsksFirst: true}))
	hostile := func(a realm.Answer) bool { return a.Order == realm.War || a.Mission == realm.Assassinate }
	asked := 0
	for range 12 {
		if hostile(mt.Must(g.Advise())[0].Answer) {
			asked++
		}
		g.Keep(g.Play(match.Move{Auto: match.StewardKeepsPeace}))
	}
	if asked == 0 || slices.ContainsFunc(mt.Told[realm.Ordered](g), func(o realm.Ordered) bool { return hostile(o.Answer) }) {
		t.Errorf("he asked %d times; want him to ask, and never to strike when refused", asked)
	}
}

func TestTheStewardFinishesAWonCampaign(t *testing.T) {
	g := mt.Read(t, "../../web/e2e/positions/last-war.tenka")
	g.Keep(g.SetSteward(0, match.Steward{All: true}))
	for moves := 0; !g.Finished() && moves < 20; moves++ {
		g.Keep(g.Play(match.Move{Auto: match.StewardActs}))
	}
	if winner := g.Game().Winner(); int(winner) != g.Game().Seats[0] {
		t.Errorf("the winner is %d", winner)
	}
}

func TestStewardActsOrAsksStopsAtEveryWarAndAssassin(t *testing.T) {
	asked := map[realm.Order]bool{}
	for seed := uint64(0); len(asked) < 2; seed++ {
		if seed == 20 {
			t.Fatalf("he only asked for %v", asked)
		}
		g := mt.NewEdited(t, mt.Setup("17", seed, mt.Yamashiro), func(s *realm.State) { mt.GiveFiefs(s, mt.Yamashiro) })
		g.Keep(g.SetSteward(0, match.Steward{All: true, AsksFirst: true}))
		for answers := -1; answers != len(g.Record.Answers) && answers < 40 && !g.Finished(); {
			answers = len(g.Record.Answers)
			g.Keep(g.Play(match.Move{Auto: match.StewardActsOrAsks}))
			if answers == len(g.Record.Answers) {
				asked[mt.Must(g.Advise())[0].Answer.Order] = true
			}
		}
		for _, o := range mt.Told[realm.Ordered](g) {
			if o.Answer.Order == realm.War || o.Answer.Mission == realm.Assassinate {
				t.Fatalf("seed %d: he did not ask before %+v", seed, o.Answer)
			}
		}
	}
	if !asked[realm.War] || !asked[realm.SendNinja] {
		t.Errorf("he asked for %v", asked)
	}
}

func TestTheChronicleSaysWhoGaveAnOrder(t *testing.T) {
	g := against(t, "")
	away := g.Awaited()
	fief := g.Asked().Fief
	g.Keep(g.StandIn(away, true))
	g.Keep(g.StandIn(away, false))
	g.Give(mt.Pass)
	g.PlayUntil(mt.Bot(bot.Pass, 1), 20, func(p realm.Prompt) bool { return isOrder(p) && p.Fief == fief })
	g.Give(mt.Pass)
	g.PlayUntil(mt.Bot(bot.Pass, 1), 20, func(p realm.Prompt) bool { return isOrder(p) && p.Fief == fief })
	g.Keep(g.Play(match.Move{Auto: match.StewardKeepsPeace}))

	var by []realm.Delegate
	for _, o := range mt.Told[realm.Ordered](mt.Open(t, &mt.Must(match.Read(bytes.NewReader(g.Export("")))).Record)) {
		if o.Fief == fief {
			by = append(by, o.By)
		}
	}
	if want := []realm.Delegate{realm.ByStandIn, "", realm.BySteward}; !slices.Equal(slices.Compact(by), want) {
		t.Errorf("got %q, want %q", by, want)
	}
}

func TestEveryoneIsToldWhenWatchingIsSwitched(t *testing.T) {
	g := against(t, "")
	person := g.Game().PersonIn(g.Asked().Fief)
	for _, on := range []bool{false, true, true} {
		g.Give(realm.Answer{Prompt: realm.AskOrder, Order: realm.Watch, On: on})
	}
	public := slices.ContainsFunc(g.Record.Events, func(e match.Event) bool { return e.Kind == "watch_switched" && e.Seats == match.Public })
	if told := mt.Told[realm.WatchSwitched](g); !public || !slices.Equal(told, []realm.WatchSwitched{{Person: person, On: true}}) {
		t.Errorf("it told %v, in public: %v", told, public)
	}
}
