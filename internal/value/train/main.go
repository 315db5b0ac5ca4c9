// Train plays the strategist's games, fits the value model to them, and scores it. docs/review.md has the commands.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"

	"github.com/tenka/tenka/internal/value"
)

const usage = `usage: train play [-seed N] [-games N] [-test] FILE   play games, and write them to a file
       train fit [-check FILE] FILE...                 fit the weights to the games of some files
       train score FILE...                             score the weights on the games of some files`

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return errors.New(usage)
	}
	var s settings
	flags := flag.NewFlagSet(args[0], flag.ExitOnError)
	seed := flags.Uint64("seed", 1<<40, "the first game's seed")
	games := flags.Int("games", 1000, "how many games to play")
	test := flags.Bool("test", false, "play games to score on: the strategist alone, in the 17 fiefs, at difficulties 3 to 5")
	check := flags.String("check", "", "a file of games to score on after each epoch")
	weights := flags.String("weights", "internal/value/weights.json", "the file of weights")
	flags.IntVar(&s.epochs, "epochs", 10, "passes over the games")
	flags.Float64Var(&s.lambda, "lambda", 0.85, "how far targets follow results rather than later estimates")
	flags.Float64Var(&s.rate, "rate", 0.003, "the first learning rate")
	flags.Float64Var(&s.decay, "decay", 0.05, "the weight decay")
	_ = flags.Parse(args[1:]) // it exits on an error
	switch files := flags.Args(); {
	case args[0] == "play" && len(files) == 1:
		return playGames(files[0], *seed, *games, !*test)
	case args[0] == "fit" && len(files) > 0:
		return fitFiles(files, *check, *weights, s)
	case args[0] == "score" && len(files) > 0:
		return scoreFiles(files, *weights)
	}
	return errors.New(usage)
}

func fitFiles(files []string, check, weights string, s settings) error {
	histories, err := readHistories(files)
	if err != nil {
		return err
	}
	var checked []history
	if check != "" {
		if checked, err = readHistories([]string{check}); err != nil {
			return err
		}
	}
	fmt.Println(len(histories), "games")
	network := fit(histories, s, func(epoch int, n *value.Network) {
		if checked != nil {
			fmt.Printf("epoch %d: %.1f%% better than the base rate\n", epoch+1, score(n, checked).all.skill())
		}
	})
	text, err := json.Marshal(network)
	if err != nil {
		return err
	}
	text = bytes.ReplaceAll(text, []byte(`{"weights"`), []byte("\n"+`{"weights"`)) // a line for each unit
	return os.WriteFile(weights, append(text, '\n'), 0o644)
}

func scoreFiles(files []string, weights string) error {
	text, err := os.ReadFile(weights)
	if err != nil {
		return err
	}
	var network value.Network
	if err := json.Unmarshal(text, &network); err != nil {
		return fmt.Errorf("%s: %w", weights, err)
	}
	histories, err := readHistories(files)
	if err != nil {
		return err
	}
	s := score(&network, histories)
	s.print(os.Stdout)
	return nil
}
