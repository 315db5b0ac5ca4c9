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

// init fills in an order in place, since it is too large to return cheaply.
func (o *order) init(g *Game, t Turn, a *realm.Answer) {
	o.Game, o.Turn, o.a = g, t, *a
	o.f = &g.Fiefs[t.Fief]
	o.lord = g.LordOf(o.f)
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
		if answer.Order.UsesTurn() {
			return
		}
	}
}

// CheckOrder returns the first check that an order fails, and the limits met on the way. It changes nothing.
func (g *Game) CheckOrder(t Turn, a realm.Answer) (realm.Refusal, Limits) {
	var o order
	o.init(g, t, &a)
	o.run(checkOnly)
	return o.refusal, o.limits
}

// CarryOut plays an order that CheckOrder allows. A war's battle is left waiting for the end of the turn.
func (g *Game) CarryOut(t Turn, a realm.Answer) realm.Result {
	var o order
	o.init(g, t, &a)
	event := realm.Ordered{Fief: t.Fief, Answer: a, Before: o.f.Values, LordBefore: o.lord.Abilities}
	told := realm.SetOf(o.f.Owner)
	event.Result = o.run(effectOnly)
	if a.Order.UsesTurn() && a.Order != realm.War {
		g.Settle(o.f)
	}
	event.After, event.LordAfter = o.f.Values, o.lord.Abilities
	realm.Tell(&g.World, told, event)
	if event.Result == realm.Marched {
		g.announceWar(g.pendingBattle)
	}
	return event.Result
}

// phase says which half of an order to run.
type phase bool

const (
	checkOnly  phase = false
	effectOnly phase = true
)

// run holds the table of each order's check and effect, and runs one of the two. A check has no result.
// The table is a switch because functions stored in a variable would move every order to the heap.
func (o *order) run(p phase) realm.Result {
	check, effect := o.refuseUnknown, o.panicUnknown
	switch o.a.Order {
	case realm.Move:
		check, effect = o.checkMove, o.move
	case realm.War:
		check, effect = o.checkWar, o.war
	case realm.Tax:
		check, effect = o.checkTax, o.tax
	case realm.Send:
		check, effect = o.checkSend, o.send
	case realm.Dam:
		check, effect = o.checkDam, o.dam
	case realm.Pact:
		check, effect = o.checkPact, o.propose
	case realm.Grow:
		check, effect = o.checkGrow, o.growOutput
	case realm.Marry:
		check, effect = o.checkMarry, o.propose
	case realm.Loan:
		check, effect = o.checkLoan, o.loan
	case realm.Repay:
		check, effect = o.checkRepay, o.repay
	case realm.Sell:
		check, effect = o.checkSell, o.sell
	case realm.Buy:
		check, effect = o.checkBuy, o.buy
	case realm.BuyArms:
		check, effect = o.checkBuyArms, o.buyArms
	case realm.Hire:
		check, effect = o.checkHire, o.hireMen
	case realm.SendNinja:
		check, effect = o.checkNinja, o.ninja
	case realm.Train:
		check, effect = o.checkTrain, o.trainMen
	case realm.View:
		check, effect = o.checkView, o.view
	case realm.Vassals:
		check, effect = o.checkVassals, o.vassals
	case realm.Build:
		check, effect = o.checkBuild, o.build
	case realm.Give:
		check, effect = o.checkGive, o.giveGift
	case realm.Bribe:
		check, effect = o.checkBribe, o.bribe
	case realm.Assign:
		check, effect = o.checkAssign, o.assign
	case realm.Rest:
		check, effect = o.checkRest, o.beginRest
	case realm.Grant:
		check, effect = o.checkGrant, o.grant
	case realm.Watch:
		check, effect = o.alwaysLegal, o.watch
	case realm.Quit:
		check, effect = o.alwaysLegal, o.quit
	case realm.Pass:
		check, effect = o.alwaysLegal, o.pass
	}
	if p == effectOnly {
		return effect()
	}
	check()
	return ""
}

func (o *order) refuseUnknown() { o.wellFormed(false, "order") }

func (o *order) panicUnknown() realm.Result {
	panic("rules: CarryOut was given an order that has no rule: " + string(o.a.Order))
}

func (*order) alwaysLegal() {}

func (*order) pass() realm.Result { return realm.Done }
