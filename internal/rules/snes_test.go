package rules

import (
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/realm"
)

// Source of truth: chapter 11, "standing" and "snes". The figures are worked from it by hand.

func TestOneResolverMakesWatchingChangeNothing(t *testing.T) {
	play := func(ruleSet string, seed uint64, watch bool) (realm.State, realm.Dice) {
		g := baseGame(t, "17", ruleSet)
		campaign(g, &builtin(t, "17").Base, realm.NewDice(seed), Choices{Difficulty: 2, Watch: watch}, 10)
		g.Watch = false
		return g.State, g.Dice
	}
	for seed := range uint64(10) {
		watched, dice := play("nes", seed, true)
		for _, watch := range []bool{false, true} {
			if state, after := play("nes+snes.one-resolver", seed, watch); state != watched || after != dice {
				t.Errorf("seed %d, watch %t: the game is not that of nes with watch on", seed, watch)
			}
		}
		if unwatched, _ := play("nes", seed, false); unwatched == watched {
			t.Errorf("seed %d: watching changed nothing under nes", seed)
		}
	}
}

func TestOneResolverShowsBattlesOnlyWhenWatched(t *testing.T) {
	for watch, want := range map[bool]realm.Set{false: realm.SetOf(noto, kaga), true: realm.Everyone} {
		g := newTestGame(t, "snes")
		g.Dice, g.Watch = realm.NewDice(1), watch
		var audience realm.Set
		g.Sink = sinkFunc(func(event realm.Event, told realm.Set) {
			if _, opened := event.(realm.BattleOpened); opened {
				audience = told
			}
		})
		g.launch(noto, Plan{Target: kaga, Army: realm.Stores{Men: 30, Gold: 30, Rice: 30}})
		g.FightOnField(g.takePendingBattle())
		expect(t, "audience", audience, want)
	}
}

// rivals stages Echigo, with 100 men and no capital, among its three neighbours, all equal in battle.edge.
func rivals(t *testing.T, ruleSet string, musashiMen, kagaMen, shinanoMen int) *Game {
	g := newTestGame(t, ruleSet)
	for i, men := range map[int]int{echigo: 100, musashi: musashiMen, kaga: kagaMen, shinano: shinanoMen} {
		g.Fiefs[i].Values = realm.Values{Men: men, Gold: 200, Rice: 200, Morale: 50, Skill: 50, Arms: 50}
		g.Lords[i].Abilities = realm.EvenAbilities(80)
	}
	g.Fiefs[echigo].Capital = false
	return g
}

var (
	coinYes = roll{"attack.coin", 2, 1}
	// marching is steps 11 and 12 with no tie and the smallest army: half of Echigo's men.
	marching = []roll{{"attack.ties", 100, 0}, {"attack.ties", 100, 0}, {"attack.muster", 20, 0}}
)

func expectTarget(t *testing.T, g *Game, want int, rolls ...roll) {
	t.Helper()
	if want != realm.None {
		rolls = slices.Concat(rolls, marching)
	}
	script(t, g, rolls...)
	plan, decided := g.PlanAttack(echigo)
	expect(t, "decided", decided, want != realm.None)
	if decided {
		expect(t, "target", plan.Target, want)
		expect(t, "army", plan.Army, realm.Stores{Men: 50, Gold: 50, Rice: 50})
	}
}

func TestStanding(t *testing.T) {
	const on = "nes+snes.standing"
	// With no edge, Echigo stands at 100 * 1000 * 100 and a computer's target at men * 1400 * 100.
	t.Run("favoured against 71 men", func(t *testing.T) { expectTarget(t, rivals(t, on, 90, 71, 71), kaga, coinYes) })
	t.Run("not against 72", func(t *testing.T) { expectTarget(t, rivals(t, on, 90, 72, 72), realm.None, coinYes) })
	t.Run("an equal standing is not favoured", func(t *testing.T) {
		g := rivals(t, on, 90, 50, 90)
		g.Fiefs[echigo].Men = 70
		expectTarget(t, g, realm.None, coinYes)
	})
	t.Run("a player's 80 men look like 68", func(t *testing.T) {
		g := rivals(t, on, 90, 71, 80)
		seat(g, shinano)
		expectTarget(t, g, shinano)
	})
	t.Run("an edge of 45", func(t *testing.T) {
		g := rivals(t, on, 90, 71, 71)
		g.Lords[echigo].IQ, g.Fiefs[echigo].Skill = 81, 51
		ours, theirs := Standings(&g.State, echigo, kaga, 100, 85)
		expect(t, "standings", [2]int{ours, theirs}, [2]int{100 * 1180 * 100, 71 * 1220 * 85})
	})
	t.Run("off, a margin of 48 is not keen", func(t *testing.T) {
		expectTarget(t, rivals(t, "nes", 90, 71, 71), realm.None, roll{"attack.nerve", 6, 0}, roll{"attack.nerve", 100, 1}, coinYes)
	})
}

func TestLuckyFief(t *testing.T) {
	favoured := realm.SetOf(1, 2, 4, 7, 10, 15, 16)
	setUpRolls := func(favours bool) []roll {
		rolls := append(times(5, roll{"setup.market", 10, 0}), roll{"setup.market", 6, 0})
		for i := range 17 {
			if favours && favoured.Has(i) {
				rolls = append(rolls, roll{"setup.favour", 2, 1})
			}
			rolls = append(rolls, roll{"setup.mix", 20, 0}, roll{"setup.mix", 20, 0}, roll{"setup.koku", 20, 0})
		}
		return rolls
	}
	// At difficulty 2 the boost leaves Noto 58 men and Echigo 84.
	t.Run("on", func(t *testing.T) {
		g := baseGame(t, "17", "nes+snes.lucky-fief")
		script(t, g, append(setUpRolls(false), roll{"snes.lucky-fief", 17, noto})...)
		g.SetUp(Choices{Difficulty: 2})
		expect(t, "men", [2]int{g.Fiefs[noto].Men, g.Fiefs[echigo].Men}, [2]int{87, 84})
		expect(t, "marriages", len(g.Marriages.List()), 0)
	})
	t.Run("off", func(t *testing.T) {
		g := baseGame(t, "17", "nes")
		script(t, g, setUpRolls(true)...)
		g.SetUp(Choices{Difficulty: 2})
		expect(t, "men", [2]int{g.Fiefs[noto].Men, g.Fiefs[echigo].Men}, [2]int{58, 168})
		expect(t, "marriages", len(g.Marriages.List()), 21)
	})
}
