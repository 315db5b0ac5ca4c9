package conformance

import (
	"encoding/json"
	"fmt"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// playback stands in for the dice and the players, and checks every roll and prompt against the recorded case.
type playback struct {
	game    *rules.Game
	rolls   []recordedRoll
	answers []recordedAnswer
	// rolled and answered count what has been used.
	rolled, answered int
	// rule is the last rule known to have run. A failure names it.
	rule string
	// order is the last order given, whose result may be recorded.
	order *recordedAnswer

	tracing bool
	trace   []any
	days    int
}

type recordedRoll struct {
	n, value int
	rule     string
}

func (r *recordedRoll) UnmarshalJSON(data []byte) error {
	parts := []any{&r.n, &r.value, &r.rule}
	if err := json.Unmarshal(data, &parts); err != nil || len(parts) != 3 || r.value < 0 || r.value >= r.n {
		return fmt.Errorf("a roll is [n, a value under n, rule], not %s", data)
	}
	return nil
}

type recordedAnswer struct {
	answer realm.Answer
	notes  struct {
		Limits map[string]any
		Result realm.Result
		Price  *int
	}
}

func (r *recordedAnswer) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, &r.answer); err != nil {
		return err
	}
	return json.Unmarshal(data, &r.notes)
}

// Next implements realm.Script.
func (p *playback) Next(n int, rule string) int {
	if p.rolled == len(p.rolls) {
		fail(rule, "roll %d is roll(%d), but only %d were recorded", p.rolled+1, n, len(p.rolls))
	}
	recorded := p.rolls[p.rolled]
	p.rolled++
	if n != recorded.n || rule != recorded.rule {
		fail(recorded.rule, "roll %d is roll(%d) in %s, recorded roll(%d) in %s", p.rolled, n, rule, recorded.n, recorded.rule)
	}
	p.rule = rule
	return recorded.value
}

// Decide implements realm.Player.
func (p *playback) Decide(prompt realm.Prompt) realm.Answer {
	if p.answered == len(p.answers) {
		fail(p.rule, "prompt %d is %q, but only %d were recorded", p.answered+1, prompt.Kind, len(p.answers))
	}
	recorded := &p.answers[p.answered]
	p.answered++
	if recorded.answer.Prompt != prompt.Kind {
		fail(p.rule, "prompt %d is %q, recorded %q", p.answered, prompt.Kind, recorded.answer.Prompt)
	}
	if price := recorded.notes.Price; price != nil {
		expect(p.rule, fmt.Sprintf("the price in prompt %d", p.answered), prompt.Gold, *price)
	}
	if prompt.Kind == realm.AskOrder {
		p.rule, p.order = "order."+string(recorded.answer.Order), recorded
		p.expectLimits(prompt, recorded)
	}
	return recorded.answer
}

func (p *playback) expectLimits(prompt realm.Prompt, recorded *recordedAnswer) {
	refusal, limits := p.game.CheckOrder(rules.TurnOf(prompt), recorded.answer)
	if recorded.notes.Limits == nil || refusal.Reason != realm.Allowed {
		return
	}
	offered := map[string]any{}
	if limits.Targets != 0 {
		offered["to"] = limits.Targets.List()
	}
	for _, amount := range limits.Amounts {
		// The original stops a war against an ally before it asks for amounts.
		if amount.Field != "" && recorded.notes.Result != realm.Allies {
			offered[amount.Field] = amount.Range
		}
	}
	expect(p.rule, fmt.Sprintf("in answer %d, limits", p.answered), offered, recorded.notes.Limits)
}

// Refused implements realm.Player.
func (p *playback) Refused(r realm.Refusal) {
	fail(p.rule, "answer %d is refused with %q, but the original took it", p.answered, r.Reason)
}

// Report implements realm.Sink.
func (p *playback) Report(event realm.Event, _ realm.Set) {
	switch event := event.(type) {
	case realm.Ordered:
		if want := p.order.notes.Result; want != "" {
			expect(p.rule, "the result of "+string(event.Answer.Order), event.Result, want)
		}
	case realm.DayEnded:
		if p.tracing {
			if p.days < len(p.trace) {
				expect("battle.turn", fmt.Sprintf("trace.%d", p.days), traceEntry(event), p.trace[p.days])
			}
			p.days++
		}
	}
}

func traceEntry(day realm.DayEnded) map[string]any {
	entry := map[string]any{"day": day.Day}
	for side, host := range day.Forces {
		var units [len(host.Units)][]int
		for u, unit := range host.Units {
			if x, y := unit.Cell.XY(); unit.Men > 0 {
				units[u] = []int{x, y, unit.Men}
			}
		}
		entry[realm.SideNames[side]] = map[string]any{"gold": host.Gold, "rice": host.Rice, "men": host.Men, "units": units}
	}
	return entry
}

func (p *playback) expectUsed(where string, rolls, answers int) {
	if p.rolled < rolls && p.rolled < len(p.rolls) {
		p.rule = p.rolls[p.rolled].rule
	}
	expect(p.rule, "the number of rolls drawn by "+where, p.rolled, rolls)
	expect(p.rule, "the number of prompts by "+where, p.answered, answers)
}

// expectState applies changes to the expected state, and compares the game with it.
func (p *playback) expectState(where string, expected any, changes map[string]any) error {
	if err := applyChanges(expected, changes); err != nil {
		return err
	}
	expect(p.rule, where, recordedForm(p.game), expected)
	return nil
}
