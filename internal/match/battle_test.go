package match_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
)

func latestOpening(g *mt.Game) int {
	for id, event := range slices.Backward(g.Record.Events) {
		if event.Kind == "battle_opened" {
			return id
		}
	}
	return realm.None
}

func TestFightAgainReturnsToTheDeployment(t *testing.T) {
	t.Parallel()
	ended := 0
	for seed := range uint64(12) {
		g := mt.Embattled(t, seed)
		start, opening := gameJSON(g), latestOpening(g)
		// It plays on into later seasons and battles, or to the lord's death.
		g.PlayUntil(mt.Bot(bot.Random, seed), 30*int(seed+1), mt.Never)
		ended += realm.Bit(g.Finished())
		g = mt.Open(t, mt.Reread(g.Record))
		if g.Keep(g.FightAgain(g.Record, opening)); gameJSON(g) != start || g.Head().PlayStats.Undos != 1 {
			t.Fatalf("seed %d: it came back to another position, at %+v", seed, g.Asked())
		}
		g.Keep(g.Play(match.Move{Auto: match.FinishBattle}))
		for _, wrong := range []int{0, len(g.Record.Events) + 5} {
			if _, err := g.FightAgain(g.Record, wrong); !errors.Is(err, match.ErrNoSuchBattle) {
				t.Fatalf("seed %d: event %d gave %v", seed, wrong, err)
			}
		}
		g.Setup.Ironman = true
		if _, err := g.FightAgain(g.Record, opening); !errors.Is(err, match.ErrNoRewind) {
			t.Fatalf("seed %d: an ironman game gave %v", seed, err)
		}
	}
	if ended == 0 {
		t.Error("no game came back from its end")
	}
}

func TestTheShownDeploymentIsTheOneAccepted(t *testing.T) {
	t.Parallel()
	for seed := range uint64(6) {
		g := mt.Embattled(t, seed)
		if seed%2 == 1 { // the first unit is placed by hand
			g.Give(mt.Bot(bot.Random, seed).Decide(g.Game(), g.Asked()))
		}
		shown, placed := mt.Must(g.AdviseBattle()).Deployment, len(mt.Told[realm.Deployed](g))
		g.Keep(g.Play(match.Move{Auto: match.DeployArmy}))
		var got []strategist.Placement
		for _, event := range mt.Told[realm.Deployed](g)[placed:] {
			got = append(got, strategist.Placement{Unit: event.Unit, Cell: event.Cell})
		}
		if len(got) == 0 || !slices.Equal(got, shown) {
			t.Errorf("seed %d: %v was shown, and %v deployed", seed, shown, got)
		}
	}
}

func TestFollowingBattleAdviceSavesTheLord(t *testing.T) {
	t.Parallel()
	seen := map[string]int{}
	for seed := range uint64(24) {
		g := mt.Embattled(t, seed)
		led := g.Game().Battle.Led
		g.Keep(g.Play(match.Move{Auto: match.DeployArmy}))
		for len(mt.Told[realm.BattleClosed](g)) == 0 {
			advice, whys := mt.Must(g.AdviseBattle()), map[string]bool{}
			for _, move := range advice.Moves {
				if refusal := g.Game().CheckAnswer(g.Asked(), move.Answer); whys[move.Why] || refusal.Reason != realm.Allowed {
					t.Fatalf("seed %d: %+v repeats a reason, or is refused: %+v", seed, advice.Moves, refusal)
				}
				if (move.Why == "wear_down" || move.Why == "strike_command") && move.Amount == 0 {
					t.Fatalf("seed %d: %+v is advised for killing nobody", seed, move)
				}
				whys[move.Why] = true
				seen[move.Why]++
			}
			seen[advice.Lord]++
			if fleeing := advice.Moves[0].Answer.Action == realm.UnitFlee; fleeing != (advice.Lord == "flee_now") {
				t.Fatalf("seed %d: the lord is told %q, and the best move is %+v", seed, advice.Lord, advice.Moves[0])
			}
			g.Give(advice.Moves[0].Answer)
		}
		if end := mt.Told[realm.WarEnded](g)[0]; led && end.Winner == realm.Defender && !end.Escaped {
			t.Errorf("seed %d: the lord died, who had a refuge: %+v", seed, end)
		}
	}
	for _, what := range []string{"flee_now", "flee_later", "wait_for_command", "close_in", "strike_command", "ends_battle"} {
		if seen[what] == 0 {
			t.Errorf("%q was never advised", what)
		}
	}
}

func TestATrappedLordIsToldWhyHeCannotFlee(t *testing.T) {
	g := mt.FirstSeed(t, func(seed uint64) (*mt.Game, bool) {
		g := mt.NewEdited(t, mt.Setup("17", seed, mt.Iga), func(s *realm.State) { s.Fiefs[mt.Iga].Men, s.Fiefs[mt.Iga].Rice = 8, 1 })
		return g, g.PlayUntil(mt.Bot(bot.Caretaker, seed), 6, func(p realm.Prompt) bool { return p.Kind == realm.AskUnit })
	})
	if advice := mt.Must(g.AdviseBattle()); advice.Lord != "no_refuge" || g.Seat(0).Forecast(g.Asked()).CanFlee {
		t.Errorf("the advice is %+v", advice)
	}
}
