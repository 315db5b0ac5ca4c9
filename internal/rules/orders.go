package rules

import "github.com/tenka/tenka/internal/realm"

// Turn is a player's turn in one fief.
type Turn struct {
	Fief int
	// Merchant is what turn.merchant gave.
	Merchant bool
}

// TurnOf returns the turn that an order prompt belongs to.
func TurnOf(p realm.Prompt) Turn { return Turn{Fief: p.Fief, Merchant: p.Merchant} }

// order is one answer to the order prompt, as it is checked and carried out.
type order struct {
	*Game
	Turn
	a    realm.Answer
	f    *realm.Fief
	lord *realm.Lord

	refusal realm.Refusal
	limits  Limits
}

func (g *Game) newOrder(t Turn, a realm.Answer) order {
	f := &g.Fiefs[t.Fief]
	return order{Game: g, Turn: t, a: a, f: f, lord: g.LordOf(f)}
}

// to returns the fief that the order names: the book's T.
func (o *order) to() *realm.Fief { return &o.Fiefs[o.a.To] }

// room returns how much more of a value the fief can hold.
func (o *order) room(value int) int { return o.f.Koku - value }

// otherFiefs returns the lord's fiefs but this one.
func (o *order) otherFiefs() realm.Set { return o.Holdings(o.f.Owner) &^ realm.SetOf(o.Fief) }

// playerTurn is order.turn.
func (g *Game) playerTurn(t Turn) {
	f := &g.Fiefs[t.Fief]
	g.Settle(f)
	prompt := realm.Prompt{
		Kind: realm.AskOrder, Lord: f.Owner, Fief: t.Fief, Other: realm.None,
		Merchant: t.Merchant || g.Land.MerchantTowns.Has(t.Fief),
	}
	for {
		answer := g.ask(prompt)
		g.CarryOut(t, answer)
		if UsesTurn(answer.Order) {
			return
		}
	}
}

// UsesTurn reports whether an order is the fief's one order for the season.
func UsesTurn(kind realm.Order) bool {
	switch kind {
	case realm.Loan, realm.View, realm.Vassals, realm.Grant, realm.Watch:
		return false
	default:
		return true
	}
}

// CheckOrder returns the first check that an order fails, and the limits met on the way. It changes nothing.
func (g *Game) CheckOrder(t Turn, a realm.Answer) (realm.Refusal, Limits) {
	o := g.newOrder(t, a)
	o.check()
	return o.refusal, o.limits
}

// CarryOut plays an order that CheckOrder allows. A war's battle is left waiting for the end of the turn.
func (g *Game) CarryOut(t Turn, a realm.Answer) realm.Result {
	o := g.newOrder(t, a)
	event := realm.Ordered{Fief: t.Fief, Answer: a, Before: o.f.Values, LordBefore: o.lord.Abilities}
	told := realm.SetOf(o.f.Owner)
	event.Result = o.carryOut()
	if UsesTurn(a.Order) && a.Order != realm.War {
		g.Settle(o.f)
	}
	event.After, event.LordAfter = o.f.Values, o.lord.Abilities
	realm.Tell(&g.World, told, event)
	if event.Result == realm.Marched {
		g.announceWar(g.called)
	}
	return event.Result
}

// A table of functions would move every order to the heap, so these two are switches.

func (o *order) check() {
	switch o.a.Order {
	case realm.Move:
		o.checkMove()
	case realm.War:
		o.checkWar()
	case realm.Hire:
		o.checkHire()
	case realm.Train:
		o.checkTrain()
	case realm.Assign:
		o.checkAssign()
	case realm.Tax:
		o.checkTax()
	case realm.Dam:
		o.checkDam()
	case realm.Grow:
		o.checkInvestment(o.f.Output)
	case realm.Build:
		o.checkInvestment(o.f.Town)
	case realm.Give:
		o.checkGive()
	case realm.Send:
		o.checkSend()
	case realm.Loan, realm.Repay, realm.Sell, realm.Buy, realm.BuyArms:
		o.checkTrade()
	case realm.Pact:
		o.target(o.Foreign(o.Fief))
	case realm.Marry:
		o.checkMarry()
	case realm.Bribe:
		o.checkBribe()
	case realm.SendNinja:
		o.checkNinja()
	case realm.View:
		o.checkView()
	case realm.Vassals:
		o.need(o.otherFiefs() != 0, realm.NoTargets)
	case realm.Grant:
		o.checkGrant()
	case realm.Rest:
		o.checkRest()
	case realm.Watch, realm.Quit, realm.Pass:
	default:
		o.wellFormed(false, "order")
	}
}

func (o *order) carryOut() realm.Result {
	switch o.a.Order {
	case realm.War:
		return o.war()
	case realm.Pact, realm.Marry:
		return o.propose()
	case realm.Bribe:
		return o.bribe()
	case realm.SendNinja:
		return o.ninja()
	case realm.View:
		return o.view()
	case realm.Move:
		o.move()
	case realm.Hire:
		o.hireMen()
	case realm.Train:
		o.train(o.f)
	case realm.Assign:
		o.assign()
	case realm.Tax:
		o.tax()
	case realm.Dam:
		o.dam()
	case realm.Grow:
		o.f.Gold -= o.a.Gold
		o.grow(o.f, o.a.Gold)
	case realm.Build:
		o.build()
	case realm.Give:
		o.giveGift()
	case realm.Send:
		o.send()
	case realm.Loan, realm.Repay, realm.Sell, realm.Buy, realm.BuyArms:
		o.deal()
	case realm.Vassals:
		o.vassals()
	case realm.Grant:
		o.to().Policy = o.a.Policy
	case realm.Rest:
		o.lord.Rest = o.a.Seasons
	case realm.Watch:
		o.watch()
	case realm.Quit:
		o.quit()
	case realm.Pass:
	}
	return realm.Done
}
