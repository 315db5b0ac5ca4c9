package match_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
)

// Of the 32 fiefs of late-50, these have a foreign neighbour.
const lateHida, lateKiso, lateKaga, lateMikawa = 17, 18, 20, 23

func lateGame(t *testing.T, steward match.Steward) *mt.Game {
	t.Helper()
	g := mt.Read(t, "../../web/e2e/positions/late-50.tenka")
	g.Keep(g.SetSteward(0, steward))
	return g
}

// passSeasons passes wherever the player is asked for an order. The steward answers the rest.
func passSeasons(g *mt.Game, seasons int) {
	for end := g.Seasons() + seasons; g.Seasons() < end && !g.Finished(); {
		if p := g.Asked(); p.Kind == realm.AskOrder && !g.StewardRuns(0, p.Fief) {
			g.Give(mt.Pass)
		} else {
			g.Keep(g.Play(match.Move{Auto: match.StewardKeepsPeace}))
		}
	}
}

// heartland returns a game at the first order of its capital, Yamashiro. The player also has Settsu, Yamato, Iga and the given fiefs.
func heartland(t *testing.T, more ...int) *mt.Game {
	t.Helper()
	return mt.FirstSeed(t, func(seed uint64) (*mt.Game, bool) {
		setup := mt.Setup("17", seed, mt.Yamashiro)
		setup.House = []string{"truce"}
		g := mt.NewEdited(t, setup, func(s *realm.State) { mt.GiveFiefs(s, append(more, mt.Yamashiro, mt.Settsu, mt.Yamato, mt.Iga)...) })
		return g, g.Asked().Kind == realm.AskOrder && g.Asked().Fief == mt.Yamashiro && g.Game().Turn == 0
	})
}

func TestTheInteriorIsRunInPeaceAndSuppliesTheFront(t *testing.T) {
	t.Parallel()
	g := lateGame(t, match.Steward{Interior: true, AsksFirst: true})
	earlier, canMarch := len(mt.Told[realm.Ordered](g)), 0
	g.Keep(g.Play(match.Move{Auto: match.StewardActs}))
	var asked []int
	for g.Game().Season == realm.Spring {
		asked = append(asked, g.Asked().Fief)
		f := &g.Game().Fiefs[g.Asked().Fief]
		canMarch += realm.Bit(g.Game().MaxArmy(f) >= 80)
		g.Give(mt.Pass)
	}
	if slices.Sort(asked); !slices.Equal(asked, []int{lateHida, lateKiso, lateKaga, lateMikawa}) {
		t.Errorf("the player is asked in %v", asked)
	}
	for _, o := range mt.Told[realm.Ordered](g)[earlier:] {
		if byHim := o.By == realm.BySteward; byHim == slices.Contains(asked, o.Fief) || o.Answer.Lead || o.Answer.Order == realm.SendNinja {
			t.Errorf("fief %d orders %+v, by %q", o.Fief, o.Answer, o.By)
		}
	}
	// None of them began the season with more than 12 gold, which is what 12 men take to war.
	if canMarch < 3 {
		t.Errorf("only %d of the four frontier fiefs can send 80 men to war in their turn", canMarch)
	}
}

func TestTheInteriorFollowsTheFront(t *testing.T) {
	g := heartland(t, mt.Ise)
	g.Keep(g.SetSteward(0, match.Steward{Interior: true, Kept: []int{mt.Settsu}}))
	runs := func() (fiefs []int) {
		return slices.DeleteFunc(g.Game().Land.AllFiefs().List(), func(fief int) bool { return !g.StewardRuns(0, fief) })
	}
	if got := runs(); !slices.Equal(got, []int{mt.Yamato}) {
		t.Errorf("at first he runs %v", got)
	}
	g = g.EditStep(func(s *realm.State) { mt.GiveFiefs(s, mt.Omi) })
	if got := runs(); !slices.Equal(got, []int{mt.Yamato, mt.Iga, mt.Yamashiro}) {
		t.Errorf("with Omi won, he runs %v", got)
	}
	g = g.EditStep(func(s *realm.State) { s.Fiefs[mt.Ise].Owner, s.Fiefs[mt.Ise].Policy = mt.Owari, realm.Computer })
	if got := runs(); !slices.Equal(got, []int{mt.Yamashiro}) {
		t.Errorf("with Ise lost, he runs %v", got)
	}
}

func TestAnOfferToAnInteriorCapitalIsThePlayers(t *testing.T) {
	t.Parallel()
	mt.FirstSeed(t, func(seed uint64) (*mt.Game, bool) {
		g := mt.NewEdited(t, mt.Setup("17", seed, mt.Settsu), func(s *realm.State) { mt.GiveFiefs(s, mt.Settsu, mt.Yamashiro, mt.Yamato) })
		g.Keep(g.SetSteward(0, match.Steward{Interior: true}))
		for n := 0; n < 12 && g.Asked().Kind == realm.AskOrder; n++ {
			g.Give(mt.Pass)
		}
		p := g.Asked()
		return g, (p.Kind == realm.AskMarriage || p.Kind == realm.AskBid) && g.StewardRuns(0, p.Fief)
	})
}

func TestARallyBringsMenAndWhatTheyNeed(t *testing.T) {
	t.Parallel()
	g := lateGame(t, match.Steward{Interior: true, Rally: new(lateHida)})
	harvests, held := len(mt.Told[realm.Harvested](g)), g.Game().Holdings(g.Asked().Lord)
	passSeasons(g, 4)
	// It had 166 men and 10 gold. A war takes 1 gold a man, and up to 1 rice.
	if f := g.Game().Fiefs[lateHida]; f.Men < f.Koku*9/10 || f.Gold < f.Men || f.Rice < f.Men {
		t.Errorf("after a year Hida has %+v", f.Values)
	}
	for _, harvest := range mt.Told[realm.Harvested](g)[harvests:] {
		if harvest.Deserted > 0 {
			t.Errorf("%d men desert fief %d", harvest.Deserted, harvest.Fief)
		}
	}
	if lost := held &^ g.Game().Holdings(g.Asked().Lord); lost != 0 {
		t.Errorf("the fiefs %v are lost", lost.List())
	}
}

func TestARallyLeavesTheFrontierItsGarrisons(t *testing.T) {
	t.Parallel()
	moved := 0
	for seed := range uint64(6) {
		setup := mt.Setup("17", seed, mt.Yamashiro)
		setup.House = []string{"truce", "open"}
		g := mt.NewEdited(t, setup, func(s *realm.State) { mt.GiveFiefs(s, mt.Yamashiro, mt.Iga, mt.Omi, mt.Ise) })
		g.Keep(g.SetSteward(0, match.Steward{Fiefs: []int{}, Rally: new(mt.Omi)}))
		for n := 0; n < 12 && g.Asked().Kind == realm.AskOrder; n++ {
			order, found := g.RallyOrder()
			if !found {
				g.Give(mt.Pass)
				continue
			}
			from := g.Game().Fiefs[g.Asked().Fief]
			for enemy := range g.Game().Enemies(g.Asked().Fief).All() {
				if theirs := g.Game().Fiefs[enemy].Men; order.Men > 0 && from.Men-order.Men <= theirs || order.Rice >= from.Rice {
					t.Errorf("seed %d: %+v leaves %+v beside %d men", seed, order, from.Values, theirs)
				}
			}
			moved += order.Men
			fief := g.Asked().Fief
			g.Keep(g.Play(match.Move{Auto: match.JoinRally}))
			if got := lastOrderIn(g, fief); mt.JSON(got) != mt.JSON(order) {
				t.Errorf("seed %d: %+v was shown, and %+v given", seed, order, got)
			}
		}
	}
	if moved < 1000 {
		t.Errorf("only %d men were moved", moved)
	}
}

func TestMenMarchRoundAFiefThatThePlayerRuns(t *testing.T) {
	// From Yamashiro to Ise, the way is by Yamato, Iga or Omi.
	for _, way := range []int{mt.Yamato, mt.Iga, mt.Omi} {
		g := heartland(t, mt.Ise, mt.Omi)
		g.Keep(g.SetSteward(0, match.Steward{Fiefs: []int{way}, Rally: new(mt.Ise)}))
		if order, _ := g.RallyOrder(); order.Order != realm.Move || order.To != way {
			t.Errorf("with the steward in fief %d, the order is %+v", way, order)
		}
	}
}

func TestTheRallyPointAdvancesWithTheFrontAndUndoBringsItBack(t *testing.T) {
	g := heartland(t)
	g.Keep(g.SetSteward(0, match.Steward{Rally: new(mt.Yamashiro)}))
	g.Give(mt.Invade(&g.Game().Fiefs[mt.Yamashiro], mt.Omi))
	g.Keep(g.Play(match.Move{Auto: match.FinishBattle}))
	g = mt.Open(t, &mt.Must(match.Read(bytes.NewReader(g.Export("rally")))).Record)
	if got := mt.JSON(g.Steward(0)); got != `{"fiefs":[],"rally":10}` {
		t.Errorf("after Omi is taken, the steward has %s", got)
	}
	g.Keep(g.Undo(g.Record))
	if got := mt.JSON(g.Steward(0)); got != `{"fiefs":[],"rally":13}` {
		t.Errorf("after undo, the steward has %s", got)
	}
}

func TestAStandingOrderKeepsAnInteriorFief(t *testing.T) {
	g := heartland(t)
	for g.Asked().Fief != mt.Settsu {
		g.Give(mt.Pass)
	}
	g.Keep(g.SetSteward(0, match.Steward{Interior: true}))
	g.Keep(g.Play(match.Move{Answer: realm.Answer{Prompt: realm.AskOrder, Order: realm.Train}, Standing: true}))
	if got := mt.JSON(g.Head().Stewards); got != `{"0":{"fiefs":[],"interior":true,"kept":[14]}}` || g.StewardRuns(0, mt.Settsu) {
		t.Errorf("the stewards are stored as %s", got)
	}
	if g.Keep(g.Undo(g.Record)); !g.StewardRuns(0, mt.Settsu) {
		t.Error("undo does not give Settsu back to the steward")
	}
}

func TestARallyNeedsAFiefOfOnesOwn(t *testing.T) {
	g := heartland(t)
	for _, steward := range []match.Steward{{Rally: new(mt.Omi)}, {Rally: new(-1)}, {Rally: new(64 + mt.Iga)}, {Kept: []int{mt.Omi}}} {
		if _, err := g.SetSteward(0, steward); !errors.Is(err, match.ErrNotYours) {
			t.Errorf("%s gives %v", mt.JSON(steward), err)
		}
	}
	if _, err := g.Play(match.Move{Auto: match.JoinRally}); !errors.As(err, &match.RefusedError{}) {
		t.Errorf("joining no rally gives %v", err)
	}
}
