package rules

import "github.com/tenka/tenka/internal/realm"

// Turnover plays steps 1 to 11 of game.loop.
func (g *Game) Turnover() {
	g.calendar()
	g.driftLuck()
	g.auctions()
	g.fadeTies()
	switch g.Season {
	case realm.Spring:
		g.spring()
	case realm.Summer:
		for i := range g.InPlay() {
			NoteMarks(&g.Fiefs[i])
		}
	case realm.Fall:
		for i := range g.InPlay() {
			g.Harvest(i)
		}
	}
	g.deaths()
	g.settleAll()
	if g.Over {
		return
	}

	changed := g.event()
	switch pendingBattle := g.takePendingBattle(); pendingBattle.Kind {
	case realm.Honnoji:
		g.honnoji()
	case realm.Riot, realm.Revolt:
		g.illness()
		g.uprising(pendingBattle.Kind, pendingBattle.Target)
	default:
		g.illness()
	}
	if !g.Over {
		g.shuffle(changed)
	}
}

// takePendingBattle returns the queued battle and clears it. With none, the attack's Kind is empty.
func (g *Game) takePendingBattle() realm.Attack {
	if !g.battlePending {
		return realm.Attack{}
	}
	g.battlePending = false
	return g.pendingBattle
}

// calendar is season.calendar.
func (g *Game) calendar() {
	g.Season = (g.Season + 1) % 4
	if g.Season == realm.Spring {
		g.Year++
		g.rollMarket()
	}
	realm.Announce(&g.World, realm.SeasonBegan{Year: g.Year, Season: g.Season})
}

// rollMarket is season.market.
func (g *Game) rollMarket() {
	const rule = "season.market"
	m, y := &g.Market, g.Year-g.Land.FirstYear
	base := (y/2 + 2) * 10
	m.Loan = g.Roll(10, rule) + 1
	switch {
	case g.Roll(5, rule) != 0:
		m.Rice = min(max(m.Rice+g.Roll(11, rule)-5, 10), 30)
	case g.Roll(2, rule) == 1:
		m.Rice = g.Roll(6, rule) + 5
	default:
		m.Rice = g.Roll(10, rule) + 30
	}
	m.Arms = (base + g.Roll(51, rule)) / 2
	m.Men = pct(base+g.Roll(51, rule), 70)
	m.Ninja = (g.Roll(101, rule) + 10*y + 4) / 4
}

// driftLuck is season.luck and season.heavy-tax.
//
// Quirk: Honno-ji's lords are left out.
func (g *Game) driftLuck() {
	for i := range g.InPlay() {
		realm.Raise(&g.Lords[i].Luck, g.Roll(11, "season.luck")-5)
		g.HeavyTax(&g.Fiefs[i])
	}
}

// HeavyTaxRate returns the lowest rate that costs a fief loyalty every season.
func (g *Game) HeavyTaxRate() int { return 90 - g.Difficulty }

// HeavyTax is season.heavy-tax.
func (g *Game) HeavyTax(f *realm.Fief) {
	if f.Tax >= g.HeavyTaxRate() {
		f.Loyalty = pct(f.Loyalty, 90)
	}
}

func (g *Game) isFirstSpring() bool { return g.Year == g.Land.FirstYear && g.Season == realm.Spring }

// fadeTies is season.ties.
func (g *Game) fadeTies() {
	switch all := g.Land.AllFiefs(); {
	case g.isFirstSpring():
	case g.Season == realm.Spring:
		g.Pacts.Fade(4, all)
		// Quirk: a marriage with one of Honno-ji's lords never fades.
		g.Marriages.Fade(2, all)
	default:
		g.Pacts.Fade(2, all)
	}
}

// spring is season.spring.
func (g *Game) spring() {
	if g.isFirstSpring() {
		if owari := g.Land.Owari; owari != realm.None && g.Fiefs[owari].IsPlayers() {
			g.Fiefs[owari].Gold = 100
		}
		return
	}
	g.ageLords()
	for i := range g.InPlay() {
		g.springIn(i)
	}
}

func (g *Game) ageLords() {
	for i := range g.Land.LordCount {
		realm.Raise(&g.Lords[i].Age, 1)
		// Quirk: with no health he wraps to 255, and so lives until summer.
		realm.Raise(&g.Lords[i].Health, -1)
	}
}

// springIn is what season.spring does to one fief.
func (g *Game) springIn(i int) {
	const rule = "season.spring"
	if f := &g.Fiefs[i]; f.IsPlayers() {
		g.SpringWear(i)
	} else if c := g.LordOf(f).Charm / 10; f.Policy == realm.Computer && g.Roll(2, rule) == 1 {
		f.Wealth += g.Roll(10, rule) + c
		f.Loyalty += g.Roll(40, rule) + c
	}
}

// SpringWear is what season.spring does to a player's fief.
func (g *Game) SpringWear(i int) {
	f, loss := &g.Fiefs[i], g.Roll(g.Difficulty, "season.spring")
	f.Loyalty -= loss
	f.Wealth -= loss
	f.Morale -= loss
	if loss > 0 {
		realm.TellOwner(&g.World, f, realm.SpringWear{Fief: i, Loss: loss})
	}
}

// deaths is season.death.
func (g *Game) deaths() {
	for i := range g.InPlay() {
		f := &g.Fiefs[i]
		if !f.Capital {
			continue
		}
		if cause := g.naturalDeath(g.LordOf(f)); cause != realm.Living {
			g.die(i, cause)
			g.retire(f.Owner)
			if f.IsPlayers() {
				g.loseSeat(f.Owner)
			}
			g.clearTies(i)
			g.vacateAll(f.Owner)
		}
	}
}

func (g *Game) naturalDeath(lord *realm.Lord) realm.Cause {
	switch {
	case lord.Health == 0:
		return realm.Sickness
	case g.Rules.Lifespan:
		if g.Season == realm.Spring && lord.Age >= lord.Lifespan && g.Roll(250, "pc98.lifespan") >= lord.Health {
			return realm.OldAge
		}
	case lord.Age >= 70 && g.Roll(300, "season.death") < lord.Age-10-lord.Health/4:
		if lord.Sick {
			return realm.Sickness
		}
		if g.Season == realm.Spring {
			return realm.OldAge
		}
	}
	return realm.Living
}

// settleAll is season.settle.
//
// Quirk: Honno-ji's lords do not recover.
func (g *Game) settleAll() {
	for i := range g.InPlay() {
		g.Settle(&g.Fiefs[i])
		if lord := &g.Lords[i]; lord.Sick {
			lord.Sick = g.Rules.Illness && g.Roll(4, "pc98.illness") == 0
		}
	}
}

// illness is season.illness.
//
// Quirk: rest protects the lord who has the fief's number, not the fief's own.
func (g *Game) illness() {
	for i := range g.InPlay() {
		lord := &g.Lords[i]
		if lord.Health < 100 && !g.LordOf(&g.Fiefs[i]).Resting() && g.Roll(400, "season.illness") < 100-lord.Health {
			if g.Rules.Illness && !lord.Sick {
				realm.Lower(&lord.Health, g.Roll(5, "pc98.illness")+1)
			}
			lord.Sick = true
		}
	}
	for seat, seated := range g.Seats[:g.SeatCount] {
		if lord := &g.Lords[seated]; lord.Sick && !g.SeatsOut.Has(seat) {
			realm.Tell(&g.World, realm.SetOf(seated), realm.FellSick{Person: lord.Person})
		}
	}
}

// shuffle is season.shuffle. The fiefs that no event changed are still settled from season.settle.
func (g *Game) shuffle(changed realm.Set) {
	for i := range changed.All() {
		g.Settle(&g.Fiefs[i])
	}
	n := g.Land.FiefCount
	for range n {
		a, b := g.Roll(n, "season.shuffle"), g.Roll(n, "season.shuffle")
		g.Order[a], g.Order[b] = g.Order[b], g.Order[a]
	}
}
