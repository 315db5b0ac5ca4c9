package conformance

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// loadGame returns a game in a recorded state, on the battlefields that the state carries.
func loadGame(recorded json.RawMessage) (*rules.Game, error) {
	var form realm.StateForm
	if err := json.Unmarshal(recorded, &form); err != nil {
		return nil, err
	}
	s, err := scenario.Builtin(strconv.Itoa(form.Scenario))
	if err != nil {
		return nil, err
	}
	land := s.Land
	state, err := form.State(&land)
	if err != nil {
		return nil, err
	}
	for i, f := range form.Fiefs {
		if land.Fields[i], err = hex.ParseField(f.Field); err != nil {
			return nil, fmt.Errorf("fief %d: %w", i, err)
		}
	}
	return &rules.Game{World: realm.World{State: *state, Land: &land}}, nil
}

// recordedForm returns the game's state as a case would record it.
func recordedForm(g *rules.Game) realm.StateForm {
	form := g.Form(g.Land)
	form.Own = nil
	for i := range form.Fiefs {
		form.Fiefs[i].Field = g.Land.Fields[i].String()
	}
	return form
}

type refusalCase struct {
	State    json.RawMessage
	Fief     int
	Merchant bool
	Order    realm.Answer
	Reason   realm.Reason
}

func (c *refusalCase) verify() error {
	g, err := loadGame(c.State)
	if err != nil {
		return err
	}
	if !g.Land.AllFiefs().Has(c.Fief) {
		return fmt.Errorf("there is no fief %d", c.Fief)
	}
	rule := "order." + string(c.Order.Order)
	g.Script = &playback{rule: rule} // with no rolls, so that drawing one is a difference
	refusal, _ := g.CheckOrder(rules.Turn{Fief: c.Fief, Merchant: c.Merchant}, c.Order)
	if refusal.Reason == realm.Allowed {
		fail(rule, "the order is allowed, recorded as refused with %q", c.Reason)
	}
	expect(rule, "the reason", refusal.Reason, c.Reason)
	expect(rule, "", recordedForm(g), c.State)
	return nil
}
