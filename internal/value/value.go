// Package value estimates a seat's winning chance: the chance that the strategist, taking over
// the seat in a position, unites the land.
//
// Start with [Chance]. It describes the position by a few dozen figures, and puts them through a small
// neural network that the command in ./train fits to the strategist's own games. It reads the whole
// state, hidden figures too: to judge by what a seat knows, give it states guessed from that.
//
// The network works in whole numbers, so a position has the same chance on every machine.
package value

import (
	_ "embed"
	"encoding/json"
	"sync"

	"github.com/tenka/tenka/internal/realm"
)

// Chance returns a seat's winning chance, from 0 to 1, in a game that is between two steps. It changes nothing.
func Chance(w *realm.World, seat int) float64 {
	if chance, decided := Decided(w, seat); decided {
		return chance
	}
	features := Describe(w, seat)
	return trained().Chance(&features)
}

// Decided returns 1 for a seat that has united the land, and 0 for one that no longer can.
func Decided(w *realm.World, seat int) (chance float64, decided bool) {
	lord := w.Seats[seat]
	switch {
	case w.SeatsOut.Has(seat) || w.CapitalOf(lord) == realm.None:
		return 0, true
	case w.Unifier() == lord:
		return 1, true
	}
	return 0, w.Over
}

// Hidden is the number of the network's hidden units.
const Hidden = 32

// WeightScale is the weight that stands for 1.
const WeightScale = 1 << 10

// Network has one layer of rectified units. Its output is the logarithm of the odds.
type Network struct {
	Units [Hidden]Unit `json:"units"`
	Bias  int64        `json:"bias"`
}

// Unit is one hidden unit, with its weight in the output.
type Unit struct {
	Weights [FeatureCount]int64 `json:"weights"`
	Bias    int64               `json:"bias"`
	Output  int64               `json:"output"`
}

//go:embed weights.json
var weights []byte

var trained = sync.OnceValue(func() *Network {
	network := new(Network)
	if err := json.Unmarshal(weights, network); err != nil {
		panic("value: weights.json is damaged: " + err.Error())
	}
	return network
})

// Chance returns the winning chance of a position that is not decided.
func (n *Network) Chance(features *Features) float64 {
	sum := n.Bias * WeightScale * One
	for i := range n.Units {
		unit := &n.Units[i]
		activation := unit.Bias * One
		for j, feature := range features {
			activation += unit.Weights[j] * int64(feature)
		}
		sum += unit.Output * max(0, activation)
	}
	return logistic(float64(sum) / (WeightScale * WeightScale * One))
}

// logistic is 1/(1+e^-x), kept short of 0 and 1. It does without math.Exp, whose last digit depends on the processor.
func logistic(x float64) float64 {
	const limit, squarings = 9, 16
	power := 1 - float64(min(max(x, -limit), limit)/(1<<squarings))
	for range squarings {
		power = float64(power * power) // the conversion stops the compiler fusing this with the sum below
	}
	return 1 / (1 + power)
}
