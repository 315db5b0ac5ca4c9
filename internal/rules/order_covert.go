package rules

import (
	"slices"

	"github.com/tenka/tenka/internal/realm"
)

// bribeFee is the price of a go-between.
const bribeFee = 10

// SpyFee is the price of viewing another lord's fief.
const SpyFee = 10

func (o *order) checkBribe() {
	o.need(o.f.Gold > bribeFee, realm.NoGold)
	o.target(o.Foreign(o.Fief))
	o.upTo("gold", o.a.Gold, o.f.Gold-bribeFee)
}

// bribe is order.bribe.
func (o *order) bribe() realm.Result {
	const rule = "order.bribe"
	f, to := o.f, o.to()
	defer o.Settle(to)
	f.Gold -= o.a.Gold + bribeFee
	if f.Loyalty+o.lord.Charm <= to.Loyalty+o.LordOf(to).Charm+o.Difficulty*o.Roll(10, rule) || o.Roll(2, rule) == 0 {
		to.Gold += o.a.Gold / 2
		return o.fail()
	}
	n := isqrt(o.a.Gold)
	to.Loyalty -= pct(min(n, to.Loyalty)+1, o.Roll(25, rule)+30) + 1
	// Quirk: the fief gains all of n even if the other had less to lose.
	to.Output -= n
	f.Output += n
	return realm.Done
}

func (o *order) fail() realm.Result {
	realm.Lower(&o.lord.Charm, 1)
	return realm.Failed
}

func (o *order) checkNinja() {
	killing := o.a.Mission == realm.Assassinate
	o.wellFormed(slices.Contains(realm.Missions, o.a.Mission), "mission")
	o.need(!killing || !o.Rules.NoAssassins, realm.HouseRule)
	o.checkPurchase("ninja", o.a.Ninja, o.Market.Ninja, o.f.Koku)
	if o.target(o.Foreign(o.Fief)) {
		o.need(!killing || o.to().Capital, realm.LordAbsent)
	}
}

// tooLucky reports whether a lord's luck defeats every mission that the sender orders against him.
func tooLucky(target, sender *realm.Lord) bool { return target.Luck >= sender.Luck+30 }

// ninja is order.ninja.
func (o *order) ninja() (result realm.Result) {
	to := o.to()
	o.purchase(&o.Market.Ninja, o.a.Ninja)
	switch {
	case tooLucky(o.LordOf(to), o.lord):
		result = o.fail()
	case o.a.Mission == realm.Assassinate:
		result = o.assassinate()
		o.Settle(to)
	default:
		return o.sabotage()
	}
	if o.Rules.Guards && o.a.Mission == realm.Assassinate && to.Policy == realm.Computer && o.Roll(4, "pc98.guards") > 0 {
		target := o.LordOf(to)
		target.Health = max(min(1, target.Health), target.Health-o.Roll(5, "pc98.guards")-1)
	}
	return result
}

// sabotage is order.sabotage.
func (o *order) sabotage() realm.Result {
	type damaged struct {
		name  string
		value *int
	}
	to := o.to()
	var values []damaged
	switch o.a.Mission {
	case realm.StirUprising:
		values = []damaged{{"loyalty", &to.Loyalty}, {"wealth", &to.Wealth}}
	case realm.StirRevolt:
		values = []damaged{{"morale", &to.Morale}}
	case realm.BreakDams:
		values = []damaged{{"dams", &to.Dams}, {"rice", &to.Rice}}
	default:
		values = []damaged{{"town", &to.Town}}
	}
	if !slices.ContainsFunc(values, func(a damaged) bool { return *a.value != 0 }) {
		return o.fail()
	}
	for _, damaged := range values {
		loss := min(*damaged.value, 5*(o.Roll(pct(*damaged.value, isqrt(o.a.Ninja)), "order.sabotage")+1))
		*damaged.value -= loss
		if loss > 0 {
			realm.TellOwner(&o.World, o.f, realm.Sabotaged{Fief: o.a.To, Value: damaged.name, Loss: loss})
		}
	}
	return realm.Done
}

func (o *order) checkView() {
	if o.target(o.Land.AllFiefs() &^ realm.SetOf(o.Fief)) {
		o.need(o.to().Owner == o.f.Owner || o.f.Gold >= SpyFee, realm.NoGold)
	}
}

// view is order.view.
func (o *order) view() realm.Result {
	const rule = "order.view"
	to := o.to()
	if to.Owner != o.f.Owner {
		o.f.Gold -= SpyFee
		theirs := o.Roll(o.LordOf(to).Luck, rule) + o.LordOf(to).IQ
		ours := o.Roll(o.lord.Luck, rule) + o.lord.IQ
		through := ours > theirs && o.Roll(o.Difficulty, rule) == 0 || o.Roll(3, rule) > 0 || to.Policy == realm.Vacant
		if !through {
			return realm.Caught
		}
	}
	o.Settle(to)
	realm.TellOwner(&o.World, o.f, realm.Viewed{Fief: o.a.To})
	return realm.Seen
}
