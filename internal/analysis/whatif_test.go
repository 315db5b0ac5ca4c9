package analysis

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
)

// endStates plays a year on from a prompt with a few seeds, and returns a hash of where each game ends.
func endStates(m *match.Match, answer realm.Answer) (hashes []Fingerprint) {
	p := newFork(m).newPlayout(bot.Caretaker, nil)
	for seed := range uint64(4) {
		p.play(answer, seed, 1, func() bool { return false })
		if !p.answered {
			panic("the playout never came to the prompt")
		}
		hashes = append(hashes, FingerprintOf(&p.State, p.Land))
	}
	return hashes
}

// Source of truth: chapter 11, "What a seat knows".
func TestAPlayoutUsesNeitherTheGamesDiceNorItsSecrets(t *testing.T) {
	g := mt.Rich(t)
	want := endStates(g.Match, mt.Pass)
	if want[0] == want[1] {
		t.Error("two seeds gave the same game")
	}
	lord := g.Asked().Lord
	g.Record.Head.Step.Dice++
	changed := g.EditStep(func(s *realm.State) {
		for i := range 17 {
			if f := &s.Fiefs[i]; f.Owner != lord {
				f.Men, f.Gold = f.Men+300, f.Gold/2
				s.LordOf(f).IQ = 20
			}
		}
		slices.Reverse(s.Order[s.Turn+1 : 17])
	})
	if got := endStates(changed.Match, mt.Pass); !slices.Equal(got, want) {
		t.Errorf("with other dice and secrets the games end at %v, want %v", got, want)
	}
}

func TestAPlayoutCanStartAtEveryKindOfPrompt(t *testing.T) {
	seen := map[realm.PromptKind]int{}
	for seed := uint64(0); len(seen) < len(realm.PromptKinds); seed++ {
		if seed == 400 {
			t.Fatalf("only these prompts came: %v", seen)
		}
		g, player := mt.New(t, mt.Varied(seed)), mt.Bot([]string{bot.Random, bot.Caretaker}[seed%2], seed)
		for g.PlayUntil(player, 150, func(p realm.Prompt) bool { return seen[p.Kind] < 3 }) {
			seen[g.Asked().Kind]++
			answer := player.Decide(g.Game(), g.Asked())
			if first, again := endStates(g.Match, answer), endStates(g.Match, answer); !slices.Equal(first, again) {
				t.Errorf("at a %s prompt of seed %d, the same seeds gave %v and then %v", g.Asked().Kind, seed, first, again)
			}
			g.Give(answer)
		}
	}
}

func TestWhatIfFindsThatQuittingLosesWhateverTheWorkers(t *testing.T) {
	quit := realm.Answer{Prompt: realm.AskOrder, Order: realm.Quit}
	o := WhatIfOptions{
		Match: mt.Read(t, "../../web/e2e/positions/last-war.tenka").Match, Answers: []realm.Answer{quit},
		Bot: WhatIfBot, Years: 3, Run: Run{Games: 8, Workers: 1},
	}
	r := must(WhatIf(t.Context(), o))
	if first, last := r.Options[0], r.Options[len(r.Options)-1]; first.Chance != 1 || last.Answer != quit || last.Chance != 0 || last.Verdict != Worse || !last.Yours {
		t.Errorf("the options are %+v", r.Options)
	}
	o.Workers = 3
	if diff := cmp.Diff(r, must(WhatIf(t.Context(), o))); diff != "" {
		t.Errorf("three workers differ from one:\n%s", diff)
	}

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	o.Workers, o.Partial = 1, func(partial *WhatIfResult) {
		if partial.Games == 2 {
			stop()
		}
	}
	if r, err := WhatIf(ctx, o); !errors.Is(err, context.Canceled) || r.Games != 2 || !r.Stopped {
		t.Errorf("stopped after two games, it gave %+v, %v", r, err)
	}
}

// Source of truth: Bonett and Price's formula, worked by hand.
func TestVerdictsFollowThePairedGames(t *testing.T) {
	const games = 40
	var rows [][]playoutResult
	for game := range games {
		rows = append(rows, []playoutResult{
			{won: game < 16, seasons: 20},          // loses 8 that the best wins, though their own intervals overlap
			{won: game < 24, seasons: 20},          // the best
			{won: game >= games-23, seasons: 20},   // wins other games
			{won: game < 24, seasons: 22 + game%2}, // wins the same games later
		})
	}
	ranked := rankOptions(make([]WhatIfOption, 4), rows)
	var verdicts []Verdict
	for _, option := range ranked {
		verdicts = append(verdicts, option.Verdict)
	}
	if want := []Verdict{Best, Slower, Unclear, Worse}; !slices.Equal(verdicts, want) {
		t.Errorf("the verdicts are %v, want %v", verdicts, want)
	}
	// (1-9)/42 = -0.1905, and 1.96 * sqrt((10/42 - 0.1905^2) / 42) = 0.1359.
	if gap := ranked[3].Gap; gap.Value != -0.2 || math.Abs(gap.Low+0.3263) > 1e-3 || math.Abs(gap.High+0.0546) > 1e-3 || ranked[3].High < ranked[0].Low {
		t.Errorf("the last option is %+v", ranked[3])
	}
}
