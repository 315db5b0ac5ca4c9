package rules

import "github.com/tenka/tenka/internal/realm"

// The computer keeps one gold and one rice in hand for each man.
func spareGold(f *realm.Fief) int { return max(0, f.Gold-f.Men) }
func spareRice(f *realm.Fief) int { return max(0, f.Rice-f.Men) }

// perMan divides what a fief can spare by its men. That is mostly under one each, which needs no slow division.
func perMan(amount int, f *realm.Fief) int {
	if amount < f.Men {
		return 0
	}
	return div(amount, f.Men)
}

// years is the book's y: 1 in the first year.
func (g *Game) years() int { return g.Year - g.Land.FirstYear + 1 }

// balanced is computer.balanced.
func (g *Game) balanced(i int, f *realm.Fief) {
	if f.Rice == 0 {
		f.Rice = g.Roll(10, "computer.relief")
	}
	if f.Men == 0 && f.Capital && f.Policy == realm.Computer {
		f.Men = 2
		f.Rice++
	}
	if g.Roll(10, "computer.balanced") != 0 && g.army(i, f) {
		return
	}
	if g.Roll(10, "computer.balanced") == 0 {
		g.farm(f, minLoyaltyToFarm)
		return
	}
	g.town(f)
	g.farm(f, f.Output)
}

// army is computer.army. It reports whether it launched an attack.
func (g *Game) army(i int, f *realm.Fief) bool {
	if g.considerAttack(i, f) {
		return true
	}
	g.hire(f)

	// computer.feed. Quirk: here and in computer.pay, n is negative when morale is above koku.
	n := min(f.Koku-f.Morale, perMan(spareRice(f), f))
	f.Morale += n
	f.Rice -= n * f.Men

	g.arm(f)

	// computer.pay
	n = min(f.Koku-f.Morale, perMan(spareGold(f), f))
	f.Morale += n + g.Roll(10, "computer.pay")
	f.Gold -= n * f.Men

	if g.Roll(2, "computer.drill") == 1 {
		g.train(f)
	}
	if g.Roll(100, "computer.windfall") == 0 {
		g.windfall(f)
	}
	return false
}

// hire is computer.hire.
func (g *Game) hire(f *realm.Fief) {
	y, budget := g.years(), spareGold(f)/2
	if budget == 0 || f.Men >= min(40*y, f.Koku) {
		return
	}
	if n := afford(budget, g.Market.Men, min(100*y, f.Koku)-f.Men); n > 0 && g.Roll(10, "computer.hire") < g.Difficulty+3 {
		// Quirk: the whole budget is paid, and the price does not rise.
		f.Gold -= budget
		g.enlist(f, n)
	}
}

// arm is computer.arm.
//
// Quirk: n is reckoned at the price of arming every man but paid for as if for one,
// and a fief that cannot pay gains 1 gold.
func (g *Game) arm(f *realm.Fief) {
	if spareGold(f) == 0 {
		return
	}
	rate := g.Market.Arms
	n := div(spareGold(f), f.Men*rate/10)
	if n <= 0 || cost(rate, f.Men) > f.Koku {
		return
	}
	if cost(rate, n) <= f.Gold {
		f.Gold -= n * rate / 10
	} else {
		f.Gold++
	}
	f.Arms += 2 * n
	realm.Clamp(&f.Arms, f.Koku)
	g.Market.Arms++
}

// windfall is computer.windfall.
func (g *Game) windfall(f *realm.Fief) {
	const rule = "computer.windfall"
	realm.Raise(&g.LordOf(f).Drive, g.Roll(g.Difficulty+1, rule))
	if f.Men > 8 {
		g.windfallMix(f)
	}
	f.Gold += pct(f.Gold+1, 10)
	f.Rice += pct(f.Rice+1, 10)
	f.Men += pct(f.Men+1, 10)
}

func (g *Game) windfallMix(f *realm.Fief) {
	const rule = "computer.windfall"
	f.Mix = realm.Mix{50, 5, 5, 5, 5}
	for range 5 {
		f.Mix[g.Roll(5, rule)] += 5
	}
	f.Mix[1+g.Roll(2, rule)] += 5
}

// town is computer.town.
func (g *Game) town(f *realm.Fief) {
	g.setTax(f)
	g.trade(f)
	if f.Town < f.Koku {
		builds := bit(g.Roll(3, "computer.build") == 0)
		n := builds * max(0, min(min(100*g.years()+100, f.Koku)-f.Town, spareGold(f)))
		f.Town += n
		f.Gold -= n
	}
	g.give(f)
}

// trade is computer.trade.
//
// Quirk: the price moves even when nothing is traded.
func (g *Game) trade(f *realm.Fief) {
	const rule = "computer.trade"
	switch price := g.Market.Rice; {
	case g.Roll(4, rule) == 0:
	case g.Roll(20, rule)+10 < price:
		n := spareRice(f) / 2
		f.Gold += cost(price, n)
		f.Rice -= n
		g.Market.Rice--
	case g.Roll(20, rule)+10 > price:
		n := afford(spareGold(f), price, f.Koku-f.Rice)
		f.Gold -= cost(price, n)
		f.Rice += n
		g.Market.Rice++
	}
}

// farm is computer.farm.
func (g *Game) farm(f *realm.Fief, bar int) {
	budget := spareGold(f)
	g.setTax(f)
	if f.Loyalty <= bar {
		g.give(f)
		g.Settle(f)
		return
	}

	// Quirk: the budget falls by the dams gained, not by the gold paid.
	budget -= g.dams(f, budget)

	// computer.grow. Quirk: it is free, counts twice, and cuts output back to the year's limit.
	n := min(min(50*g.years()+250, f.Koku)-f.Output, budget)
	f.Output += n
	g.grow(f, n)
	g.Settle(f)
}

// dams is computer.dams. It returns the dams that were paid for.
func (g *Game) dams(f *realm.Fief, budget int) (n int) {
	if f.Output == 0 {
		return 0
	}
	if budget > 0 || f.Dams > 100 { // otherwise nothing is paid
		price := isqrt(f.Output)
		paid := min(budget, price*(100-f.Dams))
		n = div(paid, price)
		f.Gold -= paid
	}
	if g.LordOf(f).Sick {
		f.Dams += max(1, n/2)
	} else {
		f.Dams += n
	}
	return n
}

// setTax is computer.tax.
func (g *Game) setTax(f *realm.Fief) {
	least, spread := 35, 30
	if f.Owner == g.Land.Honganji {
		least, spread = 16, 15
	}
	f.Tax = g.Roll(spread, "computer.tax") + least
}

// give is computer.give.
func (g *Game) give(f *realm.Fief) {
	realm.Raise(&g.LordOf(f).Charm, bit(g.Roll(2, "computer.give") == 0))
	if amount := spareGold(f); amount > 0 {
		f.Gold -= amount
		givePeasants(f, amount, 1)
	}
}

// study is computer.study.
func (g *Game) study(f *realm.Fief) {
	if f.Policy == realm.Computer && g.Roll(10, "computer.study") == 0 {
		lord := g.LordOf(f)
		realm.Raise(lord.Each()[g.Roll(5, "computer.study")], 2)
		lord.Health = min(lord.Health, 200)
	}
}

// smith is computer.smith.
func (g *Game) smith(f *realm.Fief) {
	f.Arms += bit(g.Roll(4, "computer.smith") == 0)
}
