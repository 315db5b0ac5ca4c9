package analysis

import (
	"context"
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// recordingBot lets a built-in bot answer, and keeps each view and prompt that it is shown, as JSON.
type recordingBot struct {
	builtin string
	shown   *[]string
}

func shownAs(v *view.View, p *view.Prompt) string { return string(must(json.Marshal([]any{v, p}))) }

func (b recordingBot) Decide(at bot.Position, p *view.Prompt) (realm.Answer, *bot.Fault) {
	*b.shown = append(*b.shown, shownAs(at.View, p))
	return must(at.AskBuiltin(b.builtin)), nil
}

func (recordingBot) Start(bot.GameInfo) *bot.Fault            { return nil }
func (recordingBot) End(bot.Position, bot.Outcome) *bot.Fault { return nil }
func (recordingBot) Rejected() string                         { return "the built-in bot's answer" }
func (recordingBot) Close()                                   {}

// Source of truth: a match with the same seed and answers, which is what the page and the HTTP API show a seat.
func TestABotIsShownTheSameInASimulationAsInAMatch(t *testing.T) {
	t.Parallel()
	var shown []string
	seat := func(fief int, builtin string) Seat {
		return Seat{Fief: fief, Bot: builtin, New: func(context.Context) (bot.Custom, error) { return recordingBot{builtin, &shown}, nil }}
	}
	o := SimOptions{
		Start: startOf("nes", seat(echigo, bot.Caretaker), seat(mino, bot.Random), seat(owari, bot.QuickStrategist)),
		Run:   Run{Games: 8, Seed: 1, Workers: 1}, Years: 8,
	}
	var atAuction, inBattle, withMemory, withSeatOut int
	o.EachGame = func(e *Ending) error {
		m, _, err := match.New(o.MatchSetup(e.Seed))
		if err != nil || e.Failure != nil || len(shown) != len(e.Answers) {
			t.Errorf("game %d: %v, %+v; %d prompts had %d answers", e.Game, err, e.Failure, len(shown), len(e.Answers))
			return context.Canceled
		}
		for i, answer := range e.Answers {
			prompt, _ := m.Prompt()
			seat := m.Seat(m.Awaited())
			if diff := cmp.Diff(shownAs(seat.View(), seat.Prompt(prompt)), shown[i]); diff != "" {
				t.Errorf("game %d, prompt %d (-match +simulation):\n%s", e.Game, i, diff)
				return context.Canceled
			}
			atAuction += bit(seat.View().AtAuction)
			inBattle += bit(seat.View().Battle != nil)
			withMemory += bit(len(seat.Memory.Fiefs) > 0)
			withSeatOut += bit(m.Game().SeatsOut != 0)
			must(m.Answer(answer))
		}
		shown = nil
		return nil
	}
	if _, err := Simulate(t.Context(), o); err != nil {
		t.Fatal(err)
	}
	if min(atAuction, inBattle, withMemory, withSeatOut) == 0 {
		t.Errorf("the games should cover each case: %d prompts at an auction, %d in battle, %d with a remembered fief, %d with a seat out",
			atAuction, inBattle, withMemory, withSeatOut)
	}
}
