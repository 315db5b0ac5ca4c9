// Command mine writes the puzzle course. It plays seeded games, and searches the battles that plain tactics lose
// for a short solution whose idea it can prove. The same flags always give the same course. See docs/puzzles.md.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"log"
	"os"

	"github.com/tenka/tenka/internal/puzzle"
)

func main() {
	seed := flag.Uint64("seed", 1, "the first game's seed")
	games := flag.Uint64("games", 500, "the games to play")
	output := flag.String("o", "course.json", "the file to write")
	flag.Parse()
	log.SetFlags(0)

	found, err := mine(*seed, *games)
	if err != nil {
		log.Fatal(err)
	}
	if err := write(*output, arrange(found)); err != nil {
		log.Fatal(err)
	}
}

// enough is the number of puzzles with one kind of idea, for one side, at which the search for it stops.
const enough = 30

// mine returns at most one lesson from each side of each battle.
func mine(seed, games uint64) (found []puzzle.Lesson, err error) {
	counts, sides, positions := map[string]int{}, 0, 0
	attempt := new(puzzle.Attempt)
	search := func(start *puzzle.Puzzle, origin string) {
		sides++
		tally := func(kind string) string { return kind + "/" + start.Side.String() }
		wanted := func(kind string) bool { return counts[tally(kind)] < enough }
		for _, p := range candidates(attempt, start) {
			positions++
			if lesson, is := judge(attempt, p, wanted); is {
				lesson.Origin = origin
				found = append(found, lesson)
				counts[tally(lesson.Idea.Kind)]++
				return
			}
		}
	}
	for game := range games {
		if err := simulate(seed+game, search); err != nil {
			return nil, err
		}
	}
	log.Printf("%d games, %d battles, %d positions, %d puzzles: %v", games, sides/2, positions, len(found), counts)
	return found, nil
}

// write puts each lesson on a line of its own.
func write(path string, course []puzzle.Lesson) error {
	var lines [][]byte
	for _, lesson := range course {
		line, err := json.Marshal(lesson)
		if err != nil {
			return err
		}
		lines = append(lines, line)
	}
	return os.WriteFile(path, []byte("[\n"+string(bytes.Join(lines, []byte(",\n")))+"\n]\n"), 0o644)
}
