// Command tune measures the strategist, matches a change against it, and searches for better weights.
//
//	go run ./internal/strategist/tune -difficulty 3 -save before.json     # measure
//	go run ./internal/strategist/tune -difficulty 3 -against before.json  # match the code as it is now, on the same seeds
//	go run ./internal/strategist/tune -set Life=5000,Doubt=0.1            # measure other weights
//	go run ./internal/strategist/tune -starts 9 -games 1 -log             # study one game
//	go run ./internal/strategist/tune -difficulty 4 -rounds 500           # search
//
// The published figures use -seed 900000. Leave those seeds out of any tuning.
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

const (
	firstSeed = 1 << 32
	// twelve are the 17 starts without Noto, Kaga, Mino, Yamato and Iga.
	twelve = "2,3,5,6,7,8,11,13,14,15,16,17"
)

var (
	scenarioName = flag.String("scenario", "17", "a built-in scenario")
	house        = flag.String("house", "no-assassins", "house rules")
	difficulties = flag.String("difficulty", "3", "difficulties, joined by commas")
	starts       = flag.String("starts", "", "fiefs, counted from 1 and joined by commas, or \"twelve\" (default all)")
	games        = flag.Int("games", 5, "games for each start and difficulty")
	years        = flag.Int("years", 70, "the longest game")
	seed         = flag.Uint64("seed", 0, "added to the first seed")
	effort       = flag.Uint("effort", uint(strategist.Normal), "0 is normal, 1 quick and 2 deep")
	set          = flag.String("set", "", "weights to change, as `Name=1.5,Other=2`")
	save         = flag.String("save", "", "write each game's result to this `file`")
	against      = flag.String("against", "", "compare each game with the one that -save wrote to this `file`")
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
	levels, err := numbers("difficulty", *difficulties, 5)
	if err != nil {
		return err
	}
	fiefs, err := numbers("starts", strings.Replace(*starts, "twelve", twelve, 1), s.Land.FiefCount)
	if err != nil {
		return err
	}

	a := newRunner(s, ruleSet, *years)
	a.options.Effort, a.timed = strategist.Effort(*effort), *timed
	if *logged {
		a.log = os.Stdout
	}
	var played []campaign
	for _, difficulty := range levels {
		weights := strategist.Tuned(difficulty)
		if err := change(&weights, split(*set)); err != nil {
			return err
		}
		a.options.Weights = &weights
		if *rounds > 0 {
			search(a, fiefs, levels)
			return nil
		}
		played = append(played, measure(a, fiefs, difficulty)...)
	}
	if *against != "" {
		if err := compare(played, *against); err != nil {
			return err
		}
	}
	if *save != "" {
		return write(played, *save)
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
