package main

import (
	"math"
	"math/rand/v2"

	"github.com/tenka/tenka/internal/value"
)

const (
	inputs = value.FeatureCount
	// The parameters are one flat list: for each unit its weights, its bias and its output weight; then the output's
	// bias; then, for each difficulty, what the quick strategist's games add to the output. The last are not kept.
	unitSize   = inputs + 2
	outputBias = value.Hidden * unitSize
	quickBias  = outputBias + 1
	size       = quickBias + 5

	batchSize = 128
	// minSpread keeps a feature that seldom varies from getting a huge weight.
	minSpread = 0.25 * value.One
)

// settings are the choices of a fit.
type settings struct {
	epochs int
	// lambda is how far a position's target follows the game's result, rather than the next position's estimate (TD-lambda).
	lambda      float64
	rate, decay float64
}

type parameters [size]float32

// example is a position with standardized features, and the chance that it should be given.
type example struct {
	x      [inputs]float32
	target float32
	// bias is the place of the game's quick bias, or 0.
	bias int
}

type trainer struct {
	settings
	histories    []history
	examples     []example
	mean, spread [inputs]float64
	// weights are stepped by AdamW, and average follows them slowly.
	weights, average, momentum, variance parameters
	steps                                int
}

// fit trains a network on some games. It calls report after each epoch.
func fit(histories []history, s settings, report func(epoch int, n *value.Network)) *value.Network {
	t, random := &trainer{settings: s, histories: histories}, rand.New(rand.NewPCG(1, 1))
	t.standardize()
	for i := range outputBias {
		t.weights[i] = float32(random.NormFloat64() * 0.1)
	}
	for epoch := range s.epochs {
		order := t.setTargets(epoch)
		random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		rate := s.rate * (1 - 0.9*float64(epoch)/float64(s.epochs))
		for ; len(order) >= batchSize; order = order[batchSize:] {
			t.step(order[:batchSize], float32(rate))
		}
		report(epoch, t.network())
	}
	return t.network()
}

func (t *trainer) standardize() {
	count := 0
	for _, h := range t.histories {
		for _, p := range h.positions {
			count++
			for j, x := range p.features {
				t.mean[j] += float64(x)
				t.spread[j] += float64(x) * float64(x)
			}
		}
	}
	for j := range inputs {
		t.mean[j] /= float64(count)
		t.spread[j] = max(minSpread, math.Sqrt(max(0, t.spread[j]/float64(count)-t.mean[j]*t.mean[j])))
	}
	t.examples = make([]example, 0, count)
	for _, h := range t.histories {
		for _, p := range h.positions {
			var e example
			for j, x := range p.features {
				e.x[j] = float32((float64(x) - t.mean[j]) / t.spread[j])
			}
			if h.quick {
				e.bias = quickBias + h.difficulty - 1
			}
			t.examples = append(t.examples, e)
		}
	}
}

// setTargets works back through each game, and returns the examples that have a target. The first epoch has only results to go by.
func (t *trainer) setTargets(epoch int) (order []int) {
	lambda, first := float32(t.lambda), 0
	var hidden [value.Hidden]float32
	for _, h := range t.histories {
		var target float32
		if h.won {
			target = 1
		}
		for i := len(h.positions) - 1; i >= 0; i-- {
			e, strays := &t.examples[first+i], h.positions[i].strays
			if e.target = target; !strays {
				order = append(order, first+i)
			}
			if epoch > 0 && strays {
				target = t.average.chance(e, &hidden)
			} else if epoch > 0 {
				target = lambda*target + (1-lambda)*t.average.chance(e, &hidden)
			}
		}
		first += len(h.positions)
	}
	return order
}

// chance returns the estimate for an example, and leaves the units' activations in hidden.
func (p *parameters) chance(e *example, hidden *[value.Hidden]float32) float32 {
	sum := p[outputBias]
	if e.bias != 0 {
		sum += p[e.bias]
	}
	for u := range hidden {
		unit := (*[unitSize]float32)(p[u*unitSize:])
		activation := unit[inputs]
		for j := range inputs {
			activation += unit[j] * e.x[j]
		}
		hidden[u] = max(0, activation)
		sum += hidden[u] * unit[inputs+1]
	}
	return float32(1 / (1 + math.Exp(-float64(sum))))
}

// step follows the gradient of a batch's cross-entropy.
func (t *trainer) step(batch []int, rate float32) {
	var gradient parameters
	var hidden [value.Hidden]float32
	for _, i := range batch {
		e := &t.examples[i]
		miss := (t.weights.chance(e, &hidden) - e.target) / batchSize
		gradient[outputBias] += miss
		if e.bias != 0 {
			gradient[e.bias] += miss
		}
		for u, activation := range hidden {
			if activation == 0 {
				continue
			}
			unit, back := (*[unitSize]float32)(gradient[u*unitSize:]), miss*t.weights[u*unitSize+inputs+1]
			unit[inputs+1] += miss * activation
			unit[inputs] += back
			for j := range inputs {
				unit[j] += back * e.x[j]
			}
		}
	}
	t.steps++
	follow, warmUp := max(0.001, 1/float32(t.steps)), min(1, float32(t.steps)/200)
	for i, g := range gradient {
		t.momentum[i] += 0.1 * (g - t.momentum[i])
		t.variance[i] += 0.01 * (g*g - t.variance[i])
		t.weights[i] -= warmUp * rate * t.momentum[i] / float32(math.Sqrt(float64(t.variance[i]))+1e-6)
		if i < outputBias {
			t.weights[i] -= rate * float32(t.decay) * t.weights[i]
		}
		t.average[i] += follow * (t.weights[i] - t.average[i])
	}
}

// network rounds the average weights, and folds the standardization into them.
func (t *trainer) network() *value.Network {
	whole := func(weight float64) int64 { return int64(math.Round(weight * value.WeightScale)) }
	n := &value.Network{Bias: whole(float64(t.average[outputBias]))}
	for u := range n.Units {
		from, unit := t.average[u*unitSize:], &n.Units[u]
		bias := float64(from[inputs])
		for j := range inputs {
			unit.Weights[j] = whole(float64(from[j]) * value.One / t.spread[j])
			bias -= float64(unit.Weights[j]) / value.WeightScale * t.mean[j] / value.One
		}
		unit.Bias, unit.Output = whole(bias), whole(float64(from[inputs+1]))
	}
	return n
}
