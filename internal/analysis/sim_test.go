package analysis

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// Some fiefs of the 17-fief game.
const echigo, kaga, hida, mino, owari = 1, 3, 5, 8, 16

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func startOf(ruleSet string, seats ...Seat) Start {
	return Start{Scenario: must(scenario.Builtin("17")), Rules: must(realm.ParseRules(ruleSet, nil)), Difficulty: 2, Seats: seats}
}

var ignoreEffort = cmpopts.IgnoreFields(SimResult{}, "Seconds", "Workers", "Stopped")

// deathLog hears of deaths as a player would.
type deathLog struct{ deaths []realm.LordDied }

func (c *deathLog) Report(event realm.Event, _ realm.Set) {
	if death, ok := event.(realm.LordDied); ok {
		c.deaths = append(c.deaths, death)
	}
}

// Source of truth: the engine played by hand, and its events.
func TestSimulateCountsWhatTheEngineDoes(t *testing.T) {
	o := SimOptions{Start: startOf("nes+snes.standing+pc98"), Run: Run{Games: 40, Seed: 7}, Years: 12}
	var seasons, battles int
	var unified [17]int
	var fingerprint Fingerprint
	var deaths [17]map[string]int
	for game := range uint64(o.Games) {
		var heard deathLog
		g := rules.Game{World: realm.World{Land: &o.Scenario.Land, Rules: o.Rules, Sink: &heard}}
		g.Load(&o.Scenario.Base, realm.NewDice(o.Seed+game))
		g.SetUp(rules.Choices{Difficulty: 2})
		for n := 0; n < 48 && !g.Over; n, seasons = n+1, seasons+1 {
			g.PlaySeason()
		}
		battles, fingerprint = battles+g.Wars, fingerprint+FingerprintOf(&g.State, g.Land)
		if lord := g.Unifier(); lord != realm.None && g.Lords[lord].Person < 17 {
			unified[lord]++
		}
		for _, death := range heard.deaths {
			if death.Person < 17 {
				if deaths[death.Person] == nil {
					deaths[death.Person] = map[string]int{}
				}
				deaths[death.Person][death.Cause.String()]++
			}
		}
	}
	r := must(Simulate(t.Context(), o))
	if r.Seasons != seasons || r.Battles != battles || r.Fingerprint != fingerprint.String() || r.Unified == 0 {
		t.Errorf("got %d seasons, %d battles, %s and %d unified; want %d, %d, %s and some", r.Seasons, r.Battles, r.Fingerprint, r.Unified, seasons, battles, fingerprint)
	}
	alive := 0
	for i, clan := range r.Clans {
		causes, byCause, byYear := map[string]int{}, 0, 0
		for _, c := range clan.Causes {
			causes[c.Cause], byCause = c.Deaths, byCause+c.Deaths
		}
		for _, n := range clan.Deaths {
			byYear += n
		}
		if !cmp.Equal(causes, deaths[i], cmpopts.EquateEmpty()) || clan.Survived != o.Games-byCause || byYear != byCause || clan.Unified != unified[i] {
			t.Errorf("got %+v; want deaths %v and %d unified", clan, deaths[i], unified[i])
		}
		alive += clan.Survived
	}
	if last := r.ByYear[11]; last.Year != 1571 || last.Games != o.Games || last.StartingLords != ratio(alive, o.Games) || last.UnifiedThisFar != r.Unified {
		t.Errorf("the last year is %+v, with %d survivors and %d unified", last, alive, r.Unified)
	}
}

func TestWorkersChangeNothing(t *testing.T) {
	o := SimOptions{Start: startOf("nes", Seat{Fief: hida, Bot: bot.Random}, Seat{Fief: owari, Bot: bot.Caretaker}), Run: Run{Games: 150, Workers: 1}, Years: 8}
	want := must(Simulate(t.Context(), o))
	for _, o.Workers = range []int{2, 7} {
		var order []int
		o.EachGame = func(e *Ending) error { order = append(order, e.Game); return nil }
		if diff := cmp.Diff(want, must(Simulate(t.Context(), o)), ignoreEffort); diff != "" {
			t.Errorf("%d workers: %s", o.Workers, diff)
		}
		if len(order) != o.Games || !slices.IsSorted(order) {
			t.Errorf("%d workers gave the games as %v", o.Workers, order)
		}
	}
}

func TestAStoppedRunIsAShorterOne(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	o := SimOptions{Start: startOf("nes"), Run: Run{Games: MaxGames, Workers: 3, Progress: func(int, int) { stop() }}, Years: 5}
	partial, err := Simulate(ctx, o)
	if !errors.Is(err, context.Canceled) || !partial.Stopped {
		t.Fatalf("got %v, want a stopped run", err)
	}
	o.Games = partial.Games
	if diff := cmp.Diff(must(Simulate(t.Context(), o)), partial, ignoreEffort); diff != "" {
		t.Error(diff)
	}
}

func TestAFailureEndsTheRun(t *testing.T) {
	for want, each := range map[string]func(*Ending) error{
		"disk full":           func(*Ending) error { return errors.New("disk full") },
		"could not be played": func(*Ending) error { panic("broken") },
	} {
		o := SimOptions{Start: startOf("nes"), Run: Run{Games: MaxGames, Workers: 3}, Years: 1, EachGame: each}
		if r, err := Simulate(t.Context(), o); r != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAGameAllocatesNothing(t *testing.T) {
	o := SimOptions{Start: startOf("snes+pc98", Seat{Fief: hida, Bot: bot.Random}, Seat{Fief: owari, Bot: bot.Caretaker}), Years: 10}
	s, game := newSimulator(&o), 0
	if n := testing.AllocsPerRun(30, func() { game++; s.simulate(game) }); n != 0 {
		t.Errorf("a game allocates %v times", n)
	}
}

// Source of truth: snes.one-resolver.
func TestWatchingMattersUnderNESAndNotUnderSNES(t *testing.T) {
	fingerprint := func(ruleSet string, watch bool) string {
		o := SimOptions{Start: startOf(ruleSet, Seat{Fief: owari, Bot: bot.Caretaker}, Seat{Fief: echigo, Bot: bot.Random}), Run: Run{Games: 30}, Years: 10}
		o.Watch = watch
		return must(Simulate(t.Context(), o)).Fingerprint
	}
	if fingerprint("snes", false) != fingerprint("snes", true) {
		t.Error("watching changes an snes game")
	}
	if fingerprint("nes", false) == fingerprint("nes", true) {
		t.Error("watching does not change an nes game")
	}
	if fingerprint("nes+snes.one-resolver", false) != fingerprint("nes", true) {
		t.Error("snes.one-resolver is not nes with watch on")
	}
}

// eachLeaf calls visit with every number and flag that can be set in a value, and the first of each list.
func eachLeaf(path string, v reflect.Value, visit func(string, reflect.Value)) {
	switch {
	case !v.CanSet():
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			eachLeaf(path+"."+field.Name, value, visit)
		}
	case v.Kind() == reflect.Array && v.Len() > len(realm.Mix{}):
		eachLeaf(path, v.Index(0), visit)
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			eachLeaf(path, v.Index(i), visit)
		}
	default:
		visit(path, v)
	}
}

func TestFingerprintCoversTheState(t *testing.T) {
	base := must(scenario.Builtin("17"))
	s := base.Base
	s.SeatCount, s.PoolSize = 1, 1
	last := FingerprintOf(&s, &base.Land)
	check := func(path string) {
		now, leftOut := FingerprintOf(&s, &base.Land), path == ".Watch" || path == ".Truce" || path == ".Lords.Lifespan"
		if (now == last) != leftOut {
			t.Errorf("%s changes the fingerprint: %v", path, now != last)
		}
		last = now
	}
	eachLeaf("", reflect.ValueOf(&s).Elem(), func(path string, v reflect.Value) {
		switch {
		case v.CanInt():
			v.SetInt(v.Int() + 1)
		case v.CanUint():
			v.SetUint(v.Uint() + 1)
		default:
			v.SetBool(!v.Bool())
		}
		check(path)
	})
	for _, strength := range []int{70, 68} {
		s.Pacts.Set(1, 2, strength)
		check("a pact")
		s.Marriages.Set(1, 2, strength)
		check("a marriage")
	}
}

func TestWhoCountsForAStart(t *testing.T) {
	start := Start{Scenario: must(scenario.Builtin("50")), Difficulty: 1}
	land := &start.Scenario.Land
	for _, tt := range []struct {
		name   string
		change func(*realm.State)
		want   int
	}{
		{"the starting lord", func(*realm.State) {}, 1},
		{"a new lord with his number", func(s *realm.State) {
			s.Lords[land.Oda].Person, s.Risen, s.Fates[land.Oda].Cause = realm.Person(land.LordCount), 1, realm.Rioters
		}, 0},
		{"his heir after Honno-ji", func(s *realm.State) {
			s.Fates[land.Oda].Cause = realm.Betrayed
			for i := range s.Fiefs {
				s.Fiefs[i].Owner = land.Hideyoshi()
			}
		}, 1},
	} {
		state := start.Scenario.Base
		for i := range state.Fiefs {
			state.Fiefs[i].Owner, state.Fiefs[i].Capital = land.Oda, i == land.Oda
		}
		state.Year, state.Turn = 1570, 0
		tt.change(&state)
		start.Saved = &state
		r := must(Simulate(t.Context(), SimOptions{Start: start, Run: Run{Games: 1}, Years: 1}))
		if oda := r.Clans[land.Oda]; oda.Survived != tt.want || oda.Unified != tt.want || r.Unified != 1 {
			t.Errorf("%s holds the land: survived %d and unified %d, want %d", tt.name, oda.Survived, oda.Unified, tt.want)
		}
	}
}

func TestPlayingOnFromMidYear(t *testing.T) {
	var saved runner
	start := startOf("nes", Seat{Fief: echigo, Bot: bot.Caretaker}, Seat{Fief: owari, Bot: bot.Caretaker})
	saved.init(&start)
	saved.begin(3)
	for range 18 + 5 {
		saved.Step()
	}
	start.Saved, start.Seats = &saved.State, []Seat{{Fief: owari, Bot: bot.Pass}}
	seen := map[Fingerprint]bool{}
	r := must(Simulate(t.Context(), SimOptions{Start: start, Run: Run{Games: 20}, Years: 1, EachGame: func(e *Ending) error {
		seen[e.Fingerprint] = true
		return nil
	}}))
	if r.Season != realm.Summer || len(r.ByYear) != 2 || r.Seasons != 80 || len(seen) != 20 {
		t.Errorf("from season %d: %d years, %d seasons and %d endings; want summer, 2, 80 and 20", r.Season, len(r.ByYear), r.Seasons, len(seen))
	}
	if r.Clans[echigo].Bot != bot.Caretaker || r.Clans[owari].Bot != bot.Pass {
		t.Errorf("the seats are %v", r.Seats)
	}
}

func TestSeatsRerollTheirAbilities(t *testing.T) {
	start := startOf("nes", Seat{Fief: hida, Bot: bot.Pass})
	start.Abilities = 500
	for seed := range uint64(50) {
		if total := start.newPlayers(seed).choices.Seats[0].Total(); total < 500 {
			t.Errorf("seed %d rolls %d", seed, total)
		}
	}
}

// Source of truth: Wilson's formula, worked by hand.
func TestWilson(t *testing.T) {
	for _, tt := range []struct {
		hits, trials int
		low, high    float64
	}{{50, 100, 0.4038, 0.5962}, {0, 20, 0, 0.1611}, {81, 263, 0.2553, 0.3662}} {
		if got := Wilson(tt.hits, tt.trials); math.Abs(got.Low-tt.low) > 1e-4 || math.Abs(got.High-tt.high) > 1e-4 {
			t.Errorf("Wilson(%d, %d) = %+v, want %v to %v", tt.hits, tt.trials, got, tt.low, tt.high)
		}
	}
}
