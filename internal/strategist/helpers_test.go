package strategist_test

import (
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/view"
)

// Fiefs of the 17-fief game.
const (
	noto, echigo, kaga, mikawa, mino, yamato, omi, iga, ise, yamashiro, settsu, owari = 0, 1, 3, 7, 8, 9, 10, 11, 12, 13, 14, 16
)

// testGame plays a game, and fails the test if an answer is refused or a turn never ends.
type testGame struct {
	rules.Game
	t       testing.TB
	memory  *bot.MemoryTracker
	options strategist.Options
	// decide answers for every seat. At first it is the strategist.
	decide     func(view.Seat, realm.Prompt) realm.Answer
	freeOrders int
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var small, large = must(scenario.Builtin("17")), must(scenario.Builtin("50"))

func newTestGame(t testing.TB, s *scenario.Scenario, ruleSet realm.RuleSet, difficulty int, seed uint64, fiefs ...int) *testGame {
	tg := &testGame{t: t, options: strategist.Options{Effort: strategist.Quick, Seed: seed}}
	tg.decide = func(seat view.Seat, p realm.Prompt) realm.Answer { return strategist.Decide(seat, p, tg.options) }
	tg.Land, tg.Rules, tg.Player = &s.Land, ruleSet, tg
	tg.memory = bot.NewMemoryTracker(&tg.Game, s)
	tg.Load(&s.Base, realm.NewDice(seed))
	choices := rules.Choices{Difficulty: difficulty}
	for _, fief := range fiefs {
		choices.Seats = append(choices.Seats, rules.Seat{Fief: fief, Abilities: realm.EvenAbilities(100)})
	}
	tg.SetUp(choices)
	return tg
}

func (tg *testGame) Decide(p realm.Prompt) realm.Answer {
	answer := tg.decide(tg.memory.Seat(tg.SeatOf(p.Lord)), p)
	tg.freeOrders++
	if answer.Prompt != realm.AskOrder || answer.Order.UsesTurn() {
		tg.freeOrders = 0
	}
	if tg.freeOrders > 60 {
		tg.t.Fatalf("a turn does not end: %+v", answer)
	}
	return answer
}

func (tg *testGame) Refused(r realm.Refusal) { tg.t.Fatalf("an answer was refused: %+v", r) }

// onAnswer has a function see each prompt and its answer before the game does.
func (tg *testGame) onAnswer(listen func(view.Seat, realm.Prompt, realm.Answer)) {
	decide := tg.decide
	tg.decide = func(seat view.Seat, p realm.Prompt) realm.Answer {
		answer := decide(seat, p)
		listen(seat, p, answer)
		return answer
	}
}

func (tg *testGame) play(years int) {
	for range 4 * years {
		tg.memory.PlaySeason()
	}
}

func (tg *testGame) unified() bool { return !tg.Lost() && tg.Unifier() == tg.Seats[0] }

// newOpenGame returns an open game in spring of the second year, for a test to arrange.
func newOpenGame(t *testing.T, fiefs ...int) *testGame {
	tg := newTestGame(t, small, realm.RuleSet{Open: true, NoAssassins: true}, 2, 1, fiefs...)
	tg.Year, tg.Season, tg.Turn, tg.options.Effort = 1561, realm.Spring, 0, strategist.Normal
	tg.Market = realm.Market{Loan: 10, Rice: 15, Arms: 25, Men: 32, Ninja: 15}
	return tg
}

func (tg *testGame) advise(p realm.Prompt) []strategist.Advice {
	p.Lord = tg.Fiefs[p.Fief].Owner
	return strategist.Advise(tg.memory.Seat(tg.SeatOf(p.Lord)), p, tg.options)
}

func (tg *testGame) order(fief int) strategist.Advice {
	return tg.advise(realm.Prompt{Kind: realm.AskOrder, Fief: fief, Other: realm.None})[0]
}

// annex gives the first seat another fief.
func (tg *testGame) annex(fief int) {
	f := &tg.Fiefs[fief]
	f.Owner, f.Policy, f.Capital = tg.Seats[0], realm.Direct, false
}
