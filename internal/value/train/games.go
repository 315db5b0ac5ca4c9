package main

import (
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// maxSeasons is where a game that is still undecided counts as lost.
const maxSeasons = 4 * 70

// game is one campaign as it is kept on disk. It holds answers, so that new features need no new games.
type game struct {
	Seed       uint64
	Scenario   string
	Rules      realm.RuleSet
	Difficulty int
	Seat       rules.Seat
	// Quick says that the strategist played at its lowest effort.
	Quick   bool
	Answers []answer
}

type answer struct {
	Given realm.Answer
	// Stray marks an answer that was not the strategist's.
	Stray bool
}

func pick[T any](dice *realm.Dice, choices ...T) T { return choices[dice.Roll(len(choices), "train")] }

// drawGame chooses a seed's start. A game for training may have any setting, and one for testing is a usual one.
func drawGame(seed uint64, training bool) (*game, error) {
	dice := realm.NewDice(^seed)
	g, ruleSet, abilities := &game{Seed: seed, Scenario: "17", Difficulty: 3 + int(seed%3)}, "nes", 450
	if training {
		g.Scenario = pick(&dice, "17", "17", "17", "17", "17", "17", "17", "17", "17", "17", "17", "17", "17", "50", "1571", "1582")
		g.Difficulty, g.Quick = pick(&dice, 1, 2, 2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5), dice.Roll(5, "train") == 0
		ruleSet, abilities = pick(&dice, "nes", "nes", "nes", "nes", "nes", "nes", "snes", "pc98"), pick(&dice, 0, 450, 450, 450, 500)
	}
	land, err := scenario.Builtin(g.Scenario)
	if err != nil {
		return nil, err
	}
	g.Seat = rules.Seat{Fief: pick(&dice, land.Starts().List()...), Abilities: rules.RollAbilitiesTotalling(&dice, abilities)}
	g.Rules, err = realm.ParseRules(ruleSet, nil)
	g.Rules.Open, g.Rules.NoAssassins, g.Rules.Truce = pick(&dice, false, false, true), pick(&dice, false, false, true), pick(&dice, false, false, true)
	return g, err
}

// player answers for the one seat of a game.
type player func(realm.Prompt) realm.Answer

func (p player) Decide(prompt realm.Prompt) realm.Answer { return p(prompt) }
func (player) Refused(r realm.Refusal)                   { panic(fmt.Sprintf("an answer was refused: %+v", r)) }

func (g *game) setUp() (*rules.Game, *scenario.Scenario, error) {
	land, err := scenario.Builtin(g.Scenario)
	if err != nil {
		return nil, nil, err
	}
	state := &rules.Game{World: realm.World{Land: &land.Land, Rules: g.Rules}}
	state.Load(&land.Base, realm.NewDice(g.Seed))
	state.SetUp(rules.Choices{Difficulty: g.Difficulty, Seats: []rules.Seat{g.Seat}})
	return state, land, nil
}

// play fills in the answers. People reach positions that the strategist never would, so in half of the training
// games a weaker bot plays the first seasons, or gives an order now and then.
func (g *game) play(training bool) error {
	state, land, err := g.setUp()
	if err != nil {
		return err
	}
	dice, name, opening, strayPercent := realm.NewDice(g.Seed+1<<62), bot.Strategist, 0, 0
	if g.Quick {
		name = bot.QuickStrategist
	}
	if training {
		opening, strayPercent = dice.Roll(pick(&dice, 0, 0, 0, 6, 30), "train"), pick(&dice, 0, 0, 0, 3, 10)
	}
	strategist, errStrategist := bot.New(name, g.Seed)
	opener, errOpener := bot.New(pick(&dice, bot.Caretaker, bot.Caretaker, bot.Pass, bot.Random), g.Seed)
	random, errRandom := bot.New(bot.Random, g.Seed)
	if err := errors.Join(errStrategist, errOpener, errRandom); err != nil {
		return err
	}
	memory, season := bot.NewMemoryTracker(state, land), 0
	state.Player = player(func(p realm.Prompt) realm.Answer {
		chooser := strategist
		if p.Kind == realm.AskOrder && season < opening {
			chooser = opener
		} else if p.Kind == realm.AskOrder && dice.Roll(100, "train") < strayPercent {
			chooser = random
		}
		given := bot.Ask(chooser, memory.SeatAt(0, p), p)
		g.Answers = append(g.Answers, answer{given, chooser != strategist})
		return given
	})
	for ; season < maxSeasons && !state.Over; season++ {
		memory.PlaySeason()
	}
	return nil
}

// playGames writes the games of some seeds to a file, each as soon as it ends.
func playGames(path string, first uint64, count int, training bool) (err error) {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	encoder := gob.NewEncoder(file)
	for seed := first; seed < first+uint64(count); seed++ {
		g, err := drawGame(seed, training)
		if err != nil {
			return err
		}
		if err := errors.Join(g.play(training), encoder.Encode(g)); err != nil {
			return err
		}
	}
	return nil
}

// readGames visits the games of a file. One that was cut short gives the games that it has.
func readGames(path string, visit func(*game) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	for decoder := gob.NewDecoder(file); ; {
		g := new(game)
		if err := decoder.Decode(g); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("%s is not a file of games: %w", path, err)
		}
		if err := visit(g); err != nil {
			return err
		}
	}
}
