package strategist_test

import (
	"testing"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/view"
)

// Source of truth: the same invasions, fought by the same search from the cells of tactics.deploy-defender.
func TestItsLineUpHoldsMoreFiefsThanTheCastleDoes(t *testing.T) {
	t.Parallel()
	const invasions = 34
	var held [2]int
	for n := range invasions {
		for usesCastle := range held {
			target := n % small.Land.FiefCount
			tg := newTestGame(t, small, realm.RuleSet{Open: true}, 2, uint64(n), target)
			tg.decide = func(seat view.Seat, p realm.Prompt) realm.Answer {
				if p.Kind == realm.AskUnit {
					return strategist.Decide(seat, p, tg.options)
				}
				if dice := realm.NewDice(1); usesCastle == 1 {
					return tg.Battle.Advise(p, &dice)
				}
				return strategist.Decide(seat, p, strategist.Options{})
			}
			tg.Fiefs[target].Men, tg.Fiefs[target].Rice = 50, 60
			attack := realm.Attack{
				Kind: realm.Invasion, Source: small.Land.Neighbours[target].First(), Target: target, Army: realm.Stores{Men: 95, Gold: 95, Rice: 95},
			}
			held[usesCastle] += realm.Bit(tg.Battle.Fight(&tg.World, attack).Winner == realm.Defender)
		}
	}
	t.Logf("of %d fiefs it held %d, and %d from the castle", invasions, held[0], held[1])
	if held[0] < held[1]+invasions/10 {
		t.Error("want a tenth of the fiefs more")
	}
}

// A player may follow the advice for one unit and not for the next, or stand where the adviser meant another unit to.
func TestItDeploysLegallyBesideUnitsThatAPlayerPlaced(t *testing.T) {
	t.Parallel()
	for seed := range uint64(40) {
		tg := newTestGame(t, small, realm.RuleSet{Open: true}, 2, seed, mino)
		dice, advised := realm.NewDice(seed), 0
		tg.decide = func(seat view.Seat, p realm.Prompt) realm.Answer {
			if p.Kind != realm.AskDeploy {
				return tg.Battle.Advise(p, &dice)
			}
			advice := strategist.Advise(seat, p, tg.options)
			for _, a := range advice {
				advised++
				if refusal := tg.Battle.CheckAnswer(&p, &a.Answer); refusal.Reason != realm.Allowed {
					t.Fatalf("seed %d, unit %d: %+v is refused as %s", seed, p.Unit, a, refusal.Reason)
				}
			}
			if cells := tg.Battle.LegalCells(p.Side).List(); dice.Roll(2, "test") == 0 {
				return realm.Answer{Prompt: p.Kind, Cell: cells[dice.Roll(len(cells), "test")]}
			}
			return advice[len(advice)-1].Answer
		}
		tg.Battle.Fight(&tg.World, realm.Attack{Kind: realm.Invasion, Source: owari, Target: mino, Army: realm.Stores{Men: 70, Gold: 70, Rice: 70}})
		if advised < 5 {
			t.Fatalf("seed %d: %d cells were advised for five units", seed, advised)
		}
	}
}
