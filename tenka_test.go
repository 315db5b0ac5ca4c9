package tenka_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tenka/tenka"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// run returns a command's standard output.
func run(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return string(output)
}

type botFunc func(*tenka.View, *tenka.Prompt) tenka.Answer

func (f botFunc) Decide(v *tenka.View, p *tenka.Prompt) tenka.Answer { return f(v, p) }

var truce = tenka.Setup{House: []string{"truce"}, Seed: 1}

// inOwari returns a short simulation with a caller's bot in Owari.
func inOwari(decide botFunc) tenka.Simulation {
	return tenka.Simulation{Setup: truce, Games: 6, Years: 4, Seats: []tenka.Seat{{Fief: "Owari", NewBot: func(uint64) tenka.Bot { return decide }}}}
}

// scribble overwrites every number that a value leads to.
func scribble(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		scribble(v.Elem())
	case reflect.Struct:
		for _, field := range v.Fields() {
			scribble(field)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			scribble(v.Index(i))
		}
	case reflect.Int:
		v.SetInt(-7)
	default:
	}
}

// Source of truth: the same built-in bot in the seat itself.
func TestABotThatDefersToABuiltinPlaysItsGamesWhateverItDoesToItsView(t *testing.T) {
	t.Parallel()
	for _, builtin := range []tenka.Builtin{tenka.RandomBot, tenka.Caretaker, tenka.QuickStrategist} {
		s := inOwari(func(v *tenka.View, p *tenka.Prompt) tenka.Answer {
			scribble(reflect.ValueOf(v))
			scribble(reflect.ValueOf(p))
			return builtin.Decide(v, p)
		})
		direct := s
		direct.Seats = []tenka.Seat{{Fief: "Owari", Builtin: builtin}}
		if diff := cmp.Diff(must(tenka.Simulate(t.Context(), direct)), must(tenka.Simulate(t.Context(), s))); diff != "" {
			t.Errorf("%s (-built in +deferred):\n%s", builtin, diff)
		}
	}
}

// Source of truth: chapter 11, "What a seat knows", and the scenario's base figures.
func TestAForeignFiefShowsItsBaseFiguresUntilASpyLooks(t *testing.T) {
	const mino, owari = 8, 16
	game, base := must(tenka.NewGame(truce, "Owari")), must(scenario.Builtin("17")).Base
	v := must(game.View(0))
	for i, fief := range v.Fiefs[:owari] {
		if fief.Live || fief.Mine || fief.Tax != 0 || realm.Values(fief.Values) != base.Fiefs[i].Values || fief.SeasonsOld.Men != 1 || v.Lords[fief.Lord].Live {
			t.Errorf("the seat sees %+v", fief)
		}
	}
	if own := v.Fiefs[owari]; !own.Mine || !own.Live || own.SeasonsOld != (tenka.Values{}) || v.Lords[own.Lord].Seat != 0 || v.Lords[own.Lord].Capital != owari {
		t.Errorf("its own fief is %+v, under %+v", own, v.Lords[own.Lord])
	}
	if err := game.Play(tenka.Answer{Order: tenka.OrderView, To: mino}); err != nil {
		t.Fatal(err)
	}
	if seen := must(game.View(0)).Fiefs[mino]; seen.Live || seen.SeasonsOld.Men != 0 || seen.Values == v.Fiefs[mino].Values {
		t.Errorf("after a spy's visit it sees %+v", seen)
	}
}

// explorer picks any of a prompt's options, with amounts that are too large, and clamps them.
type explorer struct{ *rand.Rand }

func newExplorer(seed uint64) tenka.Bot { return explorer{rand.New(rand.NewPCG(seed, 0))} }

func (e explorer) Decide(_ *tenka.View, p *tenka.Prompt) tenka.Answer {
	switch u := p.Unit; {
	case p.Kind == tenka.AskUnit && len(u.Bribes) > 0 && e.IntN(4) == 0:
		return tenka.Answer{Action: tenka.ActionBribe, Target: u.Bribes[0], Gold: u.BribeGold.Max}
	case p.Kind == tenka.AskUnit && len(u.Refuges) > 0 && e.IntN(4) == 0:
		return tenka.Answer{Action: tenka.ActionFlee, To: u.Refuges[0]}
	case p.Kind != tenka.AskOrder:
		return tenka.Answer{By: tenka.Caretaker}
	}
	for {
		o := p.Options[e.IntN(len(p.Options))]
		if o.Order == tenka.OrderQuit || o.Order == tenka.OrderWatch || o.Order == tenka.OrderAssign {
			continue
		}
		a := tenka.Answer{Order: o.Order, Whom: o.Whom, Mission: o.Mission, Policy: o.Policy, To: o.To, Lead: e.IntN(4) == 0}
		for _, amount := range o.Amounts {
			reflect.ValueOf(&a).Elem().FieldByName(strings.ToUpper(amount.Field[:1]) + amount.Field[1:]).SetInt(e.Int64N(int64(2*amount.Max + 1)))
		}
		if clamped, legal := p.Clamp(a); legal {
			return clamped
		}
	}
}

// Source of truth: the rules' own check of each answer, which would fail the bot.
func TestAClampedOptionIsLegalAndWorkersChangeNothing(t *testing.T) {
	t.Parallel()
	s := tenka.Simulation{Setup: tenka.Setup{Scenario: "1582", House: truce.House}, Games: 20, Years: 5, Workers: 1}
	for _, clan := range must(tenka.Simulate(t.Context(), s)).Clans[:8] {
		s.Seats = append(s.Seats, tenka.Seat{Fief: clan.Fief, NewBot: newExplorer})
	}
	want := must(tenka.Simulate(t.Context(), s))
	s.Workers = 3
	if diff := cmp.Diff(want, must(tenka.Simulate(t.Context(), s))); diff != "" {
		t.Error(diff)
	}
}

// Source of truth: the simulated game of the same seed, and the replay check of "tenka replay".
func TestNewGamePlaysTheSimulatedGameAndItsExportReplays(t *testing.T) {
	t.Parallel()
	var shown []string
	var answers []tenka.Answer
	player := newExplorer(1)
	s := inOwari(func(v *tenka.View, p *tenka.Prompt) tenka.Answer {
		answer := player.Decide(v, p)
		if answer.By != "" {
			answer.By = tenka.PassBot // the caretaker's dice differ between the two
		}
		if p.Kind == tenka.AskDeploy {
			answer = tenka.Answer{Cell: p.Unit.Cells[0]}
		}
		shown, answers = append(shown, string(must(json.Marshal([]any{v, p})))), append(answers, answer)
		return answer
	})
	s.Games = 1
	must(tenka.Simulate(t.Context(), s))
	game := must(tenka.NewGame(s.Setup, "owari"))
	var file bytes.Buffer
	for i, answer := range answers {
		if diff := cmp.Diff(shown[i], string(must(json.Marshal([]any{must(game.View(0)), game.Prompt()})))); diff != "" {
			t.Fatalf("prompt %d: %s", i, diff)
		}
		file.Reset()
		if err := errors.Join(game.Play(answer), game.Export(&file)); err != nil {
			t.Fatal(err)
		}
		game = must(tenka.Open(bytes.NewReader(file.Bytes())))
	}
	if _, err := must(match.Read(&file)).Replay(); err != nil || len(answers) < 10 {
		t.Errorf("%d answers replay with %v", len(answers), err)
	}
}

func TestAFailingBotGivesAClearError(t *testing.T) {
	always := func(a tenka.Answer) botFunc { return func(*tenka.View, *tenka.Prompt) tenka.Answer { return a } }
	for name, test := range map[string]struct {
		decide  botFunc
		want    string
		illegal bool
	}{
		"amount":      {always(tenka.Answer{Order: tenka.OrderTax, Rate: 101}), `{Order: tax, Rate: 101} (bad_amount: "rate" must be from 1 to 100)`, true},
		"no answer":   {always(tenka.Answer{}), "set Order for AskOrder", true},
		"no such one": {always(tenka.Answer{Order: "dance"}), `malformed, in "order"`, true},
		"policy":      {always(tenka.Answer{Order: tenka.OrderGrant, Policy: "famring"}), "did you mean farming", true},
		"builtin":     {always(tenka.Answer{By: "caretakr"}), "did you mean caretaker", true},
		"panic":       {func(v *tenka.View, _ *tenka.Prompt) tenka.Answer { return tenka.Answer{Men: v.Battle.Day} }, "panicked at " + must(os.Getwd()) + "/tenka_test.go:", false},
		"endless turn": {func() botFunc {
			on := false
			return func(*tenka.View, *tenka.Prompt) tenka.Answer {
				on = !on
				return tenka.Answer{Order: tenka.OrderWatch, On: on}
			}
		}(), "end each turn", false},
	} {
		t.Run(name, func(t *testing.T) {
			s := inOwari(test.decide)
			s.Workers = 1
			result, err := tenka.Simulate(t.Context(), s)
			failure, ok := errors.AsType[*tenka.BotError](err)
			if !ok || result != nil || errors.Is(err, tenka.ErrIllegalAnswer) != test.illegal {
				t.Fatalf("got %v and %v", result, err)
			}
			const place = `the bot in seat 0 failed in the game with seed 1, in spring 1560, at the "order" prompt of Owari: `
			if !strings.HasPrefix(err.Error(), place) || !strings.Contains(err.Error(), test.want) || failure.Game.Prompt().Kind != tenka.AskOrder {
				t.Errorf("got %q, want %q", err, test.want)
			}
		})
	}
}

func TestBadInputGivesAnErrorWithANextStep(t *testing.T) {
	simulate := func(change func(*tenka.Simulation)) error {
		s := inOwari(tenka.PassBot.Decide)
		change(&s)
		_, err := tenka.Simulate(t.Context(), s)
		return err
	}
	errorOf := func(_ any, err error) error { return err }
	over := must(tenka.NewGame(truce, "Owari"))
	if err := over.Play(tenka.Answer{Order: tenka.OrderQuit}); err != nil || over.Prompt() != nil {
		t.Fatalf("quitting gives %v", err)
	}
	for want, err := range map[string]error{
		"name a fief":                  errorOf(tenka.NewGame(truce)),
		"did you mean Owari":           errorOf(tenka.NewGame(truce, "Owary")),
		"seated twice":                 errorOf(tenka.NewGame(truce, "Owari", "Owari")),
		"did you mean snes":            errorOf(tenka.NewGame(tenka.Setup{Rules: "snez"}, "Owari")),
		"6 is not from 1 to 5":         errorOf(tenka.NewGame(tenka.Setup{Difficulty: 6}, "Owari")),
		"leave one of them empty":      errorOf(tenka.NewGame(tenka.Setup{Scenario: "17", ScenarioTOML: "x"}, "Owari")),
		"not a Tenka game":             errorOf(tenka.Open(strings.NewReader("hello"))),
		"choose one below 1":           errorOf(over.View(1)),
		"start another":                over.Play(tenka.Answer{Order: tenka.OrderPass}),
		"games: 0 is not from 1":       simulate(func(s *tenka.Simulation) { s.Games = 0 }),
		"set either Builtin or NewBot": simulate(func(s *tenka.Simulation) { s.Seats[0].Builtin = tenka.Rush }),
		"only tenka sim runs":          simulate(func(s *tenka.Simulation) { s.Seats[0] = tenka.Seat{Fief: "Owari", Builtin: "exec:true"} }),
		"NewBot returned nil":          simulate(func(s *tenka.Simulation) { s.Seats[0].NewBot = func(uint64) tenka.Bot { return nil } }),
		"ended its goroutine":          simulate(func(s *tenka.Simulation) { s.Seats[0].NewBot = func(uint64) tenka.Bot { runtime.Goexit(); return nil } }),
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAScenarioFilePlaysAsTheBuiltinDoes(t *testing.T) {
	named := tenka.Simulation{Setup: tenka.Setup{Scenario: "50"}, Games: 2}
	fromText := tenka.Simulation{Setup: tenka.Setup{ScenarioTOML: must(scenario.Builtin("50")).Source}, Games: 2}
	if diff := cmp.Diff(must(tenka.Simulate(t.Context(), named)), must(tenka.Simulate(t.Context(), fromText))); diff != "" {
		t.Error(diff)
	}
}

func TestACancelledRunReturnsTheFinishedGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s, begun := inOwari(nil), 0
	s.Workers = 1
	s.Seats[0].NewBot = func(uint64) tenka.Bot {
		begun++
		if begun == 3 {
			cancel()
		}
		return tenka.Caretaker
	}
	if result, err := tenka.Simulate(ctx, s); !errors.Is(err, context.Canceled) || result.Games != 2 {
		t.Errorf("got %+v and %v", result, err)
	}
}
