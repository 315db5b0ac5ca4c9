package value_test

import (
	"math"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/value"
	"github.com/tenka/tenka/internal/winrate"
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

// opening returns an ordinary game of the 17 fiefs at its first prompt.
func opening(t *testing.T, fief, difficulty int, seed uint64) *realm.World {
	setup := mt.Setup("17", seed, fief)
	setup.Difficulty, setup.House, setup.Seats[0].Abilities = difficulty, []string{"truce"}, realm.EvenAbilities(90)
	g := mt.New(t, setup)
	return &realm.World{State: g.StepStart(), Land: g.Game().Land, Rules: g.Game().Rules}
}

// Source of truth: the strategist's rates (package winrate). Each difficulty has 204 games, which allows about 7 points.
func TestTheOpeningChancesAreTheStrategistsRates(t *testing.T) {
	var games, wins, forecast [6]float64
	for _, rate := range mt.Must(winrate.Known("17")) {
		games[rate.Difficulty] += float64(rate.Games)
		wins[rate.Difficulty] += float64(rate.Wins)
		for seed := range uint64(rate.Games) {
			forecast[rate.Difficulty] += value.Chance(opening(t, rate.Fief, rate.Difficulty, seed), 0)
		}
	}
	for difficulty := 1; difficulty <= 5; difficulty++ {
		t.Logf("difficulty %d: %.0f wins forecast, and %.0f of %.0f won", difficulty, forecast[difficulty], wins[difficulty], games[difficulty])
		if gap := (forecast[difficulty] - wins[difficulty]) / games[difficulty]; !(math.Abs(gap) <= 0.07) {
			t.Errorf("difficulty %d is %.0f points out", difficulty, 100*gap)
		}
	}
}

func TestTheChanceFallsWithTheArmy(t *testing.T) {
	w := opening(t, mt.Echigo, 3, 1)
	armed := value.Chance(w, 0)
	w.Fiefs[mt.Echigo].Men = 0
	if unarmed := value.Chance(w, 0); unarmed > armed-0.1 {
		t.Errorf("the chance is %v with an army, and %v with none", armed, unarmed)
	}
	w.SeatsOut.Add(0)
	if out := value.Chance(w, 0); out != 0 {
		t.Errorf("a seat that is out has a chance of %v", out)
	}
}

// Source of truth: chapter 11, by which the truce ends with the player's first turn.
func TestTheTruceDoesNotHideTheDangerToCome(t *testing.T) {
	w := opening(t, mt.Echigo, 1, 1)
	const musashi = 2 // Echigo is first on its list (attack.pounce)
	w.Fiefs[musashi].Men, w.Fiefs[musashi].Gold = 300, 300
	sheltered := value.Describe(w, 0)
	w.Truce = 0
	differences := 0
	for i, feature := range value.Describe(w, 0) {
		differences += realm.Bit(feature != sheltered[i])
	}
	if differences != 1 {
		t.Errorf("the truce changes %d features, want only its own", differences)
	}
}
