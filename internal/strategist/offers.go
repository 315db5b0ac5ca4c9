package strategist

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// answerOffer answers the prompts that ask for a sum, a yes or a no.
func (pl *planner) answerOffer() {
	pl.measureFronts()
	p := pl.prompt
	deal := func(accept bool, refusal Reason) {
		advice := Advice{Answer: realm.Answer{Accept: accept}, Reason: refusal, Fief: p.Other, Amount: p.Gold}
		if accept {
			advice.Reason = GoodDeal
		}
		pl.addCandidate(0, advice)
	}
	switch p.Kind {
	case realm.AskBid:
		pl.bid()
	case realm.AskAppease:
		pl.appease()
	case realm.AskPact:
		deal(float64(p.Gold)+pl.tieWorth(realm.Pact) > 0, KeepFreeHand)
	case realm.AskMarriage:
		deal(float64(p.Gold)+pl.tieWorth(realm.Marry) > 0, KeepFreeHand)
	case realm.AskPay:
		deal(p.Gold <= pl.here().Gold && float64(p.Gold) < pl.tieWorth(p.Tie), BadDeal)
	default:
		pl.namePrice()
	}
}

// appease pays rioters if that works, unless the garrison would beat them with ease.
func (pl *planner) appease() {
	f := *pl.here()
	easy := f.Men > 2*f.Output && f.Rice > f.Men
	if pl.PayRioters(&f) && !easy {
		advice := newAdvice(Calm, realm.Answer{Accept: true})
		advice.Amount = f.Loyalty
		pl.addCandidate(0, advice)
	} else {
		pl.addCandidate(0, newAdvice(Wait, realm.Answer{}))
	}
}

// tieWorth is what a tie with the other party gains in safety, less what it costs in wars forgone.
func (pl *planner) tieWorth(tie realm.Order) float64 {
	const seasons = 4 // about how long today's dangers last
	p, other := pl.prompt, pl.Fiefs[pl.prompt.Other].Owner
	before, pacts, marriages := pl.worthOf(pl.mine), pl.Pacts, pl.Marriages
	ours, theirs := realm.SetOf(p.Fief), realm.SetOf(p.Other)
	if tie == realm.Marry {
		ours, theirs = pl.mine, pl.Holdings(other)
		pl.Marriages.Set(p.Lord, other, realm.MarriageStrength)
	} else {
		pl.Pacts.Set(p.Fief, p.Other, realm.PactStrength)
	}
	worth := seasons * max(0, pl.worthOf(pl.mine)-before)
	pl.Pacts, pl.Marriages = pacts, marriages

	for i := range (ours & pl.mine).All() {
		for t := range (pl.Land.Neighbours[i] & theirs).All() {
			if f := &pl.Fiefs[i]; !pl.options.NoWar && float64(f.Men) > 2*pl.menNeeded(i, t, f.Capital) {
				worth -= float64(pl.fiefWorth() / 2)
			}
		}
	}
	return worth
}

// namePrice asks a third of what the other player seems to have, or more if the tie is a burden.
// It asks next to nothing for a tie that it needs, and refuses if he could not pay enough.
func (pl *planner) namePrice() {
	p, worth := pl.prompt, pl.tieWorth(pl.prompt.Tie)
	rivalGold := pl.Fiefs[p.Other].Gold
	price := min(max(1, rivalGold/3-int(worth)), p.Gold)
	if worth < 0 && price > rivalGold {
		pl.addCandidate(0, Advice{Reason: KeepFreeHand, Fief: p.Other})
	} else {
		pl.addCandidate(0, Advice{Answer: realm.Answer{Gold: price}, Reason: GoodDeal, Fief: p.Other, Amount: price})
	}
}

// richestRival returns the most gold that any other bidder for a fief seems to have, and how many there are.
func (pl *planner) richestRival(offered, except int) (most, rivals int) {
	var lords realm.Set
	for n := range (pl.Land.Neighbours[offered] &^ pl.mine).All() {
		if f := &pl.Fiefs[n]; f.Policy != realm.Vacant && f.Owner != except && !lords.Has(f.Owner) {
			lords.Add(f.Owner)
			if capital := pl.CapitalOf(f.Owner); capital != realm.None {
				most = max(most, pl.Fiefs[capital].Gold)
			}
		}
	}
	return most, lords.Len()
}

// bid offers what no rival can top, as far as the fief is worth it and the capital's men stay paid.
func (pl *planner) bid() {
	p, f := pl.prompt, pl.here()
	rivalGold, _ := pl.richestRival(p.Other, realm.None)
	spare := p.Gold
	if pl.Season == realm.Fall { // the harvest follows at once
		gold, _ := income(f, rules.CurrentMarks(f))
		spare -= max(0, f.Men/rules.MenPerUpkeep+f.Debt-int(gold))
	}
	worth := 2*pl.fiefWorth() + float64(pl.manWorth()*float64(pl.Fiefs[p.Other].Men))
	if gold := min(spare, max(1, rivalGold), int(worth)); gold > 0 {
		pl.addCandidate(0, Advice{Answer: realm.Answer{Gold: gold}, Reason: Outbid, Fief: p.Other, Amount: rivalGold})
	} else {
		pl.addCandidate(0, newAdvice(Wait, realm.Answer{}))
	}
}
