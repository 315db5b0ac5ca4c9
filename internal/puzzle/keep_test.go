package puzzle_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/puzzle"
	"github.com/tenka/tenka/internal/realm"
)

// eventLog holds each event's kind and JSON.
type eventLog []string

func (l *eventLog) Report(e realm.Event, _ realm.Set) { *l = append(*l, e.EventKind()+mt.JSON(e)) }

// foughtBattle is one battle of a game, as the game itself played it.
type foughtBattle struct {
	opening int
	// turns holds, for each day from 1, where the player's turn began among his answers and the game's events.
	turns   [][2]int
	answers []realm.Answer
	side    realm.Side
}

// fight has a bot play the battle that a game is deploying for.
func fight(g *mt.Game, player bot.Bot) (b foughtBattle) {
	for id, e := range g.Record.Events {
		if e.Kind == "battle_opened" {
			b.opening = id
		}
	}
	b.side = g.Asked().Side
	isClosed := func(e match.Event) bool { return e.Kind == "battle_closed" }
	for !slices.ContainsFunc(g.Record.Events[b.opening:], isClosed) {
		answer := player.Decide(g.Game(), g.Asked())
		if g.Game().Battle.Day > len(b.turns) {
			b.turns = append(b.turns, [2]int{len(b.answers), len(g.Record.Events)})
		}
		if answer.Action == realm.UnitFlee || answer.Action == realm.UnitBribe {
			answer = realm.Answer{Prompt: realm.AskUnit, Action: realm.UnitPass}
		}
		b.answers = append(b.answers, answer)
		g.Give(answer)
	}
	return b
}

// Source of truth: the game itself. Until somebody bribes, no roll matters, so the same answers must give the same events.
func TestAKeptBattlePlaysAsItDidInTheGame(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(60) {
		g := mt.Embattled(t, seed)
		if seed%2 == 1 { // a random player is soon attacked, by neighbours or by rebels
			g = mt.New(t, mt.Varied(seed))
			if !g.PlayUntil(mt.Bot(bot.Random, seed), 300, func(p realm.Prompt) bool { return p.Kind == realm.AskDeploy }) ||
				g.Game().Battle.Armies[g.Asked().Side.Other()].Commanded {
				continue
			}
		}
		seat := g.Awaited()
		b := fight(g, mt.Bot([]string{bot.Caretaker, bot.Random, bot.Caretaker}[seed%3], seed))
		if len(b.turns) == 0 {
			continue
		}
		day := 1 + int(seed)%len(b.turns)
		kept, err := puzzle.Keep(g.Record, seat, b.opening, day, func() {})
		if err != nil || kept.Day != day || kept.LastDay != len(b.turns) || kept.Side != b.side {
			t.Fatalf("seed %d, day %d of %d: %+v (%v)", seed, day, len(b.turns), kept, err)
		}
		var log eventLog
		a := kept.Start(&log)
		_ = a.Play(b.answers[b.turns[day-1][0]:]...) // after a bribe, the answers may no longer fit
		game := g.Record.Events[b.turns[day-1][1]:]
		for i := 0; i < len(log) && game[i].Kind != "bribed" && !strings.HasPrefix(log[i], "bribed"); i++ {
			if want := game[i].Kind + string(game[i].Data); log[i] != want {
				t.Fatalf("seed %d, event %d: %s, but the game had %s", seed, i, log[i], want)
			}
			seen[game[i].Kind]++
		}
		_, unsolved := kept.Check()
		if (unsolved == nil) != (len(kept.Solution) > 0) || kept.OwnWin && !slices.Equal(kept.Solution, b.answers[b.turns[day-1][0]:][:len(kept.Solution)]) {
			t.Errorf("seed %d: the solution %v is not what it claims (%v)", seed, kept.Solution, unsolved)
		}
		seen[map[bool]string{true: "rebels", false: b.side.String()}[kept.Armies[0].Person == realm.Nobody]]++
		seen[[]string{"no win", "strategist's win", "own win"}[realm.Bit(unsolved == nil)+realm.Bit(kept.OwnWin)]]++
	}
	for _, what := range []string{"attacker", "defender", "rebels", "battle_closed", "clashed", "no win", "strategist's win", "own win"} {
		if seen[what] == 0 {
			t.Errorf("no battle had: %s (%v)", what, seen)
		}
	}
}

func TestOnlyAFinishedBattleOfOnesOwnIsKept(t *testing.T) {
	g := mt.Embattled(t, 1)
	g.PlayUntil(mt.Bot(bot.Caretaker, 1), 6, func(p realm.Prompt) bool { return p.Kind == realm.AskUnit })
	opening := slices.IndexFunc(g.Record.Events, func(e match.Event) bool { return e.Kind == "battle_opened" })
	refuses := func(what string, seat, event int) {
		t.Helper()
		if _, err := puzzle.Keep(g.Record, seat, event, 1, func() {}); !errors.Is(err, puzzle.ErrNoBattle) {
			t.Errorf("%s: %v", what, err)
		}
	}
	refuses("a battle in progress", 0, opening)
	fight(g, mt.Bot(bot.Caretaker, 1))
	refuses("an onlooker", realm.None, opening)
	refuses("another event", 0, opening+1)
	refuses("no event", 0, len(g.Record.Events))
	if kept := mt.Must(puzzle.Keep(g.Record, 0, opening, 30, func() {})); kept.Day != kept.LastDay {
		t.Errorf("day 30 gives day %d, and the last is %d", kept.Day, kept.LastDay)
	}
}
