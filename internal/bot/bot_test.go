package bot_test

import (
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// testGame seats one bot in some fiefs of the 17-fief game, and fails the test if the rules refuse it.
type testGame struct {
	rules.Game
	t        *testing.T
	scenario *scenario.Scenario
	bot      bot.Bot
	choices  rules.Choices
	onAnswer func(realm.Prompt, realm.Answer)
}

func newTestGame(t *testing.T, name string, fiefs ...int) *testGame {
	t.Helper()
	s, err := scenario.Builtin("17")
	if err != nil {
		t.Fatal(err)
	}
	game := &testGame{t: t, scenario: s, choices: rules.Choices{Difficulty: 2}}
	if game.bot, err = bot.New(name, 0); err != nil {
		t.Fatal(err)
	}
	for _, fief := range fiefs {
		game.choices.Seats = append(game.choices.Seats, rules.Seat{Fief: fief, Abilities: realm.EvenAbilities(90)})
	}
	game.Land, game.Player = &s.Land, game
	return game
}

func (game *testGame) Decide(p realm.Prompt) realm.Answer {
	dice := game.Dice.State
	answer := game.bot.Decide(&game.Game, p)
	if game.Dice.State != dice {
		game.t.Fatalf("the bot drew on the game's dice for %+v", p)
	}
	if game.onAnswer != nil {
		game.onAnswer(p, answer)
	}
	return answer
}

func (game *testGame) Refused(r realm.Refusal) { game.t.Fatalf("an answer was refused: %+v", r) }

func (game *testGame) play(seed uint64, years int) {
	game.Load(&game.scenario.Base, realm.NewDice(seed))
	game.bot.Reseed(seed)
	game.SetUp(game.choices)
	for range 4 * years {
		game.PlaySeason()
	}
}

func TestBotsGiveOnlyLegalAnswersAndAllocateNothing(t *testing.T) {
	for _, name := range []string{bot.Pass, bot.Random, bot.Caretaker} { // package strategist tests the rest
		game, seed := newTestGame(t, name, 1, 3, 5, 8, 12, 16), uint64(0)
		if allocations := testing.AllocsPerRun(150, func() {
			seed++
			game.choices.Difficulty = 1 + int(seed%5)
			game.play(seed, 20)
		}); allocations != 0 {
			t.Errorf("%s allocates %v times a game", name, allocations)
		}
	}
}

func TestRandomTriesEverythingButQuitAndWatch(t *testing.T) {
	game, seen := newTestGame(t, bot.Random, 1, 2, 6, 7, 8, 15, 16), map[string]bool{}
	game.onAnswer = func(_ realm.Prompt, a realm.Answer) {
		seen[string(a.Order)], seen["unit "+string(a.Action)] = true, true
	}
	for seed := range uint64(300) {
		game.play(seed, 10)
	}
	for _, order := range realm.Orders {
		if want := order != realm.Quit && order != realm.Watch; seen[string(order)] != want {
			t.Errorf("order %s given: %v, want %v", order, !want, want)
		}
	}
	for _, action := range []string{"move", "attack", "bribe", "flee", "pass"} {
		if !seen["unit "+action] {
			t.Errorf("no unit was told to %s", action)
		}
	}
}

func TestCaretakerOutlivesPass(t *testing.T) {
	survivors := func(name string) (n int) {
		for fief := range 17 {
			game := newTestGame(t, name, fief)
			for seed := range uint64(60) {
				if game.play(seed, 10); !game.Lost() {
					n++
				}
			}
		}
		return n
	}
	if caretaker, pass := survivors(bot.Caretaker), survivors(bot.Pass); caretaker < 2*pass || caretaker == 0 {
		t.Errorf("caretaker survives %d games and pass %d; want at least twice as many", caretaker, pass)
	}
}

func TestCaretakerReadsNoForeignFigures(t *testing.T) {
	game := newTestGame(t, bot.Caretaker, 16)
	game.onAnswer = func(p realm.Prompt, answer realm.Answer) {
		if p.Kind == realm.AskDeploy || p.Kind == realm.AskUnit {
			return
		}
		blind := game.Game
		for i := range blind.InPlay() {
			if f := &blind.Fiefs[i]; f.Owner != p.Lord {
				f.Values, blind.LordOf(f).Abilities = realm.Values{}, realm.Abilities{}
			}
		}
		if got := game.bot.Decide(&blind, p); got != answer {
			t.Fatalf("answered %+v, but %+v without the foreign figures", answer, got)
		}
	}
	for seed := range uint64(30) {
		game.play(seed, 10)
	}
}

func TestUnknownBot(t *testing.T) {
	if _, err := bot.New("caretakr", 0); err == nil || !strings.Contains(err.Error(), "did you mean caretaker") {
		t.Errorf("got %v, want a suggestion", err)
	}
}

// PlaySeason remembers the borders between turns and Step does not. The random bot moves them in every way that a player can.
func TestWholeSeasonsAndSingleStepsGiveTheSameGame(t *testing.T) {
	for seed := range uint64(200) {
		whole, stepped := newTestGame(t, bot.Random, 1, 5, 12, 16), newTestGame(t, bot.Random, 1, 5, 12, 16)
		whole.Rules.Truce, stepped.Rules.Truce = seed%2 == 0, seed%2 == 0
		whole.play(seed, 10)
		stepped.play(seed, 0)
		for seasons := 0; seasons < 40 && !stepped.Over; {
			stepped.Step()
			if stepped.TurnoverIsNext() {
				seasons++
			}
		}
		if whole.State != stepped.State || whole.Dice != stepped.Dice {
			t.Fatalf("seed %d gives two different games", seed)
		}
	}
}
