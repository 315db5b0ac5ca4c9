package rules

import "github.com/tenka/tenka/internal/realm"

func (o *order) checkTax() {
	most := 100
	if o.f.Owner == o.Land.Honganji {
		most = HonganjiTax
	}
	o.upTo("rate", o.a.Rate, most)
	o.need(o.a.Rate != o.f.Tax, realm.Unchanged)
}

// tax is order.tax.
func (o *order) tax() realm.Result {
	f := o.f
	if step := o.a.Rate - f.Tax; step > 0 {
		f.Loyalty -= pct(f.Loyalty, step)
		f.Wealth -= pct(f.Wealth, step)
		realm.Lower(&o.lord.Charm, 1)
	} else {
		f.Loyalty += pct(f.Loyalty, -step)
		f.Wealth += pct(f.Wealth, -step)
		realm.Raise(&o.lord.Charm, 1)
	}
	f.Tax = o.a.Rate
	return realm.Done
}

func (o *order) checkDam() {
	f := o.f
	o.need(f.Output > 0, realm.NoPeasants)
	o.need(f.Dams < 100, realm.AtLimit)
	o.need(f.Gold > 0, realm.NoGold)
	o.upTo("gold", o.a.Gold, min(f.Gold, isqrt(f.Output)*(100-f.Dams)/2))
}

// dam is order.dam.
func (o *order) dam() realm.Result {
	o.f.Gold -= o.a.Gold
	gain := div(2*o.a.Gold, isqrt(o.f.Output))
	if o.lord.Sick {
		gain /= 2
	}
	o.f.Dams += max(1, gain)
	return realm.Done
}

// checkInvestment checks Grow and Build, given the value that each raises.
func (o *order) checkInvestment(value int) {
	o.need(o.room(value) > 0, realm.AtLimit)
	o.need(o.f.Gold > 0, realm.NoGold)
	o.upTo("gold", o.a.Gold, o.f.Gold)
}

func (o *order) checkGrow()  { o.checkInvestment(o.f.Output) }
func (o *order) checkBuild() { o.checkInvestment(o.f.Town) }

// growOutput is order.grow.
func (o *order) growOutput() realm.Result {
	o.f.Gold -= o.a.Gold
	o.grow(o.f, o.a.Gold)
	return realm.Done
}

// yield is what n gold or rice adds to something of the given size, in Build and Give.
func (o *order) yield(n, size int) int { return max(1, div(n*(6-o.Difficulty), isqrt(size+n))) }

// build is order.build.
func (o *order) build() realm.Result {
	f := o.f
	f.Gold -= o.a.Gold
	gain := min(o.yield(o.a.Gold, f.Town), o.room(f.Town))
	strain := 50
	if gain <= f.Town {
		strain = share(gain, f.Town) / 2
	}
	f.Wealth -= pct(f.Wealth, strain)
	if !o.lord.Sick {
		gain *= 2
	}
	f.Town += gain
	return realm.Done
}

func (o *order) isRiceGift() bool { return o.a.InRice || o.a.Rice != 0 }

func (o *order) checkGive() {
	f := o.f
	o.wellFormed(o.a.Gold == 0 || !o.isRiceGift(), "rice")
	switch o.a.Whom {
	case realm.ToPeasants:
		o.need(f.Output > 0, realm.NoPeasants)
		o.need((f.Loyalty+f.Wealth)/2 < f.Koku, realm.AtLimit)
	case realm.ToMen:
		o.need(f.Men > 0, realm.NoMen)
		o.need(o.room(f.Morale) > 0, realm.AtLimit)
	default:
		o.wellFormed(false, "whom")
	}
	if o.isRiceGift() {
		o.need(f.Rice > 0, realm.NoRice)
		o.upTo("rice", o.a.Rice, f.Rice)
	} else {
		o.need(f.Gold > 0, realm.NoGold)
		o.upTo("gold", o.a.Gold, f.Gold)
	}
}

// giveGift is order.give.
func (o *order) giveGift() realm.Result {
	f, n := o.f, o.a.Gold+o.a.Rice
	f.Gold -= o.a.Gold
	f.Rice -= o.a.Rice
	realm.Raise(&o.lord.Charm, 1)
	if o.a.Whom == realm.ToMen {
		f.Morale += o.yield(n, (f.Morale+f.Men)/2)
		return realm.Done
	}
	f.Loyalty += 2 * o.yield(n, (f.Loyalty+f.Output)/2)
	f.Wealth += 2 * o.yield(n, (f.Wealth+f.Town)/2)
	return realm.Done
}

func (o *order) checkSend() {
	if !o.target(o.otherFiefs()) {
		return
	}
	to := o.to()
	o.within(Amount{Field: "rice", Range: realm.Range{0, max(0, min(o.f.Rice, to.Koku-to.Rice))}}, o.a.Rice)
	o.within(Amount{Field: "gold", Range: realm.Range{0, max(0, min(o.f.Gold, to.Koku-to.Gold))}}, o.a.Gold)
	o.need(o.a.Rice != 0 || o.a.Gold != 0, realm.BadAmount)
}

// send is order.send.
func (o *order) send() realm.Result {
	o.f.Rice -= o.a.Rice
	o.f.Gold -= o.a.Gold
	o.to().Rice += o.a.Rice
	o.to().Gold += o.a.Gold
	return realm.Done
}
