package strategist

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// lowHealth is the health at which a lord rests rather than risk his life.
const lowHealth = 20

// chooseOrder tries each sensible order on the estimate, and scores the result.
func (pl *planner) chooseOrder() {
	pl.measureFronts()
	pl.measureRoutes()
	pl.weighOrders()
	if pl.considerDuties() {
		return
	}
	pl.considerLoan()
	if !pl.noMemory {
		pl.considerSpy()
	}
}

func (pl *planner) weighOrders() {
	pl.addCandidate(0, newAdvice(Wait, realm.Answer{Order: realm.Pass}))
	pl.considerHome()
	if !pl.rallies() {
		pl.considerSupply()
	}
	pl.considerRest()
	pl.considerTies()
	if !pl.options.NoWar {
		pl.considerAssassination()
		pl.considerWars()
	}
}

func (pl *planner) here() *realm.Fief { return &pl.Fiefs[pl.prompt.Fief] }

func (pl *planner) allows(a realm.Answer) bool {
	refusal, _ := pl.CheckOrder(rules.TurnOf(pl.prompt), a)
	return refusal.Reason == realm.Allowed
}

// considerHome weighs the orders that concern this fief alone.
func (pl *planner) considerHome() {
	f, i := pl.here(), pl.prompt.Fief
	before := pl.worthOf(realm.SetOf(i))
	try := func(a realm.Answer) { pl.try(a, i, before) }
	for _, part := range pl.budget.amounts {
		gold, rice := f.Gold*part/100, f.Rice*min(part, 90)/100
		try(realm.Answer{Order: realm.Hire, Men: realm.Afford(gold, pl.Market.Men, f.Koku-f.Men)})
		try(realm.Answer{Order: realm.Give, Whom: realm.ToPeasants, Gold: gold})
		try(realm.Answer{Order: realm.Give, Whom: realm.ToPeasants, Rice: rice, InRice: true})
		if f.Morale < rules.Calm+4 {
			try(realm.Answer{Order: realm.Give, Whom: realm.ToMen, Gold: min(gold, 2*part)})
			try(realm.Answer{Order: realm.Give, Whom: realm.ToMen, Rice: min(rice, 2*part), InRice: true})
		}
		if pl.prompt.Merchant {
			try(realm.Answer{Order: realm.Sell, Rice: rice})
			try(realm.Answer{Order: realm.Buy, Rice: realm.Afford(gold, pl.Market.Rice, f.Koku-f.Rice)})
		}
	}
	try(realm.Answer{Order: realm.Tax, Rate: 100 - rules.Calm})
	if f.Men < rules.MinMenToRise && pl.stepsFromFront[i] > 0 && !pl.rallies() { // a fief without a garrison never riots (season.riot-check)
		try(realm.Answer{Order: realm.Tax, Rate: pl.HeavyTaxRate() - 1})
	}
	try(realm.Answer{Order: realm.Build, Gold: f.Gold / 2})
	if f.Owner == pl.Land.Honganji {
		try(realm.Answer{Order: realm.Tax, Rate: rules.HonganjiTax})
	}
	try(realm.Answer{Order: realm.Train})
	try(realm.Answer{Order: realm.Assign, Mix: pl.formation()})
}

// considerSupply weighs moving men, the lord and stores to the other fiefs that it runs.
func (pl *planner) considerSupply() {
	f, i := pl.here(), pl.prompt.Fief
	supplied := pl.run
	if pl.options.Rear {
		supplied = pl.mine
	}
	for to := range (supplied &^ realm.SetOf(i)).All() {
		target := &pl.Fiefs[to]
		beside := pl.Land.Neighbours[i].Has(to) && f.Men > 0
		needsStores := pl.stepsFromFront[to] == 0 && min(target.Gold, target.Rice) < target.Men+20 || pl.deserters(target) > 0
		if !beside && !needsStores {
			continue
		}
		before := pl.worthOf(realm.SetOf(i, to))
		if beside {
			for _, men := range [...]int{f.Men - 1, f.Men * 2 / 3, f.Men / 3} {
				pl.try(realm.Answer{Order: realm.Move, To: to, Men: min(men, target.Koku-target.Men)}, to, before)
				if f.Capital && !pl.options.Rear {
					pl.try(realm.Answer{Order: realm.Move, To: to, Men: min(max(1, men), target.Koku-target.Men), Lead: true}, to, before)
				}
			}
		}
		if needsStores {
			for _, part := range [...]int{95, 50} {
				gold := min(f.Gold*part/100, max(0, target.Men+20-target.Gold), max(0, target.Koku-target.Gold))
				rice := min(f.Rice*part/100, max(0, target.Men+20-target.Rice), max(0, target.Koku-target.Rice))
				pl.try(realm.Answer{Order: realm.Send, To: to, Gold: gold, Rice: rice}, to, before)
			}
		}
	}
}

// try plays an order that touches this fief and one other at most, scores it, and undoes it.
func (pl *planner) try(a realm.Answer, other int, before float64) {
	if !pl.allows(a) {
		return
	}
	f, to := pl.here(), &pl.Fiefs[other]
	was, otherWas, lord, market := *f, *to, *pl.LordOf(f), pl.Market
	shortfall := pl.rallyShortfall()
	pl.Dice = pl.dice(0)
	pl.CarryOut(rules.TurnOf(pl.prompt), a)
	*pl.LordOf(f) = lord // a point of charm is not worth judging
	capital := pl.capital
	if a.Lead {
		pl.capital = other
	}
	gain := pl.worthOf(realm.SetOf(pl.prompt.Fief, other)) - before
	pl.capital = capital
	after, starvesRally := *to, pl.rallyShortfall() > shortfall
	*to, *f, pl.Market = otherWas, was, market
	if starvesRally && unrest(f) <= maxUnrest {
		return
	}

	// What summer adds to the peasants pays only next year (season.marks), so it can wait.
	if pl.Season == realm.Summer && a.Whom == realm.ToPeasants {
		gain -= float64(harvestGain(&was, &after) * pl.w.Harvest / 4)
	}
	advice := Advice{Answer: a}
	if pl.advising {
		pl.explain(&advice, other, &after)
	}
	pl.addCandidate(gain, advice)
}

func harvestGain(before, after *realm.Fief) float64 {
	gold, rice := income(after, rules.CurrentMarks(after))
	goldBefore, riceBefore := income(before, rules.CurrentMarks(before))
	return gold + rice - goldBefore - riceBefore
}

// explain fills in the main reason for an order. After is fief i as the order leaves it.
func (pl *planner) explain(advice *Advice, i int, after *realm.Fief) {
	f, a := &pl.Fiefs[i], advice.Answer
	was, risk := *f, pl.risk(i)
	*f = *after
	safer := risk - pl.risk(i)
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
	case pl.deserters(after) < pl.deserters(f):
		advice.Reason, advice.Fief, advice.Amount = Provide, i, int(pl.deserters(f)+1)
	case safer > 0.02:
		advice.Reason, advice.Fief, advice.Amount = Defend, i, after.Men
	case a.Order == realm.Buy, a.Order == realm.Sell:
		advice.Reason, advice.Amount = Trade, pl.Market.Rice
	default:
		advice.Reason, advice.Fief, advice.Amount = Muster, i, after.Men
	}
}

func (pl *planner) considerRest() {
	a, health := realm.Answer{Order: realm.Rest, Seasons: 1}, pl.LordOf(pl.here()).Health
	if health <= lowHealth && pl.run == pl.mine && !pl.options.Rear && pl.allows(a) {
		advice := newAdvice(Recover, a)
		advice.Amount = health
		pl.addCandidate(pl.w.Life/float64(health+1), advice)
	}
}

// considerLoan borrows all it can if the best order then gains more than the loan costs.
// That uses up the fief's credit, so borrowing comes to an end.
func (pl *planner) considerLoan() {
	f := pl.here()
	a := realm.Answer{Order: realm.Loan, Gold: pl.MaxLoan(f)}
	if a.Gold < 10 || f.Gold > 2*a.Gold || !pl.allows(a) {
		return
	}
	was, known, best := *f, len(pl.candidates), pl.best().worth
	before := pl.worth(pl.prompt.Fief)
	f.Gold, f.Debt = f.Gold+a.Gold, f.Debt+pl.DebtFor(a.Gold)
	loan := pl.worth(pl.prompt.Fief) - before
	pl.weighOrders()
	with := 0.0
	for _, candidate := range pl.candidates[known:] {
		with = max(with, candidate.worth)
	}
	*f, pl.candidates = was, pl.candidates[:known]
	if with+loan > best && with > best { // gold is not borrowed to lie idle
		advice := newAdvice(Borrow, a)
		advice.Amount = pl.DebtFor(a.Gold) - a.Gold
		pl.addCandidate(with+loan, advice)
	}
}

// considerSpy looks at the target of a war before marching, and at neighbours with old reports when gold allows.
// A spy either brings today's figures or uses up gold, so spying comes to an end.
func (pl *planner) considerSpy() {
	f, best := pl.here(), pl.best()
	target := realm.None
	if best.Answer.Order == realm.War && pl.seasonsUnseen[best.Answer.To] > 0 && pl.affordsSpy(best.Answer) {
		target = best.Answer.To
	} else {
		oldest := 0
		for e := range pl.Enemies(pl.prompt.Fief).All() {
			if pl.seasonsUnseen[e] > oldest && float64((f.Gold-2*rules.SpyFee)*pl.seasonsUnseen[e]) > pl.w.Spy {
				target, oldest = e, pl.seasonsUnseen[e]
			}
		}
	}
	if a := (realm.Answer{Order: realm.View, To: target}); target != realm.None && pl.allows(a) {
		pl.addCandidate(best.worth+1, Advice{Answer: a, Reason: Scout, Fief: target, Amount: pl.seasonsUnseen[target]})
	}
}

// affordsSpy reports whether the fief can pay a spy before a war. An army needs gold for each man, so a poor fief marches unseen.
func (pl *planner) affordsSpy(war realm.Answer) bool {
	gold := pl.here().Gold
	return gold >= war.Men+rules.SpyFee || float64(gold) >= 2*rules.SpyFee+pl.w.Purse
}
