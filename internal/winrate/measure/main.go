// Command measure writes the table of package winrate. With its defaults it takes about a quarter of an hour of one core.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/winrate"
)

var (
	output     = flag.String("o", "internal/winrate/rates.json", "the `file` to write")
	largeGames = flag.Int("large-games", winrate.Games/2, "games for each start of a 50-fief scenario")
	largeUpTo  = flag.Int("large-difficulty", 1, "the highest difficulty to measure in a 50-fief scenario")
)

func main() {
	flag.Parse()
	rates, err := measureAll()
	if err == nil {
		err = write(rates)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func measureAll() (rates []*winrate.Rate, err error) {
	group, ctx := errgroup.WithContext(context.Background())
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, name := range scenario.BuiltinNames {
		land, err := scenario.Builtin(name)
		if err != nil {
			return nil, err
		}
		games, hardest := *largeGames, *largeUpTo
		if name == "17" {
			games, hardest = winrate.Games, 5
		}
		for fief := range land.Starts().All() {
			for difficulty := 1; difficulty <= hardest; difficulty++ {
				rate, start := new(winrate.Rate), winrate.Start{Scenario: name, Fief: fief, Difficulty: difficulty}
				rates = append(rates, rate)
				group.Go(func() (err error) {
					*rate, err = winrate.Measure(ctx, land, start, games, nil, func(winrate.Rate) {})
					log.Printf("%s, %s, difficulty %d: %d of %d", name, land.Fiefs[fief].Name, difficulty, rate.Wins, rate.Games)
					return err
				})
			}
		}
	}
	return rates, group.Wait()
}

// write gives each rate a line, so that a change to the table can be read.
func write(rates []*winrate.Rate) (err error) {
	lines := make([][]byte, len(rates))
	for i, rate := range rates {
		if lines[i], err = json.Marshal(rate); err != nil {
			return err
		}
	}
	return os.WriteFile(*output, fmt.Appendf(nil, "[\n%s\n]\n", bytes.Join(lines, []byte(",\n"))), 0o600)
}
