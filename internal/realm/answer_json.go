package realm

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/tenka/tenka/internal/hex"
)

// AnswerForm is an Answer as JSON holds it.
type AnswerForm struct {
	Prompt  PromptKind      `json:"prompt"`
	Order   Order           `json:"order,omitempty"`
	Action  Action          `json:"action,omitempty"`
	To      json.RawMessage `json:"to,omitempty" doc:"A fief's number from 0, or a cell as [x, y]"`
	Target  *int            `json:"target,omitempty" doc:"An enemy unit, from 0"`
	Gold    *int            `json:"gold,omitempty"`
	Rice    *int            `json:"rice,omitempty"`
	Men     int             `json:"men,omitempty"`
	Arms    int             `json:"arms,omitempty"`
	Ninja   int             `json:"ninja,omitempty"`
	Rate    int             `json:"rate,omitempty"`
	Seasons int             `json:"seasons,omitempty"`
	Mix     []int           `json:"mix,omitempty"`
	Whom    Whom            `json:"whom,omitempty"`
	Mission Mission         `json:"mission,omitempty"`
	Policy  Policy          `json:"policy,omitempty"`
	Lead    bool            `json:"lead,omitempty"`
	On      *bool           `json:"on,omitempty"`
	Accept  *bool           `json:"accept,omitempty"`
}

// NamesFief reports whether the answer's To is read.
func (a *Answer) NamesFief() bool { return a.Order.Spec().Takes.Has(FieldTo) || a.Action == UnitFlee }

func (a *Answer) namesCell() bool { return a.Prompt == AskDeploy || a.Action == UnitMove }
func (a *Answer) namesSum() bool  { return a.Prompt == AskBid || a.Prompt == AskPrice }

// IsYesOrNo reports whether only the answer's Accept is read.
func (a *Answer) IsYesOrNo() bool {
	return a.Prompt == AskAppease || a.Prompt == AskMarriage || a.Prompt == AskPact || a.Prompt == AskPay
}

func pointerIf[T any](needed bool, value T) *T {
	if !needed {
		return nil
	}
	return &value
}

func valueOr[T any](p *T, otherwise T) T {
	if p == nil {
		return otherwise
	}
	return *p
}

// MarshalJSON writes the answer as an AnswerForm.
func (a Answer) MarshalJSON() ([]byte, error) {
	takes := a.Order.Spec().Takes
	form := AnswerForm{
		Prompt: a.Prompt, Order: a.Order, Action: a.Action,
		Men: a.Men, Arms: a.Arms, Ninja: a.Ninja, Rate: a.Rate, Seasons: a.Seasons,
		Whom: a.Whom, Mission: a.Mission, Policy: a.Policy, Lead: a.Lead,
		Target: pointerIf(a.Action == UnitAttack || a.Action == UnitBribe, a.Target),
		Gold:   pointerIf(a.Gold != 0 || a.namesSum(), a.Gold),
		Rice:   pointerIf(a.Rice != 0 || a.InRice, a.Rice),
		On:     pointerIf(takes.Has(FieldOn), a.On),
		Accept: pointerIf(a.IsYesOrNo(), a.Accept),
	}
	if takes.Has(FieldMix) {
		form.Mix = a.Mix[:]
	}
	var err error
	switch {
	case a.namesCell():
		form.To, err = a.Cell.MarshalJSON()
	case a.NamesFief():
		form.To, err = json.Marshal(a.To)
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(form)
}

// Key is the same for two legal answers that differ only in a target that the rules do not read.
func (a *Answer) Key() string {
	text, _ := a.MarshalJSON() // it fails for no legal answer
	return string(text)
}

// UnmarshalJSON reads an AnswerForm. A missing target is None, which the rules then refuse.
func (a *Answer) UnmarshalJSON(data []byte) error {
	var form AnswerForm
	if err := json.Unmarshal(data, &form); err != nil {
		return err
	}
	*a = Answer{
		Prompt: form.Prompt, Order: form.Order, Action: form.Action, Target: valueOr(form.Target, None),
		Gold: valueOr(form.Gold, 0), Rice: valueOr(form.Rice, 0),
		Men: form.Men, Arms: form.Arms, Ninja: form.Ninja, Rate: form.Rate, Seasons: form.Seasons,
		Whom: form.Whom, Mission: form.Mission, Policy: form.Policy,
		InRice: form.Order == Give && form.Rice != nil && valueOr(form.Gold, 0) == 0,
		Lead:   form.Lead, On: valueOr(form.On, false), Accept: valueOr(form.Accept, false),
		To: None, Cell: hex.Nowhere,
	}
	if len(form.Mix) == len(a.Mix) {
		a.Mix = Mix(form.Mix)
	}
	switch {
	case a.IsYesOrNo() && form.Accept == nil:
		return errors.New(`the answer needs "accept": true or false`)
	case a.namesSum() && form.Gold == nil:
		return errors.New(`the answer needs "gold": a sum, or 0 to decline`)
	case form.On == nil && a.Order.Spec().Takes.Has(FieldOn):
		return errors.New(`the order needs "on": true or false`)
	case form.To == nil || string(form.To) == "null":
		return nil
	case a.namesCell():
		return a.Cell.UnmarshalJSON(form.To)
	case json.Unmarshal(form.To, &a.To) != nil:
		return fmt.Errorf(`"to" is a fief's number, not %s`, form.To)
	}
	return nil
}
