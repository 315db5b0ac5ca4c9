package rules

import (
	"slices"

	"github.com/tenka/tenka/internal/realm"
)

// The fees of a go-between and of a spy.
const (
	bribeFee = 10
	spyFee   = 10
)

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

// ninja is order.ninja.
func (o *order) ninja() (result realm.Result) {
	to := o.to()
	o.purchase(&o.Market.Ninja, o.a.Ninja)
	switch {
	case o.LordOf(to).Luck >= o.lord.Luck+30:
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
	type aim struct {
		name  string
		value *int
	}
	to := o.to()
	var aims []aim
	switch o.a.Mission {
	case realm.StirUprising:
		aims = []aim{{"loyalty", &to.Loyalty}, {"wealth", &to.Wealth}}
	case realm.StirRevolt:
		aims = []aim{{"morale", &to.Morale}}
	case realm.BreakDams:
		aims = []aim{{"dams", &to.Dams}, {"rice", &to.Rice}}
	default:
		aims = []aim{{"town", &to.Town}}
	}
	if !slices.ContainsFunc(aims, func(a aim) bool { return *a.value != 0 }) {
		return o.fail()
	}
	for _, aim := range aims {
		loss := min(*aim.value, 5*(o.Roll(pct(*aim.value, isqrt(o.a.Ninja)), "order.sabotage")+1))
		if *aim.value -= loss; loss > 0 {
			realm.TellOwner(&o.World, o.f, realm.Sabotaged{Fief: o.a.To, Value: aim.name, Loss: loss})
		}
	}
	return realm.Done
}

// assassinate is order.assassinate, up to its last step.
func (o *order) assassinate() realm.Result {
	const rule = "order.assassinate"
	to, sender := o.to(), o.lord
	target := o.LordOf(to)
	if o.Rules.Guards && o.Roll(to.Men+1, "pc98.guards") >= 10*o.a.Ninja ||
		to.IsPlayers() || target.Charm+target.IQ > sender.Charm+sender.IQ {
		return o.fail()
	}

	ours := sender.Charm - o.Roll(10*o.Difficulty, rule)
	if turned := target.Charm-o.Roll(10*o.Difficulty, rule) > ours; turned {
		realm.Lower(&sender.Charm, 1)
		if o.getsAway(sender, o.f.Men) {
			return realm.Repelled
		}
		realm.Lower(&sender.Health, o.Roll(sender.Health/2, rule)+1)
		return realm.Wounded
	}
	if o.getsAway(target, to.Men) {
		realm.Lower(&sender.Charm, 1)
		return realm.Escaped
	}
	// Quirk: this roll was meant to be the wound, but one blow always kills.
	o.Roll(target.Health, rule)
	target.Health = 0
	// Quirk: he is not retired to the pool, and his ties stay.
	o.die(o.a.To, realm.Assassins)
	o.vacateAll(to.Owner)
	return realm.Killed
}

// getsAway is step 3 of order.assassinate. A victim who gets away loses 1 health.
//
// Quirk: only a tiny garrison can save its lord.
func (o *order) getsAway(victim *realm.Lord, men int) bool {
	const rule = "order.assassinate"
	if men > o.Roll(10, rule)+1 {
		return false
	}
	guards := pct(men, min(100, o.Roll(victim.Charm, rule)+50))
	alert := o.Roll(victim.Luck/10, rule)
	if div(o.a.Ninja, guards) > alert || o.Roll(victim.Luck/100, rule) == 0 {
		return false
	}
	realm.Lower(&victim.Health, 1)
	return true
}

func (o *order) checkView() {
	if o.target(o.Land.AllFiefs() &^ realm.SetOf(o.Fief)) {
		o.need(o.to().Owner == o.f.Owner || o.f.Gold >= spyFee, realm.NoGold)
	}
}

// view is order.view.
func (o *order) view() realm.Result {
	const rule = "order.view"
	to := o.to()
	if to.Owner != o.f.Owner {
		o.f.Gold -= spyFee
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
