package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/tenka/tenka/internal/value"
)

// tally sums the forecasts at some seasons' ends.
type tally struct{ games, seasons, wins, forecast, squares float64 }

func (t *tally) add(other tally) {
	*t = tally{t.games + other.games, t.seasons + other.seasons, t.wins + other.wins, t.forecast + other.forecast, t.squares + other.squares}
}

func (t tally) brier() float64 { return t.squares / t.seasons }

// baseBrier is the score of always guessing the share of these seasons whose game was won.
func (t tally) baseBrier() float64 { return t.wins / t.seasons * (1 - t.wins/t.seasons) }

// skill is how much better the forecasts score than the base rate, in percent.
func (t tally) skill() float64 { return 100 * (1 - t.brier()/t.baseBrier()) }

// scores holds the same forecasts, summed in several ways.
type scores struct {
	all          tally
	games        []tally
	difficulties [6]tally
	fifths       [5]tally
}

func score(n *value.Network, histories []history) (s scores) {
	for _, h := range histories {
		game, result := tally{games: 1}, 0.0
		if h.won {
			result = 1
		}
		for _, p := range h.positions {
			if p.seasonEnd {
				chance := n.Chance(&p.features)
				season := tally{0, 1, result, chance, (chance - result) * (chance - result)}
				game.add(season)
				s.fifths[int(5*chance)].add(season)
			}
		}
		s.all.add(game)
		s.difficulties[h.difficulty].add(game)
		s.games = append(s.games, game)
	}
	return s
}

// interval is the skill's 95% interval, by resampling whole games.
func (s *scores) interval() (low, high float64) {
	random, skills := rand.New(rand.NewPCG(1, 1)), make([]float64, 1000)
	for i := range skills {
		var sum tally
		for range s.games {
			sum.add(s.games[random.IntN(len(s.games))])
		}
		skills[i] = sum.skill()
	}
	slices.Sort(skills)
	return skills[25], skills[974]
}

func (s *scores) print(w io.Writer) {
	line := func(name string, t tally) {
		fmt.Fprintf(w, "%-13s %4.0f games %6.0f seasons  Brier %.4f  base rate's %.4f  better by %.1f%%\n",
			name, t.games, t.seasons, t.brier(), t.baseBrier(), t.skill())
	}
	for difficulty, t := range s.difficulties {
		if t.games > 0 {
			line(fmt.Sprint("difficulty ", difficulty), t)
		}
	}
	line("all", s.all)
	low, high := s.interval()
	fmt.Fprintf(w, "95%% interval: %.1f%% to %.1f%%\n", low, high)
	for i, t := range s.fifths {
		fmt.Fprintf(w, "chances of %d to %d%%: %6.0f seasons, forecast %.1f%%, won %.1f%%\n",
			20*i, 20*i+20, t.seasons, 100*t.forecast/t.seasons, 100*t.wins/t.seasons)
	}
}
