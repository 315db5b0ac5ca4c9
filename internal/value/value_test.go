package value_test

import (
	"math"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/value"
)

// Source of truth: the logistic function, by math.Exp.
func TestTheOutputIsTheLogarithmOfTheOdds(t *testing.T) {
	for x := -8; x <= 8; x++ {
		network := value.Network{Bias: int64(x) * value.WeightScale}
		if got, want := network.Chance(&value.Features{}), 1/(1+math.Exp(-float64(x))); math.Abs(got-want) > 1e-4 {
			t.Errorf("an output of %d is a chance of %v, want %v", x, got, want)
		}
	}
}

// Source of truth: the strategist's rates for Echigo (package winrate). It won 12 of 12 games at difficulty 1, and none at 5, which allows up to 25%.
func TestTheChanceFallsWithTheDifficultyAndTheArmy(t *testing.T) {
	chance := func(difficulty int, change func(*realm.World)) float64 {
		setup := mt.Setup("17", 1, mt.Echigo)
		setup.Difficulty, setup.House = difficulty, []string{"truce"}
		g := mt.New(t, setup)
		w := realm.World{State: g.StepStart(), Land: g.Game().Land, Rules: g.Game().Rules}
		change(&w)
		return value.Chance(&w, 0)
	}
	asItIs := func(*realm.World) {}
	easy, middling, hard := chance(1, asItIs), chance(3, asItIs), chance(5, asItIs)
	if easy < 0.7 || middling > easy || hard > min(middling, 0.25) {
		t.Errorf("the chances at difficulties 1, 3 and 5 are %v, %v and %v", easy, middling, hard)
	}
	if unarmed := chance(3, func(w *realm.World) { w.Fiefs[mt.Echigo].Men = 0 }); unarmed > middling-0.1 {
		t.Errorf("the chance is %v with an army, and %v with none", middling, unarmed)
	}
	if out := chance(1, func(w *realm.World) { w.SeatsOut.Add(0) }); out != 0 {
		t.Errorf("a seat that is out has a chance of %v", out)
	}
}
