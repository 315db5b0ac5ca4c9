// Measure reviews the strategist's own games, and the ones that it wins again with a blunder planted in them.
// It prints the figures in docs/review.md.
package main

import (
	"flag"
	"fmt"
	"log"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/review"
	"github.com/tenka/tenka/internal/review/reviewtest"
)

type tally struct {
	games, won, decisions int
	grades                map[string]int
	planted, found        []int
	verbose               bool
}

func main() {
	seed := flag.Uint64("seed", 1, "the first game's seed")
	games := flag.Int("games", 60, "how many games to play, at difficulties 2, 3 and 4 in turn")
	verbose := flag.Bool("v", false, "print each game")
	flag.Parse()
	kinds := len(reviewtest.Blunders)
	t := tally{grades: map[string]int{}, planted: make([]int, kinds), found: make([]int, kinds), verbose: *verbose}
	for n := range uint64(*games) {
		if err := t.measure(*seed + n); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Printf("%d games of the strategist's, %d won, with %d orders and battles: %v\n", t.games, t.won, t.decisions, t.grades)
	for kind, blunder := range reviewtest.Blunders {
		fmt.Printf("%3d of %3d among the top three: %s\n", t.found[kind], t.planted[kind], blunder.Name)
	}
}

func (t *tally) measure(seed uint64) error {
	setup, err := reviewtest.Setup(seed, 2+int(seed%3))
	if err != nil {
		return err
	}
	good, err := reviewtest.Play(setup, nil, 0)
	if err != nil {
		return err
	}
	r, err := review.Run(&good.Record, review.Options{})
	if err != nil {
		return err
	}
	t.games, t.won, t.decisions = t.games+1, t.won+realm.Bit(good.Won), t.decisions+r.Orders+r.Battles
	for _, mistake := range r.Mistakes {
		t.grades[mistake.Grade]++
	}
	t.log("seed %d: %d seasons, won %v, %d mistakes", seed, len(r.Seasons), good.Won, len(r.Mistakes))
	if !good.Won {
		return nil
	}
	// The blunder comes at a random season of the game's first half, after which the result is seldom in doubt.
	dice, kind := realm.NewDice(seed), t.won%len(reviewtest.Blunders)
	season := 1 + dice.Roll(len(r.Seasons)/2, "season")
	bad, err := reviewtest.Play(setup, &reviewtest.Blunders[kind], season)
	if err != nil || bad.Planted == realm.None {
		return err
	}
	before := r.Seasons[season-1].Chance
	if r, err = review.Run(&bad.Record, review.Options{}); err != nil {
		return err
	}
	rank := bad.Rank(r)
	t.planted[kind]++
	t.found[kind] += realm.Bit(rank >= 1 && rank <= 3)
	t.log("  blunder %d from season %d, at a chance of %.3f: rank %d of %d, won %v", kind, season, before, rank, len(r.Mistakes), bad.Won)
	if rank > 0 {
		t.log("    cost %.3f, %v", r.Mistakes[rank-1].Cost, r.Mistakes[rank-1].Why)
	}
	return nil
}

func (t *tally) log(format string, args ...any) {
	if t.verbose {
		fmt.Printf(format+"\n", args...)
	}
}
