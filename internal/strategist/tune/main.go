// Command tune measures the strategist's weights, and searches for better ones.
//
//	go run ./internal/strategist/tune -difficulty 3 -games 10        # measure
//	go run ./internal/strategist/tune -set Life=5000,Doubt=0.1       # measure a change
//	go run ./internal/strategist/tune -starts 9 -games 1 -log        # study one game
//	go run ./internal/strategist/tune -difficulty 3,4 -rounds 500    # search
//
// Its seeds start at 2^32, far from those of the published figures.
package main

import (
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/strategist"
)

const firstSeed = 1 << 32

var (
	scenarioName = flag.String("scenario", "17", "a built-in scenario")
	house        = flag.String("house", "open,no-assassins", "house rules")
	difficulties = flag.String("difficulty", "3", "difficulties, joined by commas")
	starts       = flag.String("starts", "", "fiefs, counted from 1 and joined by commas (default all)")
	games        = flag.Int("games", 5, "games for each start and difficulty")
	years        = flag.Int("years", 70, "the longest game")
	seed         = flag.Uint64("seed", 0, "added to the first seed")
	effort       = flag.Uint("effort", uint(strategist.Normal), "0 is normal, 1 quick and 2 deep")
	set          = flag.String("set", "", "weights to change, as `Name=1.5,Other=2`")
	logged       = flag.Bool("log", false, "print every order and war")
	timed        = flag.Bool("time", false, "find the slowest decision")
	rounds       = flag.Int("rounds", 0, "search for so many rounds, of two games each")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "tune:", err)
		os.Exit(2)
	}
}

func run() error {
	s, err := scenario.Builtin(*scenarioName)
	if err != nil {
		return err
	}
	ruleSet, err := realm.ParseRules("nes", split(*house))
	if err != nil {
		return err
	}
	weights := strategist.Tuned()
	if err := change(&weights, split(*set)); err != nil {
		return err
	}
	levels, err := numbers("difficulty", *difficulties, 5)
	if err != nil {
		return err
	}
	fiefs, err := numbers("starts", *starts, s.Land.FiefCount)
	if err != nil {
		return err
	}

	a := newRunner(s, ruleSet, *years)
	a.options, a.timed = strategist.Options{Effort: strategist.Effort(*effort), Weights: &weights}, *timed
	if *logged {
		a.log = os.Stdout
	}
	if *rounds > 0 {
		search(a, fiefs, levels)
		return nil
	}
	for _, difficulty := range levels {
		measure(a, fiefs, difficulty)
	}
	return nil
}

func split(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' })
}

// numbers reads a list of numbers from 1 to most. An empty list stands for all of them.
func numbers(option, list string, most int) (ns []int, err error) {
	for _, text := range split(list) {
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 || n > most {
			return nil, fmt.Errorf("-%s: write numbers from 1 to %d, not %q", option, most, text)
		}
		ns = append(ns, n)
	}
	if ns == nil {
		for n := range most {
			ns = append(ns, n+1)
		}
	}
	return ns, nil
}

func measure(a *runner, fiefs []int, difficulty int) {
	began, unified, seasons, fates := processorTime(), 0, 0, map[string]int{}
	a.wars, a.slowest = [2][2]int{}, 0
	for _, fief := range fiefs {
		won := 0
		for game := range *games {
			c := a.play(fief-1, difficulty, firstSeed+*seed+uint64(fief<<20+game))
			if c.unified {
				won, seasons = won+1, seasons+c.seasons
			} else {
				fates[fmt.Sprintf("%s/%s", c.fate, [...]string{"early", "late"}[realm.Bit(c.seasons > 12)])]++
			}
		}
		unified += won
		fmt.Printf("%d:%d ", fief, won)
	}
	played := len(fiefs) * *games
	fmt.Printf("\ndifficulty %d: %d of %d unified, in %.1f years; %.3f s a game", difficulty, unified, played,
		float64(seasons)/4/float64(max(1, unified)), (processorTime()-began).Seconds()/float64(played))
	if a.timed {
		fmt.Printf("; slowest decision %v", a.slowest)
	}
	fmt.Printf("\n  attacks lost and won %v, defences %v; others %v\n", a.wars[realm.Attacker], a.wars[realm.Defender], fates)
}
