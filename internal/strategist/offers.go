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
		deal(float64(p.Gold)+pl.tieWorth(realm.Pact, p.Other) > 0, KeepFreeHand)
	case realm.AskMarriage:
		deal(float64(p.Gold)+pl.tieWorth(realm.Marry, p.Other) > 0, KeepFreeHand)
	case realm.AskPay:
		deal(p.Gold <= pl.mostToPay(p.Tie, p.Other), BadDeal)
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
