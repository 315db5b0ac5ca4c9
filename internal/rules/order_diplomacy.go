package rules

import "github.com/tenka/tenka/internal/realm"

// maxPrice is the most that one player can ask of another (order.rival).
const maxPrice = 9999

func (o *order) checkPact() { o.target(o.Foreign(o.Fief)) }

func (o *order) checkMarry() {
	o.need(o.f.Capital, realm.NotCapital)
	var capitals realm.Set
	for i := range o.Foreign(o.Fief).All() {
		if o.Fiefs[i].Capital {
			capitals.Add(i)
		}
	}
	o.target(capitals)
}

// propose is order.pact and order.marry.
func (o *order) propose() realm.Result {
	tie := o.a.Order
	realm.Lower(&o.lord.Drive, 1)
	price := o.askingPrice()
	switch {
	case price == 0:
		realm.Lower(&o.lord.Drive, 1)
		if tie == realm.Marry {
			realm.Lower(&o.lord.Charm, 1)
			realm.Lower(&o.lord.Luck, 1)
		}
		return realm.Refused
	case !o.ask(realm.Prompt{Kind: realm.AskPay, Lord: o.f.Owner, Fief: o.Fief, Other: o.a.To, Gold: price, Tie: tie}).Accept:
		if tie == realm.Pact {
			realm.Lower(&o.lord.Drive, 1)
		}
		return realm.Declined
	case price > o.f.Gold:
		return realm.TooDear
	}
	o.buyTie(tie, o.Fief, o.a.To, price)
	return realm.Agreed
}

func (o *order) askingPrice() int {
	switch to := o.to(); {
	case to.IsPlayers(): // order.rival
		return o.ask(realm.Prompt{
			Kind: realm.AskPrice, Lord: to.Owner, Fief: o.a.To, Other: o.Fief, Gold: maxPrice, Tie: o.a.Order,
		}).Gold
	case o.a.Order == realm.Pact:
		return o.pactPrice(o.f, "order.pact-price")
	default:
		return o.marriagePrice(o.f, "order.marriage-price")
	}
}

// pactPrice is order.pact-price, for a player's fief f. It is 0 for no pact.
func (g *Game) pactPrice(f *realm.Fief, rule string) int {
	if g.LordOf(f).Sick && g.Roll(3, rule) > 0 || g.Roll(g.Difficulty, rule) > 0 {
		return 0
	}
	return pct(f.Gold, 50) + pct(f.Gold, g.Roll(50, rule)) + 20
}

// marriagePrice is order.marriage-price, for a player's fief f. It is 0 for no marriage.
func (g *Game) marriagePrice(f *realm.Fief, rule string) int {
	if g.Roll(g.Difficulty, rule) > 0 || g.LordOf(f).Sick && g.Roll(3, rule) > 0 || f.Gold <= 200 {
		return 0
	}
	return pct(f.Gold, g.Roll(30, rule)+50) + 200
}

func (g *Game) buyTie(tie realm.Order, payer, paid, price int) {
	from, to := &g.Fiefs[payer], &g.Fiefs[paid]
	from.Gold -= price
	to.Gold += price
	if tie == realm.Pact {
		g.Pacts.Set(payer, paid, realm.PactStrength)
	} else {
		g.Marriages.Set(from.Owner, to.Owner, realm.MarriageStrength)
	}
	realm.Tell(&g.World, realm.SetOf(from.Owner, to.Owner), realm.TieMade{
		Tie: tie, Fief: payer, Other: paid, Payer: g.PersonIn(payer), Paid: g.PersonIn(paid), Gold: price,
	})
}
