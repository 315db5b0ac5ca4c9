package rules

import (
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/realm"
)

// Source of truth: chapter 11, "pc98". The figures are worked from it by hand.
// Package battle tests what pc98.leader and pc98.regent change on the field.

func TestLifespanIsDrawnLast(t *testing.T) {
	t.Run("in set-up", func(t *testing.T) {
		g := baseGame(t, "50", "nes+pc98.lifespan")
		g.Lords[noto].Age = 66
		var drawn []roll
		g.Script = scriptFunc(func(n int, rule string) int {
			drawn = append(drawn, roll{rule, n, 1})
			return 1
		})
		g.SetUp(Choices{Difficulty: 1})
		want := append([]roll{{"setup.koku", 20, 1}}, times(53, roll{"pc98.lifespan", 21, 1})...)
		if got := drawn[len(drawn)-len(want):]; !slices.Equal(got, want) {
			t.Errorf("set-up ends with %v, want %v", got, want)
		}
		expect(t, "lifespan at 66", g.Lords[noto].Lifespan, 71)
		expect(t, "Shibata's lifespan", g.Lords[52].Lifespan, 61)
	})
	t.Run("in lord.new", func(t *testing.T) {
		g := newTestGame(t, "nes+pc98.lifespan")
		script(t, g, append(newLordRolls(), roll{"pc98.lifespan", 21, 20})...)
		g.newLord(noto)
		expect(t, "lifespan", g.Lords[noto].Lifespan, 80)
	})
}

func TestLifespanReplacesTheAgeTest(t *testing.T) {
	const on = "nes+pc98.lifespan"
	tests := []struct {
		name, rules         string
		season, age, health int
		rolls               []roll
		want                realm.Cause
	}{
		{"not reached", on, realm.Spring, 61, 80, nil, realm.Living},
		{"spared by health", on, realm.Spring, 62, 80, []roll{{"pc98.lifespan", 250, 79}}, realm.Living},
		{"not spared", on, realm.Spring, 62, 80, []roll{{"pc98.lifespan", 250, 80}}, realm.OldAge},
		{"only in spring", on, realm.Summer, 90, 80, nil, realm.Living},
		{"no health still kills", on, realm.Summer, 30, 0, nil, realm.Sickness},
		{"off, under 70", "nes", realm.Spring, 62, 80, nil, realm.Living},
		{"off, at 70", "nes", realm.Spring, 70, 80, []roll{{"season.death", 300, 39}}, realm.OldAge},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			g := newTestGame(t, tt.rules)
			for i := range g.InPlay() {
				g.Lords[i].Age, g.Lords[i].Lifespan = 30, 62
			}
			g.Season, g.Lords[noto].Age, g.Lords[noto].Health = tt.season, tt.age, tt.health
			script(t, g, tt.rolls...)
			g.deaths()
			expect(t, "fate", g.Fates[noto].Cause, tt.want)
			expect(t, "vacant", g.Fiefs[noto].Policy == realm.Vacant, tt.want != realm.Living)
		})
	}
}

func TestIllness(t *testing.T) {
	const on = "nes+pc98.illness"
	type condition struct {
		health int
		sick   bool
	}
	falls := roll{"season.illness", 400, 0}
	plague := func(g *Game) { g.plague(&g.Fiefs[noto]) }
	plagueRolls := []roll{{"season.plague", 50, 0}, {"season.plague", 50, 0}, {"season.plague", 9, 0}}
	tests := []struct {
		name, rules   string
		play          func(*Game)
		rolls         []roll
		before, after condition
	}{
		{"falling sick costs health", on, (*Game).illness, []roll{falls, {"pc98.illness", 5, 4}}, condition{60, false}, condition{55, true}},
		{"down to 0", on, (*Game).illness, []roll{falls, {"pc98.illness", 5, 4}}, condition{3, false}, condition{0, true}},
		{"but not if he was sick", on, (*Game).illness, []roll{falls}, condition{60, true}, condition{60, true}},
		{"off, it costs none", "nes", (*Game).illness, []roll{falls}, condition{60, false}, condition{60, true}},
		{"sickness lingers", on, (*Game).settleAll, []roll{{"pc98.illness", 4, 0}}, condition{60, true}, condition{60, true}},
		{"or clears", on, (*Game).settleAll, []roll{{"pc98.illness", 4, 1}}, condition{60, true}, condition{60, false}},
		{"off, it always clears", "nes", (*Game).settleAll, nil, condition{60, true}, condition{60, false}},
		{"plague fells the healthy", on, plague, plagueRolls, condition{90, false}, condition{89, true}},
		{"off, it does not", "nes", plague, plagueRolls, condition{90, false}, condition{89, false}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			g := newTestGame(t, tt.rules)
			for i := range g.InPlay() {
				g.Lords[i].Health = 100
			}
			lord := &g.Lords[noto]
			lord.Health, lord.Sick = tt.before.health, tt.before.sick
			script(t, g, tt.rolls...)
			tt.play(g)
			expect(t, "the lord", condition{lord.Health, lord.Sick}, tt.after)
		})
	}
}

func TestGrudge(t *testing.T) {
	// Musashi is the weakest enemy. Kaga and Shinano belong to the hated lord.
	feud := func(t *testing.T, ruleSet string) *Game {
		g := rivals(t, ruleSet, 10, 30, 20)
		annex(g, shinano, kaga, realm.Computer)
		g.Lords[echigo].Grudge = kaga
		return g
	}
	nerve, prey := roll{"attack.nerve", 6, 0}, times(6, roll{"attack.prey", 100, 0})
	t.Run("his weakest fief", func(t *testing.T) { expectTarget(t, feud(t, "nes+pc98.grudge"), shinano, nerve, coinYes) })
	t.Run("off, the weakest of all", func(t *testing.T) { expectTarget(t, feud(t, "nes"), musashi, nerve, coinYes) })
	t.Run("no pounce changes it", func(t *testing.T) {
		g := feud(t, "nes+pc98.grudge")
		seat(g, musashi)
		expectTarget(t, g, shinano, slices.Concat(prey, []roll{nerve, coinYes})...)
	})
	t.Run("a grudge against no enemy changes nothing", func(t *testing.T) {
		g := feud(t, "nes+pc98.grudge")
		g.Lords[echigo].Grudge = owari
		expectTarget(t, g, musashi, nerve, coinYes)
	})
}

func TestLeaderOffscreen(t *testing.T) {
	// The attacker has 2*40 + 100 + 50, and 5 for drive. The defender, not led, has 2*100 + 100 + 50.
	for ruleSet, want := range map[string]struct {
		power  int
		winner realm.Side
	}{"nes": {275, realm.Defender}, "nes+pc98.leader": {465, realm.Attacker}} {
		g := rivals(t, ruleSet, 0, 0, 0)
		g.Lords[kaga].Luck = 19 // so that no roll is drawn for an escape
		attack := realm.Attack{Kind: realm.Invasion, Source: kaga, Target: echigo, Army: realm.Stores{Men: 40}, Led: true}
		powers := g.Powers(&attack)
		expect(t, ruleSet+" powers", [2]int{powers[0].Total, powers[1].Total}, [2]int{want.power, 350})
		expect(t, ruleSet+" winner", g.FightOffscreen(attack).Winner, want.winner)
	}
}

func TestKagaNeverRiots(t *testing.T) {
	for ruleSet, exempt := range map[string]int{"nes": noto, "nes+pc98.kaga": kaga} {
		for _, i := range []int{noto, kaga} {
			g := newTestGame(t, ruleSet)
			g.Fiefs[noto].Owner, g.Fiefs[kaga].Owner = kaga, noto // Honganji holds Noto
			g.Fiefs[i].Loyalty = 0
			rolls, want := []roll{{"season.riot-check", 2025, 1}}, ""
			if i != exempt {
				rolls, want = append(rolls, roll{"season.riot-check", 4, 0}), "loyalty"
			}
			script(t, g, rolls...)
			expect(t, ruleSet+" grievance", g.UnrestCause(realm.Riot, i), want)
		}
	}
}

func TestGuards(t *testing.T) {
	const on, rule = "nes+pc98.guards", "order.assassinate"
	stopped, spared := roll{"pc98.guards", 49, 30}, roll{"pc98.guards", 4, 0}
	wounds := []roll{{"pc98.guards", 4, 1}, {"pc98.guards", 5, 4}}
	kills := []roll{{rule, 20, 0}, {rule, 20, 0}, {rule, 10, 9}, {rule, 60, 0}}
	tests := []struct {
		name, rules string
		arrange     func(g *Game)
		rolls       []roll
		want        realm.Result
		health      int
	}{
		{"past the guards", on, func(*Game) {}, append([]roll{{"pc98.guards", 49, 29}}, kills...), realm.Killed, 0},
		{"stopped", on, func(*Game) {}, []roll{stopped, spared}, realm.Failed, 60},
		{"stopped, with a wound", on, func(*Game) {}, append([]roll{stopped}, wounds...), realm.Failed, 55},
		{"the wound stops at 1", on, func(g *Game) { g.Lords[noto].Health = 3 }, append([]roll{stopped}, wounds...), realm.Failed, 1},
		{"a failure by luck wounds too", on, func(g *Game) { g.Lords[noto].Luck = 141 }, wounds, realm.Failed, 55},
		{"a player is not wounded", on, func(g *Game) { seat(g, noto) }, []roll{stopped}, realm.Failed, 60},
		{"off, there are no guards", "nes", func(*Game) {}, kills, realm.Killed, 0},
		{"off, nor a wound", "nes", func(g *Game) { g.Lords[noto].Luck = 141 }, nil, realm.Failed, 60},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			g := newTestGame(t, tt.rules)
			seat(g, owari)
			g.Lords[noto].Health = 60
			tt.arrange(g)
			script(t, g, tt.rolls...)
			order := realm.Answer{Order: realm.SendNinja, Mission: realm.Assassinate, To: noto, Ninja: 3}
			expect(t, "result", g.CarryOut(Turn{Fief: owari}, order), tt.want)
			expect(t, "health", g.Lords[noto].Health, tt.health)
		})
	}
}

func TestRegent(t *testing.T) {
	const on = "nes+pc98.regent"
	merchant, tax, give := roll{"turn.merchant", 100, 0}, roll{"computer.tax", 30, 5}, roll{"computer.give", 2, 1}
	tests := []struct {
		name, rules       string
		fief              int
		rolls             []roll
		tax, rest, health int
	}{
		{"the capital plays balanced", on, noto, []roll{merchant, {"computer.balanced", 10, 0}, {"computer.balanced", 10, 0}, tax, give}, 40, 2, 99},
		{"a granted fief plays its policy", on, kaga, []roll{merchant, tax, give}, 40, 3, 95},
		{"off, the capital only rests", "nes", noto, []roll{merchant}, 20, 2, 99},
		{"off, a granted fief is idle", "nes", kaga, []roll{merchant}, 20, 3, 95},
		{"a computer lord who inherited rest stays idle", on, owari, []roll{merchant}, 20, 3, 95},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			g := newTestGame(t, tt.rules)
			seat(g, noto)
			annex(g, kaga, noto, realm.Farming)
			g.Lords[noto].Rest, g.Lords[owari].Rest = 3, 3
			script(t, g, tt.rolls...)
			g.TakeTurn(tt.fief)
			lord := &g.Lords[noto]
			expect(t, "tax, rest and health", [3]int{g.Fiefs[tt.fief].Tax, lord.Rest, lord.Health}, [3]int{tt.tax, tt.rest, tt.health})
		})
	}
	t.Run("he draws no roll to lead, even from a capital of another's number", func(t *testing.T) {
		g := rivals(t, on, 10, 30, 20)
		seat(g, noto)
		annex(g, echigo, noto, realm.Direct)
		g.Fiefs[noto].Capital, g.Fiefs[echigo].Capital, g.Lords[noto].Rest = false, true, 3
		expectTarget(t, g, musashi, roll{"attack.nerve", 6, 0}, coinYes)
	})
}
