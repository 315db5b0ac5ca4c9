package rules

import "github.com/tenka/tenka/internal/realm"

// Option is one entry of a fief's menu: an order, with its receiver, mission or policy if it takes one.
type Option struct {
	Order   realm.Order   `json:"order"`
	Whom    realm.Whom    `json:"whom,omitempty"`
	Mission realm.Mission `json:"mission,omitempty"`
	Policy  realm.Policy  `json:"policy,omitempty"`
	// InRice marks a Give of rice.
	InRice bool `json:"in_rice,omitempty"`
	Free   bool `json:"free" doc:"It does not use the turn"`
	// Closed says why no form of the order is legal.
	Closed realm.Reason `json:"closed,omitempty"`
	// Amounts is for an order without a target.
	Amounts []Amount `json:"amounts,omitempty"`
	Targets []Target `json:"targets,omitempty"`
	// LeadClosed says why the lord cannot go with a Move or a War.
	LeadClosed realm.Reason `json:"lead_closed,omitempty"`
}

// Target is one fief that an order can name.
type Target struct {
	To      int          `json:"to"`
	Closed  realm.Reason `json:"closed,omitempty"`
	Amounts []Amount     `json:"amounts,omitempty"`
}

// Menu lists every order of a turn, open or closed. It is found by putting trial
// answers through CheckOrder, so it cannot disagree with what the rules accept.
func (g *Game) Menu(t Turn) []Option {
	var menu []Option
	for _, spec := range realm.OrderSpecs {
		for _, option := range variants(spec.Takes) {
			option.Order, option.Free = spec.Order, spec.Free
			menu = append(menu, g.describeOption(t, option))
		}
	}
	return menu
}

// variants returns one option for each receiver, mission or policy that an order can take.
func variants(takes realm.Fields) (options []Option) {
	switch {
	case takes.Has(realm.FieldWhom):
		for _, whom := range realm.Whoms {
			options = append(options, Option{Whom: whom}, Option{Whom: whom, InRice: true})
		}
	case takes.Has(realm.FieldMission):
		for _, mission := range realm.Missions {
			options = append(options, Option{Mission: mission})
		}
	case takes.Has(realm.FieldPolicy):
		for policy := realm.Direct; policy < realm.Vacant; policy++ {
			options = append(options, Option{Policy: policy})
		}
	default:
		options = []Option{{}}
	}
	return options
}

// Answer returns the option as an answer, with no target or amounts yet.
func (o *Option) Answer() realm.Answer {
	return realm.Answer{
		Prompt: realm.AskOrder, Order: o.Order, To: realm.None,
		Whom: o.Whom, Mission: o.Mission, Policy: o.Policy, InRice: o.InRice,
	}
}

// SetAmount sets the field of an answer that an Amount names.
func SetAmount(a *realm.Answer, field string, n int) {
	switch field {
	case "gold":
		a.Gold = n
	case "rice":
		a.Rice = n
	case "men":
		a.Men = n
	case "arms":
		a.Arms = n
	case "ninja":
		a.Ninja = n
	case "rate":
		a.Rate = n
	case "seasons":
		a.Seasons = n
	}
}

func (g *Game) describeOption(t Turn, option Option) Option {
	answer := option.Answer()
	reason, limits := g.checkAtMaximum(t, &answer)
	if reason != realm.BadTarget {
		option.Closed, option.Amounts = reason, limits.named()
		return option
	}
	anyOpen := false
	for to := range limits.Targets.All() {
		answer = option.Answer()
		answer.To = to
		reason, limits := g.checkAtMaximum(t, &answer)
		option.Targets = append(option.Targets, Target{To: to, Closed: reason, Amounts: limits.named()})
		if reason == realm.Allowed && !anyOpen {
			anyOpen, answer.Lead = true, true
			refusal, _ := g.CheckOrder(t, answer)
			option.LeadClosed = refusal.Reason
		}
	}
	if !anyOpen {
		option.Closed = option.Targets[0].Closed
	}
	return option
}

// checkAtMaximum raises each amount of an answer to its limit, and returns the reason why it is then refused, if any.
func (g *Game) checkAtMaximum(t Turn, a *realm.Answer) (realm.Reason, Limits) {
	refusal, limits := g.CheckOrder(t, *a)
	for i := range limits.Amounts {
		SetAmount(a, limits.Amounts[i].Field, limits.Amounts[i].Range[1])
		refusal, limits = g.CheckOrder(t, *a)
	}
	switch {
	case refusal.Reason == realm.BadMix, refusal.Reason == realm.Unchanged && a.Order == realm.Tax:
		return realm.Allowed, limits // another mix or rate is legal
	case refusal.Reason == realm.BadAmount:
		return realm.AtLimit, limits // no amount is legal
	}
	return refusal.Reason, limits
}

func (l Limits) named() (amounts []Amount) {
	for _, amount := range l.Amounts {
		if amount.Field != "" {
			amounts = append(amounts, amount)
		}
	}
	return amounts
}
