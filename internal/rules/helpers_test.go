package rules

import (
	"flag"
	"os"
	"testing"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// TestMain fixes the seed of the property tests. -rapid.seed and -rapid.checks still override it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1560", "rapid.checks": "150", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// Fiefs of the 17-fief game (chapter 8). Noto's one neighbour is Kaga, whose lord is Honganji.
const (
	noto    = 0
	echigo  = 1
	musashi = 2
	kaga    = 3
	shinano = 15
	owari   = 16
)

// testingT is what these helpers need of testing.T, testing.B and rapid.T.
type testingT interface {
	Helper()
	Fatalf(format string, args ...any)
}

func builtin(t testingT, name string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Builtin(name)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return s
}

// baseGame returns a scenario's base state, before set-up.
func baseGame(t testingT, name, ruleSet string, house ...string) *Game {
	t.Helper()
	rules, err := realm.ParseRules(ruleSet, house)
	if err != nil {
		t.Fatalf("%v", err)
	}
	s := builtin(t, name)
	return &Game{World: realm.World{State: s.Base, Land: &s.Land, Rules: rules}}
}

// newTestGame returns the 17-fief base state in spring 1561, at difficulty 2, for a test to arrange.
func newTestGame(t *testing.T, ruleSet string, house ...string) *Game {
	t.Helper()
	g := baseGame(t, "17", ruleSet, house...)
	g.Difficulty, g.Year, g.Season = 2, 1561, realm.Spring
	g.Market = realm.Market{Loan: 5, Rice: 20, Arms: 30, Men: 30, Ninja: 10}
	script(t, g)
	return g
}

// seat gives a fief's lord to a player.
func seat(g *Game, i int) {
	g.Seats[g.SeatCount], g.Fiefs[i].Policy = g.Fiefs[i].Owner, realm.Direct
	g.SeatCount++
	g.SeatsEmpty = realm.MaxSeats - g.SeatCount
}

// annex gives fief i to the lord of another fief.
func annex(g *Game, i, to int, policy realm.Policy) {
	f := &g.Fiefs[i]
	f.Owner, f.Capital, f.Policy = g.Fiefs[to].Owner, false, policy
}

// roll is one roll(n) that a rule must draw, and its result.
type roll struct {
	rule     string
	n, value int
}

type scripted struct {
	t    *testing.T
	left []roll
}

func (s *scripted) Next(n int, rule string) int {
	if len(s.left) == 0 {
		s.t.Fatalf("%s drew roll(%d) after the script's end", rule, n)
	}
	next := s.left[0]
	if next.rule != rule || next.n != n {
		s.t.Fatalf("%s drew roll(%d), want roll(%d) by %s", rule, n, next.n, next.rule)
	}
	s.left = s.left[1:]
	return next.value
}

// script sets the rolls to come. The test fails if any other is drawn, or one is left over.
func script(t *testing.T, g *Game, rolls ...roll) {
	s := &scripted{t, rolls}
	g.Script = s
	t.Cleanup(func() {
		if len(s.left) > 0 && !t.Failed() {
			t.Errorf("rolls left over: %v", s.left)
		}
	})
}

func times(count int, rolls ...roll) (all []roll) {
	for range count {
		all = append(all, rolls...)
	}
	return all
}

// scriptFunc makes a function a realm.Script.
type scriptFunc func(n int, rule string) int

func (f scriptFunc) Next(n int, rule string) int { return f(n, rule) }

// sinkFunc makes a function a realm.Sink.
type sinkFunc func(realm.Event, realm.Set)

func (f sinkFunc) Report(event realm.Event, told realm.Set) { f(event, told) }

// passer is a player who passes every turn.
type passer struct{ t *testing.T }

func (p passer) Refused(r realm.Refusal) { p.t.Fatalf("a pass was refused: %v", r) }

func (passer) Decide(p realm.Prompt) realm.Answer {
	return realm.Answer{Prompt: p.Kind, Order: realm.Pass}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

// campaign sets up a game from its base state, plays it, and returns the number of seasons played.
func campaign(g *Game, base *realm.State, dice realm.Dice, c Choices, years int) (seasons int) {
	g.Load(base, dice)
	g.SetUp(c)
	for ; seasons < 4*years && !g.Over; seasons++ {
		g.PlaySeason()
	}
	return seasons
}
