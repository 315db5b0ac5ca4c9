package rules

import (
	"testing"

	"github.com/tenka/tenka/internal/realm"
)

func TestEveryOrderHasARule(t *testing.T) {
	g := newTestGame(t, "nes")
	seat(g, owari)
	for _, order := range realm.Orders {
		if refusal, _ := g.CheckOrder(Turn{Fief: owari}, realm.Answer{Order: order}); refusal.Field == "order" {
			t.Errorf("%s has no rule; add its check and effect to order.run", order)
		}
	}
}

func TestCarryingOutAnUnknownOrderPanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("an unknown order was carried out")
		}
	}()
	newTestGame(t, "nes").CarryOut(Turn{Fief: owari}, realm.Answer{Order: "dance"})
}

func TestCheckingAnOrderAllocatesNothing(t *testing.T) {
	g := newTestGame(t, "nes")
	check := func() { g.CheckOrder(Turn{Fief: owari}, realm.Answer{Order: realm.Train}) }
	expect(t, "allocations", testing.AllocsPerRun(10, check), 0)
}

// Source of truth: order.refusals, and the prompts of chapter 1.
func TestCheckAnswer(t *testing.T) {
	g := newTestGame(t, "nes")
	seat(g, owari)
	tests := []struct {
		name   string
		prompt realm.PromptKind
		answer realm.Answer
		want   realm.Reason
	}{
		{"a pass", realm.AskOrder, realm.Answer{Prompt: realm.AskOrder, Order: realm.Pass}, realm.Allowed},
		{"an unknown order", realm.AskOrder, realm.Answer{Prompt: realm.AskOrder, Order: "dance"}, realm.Malformed},
		{"an answer to another prompt", realm.AskBid, realm.Answer{Prompt: realm.AskOrder, Order: realm.Pass}, realm.Malformed},
		{"the highest bid", realm.AskBid, realm.Answer{Prompt: realm.AskBid, Gold: 50}, realm.Allowed},
		{"a bid above it", realm.AskBid, realm.Answer{Prompt: realm.AskBid, Gold: 51}, realm.BadAmount},
		{"a negative price", realm.AskPrice, realm.Answer{Prompt: realm.AskPrice, Gold: -1}, realm.BadAmount},
		{"a yes, whose gold is not read", realm.AskPay, realm.Answer{Prompt: realm.AskPay, Accept: true, Gold: 51}, realm.Allowed},
	}
	for _, tt := range tests {
		expect(t, tt.name, g.CheckAnswer(realm.Prompt{Kind: tt.prompt, Fief: owari, Gold: 50}, tt.answer).Reason, tt.want)
	}
}
