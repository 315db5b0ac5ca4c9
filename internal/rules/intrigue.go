package rules

import "github.com/tenka/tenka/internal/realm"

// intrigue is season.intrigue. It reports whether there was any, and a player for it to befall.
func (g *Game) intrigue() bool {
	if g.Roll(2, "season.intrigue") == 0 {
		return false
	}
	switch g.Roll(4, "season.intrigue") {
	case 0:
		g.marriageOffer()
	case 1:
		g.pactOffer()
	default:
		g.raid()
	}
	return g.intrigueTarget() != realm.None
}

// intrigueTarget returns the player's capital that comes last in the order, or None.
func (g *Game) intrigueTarget() int {
	for place := g.Land.FiefCount - 1; place >= 0; place-- {
		if i := g.Order[place]; g.Fiefs[i].IsPlayersCapital() {
			return i
		}
	}
	return realm.None
}

// marriageOffer is season.marriage-offer.
func (g *Game) marriageOffer() {
	const rule = "season.marriage-offer"
	target := g.intrigueTarget()
	for range g.Land.FiefCount {
		sender := g.Roll(g.Land.FiefCount, rule)
		if g.Fiefs[sender].Policy != realm.Computer {
			continue
		}
		if target == realm.None {
			return
		}
		if f := &g.Fiefs[target]; !g.LordOf(f).Resting() {
			g.offer(realm.AskMarriage, realm.Marry, sender, target, g.marriagePrice(f, rule))
			return
		}
	}
}

// pactOffer is season.pact-offer.
func (g *Game) pactOffer() {
	for sender := range g.InPlay() {
		if s := &g.Fiefs[sender]; !s.Capital || s.Policy != realm.Computer {
			continue
		}
		for receiver := range g.Land.Neighbours[sender].All() {
			if f := &g.Fiefs[receiver]; f.IsPlayersCapital() && !g.LordOf(f).Resting() {
				g.offer(realm.AskPact, realm.Pact, sender, receiver, g.pactPrice(f, "season.pact-offer"))
				return
			}
		}
	}
}

// offer lets a computer lord buy a tie with a player. A price of 0 is no offer.
//
// Quirk: the price is reckoned from the player's gold, and the sender pays even what he lacks.
func (g *Game) offer(kind realm.PromptKind, tie realm.Order, sender, receiver, price int) {
	prompt := realm.Prompt{Kind: kind, Lord: g.Fiefs[receiver].Owner, Fief: receiver, Other: sender, Gold: price, Tie: tie}
	if price > 0 && g.ask(prompt).Accept {
		g.buyTie(tie, sender, receiver, price)
	}
}

// raid is season.raid.
func (g *Game) raid() {
	const rule = "season.raid"
	if g.Roll(2, rule) == 0 {
		return
	}
	for i := range g.InPlay() {
		if sender := &g.Fiefs[i]; g.Roll(20, rule) < 3 && sender.Policy == realm.Computer {
			if target := g.intrigueTarget(); target != realm.None {
				g.raidFief(sender, target)
			}
			return
		}
	}
}

func (g *Game) raidFief(sender *realm.Fief, target int) {
	const rule = "season.raid"
	f := &g.Fiefs[target]
	realm.TellOwner(&g.World, f, realm.Raided{Fief: target})
	for _, value := range [...]*int{&f.Dams, &f.Town, &f.Loyalty, &f.Morale, &f.Wealth, &f.Output} {
		if g.Roll(2, rule) == 0 && *value > 0 {
			*value = pct(*value, g.Roll(30, rule)+40)
			if value == &f.Output {
				sender.Wealth += g.Roll(100, rule) + 100
			}
			return
		}
	}
	switch lord := g.LordOf(f); {
	case g.Roll(2, rule) == 0:
	case f.Dams > 0:
		f.Dams = pct(f.Dams, g.Roll(30, rule)+60)
	default:
		realm.Lower(&lord.Charm, g.Roll(5, rule))
		realm.Lower(&lord.Health, g.Roll(5, rule))
	}
}
