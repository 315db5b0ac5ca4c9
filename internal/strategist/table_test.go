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

// table plays a game, and fails the test if an answer is refused or a turn never ends.
type table struct {
	rules.Game
	t       testing.TB
	witness *bot.MemoryTracker
	options strategist.Options
	// decide answers for every seat. At first it is the strategist.
	decide func(view.Seat, realm.Prompt) realm.Answer
	free   int
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var small, large = must(scenario.Builtin("17")), must(scenario.Builtin("50"))

func newTable(t testing.TB, s *scenario.Scenario, ruleSet realm.RuleSet, difficulty int, seed uint64, fiefs ...int) *table {
	tb := &table{t: t, options: strategist.Options{Effort: strategist.Quick, Seed: seed}}
	tb.decide = func(seat view.Seat, p realm.Prompt) realm.Answer { return strategist.Decide(seat, p, tb.options) }
	tb.Land, tb.Rules, tb.Player = &s.Land, ruleSet, tb
	tb.witness = bot.NewMemoryTracker(&tb.Game, s)
	tb.Load(&s.Base, realm.NewDice(seed))
	choices := rules.Choices{Difficulty: difficulty}
	for _, fief := range fiefs {
		choices.Seats = append(choices.Seats, rules.Seat{Fief: fief, Abilities: realm.EvenAbilities(100)})
	}
	tb.SetUp(choices)
	return tb
}

func (tb *table) Decide(p realm.Prompt) realm.Answer {
	answer := tb.decide(tb.witness.Seat(tb.SeatOf(p.Lord)), p)
	if answer.Prompt != realm.AskOrder || answer.Order.UsesTurn() {
		tb.free = 0
	} else if tb.free++; tb.free > 60 {
		tb.t.Fatalf("a turn does not end: %+v", answer)
	}
	return answer
}

func (tb *table) Refused(r realm.Refusal) { tb.t.Fatalf("an answer was refused: %+v", r) }

// overhear has a function see each prompt and its answer before the game does.
func (tb *table) overhear(listen func(view.Seat, realm.Prompt, realm.Answer)) {
	decide := tb.decide
	tb.decide = func(seat view.Seat, p realm.Prompt) realm.Answer {
		answer := decide(seat, p)
		listen(seat, p, answer)
		return answer
	}
}

func (tb *table) play(years int) {
	for range 4 * years {
		tb.witness.PlaySeason()
	}
}

func (tb *table) unified() bool { return !tb.Lost() && tb.Unifier() == tb.Seats[0] }

// staged returns an open game in spring of the second year, for a test to arrange.
func staged(t *testing.T, fiefs ...int) *table {
	tb := newTable(t, small, realm.RuleSet{Open: true, NoAssassins: true}, 2, 1, fiefs...)
	tb.Year, tb.Season, tb.Turn, tb.options.Effort = 1561, realm.Spring, 0, strategist.Normal
	tb.Market = realm.Market{Loan: 10, Rice: 15, Arms: 25, Men: 32, Ninja: 15}
	return tb
}

func (tb *table) advise(p realm.Prompt) []strategist.Advice {
	p.Lord = tb.Fiefs[p.Fief].Owner
	return strategist.Advise(tb.witness.Seat(tb.SeatOf(p.Lord)), p, tb.options)
}

func (tb *table) order(fief int) strategist.Advice {
	return tb.advise(realm.Prompt{Kind: realm.AskOrder, Fief: fief, Other: realm.None})[0]
}

// annex gives the first seat another fief.
func (tb *table) annex(fief int) {
	f := &tb.Fiefs[fief]
	f.Owner, f.Policy, f.Capital = tb.Seats[0], realm.Direct, false
}
