package rules

import "github.com/tenka/tenka/internal/realm"

func (o *order) checkMove() {
	o.need(o.f.Men > 0, realm.NoMen)
	if !o.target(o.Friends(o.Fief)) {
		return
	}
	room := o.to().Koku - o.to().Men
	o.need(room > 0, realm.AtLimit)
	o.upTo("men", o.a.Men, min(o.f.Men, room))
	o.refuseUnless(!o.a.Lead || o.f.Capital, realm.NotCapital, "lead")
	o.refuseUnless(!o.a.Lead || !o.lord.Sick, realm.TooSick, "lead")
}

// move is order.move.
func (o *order) move() realm.Result {
	to := o.to()
	if o.a.Lead {
		o.f.Capital, to.Capital, to.Policy = false, true, realm.Direct
	}
	blendQuality(to, o.f.Quality(), o.a.Men, to.Men)
	o.f.Men -= o.a.Men
	to.Men += o.a.Men
	return realm.Done
}

// MaxArmy returns the most men that a player can send to war from a fief.
func (g *Game) MaxArmy(f *realm.Fief) int {
	most := min(f.Men, f.Gold)
	if most > 0 && g.LordOf(f).Sick {
		return max(1, most/4)
	}
	return most
}

func (o *order) checkWar() {
	f := o.f
	o.need(!f.Capital || !o.lord.Sick, realm.TooSick)
	o.need(f.Gold > 0, realm.NoGold)
	o.need(f.Rice > 0, realm.NoRice)
	o.need(f.Men > 0, realm.NoMen)
	o.target(o.Enemies(o.Fief))
	o.upTo("men", o.a.Men, o.MaxArmy(f))
	o.within(Amount{Field: "rice", Range: realm.Range{1, min(f.Rice, o.a.Men)}, AtMost: "men"}, o.a.Rice)
	o.refuseUnless(!o.a.Lead || f.Capital, realm.NotCapital, "lead")
}

// war is order.war.
func (o *order) war() realm.Result {
	var allies realm.Set
	for x := range o.Enemies(o.Fief).All() {
		if o.tiesHold(o.Fief, x, "order.war") {
			allies.Add(x)
		}
	}
	if allies.Has(o.a.To) {
		return realm.Allies
	}
	o.queueBattle(o.March(o.Fief, o.a))
	return realm.Marched
}

// March is order.war once no tie has held the army back. It returns the battle to be fought.
func (g *Game) March(source int, a realm.Answer) realm.Attack {
	g.breakTies(source, a.To)
	return g.march(source, a.To, realm.Stores{Men: a.Men, Gold: a.Men, Rice: a.Rice}, a.Lead)
}

// checkPurchase checks the buying of up to room things at a rate in tenths.
func (o *order) checkPurchase(field string, n, rate, room int) {
	o.need(10*o.f.Gold >= rate, realm.NoGold)
	o.need(room > 0, realm.AtLimit)
	o.upTo(field, n, afford(o.f.Gold, rate, room))
}

// purchase pays for n things, and raises their price for the whole land.
func (o *order) purchase(price *int, n int) {
	o.f.Gold -= cost(*price, n)
	*price++
}

func (o *order) checkHire() { o.checkPurchase("men", o.a.Men, o.Market.Men, o.room(o.f.Men)) }

// hireMen is order.hire.
func (o *order) hireMen() realm.Result {
	o.purchase(&o.Market.Men, o.a.Men)
	o.enlist(o.f, o.a.Men)
	o.f.LimitRifles()
	return realm.Done
}

func (o *order) checkTrain() {
	o.need(o.room(o.f.Skill) > 0, realm.AtLimit)
	o.need(o.f.Men > 0, realm.NoMen)
}

// trainMen is order.train.
func (o *order) trainMen() realm.Result {
	o.train(o.f)
	return realm.Done
}

const assignFee = 30

func (o *order) checkAssign() {
	o.need(o.f.Men > 0, realm.NoMen)
	if !o.need(o.f.Gold >= assignFee, realm.NoGold) {
		return
	}
	mix, sum := o.a.Mix, 0
	rifles := realm.Range{0, max(o.f.Mix[realm.RifleUnit], o.f.MaxRifles())}
	o.addAmount(Amount{Field: "rifles", Range: rifles})
	for _, percent := range mix {
		o.need(realm.Range{0, 100}.Holds(percent), realm.BadMix)
		sum += percent
	}
	o.need(sum == 100 && mix[realm.CommandUnit] >= 1 && rifles.Holds(mix[realm.RifleUnit]), realm.BadMix)
	o.need(mix != o.f.Mix, realm.Unchanged)
}

// assign is order.assign.
func (o *order) assign() realm.Result {
	o.f.Gold -= assignFee
	o.f.Mix = o.a.Mix
	return realm.Done
}
