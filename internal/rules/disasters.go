package rules

import "github.com/tenka/tenka/internal/realm"

// event is season.event. It returns the fiefs that it may have changed.
func (g *Game) event() realm.Set {
	switch {
	case g.Season == realm.Summer && g.Roll(2, "season.event") == 1:
		return g.disaster("typhoon", (*Game).typhoon)
	case g.Roll(4, "season.event") == 0:
		return g.disaster("plague", (*Game).plague)
	// Quirk: the struck fiefs only decide whether unrest is looked for.
	case g.strike(100) != 0 && g.unrest():
		return g.Land.AllFiefs()
	}
	return 0
}

// strike returns the fiefs that an event strikes, each with 3 chances in so many.
func (g *Game) strike(chances int) (struck realm.Set) {
	for i := range g.InPlay() {
		if g.Fiefs[i].Policy != realm.Vacant && g.Roll(chances, "season.event") < 3 {
			struck.Add(i)
		}
	}
	return struck
}

func (g *Game) disaster(kind string, harm func(*Game, *realm.Fief)) realm.Set {
	struck := g.strike(40)
	if struck != 0 {
		realm.Announce(&g.World, realm.Disaster{Kind: kind})
	}
	for i := range struck.All() {
		f := &g.Fiefs[i]
		before := f.Values
		harm(g, f)
		realm.TellOwner(&g.World, f, realm.Struck{Fief: i, Kind: kind, Before: before, After: f.Values})
	}
	return struck
}

// typhoon is season.typhoon.
func (g *Game) typhoon(f *realm.Fief) {
	f.Wealth -= g.Roll(4, "season.typhoon") + 1
	f.Output = pct(f.Output, pct(f.Dams, 90))
}

// plague is season.plague.
func (g *Game) plague(f *realm.Fief) {
	const rule = "season.plague"
	f.Men = pct(f.Men, g.Roll(50, rule)+50)
	f.Output = pct(f.Output, g.Roll(50, rule)+50)
	if lord := g.LordOf(f); f.Capital {
		realm.Lower(&lord.Health, g.Roll(9, rule)+1)
		lord.Sick = lord.Health <= 50 || g.Rules.Illness
	}
}
