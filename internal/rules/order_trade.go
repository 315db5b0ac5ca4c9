package rules

import "github.com/tenka/tenka/internal/realm"

// checkTrade is order.merchant and the checks of its five orders.
func (o *order) checkTrade() {
	f, m := o.f, &o.Market
	o.need(o.Merchant || o.Land.MerchantTowns.Has(o.Fief), realm.NoMerchant)
	switch o.a.Order {
	case realm.Loan:
		o.need(o.room(f.Gold) > 0, realm.AtLimit)
		most := afford(f.Town-f.Debt, m.Loan+10, o.room(f.Gold))
		o.need(most > 0, realm.NoCredit)
		o.upTo("gold", o.a.Gold, most)
	case realm.Repay:
		o.need(f.Debt > 0, realm.NoDebt)
		o.need(f.Gold > 0, realm.NoGold)
		o.upTo("gold", o.a.Gold, min(f.Debt, f.Gold))
	case realm.Sell:
		o.need(f.Rice > 0, realm.NoRice)
		most := afford(o.room(f.Gold), m.Rice, f.Rice)
		o.need(most > 0, realm.AtLimit)
		o.upTo("rice", o.a.Rice, most)
	case realm.Buy:
		o.checkPurchase("rice", o.a.Rice, m.Rice, o.room(f.Rice))
	default:
		o.need(f.Men > 0, realm.NoMen)
		o.checkPurchase("arms", o.a.Arms, m.Arms, o.room(f.Arms))
	}
}

// deal is order.loan, order.repay, order.sell, order.buy and order.arms.
//
// Quirk: a loan and a sale move their price twice.
func (o *order) deal() {
	f, m, a := o.f, &o.Market, &o.a
	switch a.Order {
	case realm.Loan:
		f.Gold += a.Gold
		f.Debt += cost(m.Loan+10, a.Gold)
		for range 2 {
			if m.Loan++; m.Loan > 15 {
				m.Loan = o.Roll(15, "order.loan")
			}
		}
	case realm.Repay:
		f.Gold -= a.Gold
		f.Debt -= a.Gold
	case realm.Sell:
		f.Rice -= a.Rice
		f.Gold += cost(m.Rice, a.Rice)
		m.Rice = max(1, m.Rice-2)
	case realm.Buy:
		o.purchase(&m.Rice, a.Rice)
		f.Rice += a.Rice
	default:
		o.purchase(&m.Arms, a.Arms)
		f.Arms += a.Arms / max(1, div(5*(f.Arms+f.Men), f.Koku))
	}
}
