package main

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/spelling"
	"github.com/tenka/tenka/internal/strategist"
)

// shares are the weights that make no sense above 1.
var shares = map[string]bool{"Rear": true, "Hoard": true, "PayDay": true, "Late": true, "Cavalry": true, "Refuge": true, "Upset": true, "Rations": true, "Wary": true}

func names() (list []string) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[strategist.Weights]()) {
		list = append(list, field.Name)
	}
	return list
}

func change(w *strategist.Weights, settings []string) error {
	for _, setting := range settings {
		name, text, _ := strings.Cut(setting, "=")
		field := reflect.ValueOf(w).Elem().FieldByName(name)
		if !field.IsValid() {
			return spelling.Unknown("weight", name, names())
		}
		value, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return fmt.Errorf("-set: write a number after %s=, not %q", name, text)
		}
		field.SetFloat(value)
	}
	return nil
}

// scaled multiplies each weight by e to the power of size, or of -size where its bit of signs is clear.
func scaled(w strategist.Weights, signs uint64, size float64) strategist.Weights {
	for i, name := range names() {
		field := reflect.ValueOf(&w).Elem().Field(i)
		value, factor := field.Float(), math.Exp(size*float64(2*int(signs>>i&1)-1))
		if shares[name] { // its odds are scaled, so that it stays below 1
			factor /= 1 - value + value*factor
		}
		value *= factor
		field.SetFloat(value)
	}
	return w
}

// score prizes unification above all, then speed, and in a lost game the land once held.
func (a *runner) score(c campaign) float64 {
	if c.Unified {
		return 1 - 0.5*float64(c.Seasons)/float64(4*a.years)
	}
	return 0.2 * float64(c.most) / float64(a.Land.FiefCount)
}

// search is simultaneous perturbation (SPSA): each round plays one seed with every weight
// nudged at random, and again with the opposite nudges, and leans toward the better game.
func search(a *runner, fiefs, levels []int) {
	const nudge, stride = 0.22, 0.02
	w := *a.options.Weights
	total := 0.0
	a.stopsWhenAhead = true
	for round := range *rounds {
		game := firstSeed + *seed + 1<<31 + uint64(round)
		signs, fief, difficulty := realm.Scramble(game), fiefs[round%len(fiefs)]-1, levels[round/len(fiefs)%len(levels)]
		try := func(size float64) float64 {
			nudged := scaled(w, signs, size)
			a.options.Weights = &nudged
			score := a.score(a.play(fief, difficulty, game))
			total += score
			return score
		}
		w = scaled(w, signs, stride*(1-0.85*float64(round)/float64(*rounds))*(try(nudge)-try(-nudge)))
		if (round+1)%500 == 0 || round+1 == *rounds {
			var settings []string
			for i, name := range names() {
				settings = append(settings, fmt.Sprintf("%s=%.4g", name, reflect.ValueOf(w).Field(i).Float()))
			}
			fmt.Printf("round %d, mean score %.3f: -set %s\n", round+1, total/float64(2*(round%500+1)), strings.Join(settings, ","))
			total = 0
		}
	}
}
