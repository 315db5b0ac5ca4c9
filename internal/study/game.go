package study

import (
	"fmt"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/view"
)

// usualDifficulty is the laboratory's default.
const usualDifficulty = 2

// trial is one seed under one rule set. All of its games start from the same dice, and so are paired.
type trial struct {
	scenario *scenario.Scenario
	rules    realm.RuleSet
	seed     uint64
	progress *progress
}

// start returns the fief that this seed is about. Successive seeds go through all the starts in turn.
func (t *trial) start() int { return int(t.seed % uint64(t.scenario.Land.FiefCount)) }

// game is one game of a trial. A study varies it from outside, by changing its state between steps.
type game struct {
	rules.Game
	*trial
	// player answers for the seat, if there is one.
	player player
	// onEvent is set by listen.
	onEvent   func(realm.Event)
	caretaker bot.Bot
}

type player func(g *game, p realm.Prompt) realm.Answer

// newGame returns the scenario's base state, which is yet to be set up.
func (t *trial) newGame() *game {
	g := &game{trial: t, player: (*game).askCaretaker}
	g.Land, g.Rules, g.Player = &t.scenario.Land, t.rules, g
	g.Load(&t.scenario.Base, realm.NewDice(t.seed))
	g.caretaker, _ = bot.New(bot.Caretaker, t.seed) // a built-in name is always found
	return g
}

// computerGame sets up a game with no seat.
func (t *trial) computerGame(difficulty int) *game {
	g := t.newGame()
	g.SetUp(rules.Choices{Difficulty: difficulty})
	return g
}

// seatedGame sets up a game at the usual difficulty, with a player in the trial's start and no assassins.
func (t *trial) seatedGame(p player) *game {
	g := t.newGame()
	g.Rules.NoAssassins = true
	g.setUpWith(p, usualDifficulty, analysis.DefaultAbilities)
	return g
}

// setUpWith seats a player in the trial's start. The truce lets him give a first order,
// and the house rule "open" keeps the cost and the errors of spying out of the result.
func (g *game) setUpWith(p player, difficulty, abilities int) {
	g.player, g.Rules.Truce, g.Rules.Open = p, true, true
	dice := g.sideDice(forAbilities, 0)
	seat := rules.Seat{Fief: g.start(), Abilities: rules.RollAbilitiesTotalling(&dice, abilities)}
	g.SetUp(rules.Choices{Difficulty: difficulty, Seats: []rules.Seat{seat}})
}

// The uses of dice that are not the game's.
const (
	forAbilities = iota + 1
	forPractice
	forLords
	forTrueOrder
	forFalseOrder
	forSteps
)

// sideDice returns the nth dice for one use. They are unrelated to the game's, and the same in every game of the trial.
func (t *trial) sideDice(use, n int) realm.Dice {
	return realm.NewDice(realm.Scramble(t.seed) + uint64(use)<<32 + uint64(n))
}

func (g *game) Decide(p realm.Prompt) realm.Answer { return g.player(g, p) }

// Refused panics, because a bot that is asked again would give the same answer for ever.
func (*game) Refused(r realm.Refusal) {
	panic(fmt.Sprintf("a study's bot gave an answer that was refused: %s %s", r.Reason, r.Field))
}

func (g *game) Report(event realm.Event, _ realm.Set) { g.onEvent(event) }

func (g *game) listen(onEvent func(realm.Event)) { g.onEvent, g.Sink = onEvent, g }

// askCaretaker also gives the plain tactics, since the caretaker fights as the computer does.
func (g *game) askCaretaker(p realm.Prompt) realm.Answer { return g.caretaker.Decide(&g.Game, p) }

func (g *game) askStrategist(p realm.Prompt) realm.Answer {
	return strategist.Decide(g.seat(), p, strategist.Options{Effort: strategist.Quick, Seed: g.seed})
}

func (g *game) askPeacefulStrategist(p realm.Prompt) realm.Answer {
	return strategist.Decide(g.seat(), p, strategist.Options{Effort: strategist.Quick, Seed: g.seed, NoWar: true})
}

func (g *game) seat() view.Seat { return view.Seat{Game: &g.Game, Scenario: g.scenario} }

func (g *game) allows(p realm.Prompt, a realm.Answer) bool {
	return g.CheckAnswer(p, a).Reason == realm.Allowed
}

// goesOn reports whether there is more to play.
func (g *game) goesOn() bool { return !g.Over && g.progress.keepPlaying() }

func (g *game) playSeasons(seasons int) {
	for ; seasons > 0 && g.goesOn(); seasons-- {
		g.PlaySeason()
	}
}

// survives reports whether the first lord of a start is alive.
func (g *game) survives(start int) bool { return g.Fates[start].Cause == realm.Living }

// fiefsOf counts the fiefs of the first lord of a start. A new lord who has his number does not count.
func (g *game) fiefsOf(start int) float64 {
	return oneIf(g.survives(start)) * float64(g.Holdings(start).Len())
}

func (g *game) shareOfLand() float64 { return g.fiefsOf(g.start()) / float64(g.Land.FiefCount) }

func (g *game) hasUnified() bool { return g.survives(g.start()) && g.Unifier() == g.start() }

// isInvasionOf reports whether an event begins an invasion of one of some fiefs, and of which.
func isInvasionOf(fiefs realm.Set, event realm.Event) (target int, is bool) {
	war, began := event.(realm.WarBegan)
	return war.Target, began && war.Kind == realm.Invasion && fiefs.Has(war.Target)
}

// ranked returns the starts from the highest score to the lowest. A tie goes to the earlier.
// It sorts by hand, because another copy of the generic sort would enlarge the site's engine.
func ranked(s *scenario.Scenario, score func(start int) float64) []int {
	starts, scores := make([]int, len(s.Fiefs)), make([]float64, len(s.Fiefs))
	for start := range starts {
		scores[start] = score(start)
		place := start
		for ; place > 0 && scores[starts[place-1]] < scores[start]; place-- {
			starts[place] = starts[place-1]
		}
		starts[place] = start
	}
	return starts
}
