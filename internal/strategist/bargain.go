package strategist

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// bargain answers the prompts that ask for a sum, a yes or a no.
func (m *mind) bargain() {
	m.survey()
	p := m.prompt
	deal := func(accept bool, refusal Reason) {
		advice := Advice{Answer: realm.Answer{Accept: accept}, Reason: refusal, Fief: p.Other, Amount: p.Gold}
		if accept {
			advice.Reason = GoodDeal
		}
		m.suggest(0, advice)
	}
	switch p.Kind {
	case realm.AskBid:
		m.bid()
	case realm.AskAppease:
		m.appease()
	case realm.AskPact:
		deal(float64(p.Gold)+m.tieWorth(realm.Pact) > 0, KeepFreeHand)
	case realm.AskMarriage:
		deal(float64(p.Gold)+m.tieWorth(realm.Marry) > 0, KeepFreeHand)
	case realm.AskPay:
		deal(p.Gold <= m.here().Gold && float64(p.Gold) < m.tieWorth(p.Tie), BadDeal)
	default:
		m.namePrice()
	}
}

// appease pays rioters if that works, unless the garrison would beat them with ease.
func (m *mind) appease() {
	f := *m.here()
	easy := f.Men > 2*f.Output && f.Rice > f.Men
	if m.PayRioters(&f) && !easy {
		advice := because(Calm, realm.Answer{Accept: true})
		advice.Amount = f.Loyalty
		m.suggest(0, advice)
	} else {
		m.suggest(0, because(Wait, realm.Answer{}))
	}
}

// tieWorth is what a tie with the other party gains in safety, less what it costs in wars forgone.
func (m *mind) tieWorth(tie realm.Order) float64 {
	const seasons = 4 // about how long today's dangers last
	p, other := m.prompt, m.Fiefs[m.prompt.Other].Owner
	before, pacts, marriages := m.worthOf(m.mine), m.Pacts, m.Marriages
	ours, theirs := realm.SetOf(p.Fief), realm.SetOf(p.Other)
	if tie == realm.Marry {
		ours, theirs = m.mine, m.Holdings(other)
		m.Marriages.Set(p.Lord, other, realm.MarriageStrength)
	} else {
		m.Pacts.Set(p.Fief, p.Other, realm.PactStrength)
	}
	worth := seasons * max(0, m.worthOf(m.mine)-before)
	m.Pacts, m.Marriages = pacts, marriages

	for i := range (ours & m.mine).All() {
		for t := range (m.Land.Neighbours[i] & theirs).All() {
			if f := &m.Fiefs[i]; !m.options.NoWar && float64(f.Men) > 2*m.need(i, t, f.Capital) {
				worth -= m.fiefWorth() / 2
			}
		}
	}
	return worth
}

// namePrice asks a third of what the other player seems to have, or more if the tie is a burden.
// It asks next to nothing for a tie that it needs, and refuses if he could not pay enough.
func (m *mind) namePrice() {
	p, worth := m.prompt, m.tieWorth(m.prompt.Tie)
	purse := m.Fiefs[p.Other].Gold
	price := min(max(1, purse/3-int(worth)), p.Gold)
	if worth < 0 && price > purse {
		m.suggest(0, Advice{Reason: KeepFreeHand, Fief: p.Other})
	} else {
		m.suggest(0, Advice{Answer: realm.Answer{Gold: price}, Reason: GoodDeal, Fief: p.Other, Amount: price})
	}
}

// rivalPurse returns the most gold that any other bidder for a fief seems to have, and how many there are.
func (m *mind) rivalPurse(offered, except int) (most, rivals int) {
	var lords realm.Set
	for n := range (m.Land.Neighbours[offered] &^ m.mine).All() {
		if f := &m.Fiefs[n]; f.Policy != realm.Vacant && f.Owner != except && !lords.Has(f.Owner) {
			lords.Add(f.Owner)
			if capital := m.CapitalOf(f.Owner); capital != realm.None {
				most = max(most, m.Fiefs[capital].Gold)
			}
		}
	}
	return most, lords.Len()
}

// bid offers what no rival can top, as far as the fief is worth it and the capital's men stay paid.
func (m *mind) bid() {
	p, f := m.prompt, m.here()
	purse, _ := m.rivalPurse(p.Other, realm.None)
	spare := p.Gold
	if m.Season == realm.Fall { // the harvest follows at once
		gold, _ := income(f, rules.CurrentMarks(f))
		spare -= max(0, f.Men/rules.MenPerUpkeep+f.Debt-int(gold))
	}
	worth := 2*m.fiefWorth() + m.manWorth()*float64(m.Fiefs[p.Other].Men)
	if gold := min(spare, max(1, purse), int(worth)); gold > 0 {
		m.suggest(0, Advice{Answer: realm.Answer{Gold: gold}, Reason: Outbid, Fief: p.Other, Amount: purse})
	} else {
		m.suggest(0, because(Wait, realm.Answer{}))
	}
}
