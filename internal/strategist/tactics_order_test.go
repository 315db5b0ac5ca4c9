package strategist

import (
	"flag"
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

var orderBattles = flag.Int("order-battles", 0, "choose the tactics to try first, from so many battles on each side")

// TestChooseFirstTactics prints firstTactics: each is the one that adds most to those before it, in wins and then in men.
func TestChooseFirstTactics(t *testing.T) {
	if *orderBattles == 0 {
		t.Skip("a tool, which -order-battles runs")
	}
	for _, side := range []realm.Side{realm.Attacker, realm.Defender} {
		scores := make([][tacticCount]float64, *orderBattles)
		for n := range scores {
			s, p := randomBattle(t, side, uint64(n))
			for i := range tacticCount {
				if r, _ := s.fight(&p, plan{tactic: &allTactics[side][i]}, realm.NewDice(uint64(n)), worstResult.worth()); r.won {
					scores[n][i] = 0.5 + float64(r.left.Men)/float64(p.Armies[0].Men+p.Armies[1].Men)
				}
			}
		}
		var chosen []int
		for range firstTactics[side] {
			best, most := 0, 0.0
			for i := range tacticCount {
				if total := cover(scores, append(slices.Clip(chosen), i)); total > most {
					best, most = i, total
				}
			}
			chosen = append(chosen, best)
		}
		t.Logf("%s: %#v", side, chosen)
	}
}

// cover returns the mean score of the best of some tactics.
func cover(scores [][tacticCount]float64, tactics []int) (mean float64) {
	for n := range scores {
		best := 0.0
		for _, i := range tactics {
			best = max(best, scores[n][i])
		}
		mean += best / float64(len(scores))
	}
	return mean
}

// randomBattle opens a battle whose sides are close enough for the tactic to matter.
func randomBattle(t *testing.T, side realm.Side, seed uint64) (*sandbox, position) {
	large, err := scenario.Builtin("50")
	if err != nil {
		t.Fatal(err)
	}
	g, dice := &rules.Game{}, realm.NewDice(^seed)
	roll := func(n int) int { return dice.Roll(n, "test") }
	target := roll(large.Land.FiefCount)
	neighbours := large.Land.Neighbours[target].List()
	source := neighbours[roll(len(neighbours))]
	fiefs := [2]int{source, target}
	g.Land = &large.Land
	g.Load(&large.Base, realm.NewDice(seed))
	g.SetUp(rules.Choices{Difficulty: 2 + roll(4), Seats: []rules.Seat{{Fief: fiefs[side], Abilities: rules.RollAbilities(&dice)}}})
	ours, theirs := &g.Fiefs[fiefs[side]], &g.Fiefs[fiefs[side.Other()]]
	if roll(4) > int(side) {
		ours.Mix = realm.Mix{15, 85}
	}
	ours.Capital, theirs.Capital = roll(2) == 0, roll(3) > 0
	if refuge := neighbours[roll(len(neighbours))]; refuge != source && roll(2) == 0 {
		g.Fiefs[refuge].Owner = g.Fiefs[target].Owner
	}
	men := [2]int{(60 + roll(120)) * 70 / g.Handicap(), 100}
	if side == realm.Defender {
		men = [2]int{100, (30 + roll(50)) * 70 / g.Handicap()}
	}
	g.Fiefs[target].Men, g.Fiefs[target].Rice = men[1], men[1]*(60+roll(140))/100
	army := realm.Stores{Men: men[0], Gold: men[0], Rice: men[0] * (55 + 45*roll(2)) / 100}
	attack := realm.Attack{Kind: realm.Invasion, Source: source, Target: target, Army: army, Led: g.Fiefs[source].Capital}

	s, p := &sandbox{}, position{}
	s.copyWorld(&g.World)
	if side == realm.Attacker {
		s.invade(&p, &g.World, attack, g.Dice)
	} else {
		p.side, s.cells = side, unplaced
		p.Open(&s.world, attack)
		if roll(5) >= 2 {
			s.cells = s.ambush(&p, &dice)
		}
	}
	return s, p
}
