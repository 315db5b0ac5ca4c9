package rules

import "github.com/tenka/tenka/internal/realm"

// HonganjiTax is the highest rate that Honganji's fiefs can have.
const HonganjiTax = 30

// enlist is shared.enlist.
func (g *Game) enlist(f *realm.Fief, n int) {
	f.Morale = realm.Blend(f.Morale, g.Roll(20, "shared.enlist")+40, n, f.Men, f.Koku)
	f.Skill = realm.Blend(f.Skill, g.Roll(20, "shared.enlist")+60, n, f.Men, f.Koku)
	// Quirk: the old arms are weighted by themselves, not by the men.
	f.Arms = realm.Blend(f.Arms, g.Roll(10, "shared.enlist")+50, n, f.Arms, f.Koku)
	f.Men += n
}

// blendQuality blends the quality of men who join a fief with that of the men who are there.
func blendQuality(f *realm.Fief, joining realm.Quality, joiners, present int) {
	f.Morale = realm.Blend(f.Morale, joining.Morale, joiners, present, f.Koku)
	f.Skill = realm.Blend(f.Skill, joining.Skill, joiners, present, f.Koku)
	f.Arms = realm.Blend(f.Arms, joining.Arms, joiners, present, f.Koku)
	f.LimitRifles()
}

// train is shared.train.
func (g *Game) train(f *realm.Fief) {
	f.Skill += 4 * (g.Roll(20, "shared.train") + 10)
	if lord := g.LordOf(f); lord.IQ+lord.Luck > g.Roll(10, "shared.train")+90 {
		f.Skill += 10
	}
}

// grow is shared.grow.
func (g *Game) grow(f *realm.Fief, amount int) {
	if amount < 1 {
		return
	}
	gain := min(max(1, 2*div(amount*(6-g.Difficulty), isqrt(f.Output+amount))), f.Koku-f.Output)
	strain := 50
	if gain/2 <= f.Output {
		strain = share(gain, f.Output) / 2
	}
	f.Loyalty -= pct(f.Loyalty, strain)
	f.Dams -= pct(f.Dams, strain)
	f.Output += gain
}

// givePeasants is shared.peasants.
func givePeasants(f *realm.Fief, amount, d int) {
	f.Loyalty += min(realm.Gift(amount, f.Loyalty, f.Output, d), f.Koku-f.Loyalty)
	f.Wealth += min(realm.Gift(amount, f.Wealth, f.Town, d), f.Koku-f.Wealth)
}

// capHonganjiTax is shared.honganji-tax.
func (g *Game) capHonganjiTax() {
	for i := range g.InPlay() {
		if f := &g.Fiefs[i]; f.Owner == g.Land.Honganji {
			f.Tax = min(f.Tax, HonganjiTax)
		}
	}
}

// breakTies is shared.break-ties.
func (g *Game) breakTies(a, b int) {
	g.Pacts.Set(a, b, 0)
	g.Marriages.Set(g.Fiefs[a].Owner, g.Fiefs[b].Owner, 0)
}

// tiesHold rolls against the marriage and then the pact between two fiefs, even where there is none.
func (g *Game) tiesHold(a, b int, rule string) bool {
	return g.Roll(100, rule) < g.Marriages.Between(g.Fiefs[a].Owner, g.Fiefs[b].Owner) ||
		g.Roll(100, rule) < g.Pacts.Between(a, b)
}

// loseSeat is shared.lose-seat.
func (g *Game) loseSeat(lord int) {
	g.SeatsOut.Add(g.SeatOf(lord))
	g.Truce.Remove(lord)
	g.SeatsEmpty++
	if g.Lost() {
		g.Over = true
	}
}
