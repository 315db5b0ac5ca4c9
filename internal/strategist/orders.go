package strategist

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// frail is the health at which a lord rests rather than risk his life.
const frail = 20

// govern tries each sensible order on the picture, and judges what comes of it.
func (m *mind) govern() {
	m.survey()
	m.weighOrders()
	m.considerLoan()
	if !m.forgetful {
		m.considerSpy()
	}
}

func (m *mind) weighOrders() {
	m.suggest(0, because(Wait, realm.Answer{Order: realm.Pass}))
	m.considerHome()
	m.considerSupply()
	m.considerRest()
	if !m.options.NoWar {
		m.considerMurder()
		m.considerWars()
	}
}

func (m *mind) here() *realm.Fief { return &m.Fiefs[m.prompt.Fief] }

func (m *mind) allows(a realm.Answer) bool {
	refusal, _ := m.CheckOrder(rules.TurnOf(m.prompt), a)
	return refusal.Reason == realm.Allowed
}

// considerHome weighs the orders that concern this fief alone.
func (m *mind) considerHome() {
	f, i := m.here(), m.prompt.Fief
	before := m.worth(i)
	try := func(a realm.Answer) { m.try(a, i, before) }
	for _, part := range [...]int{100, 65, 40, 20} {
		gold, rice := f.Gold*part/100, f.Rice*min(part, 90)/100
		try(realm.Answer{Order: realm.Hire, Men: realm.Afford(gold, m.Market.Men, f.Koku-f.Men)})
		try(realm.Answer{Order: realm.Give, Whom: realm.ToPeasants, Gold: gold})
		try(realm.Answer{Order: realm.Give, Whom: realm.ToPeasants, Rice: rice, InRice: true})
		if f.Morale < rules.Calm+4 {
			try(realm.Answer{Order: realm.Give, Whom: realm.ToMen, Gold: min(gold, 2*part)})
			try(realm.Answer{Order: realm.Give, Whom: realm.ToMen, Rice: min(rice, 2*part), InRice: true})
		}
		if m.prompt.Merchant {
			try(realm.Answer{Order: realm.Sell, Rice: rice})
			try(realm.Answer{Order: realm.Buy, Rice: realm.Afford(gold, m.Market.Rice, f.Koku-f.Rice)})
		}
	}
	try(realm.Answer{Order: realm.Tax, Rate: 100 - rules.Calm})
	if f.Men < rules.MinMenToRise && m.front[i] > 0 { // a fief without a garrison never riots (season.riot-check)
		try(realm.Answer{Order: realm.Tax, Rate: m.HeavyTaxRate() - 1})
	}
	try(realm.Answer{Order: realm.Build, Gold: f.Gold / 2})
	if f.Owner == m.Land.Honganji {
		try(realm.Answer{Order: realm.Tax, Rate: rules.HonganjiTax})
	}
	try(realm.Answer{Order: realm.Train})
	try(realm.Answer{Order: realm.Assign, Mix: m.formation()})
}

// considerSupply weighs moving men, the lord and stores to the other fiefs that it runs.
func (m *mind) considerSupply() {
	f, i := m.here(), m.prompt.Fief
	here := m.worth(i)
	for to := range (m.run &^ realm.SetOf(i)).All() {
		target := &m.Fiefs[to]
		beside := m.Land.Neighbours[i].Has(to) && f.Men > 0
		wanting := m.front[to] == 0 && min(target.Gold, target.Rice) < target.Men+20 || m.deserters(target) > 0
		if !beside && !wanting {
			continue
		}
		before := here + m.worth(to)
		if beside {
			for _, men := range [...]int{f.Men - 1, f.Men * 2 / 3, f.Men / 3} {
				m.try(realm.Answer{Order: realm.Move, To: to, Men: min(men, target.Koku-target.Men)}, to, before)
				m.try(realm.Answer{Order: realm.Move, To: to, Men: min(max(1, men), target.Koku-target.Men), Lead: true}, to, before)
			}
		}
		if wanting {
			for _, part := range [...]int{95, 50} {
				gold := min(f.Gold*part/100, max(0, target.Men+20-target.Gold), max(0, target.Koku-target.Gold))
				rice := min(f.Rice*part/100, max(0, target.Men+20-target.Rice), max(0, target.Koku-target.Rice))
				m.try(realm.Answer{Order: realm.Send, To: to, Gold: gold, Rice: rice}, to, before)
			}
		}
	}
}

// try plays an order that touches this fief and one other at most, judges it, and takes it back.
func (m *mind) try(a realm.Answer, other int, before float64) {
	if !m.allows(a) {
		return
	}
	f, to := m.here(), &m.Fiefs[other]
	was, otherWas, lord, market := *f, *to, *m.LordOf(f), m.Market
	m.Dice = m.dice(0)
	m.CarryOut(rules.TurnOf(m.prompt), a)
	gain := m.worthOf(realm.SetOf(m.prompt.Fief, other)) - before
	after := *to
	*to, *f, *m.LordOf(f), m.Market = otherWas, was, lord, market

	// What summer adds to the peasants pays only next year (season.marks), so it can wait.
	if m.Season == realm.Summer && a.Whom == realm.ToPeasants {
		gain -= harvestGain(&was, &after) * m.w.Harvest / 4
	}
	advice := Advice{Answer: a}
	if m.advising {
		m.explain(&advice, other, &after)
	}
	m.suggest(gain, advice)
}

func harvestGain(before, after *realm.Fief) float64 {
	gold, rice := income(after, rules.CurrentMarks(after))
	goldBefore, riceBefore := income(before, rules.CurrentMarks(before))
	return gold + rice - goldBefore - riceBefore
}

// explain names the chief good that an order does to fief i, which it leaves as after.
func (m *mind) explain(advice *Advice, i int, after *realm.Fief) {
	f, a := &m.Fiefs[i], advice.Answer
	was, risk := *f, m.risk(i)
	*f = *after
	safer := risk - m.risk(i)
	*f = was

	advice.Fief = realm.None
	switch {
	case a.Whom == realm.ToMen:
		advice.Reason, advice.Amount = Calm, after.Morale
	case a.Whom == realm.ToPeasants && f.Loyalty < rules.Calm:
		advice.Reason, advice.Amount = Calm, after.Loyalty
	case a.Order == realm.Give, a.Order == realm.Build, a.Order == realm.Tax && a.Rate > f.Tax:
		advice.Reason, advice.Amount = Invest, int(harvestGain(f, after))
	case a.Order == realm.Tax:
		advice.Reason, advice.Amount = Calm, after.Loyalty
	case a.Order == realm.Train:
		advice.Reason, advice.Amount = Drill, after.Skill
	case a.Order == realm.Assign:
		advice.Reason = Concentrate
	case m.deserters(after) < m.deserters(f):
		advice.Reason, advice.Fief, advice.Amount = Provide, i, int(m.deserters(f)+1)
	case safer > 0.02:
		advice.Reason, advice.Fief, advice.Chance = Defend, i, percent(risk)
	case a.Order == realm.Buy, a.Order == realm.Sell:
		advice.Reason, advice.Amount = Trade, m.Market.Rice
	default:
		advice.Reason, advice.Fief, advice.Amount = Muster, i, after.Men
	}
}

func (m *mind) considerRest() {
	a, health := realm.Answer{Order: realm.Rest, Seasons: 1}, m.LordOf(m.here()).Health
	if health <= frail && m.run == m.mine && m.allows(a) {
		advice := because(Recover, a)
		advice.Amount = health
		m.suggest(m.w.Life/float64(health+1), advice)
	}
}

// considerLoan borrows all it can if the best order then gains more than the loan costs.
// That uses up the fief's credit, so borrowing comes to an end.
func (m *mind) considerLoan() {
	f := m.here()
	a := realm.Answer{Order: realm.Loan, Gold: m.MaxLoan(f)}
	if a.Gold < 10 || f.Gold > 2*a.Gold || !m.allows(a) {
		return
	}
	was, known, best := *f, len(m.ideas), m.best().worth
	before := m.worth(m.prompt.Fief)
	f.Gold, f.Debt = f.Gold+a.Gold, f.Debt+m.DebtFor(a.Gold)
	loan := m.worth(m.prompt.Fief) - before
	m.weighOrders()
	with := 0.0
	for _, idea := range m.ideas[known:] {
		with = max(with, idea.worth)
	}
	*f, m.ideas = was, m.ideas[:known]
	if with+loan > best && with > best { // gold is not borrowed to lie idle
		advice := because(Borrow, a)
		advice.Amount = m.DebtFor(a.Gold) - a.Gold
		m.suggest(with+loan, advice)
	}
}

// considerSpy looks at the target of a war before marching, and at old neighbours when gold allows.
// A spy either brings today's figures or uses up gold, so spying comes to an end.
func (m *mind) considerSpy() {
	f, best := m.here(), m.best()
	target := realm.None
	if best.Answer.Order == realm.War && m.stale[best.Answer.To] > 0 && f.Gold >= 2*rules.SpyFee {
		target = best.Answer.To
	} else {
		oldest := 0
		for e := range m.Enemies(m.prompt.Fief).All() {
			if m.stale[e] > oldest && float64((f.Gold-2*rules.SpyFee)*m.stale[e]) > m.w.Spy {
				target, oldest = e, m.stale[e]
			}
		}
	}
	if a := (realm.Answer{Order: realm.View, To: target}); target != realm.None && m.allows(a) {
		m.suggest(best.worth+1, Advice{Answer: a, Reason: Scout, Fief: target, Amount: m.stale[target]})
	}
}
