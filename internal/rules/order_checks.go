package rules

import "github.com/tenka/tenka/internal/realm"

// Limits are what an order's checks allow, given the parts of it checked so far.
type Limits struct {
	// Targets is empty for an order without one.
	Targets realm.Set
	Amounts [2]Amount
}

// Amount is the legal range of one field of an answer. An unused one has no name.
type Amount struct {
	Field string      `json:"field" enum:"gold,rice,men,arms,ninja,rate,seasons,rifles"`
	Range realm.Range `json:"range"`
	// AtMost names another field of the answer, which this one cannot exceed either.
	AtMost string `json:"at_most,omitempty"`
}

// Each check below does nothing once an earlier one has failed. Those with a result report whether all have passed.

func (o *order) stillAllowed() bool { return o.refusal.Reason == realm.Allowed }

func (o *order) refuseUnless(ok bool, reason realm.Reason, field string) bool {
	if o.stillAllowed() && !ok {
		o.refusal = realm.Refusal{Reason: reason, Field: field}
	}
	return o.stillAllowed()
}

func (o *order) need(ok bool, reason realm.Reason) bool { return o.refuseUnless(ok, reason, "") }

func (o *order) wellFormed(ok bool, field string) { o.refuseUnless(ok, realm.Malformed, field) }

func (o *order) target(among realm.Set) bool {
	if o.need(among != 0, realm.NoTargets) {
		o.limits.Targets = among
	}
	return o.refuseUnless(among.Has(o.a.To), realm.BadTarget, "to")
}

func (o *order) upTo(field string, n, most int) {
	o.within(Amount{Field: field, Range: realm.Range{1, most}}, n)
}

func (o *order) within(amount Amount, n int) {
	if o.stillAllowed() {
		o.addAmount(amount)
		o.refusal = amount.Range.Check(amount.Field, n)
	}
}

func (o *order) addAmount(amount Amount) {
	if o.limits.Amounts[0].Field == "" {
		o.limits.Amounts[0] = amount
	} else {
		o.limits.Amounts[1] = amount
	}
}
