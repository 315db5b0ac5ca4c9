package rules

import (
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/realm"
)

// Source of truth: chapter 7, "The fall of a lord" and lord.new. No recorded case reaches an empty pool.

func TestRetireFillsThePoolButHonnojisLordsDrainIt(t *testing.T) {
	tests := []struct {
		name       string
		pool, want []uint8
		lord       int
	}{
		{"an ordinary lord is added last", []uint8{7}, []uint8{7, 49}, 49},
		{"Akechi removes the last entry", []uint8{7, 9}, []uint8{7}, 50},
		{"nothing is removed from an empty pool", nil, nil, 52},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			g := baseGame(t, "50", "nes")
			script(t, g)
			g.PoolSize = copy(g.Pool[:], tt.pool)
			g.Lords[4].Grudge, g.Lords[5].Grudge = tt.lord, 6
			g.retire(tt.lord)
			if got := g.Pool[:g.PoolSize]; !slices.Equal(got, tt.want) {
				t.Errorf("pool = %v, want %v", got, tt.want)
			}
			expect(t, "the grudge against him", g.Lords[4].Grudge, realm.None)
			expect(t, "a grudge against another", g.Lords[5].Grudge, 6)
		})
	}
}

// newLordRolls make him 25, and halve every ability and value.
func newLordRolls() []roll {
	return slices.Concat([]roll{{"lord.new", 20, 5}}, times(16, roll{"lord.new", 20, 0}), []roll{{"lord.new", 31, 0}})
}

func TestNewLordFromAnEmptyPool(t *testing.T) {
	tests := []struct {
		name    string
		arrange func(g *Game)
		want    int
	}{
		{"the fief itself does not count", func(*Game) {}, 8},
		{"the lowest lord without land", func(g *Game) {
			annex(g, 5, noto, realm.Computer)
			annex(g, 6, noto, realm.Computer)
		}, 5},
		{"vacant fiefs do not count", func(g *Game) { g.vacate(4) }, 4},
		{"a lord with another fief is passed over", func(g *Game) {
			annex(g, 12, 8, realm.Computer)
			g.Fiefs[8].Capital, g.Fiefs[12].Capital = false, true
		}, 12},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			g := newTestGame(t, "nes")
			tt.arrange(g)
			g.Lords[tt.want].Abilities = realm.Abilities{Health: 100, Drive: 80, Luck: 60, Charm: 58, IQ: 0}
			f := &g.Fiefs[8]
			f.Values = realm.Values{Gold: 100, Town: 18, Rice: 20, Output: 60, Dams: 80, Loyalty: 40, Wealth: 40, Men: 50, Morale: 10, Skill: 30, Arms: 98}
			script(t, g, newLordRolls()...)
			g.newLord(8)

			expect(t, "owner", f.Owner, tt.want)
			expect(t, "capital", g.CapitalOf(tt.want), 8)
			expect(t, "pool size", g.PoolSize, 0)
			expect(t, "age", g.LordOf(f).Age, 25)
			expect(t, "abilities", g.LordOf(f).Abilities, realm.Abilities{Health: 50, Drive: 40, Luck: 30, Charm: 59, IQ: 30})
			expect(t, "values", f.Values, realm.Values{
				Gold: 50, Debt: 10, Town: 19, Rice: 10, Output: 30, Dams: 40, Loyalty: 70, Wealth: 20, Men: 25, Morale: 65, Skill: 15, Arms: 99,
			})
		})
	}
}

// Source of truth: season.illness, "A player whose lord is now sick is told".
func TestOnlyPlayersStillInTheGameHearOfIllness(t *testing.T) {
	g := newTestGame(t, "nes")
	for i := range g.InPlay() {
		g.Lords[i].Health, g.Lords[i].Sick = 100, true
	}
	seat(g, noto)
	seat(g, owari)
	g.loseSeat(noto)
	var told realm.Set
	g.Sink = sinkFunc(func(_ realm.Event, lords realm.Set) { told |= lords })
	g.illness()
	expect(t, "the lords told", told, realm.SetOf(owari))
}
