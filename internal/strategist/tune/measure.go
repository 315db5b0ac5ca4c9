package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
)

// measure plays the games of one difficulty, and prints the wins of each start and the causes of defeat.
func measure(a *runner, fiefs []int, difficulty int) (played []campaign) {
	began, unified, seasons, seasonsToWin, causes := processorTime(), 0, 0, 0, map[string]int{}
	a.wars, a.slowest = [2][2]int{}, 0
	for _, fief := range fiefs {
		won := 0
		for game := range *games {
			c := a.play(fief-1, difficulty, firstSeed+*seed+uint64(fief<<20+game))
			played, seasons = append(played, c), seasons+c.Seasons
			if c.Unified {
				won, seasonsToWin = won+1, seasonsToWin+c.Seasons
			} else {
				causes[c.cause()]++
			}
		}
		unified += won
		fmt.Printf("%d:%d ", fief, won)
	}
	seconds := (processorTime() - began).Seconds()
	share := analysis.Wilson(unified, len(played))
	fmt.Printf("\ndifficulty %d: %d of %d unified, %.1f%% (%.1f to %.1f), in %.1f years; %.3f s a game, %.0f seasons a second",
		difficulty, unified, len(played), 100*share.Value, 100*share.Low, 100*share.High,
		float64(seasonsToWin)/4/float64(max(1, unified)), seconds/float64(len(played)), float64(seasons)/seconds)
	if a.timed {
		fmt.Printf("; slowest decision %v", a.slowest)
	}
	fmt.Printf("\n  attacks lost and won %v, defences %v\n  lost: %v\n", a.wars[realm.Attacker], a.wars[realm.Defender], causes)
	return played
}

// cause sorts a lost game.
func (c campaign) cause() string {
	switch {
	case c.Seasons == 4**years:
		return "out_of_time"
	case c.orders == 0:
		return "before_first_order"
	case c.Fate != realm.Invaded:
		return fmt.Sprint(c.Fate)
	case c.Seasons <= 8:
		return "invaded_early"
	case c.most <= 2:
		return "invaded_while_small"
	}
	return "invaded_after_growing"
}

func write(played []campaign, file string) error {
	data, err := json.Marshal(played)
	if err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o644)
}

// compare pairs each game with the saved one of the same start and seed, and prints the gain with its 95% interval.
func compare(played []campaign, file string) error {
	var saved []campaign
	data, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(data, &saved)
	}
	if err != nil {
		return fmt.Errorf("-against: %w; name a file that -save wrote", err)
	}
	gained, lost := 0, 0
	for _, c := range played {
		i := slices.IndexFunc(saved, func(s campaign) bool { return s.start == c.start })
		if i < 0 {
			return fmt.Errorf("%s lacks the game %+v; use the flags that it was saved with", file, c.start)
		}
		gained += realm.Bit(c.Unified && !saved[i].Unified)
		lost += realm.Bit(!c.Unified && saved[i].Unified)
	}
	n := float64(len(played))
	gain := float64(gained-lost) / n
	margin := 1.96 * math.Sqrt((float64(gained+lost)/n-gain*gain)/n)
	fmt.Printf("against %s: %d games gained and %d lost, %+.1f ±%.1f points\n", file, gained, lost, 100*gain, 100*margin)
	return nil
}
