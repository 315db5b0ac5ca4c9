package rules

import "github.com/tenka/tenka/internal/realm"

// needMerchant is order.merchant.
func (o *order) needMerchant() {
	o.need(o.Merchant || o.Land.MerchantTowns.Has(o.Fief), realm.NoMerchant)
}

// MaxLoan returns the most gold that a fief can borrow.
func (g *Game) MaxLoan(f *realm.Fief) int {
	return afford(f.Town-f.Debt, g.Market.Loan+10, f.Koku-f.Gold)
}

// DebtFor returns what a loan adds to a fief's debt.
func (g *Game) DebtFor(gold int) int { return cost(g.Market.Loan+10, gold) }

func (o *order) checkLoan() {
	o.needMerchant()
	o.need(o.room(o.f.Gold) > 0, realm.AtLimit)
	most := o.MaxLoan(o.f)
	o.need(most > 0, realm.NoCredit)
	o.upTo("gold", o.a.Gold, most)
}

// loan is order.loan.
//
// Quirk: it moves the rate twice.
func (o *order) loan() realm.Result {
	o.f.Gold += o.a.Gold
	o.f.Debt += o.DebtFor(o.a.Gold)
	for range 2 {
		o.Market.Loan++
		if o.Market.Loan > 15 {
			o.Market.Loan = o.Roll(15, "order.loan")
		}
	}
	return realm.Done
}

func (o *order) checkRepay() {
	o.needMerchant()
	o.need(o.f.Debt > 0, realm.NoDebt)
	o.need(o.f.Gold > 0, realm.NoGold)
	o.upTo("gold", o.a.Gold, min(o.f.Debt, o.f.Gold))
}

// repay is order.repay.
func (o *order) repay() realm.Result {
	o.f.Gold -= o.a.Gold
	o.f.Debt -= o.a.Gold
	return realm.Done
}

func (o *order) checkSell() {
	o.needMerchant()
	o.need(o.f.Rice > 0, realm.NoRice)
	most := afford(o.room(o.f.Gold), o.Market.Rice, o.f.Rice)
	o.need(most > 0, realm.AtLimit)
	o.upTo("rice", o.a.Rice, most)
}

// sell is order.sell.
//
// Quirk: it moves the price twice.
func (o *order) sell() realm.Result {
	o.f.Rice -= o.a.Rice
	o.f.Gold += cost(o.Market.Rice, o.a.Rice)
	o.Market.Rice = max(1, o.Market.Rice-2)
	return realm.Done
}

func (o *order) checkBuy() {
	o.needMerchant()
	o.checkPurchase("rice", o.a.Rice, o.Market.Rice, o.room(o.f.Rice))
}

// buy is order.buy.
func (o *order) buy() realm.Result {
	o.purchase(&o.Market.Rice, o.a.Rice)
	o.f.Rice += o.a.Rice
	return realm.Done
}

func (o *order) checkBuyArms() {
	o.needMerchant()
	o.need(o.f.Men > 0, realm.NoMen)
	o.checkPurchase("arms", o.a.Arms, o.Market.Arms, o.room(o.f.Arms))
}

// buyArms is order.arms.
func (o *order) buyArms() realm.Result {
	f := o.f
	o.purchase(&o.Market.Arms, o.a.Arms)
	f.Arms += o.a.Arms / max(1, div(5*(f.Arms+f.Men), f.Koku))
	return realm.Done
}
