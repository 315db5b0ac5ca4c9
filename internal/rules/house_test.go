package rules

import (
	"slices"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/realm"
)

// Source of truth: chapter 11, its opening and "House rules".

func TestTruceLastsUntilThePlayersFirstTurnIsOver(t *testing.T) {
	start := func(house ...string) *Game {
		g := baseGame(t, "17", "nes", house...)
		g.SetUp(Choices{Difficulty: 2, Seats: []Seat{{kaga, realm.EvenAbilities(60)}, {owari, realm.EvenAbilities(60)}}})
		g.Player, g.Fiefs[kaga].Morale = passer{t}, 0
		script(t, g)
		return g
	}
	expectExposed := func(g *Game) {
		t.Helper()
		expect(t, "Noto's enemies", g.Enemies(noto), realm.SetOf(kaga))
		script(t, g, roll{"season.revolt-check", 2025, 1})
		expect(t, "revolt", g.UnrestCause(realm.Revolt, kaga), "morale")
	}
	expectExposed(start())

	g := start("truce")
	expect(t, "Noto's enemies", g.Enemies(noto), 0)
	expect(t, "the player's own enemies", g.Enemies(kaga), realm.SetOf(0, 1, 4, 5, 15))
	expect(t, "riot", g.UnrestCause(realm.Riot, kaga), "")
	expect(t, "revolt", g.UnrestCause(realm.Revolt, kaga), "")

	script(t, g, roll{"turn.merchant", 100, 0})
	g.TakeTurn(kaga)
	expectExposed(g)
	expect(t, "the other player is an enemy of Mino", g.Enemies(8).Has(owari), false)
}

func TestNoAssassinsClosesOnlyThatMission(t *testing.T) {
	for _, house := range [][]string{nil, {"no-assassins"}} {
		g := newTestGame(t, "nes", house...)
		seat(g, owari)
		for _, mission := range realm.Missions {
			want := realm.Allowed
			if house != nil && mission == realm.Assassinate {
				want = realm.HouseRule
			}
			refusal, _ := g.CheckOrder(Turn{Fief: owari}, realm.Answer{Order: realm.SendNinja, Mission: mission, To: noto, Ninja: 1})
			expect(t, string(mission), refusal.Reason, want)
		}
	}
}

// The recorded campaigns check nes against the original. This checks that no switch's rolls are drawn while it is off.
func TestASwitchDrawsItsRollsOnlyWhileOn(t *testing.T) {
	withOwnRolls := []string{"snes.lucky-fief", "pc98.lifespan", "pc98.illness", "pc98.guards"}
	for _, name := range append(realm.SwitchNames(), "nes") {
		drawn := map[string]bool{}
		for seed := range uint64(6) {
			g, dice := baseGame(t, "17", name), realm.NewDice(seed)
			g.Player = newRandomPlayer(t, g, seed)
			recorder := scriptFunc(func(n int, rule string) int {
				if strings.HasPrefix(rule, "snes.") || strings.HasPrefix(rule, "pc98.") {
					drawn[rule] = true
				}
				return dice.Roll(n, rule)
			})
			campaign(g, &builtin(t, "17").Base, realm.Dice{Script: recorder}, seatedChoices(1, echigo, shinano, owari), 8)
		}
		expect(t, name+" drew its own rolls", drawn[name], slices.Contains(withOwnRolls, name))
		delete(drawn, name)
		if len(drawn) > 0 {
			t.Errorf("%s drew the rolls of %v", name, drawn)
		}
	}
}

func TestRulesForPlayersLeaveAGameWithoutPlayersAlone(t *testing.T) {
	for seed := range uint64(5) {
		plain := baseGame(t, "50", "nes")
		varied := baseGame(t, "50", "nes+pc98.guards+pc98.regent", "truce", "open", "no-assassins")
		for _, g := range []*Game{plain, varied} {
			campaign(g, &builtin(t, "50").Base, realm.NewDice(seed), Choices{Difficulty: 3, Watch: seed%2 == 0}, 15)
		}
		if plain.State != varied.State || plain.Dice != varied.Dice {
			t.Errorf("seed %d: the games differ", seed)
		}
	}
}
