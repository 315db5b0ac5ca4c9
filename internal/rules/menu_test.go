package rules

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tenka/tenka/internal/realm"
)

// Source of truth: the checks of chapter 4, worked by hand for Owari in the base state.
func TestMenuOfOwari(t *testing.T) {
	g := newTestGame(t, "nes")
	seat(g, owari)
	closed := map[realm.Order]realm.Reason{
		realm.Move: realm.NoTargets, realm.Send: realm.NoTargets, realm.Vassals: realm.NoTargets, realm.Grant: realm.NoTargets,
		realm.Repay: realm.NoDebt,
	}
	most := map[realm.Order]int{
		realm.Tax: 100, realm.Dam: 62, realm.Grow: 62, realm.Build: 62, realm.Loan: 38, realm.Sell: 80,
		realm.Buy: 31, realm.BuyArms: 20, realm.Hire: 20, realm.Assign: 21, realm.Rest: 10,
	}
	var listed []realm.Order
	for _, option := range g.Menu(Turn{Fief: owari, Merchant: true}) {
		listed = append(listed, option.Order)
		expect(t, string(option.Order)+" closed", option.Closed, closed[option.Order])
		if want, has := most[option.Order]; has {
			expect(t, string(option.Order)+" most", option.Amounts[0].Range[1], want)
		}
	}
	listed = slices.Compact(listed)
	if !slices.Equal(listed, realm.Orders) {
		t.Errorf("the menu lists %v, want %v", listed, realm.Orders)
	}
}

func TestMenuAgreesWithTheChecks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, _ := drawGame(t)
		for range rapid.IntRange(1, 16).Draw(t, "seasons") {
			g.PlaySeason()
		}
		for i := range g.InPlay() {
			if f := &g.Fiefs[i]; f.Policy == realm.Direct {
				g.Settle(f)
				m := menuCheck{t, g, Turn{Fief: i, Merchant: i%3 != 0}}
				for _, option := range g.Menu(m.turn) {
					m.option(option)
				}
			}
		}
	})
}

type menuCheck struct {
	t    testingT
	game *Game
	turn Turn
}

func (m menuCheck) expect(a realm.Answer, legal bool) {
	legal = legal && !changesNothing(&m.game.Fiefs[m.turn.Fief], a)
	if refusal, _ := m.game.CheckOrder(m.turn, a); legal != (refusal.Reason == realm.Allowed) {
		m.t.Fatalf("the menu has %+v as legal: %t, but the check gives %+v", a, legal, refusal)
	}
}

func (m menuCheck) option(option Option) {
	a := option.Answer()
	a.Mix = realm.Mix{97, 1, 1, 1, 0}
	if !a.NamesFief() {
		m.amounts(a, option.Amounts, option.Closed == realm.Allowed)
		return
	}
	anyOpen := false
	for a.To = realm.None; a.To <= m.game.Land.FiefCount; a.To++ {
		i := slices.IndexFunc(option.Targets, func(target Target) bool { return target.To == a.To })
		if i < 0 || option.Targets[i].Closed != realm.Allowed {
			m.amounts(a, nil, false)
			continue
		}
		anyOpen = true
		led := m.amounts(a, option.Targets[i].Amounts, true)
		led.Lead = true
		m.expect(led, option.LeadClosed == realm.Allowed)
	}
	if anyOpen != (option.Closed == realm.Allowed) {
		m.t.Fatalf("%+v is closed unlike its targets", option)
	}
}

// amounts tries each amount at and beyond both its ends, and returns the answer with the most of each.
func (m menuCheck) amounts(a realm.Answer, amounts []Amount, open bool) realm.Answer {
	if !open {
		a.Men, a.Arms, a.Ninja, a.Rate, a.Seasons = 1, 1, 1, 1, 1
		for _, goods := range [][2]int{{1, 0}, {0, 1}} {
			a.Gold, a.Rice = goods[0], goods[1]
			if a.Order != realm.Give || a.InRice == (a.Rice > 0) {
				m.expect(a, false)
			}
		}
		return a
	}
	for _, amount := range amounts {
		SetAmount(&a, amount.Field, amount.Range[1])
	}
	m.expect(a, true)
	for _, amount := range amounts {
		least, most := amount.Range[0], amount.Range[1]
		for _, n := range []int{least - 1, least, most, most + 1} {
			trial := a
			SetAmount(&trial, amount.Field, n)
			switch {
			case amount.Field == "rifles":
				trial.Mix = realm.Mix{100 - n, 0, n}
			case a.Order == realm.War && amount.Field == "men":
				trial.Rice = 1 // rice is at most the men
			}
			m.expect(trial, amount.Range.Holds(n))
		}
	}
	return a
}
