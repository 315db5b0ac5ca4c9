package rules

import "github.com/tenka/tenka/internal/realm"

// This file plays the rules for some fiefs only, and leaves out what everyone would be told of: wars, risings and deaths.
// No real game uses it. Package view does, to guess what has happened out of a seat's sight.

// QuietTurnover plays a turnover in the given fiefs and for their lords.
func (g *Game) QuietTurnover(fiefs realm.Set) {
	g.calendar()
	wears := g.Season == realm.Spring && !g.isFirstSpring()
	if wears {
		g.ageLords()
	}
	var harm func(*Game, *realm.Fief)
	switch {
	case g.Season == realm.Summer && g.Roll(2, "season.event") == 1:
		harm = (*Game).typhoon
	case g.Roll(4, "season.event") == 0:
		harm = (*Game).plague
	}
	var lords realm.Set
	for i := range fiefs.All() {
		f := &g.Fiefs[i]
		if lord := g.LordOf(f); !lords.Has(f.Owner) {
			lords.Add(f.Owner)
			realm.Raise(&lord.Luck, g.Roll(11, "season.luck")-5)
			lord.Health = max(lord.Health, 2) // he is known to have lived
			lord.Sick = g.Roll(400, "season.illness") < 100-lord.Health
		}
		switch {
		case wears:
			g.springIn(i)
		case g.Season == realm.Summer:
			NoteMarks(f)
		case g.Season == realm.Fall:
			g.Harvest(i)
		}
		if harm != nil && g.Roll(40, "season.event") < 3 {
			harm(g, f)
			g.Settle(f)
		}
	}
}

// QuietTurn plays a computer fief's turn without an attack.
func (g *Game) QuietTurn(i int) {
	f, truce := &g.Fiefs[i], g.Truce
	g.Truce = realm.Everyone
	g.computerTurn(i, f)
	g.Truce = truce
	g.Settle(f)
}

// turnsPerWindfall allows for computer.balanced reaching computer.windfall 9 times in 10.
const turnsPerWindfall = 111

// WindfallPercent returns about the chance of a windfall in so many of the computer's turns.
func WindfallPercent(turns int) int { return 100 * turns / (turnsPerWindfall + turns/2) }

// SkipTurns rolls the tax and the mix that so many of the computer's turns would leave a fief with. No spy reports those.
func (g *Game) SkipTurns(f *realm.Fief, turns int) {
	if turns <= 0 {
		return
	}
	g.setTax(f)
	if g.Roll(turnsPerWindfall+turns/2, "computer.windfall") < turns {
		g.windfallMix(f)
	}
}

// ConcludeWar plays a war between computer lords, whose winner is known. The army has left its source, and no lord dies.
// It reports whether a hex battle had the other winner, which is then overruled.
func (g *Game) ConcludeWar(attack realm.Attack, winner realm.Side) (overruled bool) {
	g.Fiefs[attack.Source].Policy, g.Fiefs[attack.Target].Policy = realm.Computer, realm.Computer
	outcome := realm.Outcome{Winner: winner, Left: [2]realm.Stores{attack.Army, g.Fiefs[attack.Target].Stores()}}
	if g.ComputersFightOnField() {
		fought := g.Battle.Fight(&g.World, attack)
		outcome.Left, overruled = fought.Left, fought.Winner != winner
	} else {
		takeCaptives(&outcome)
	}
	g.conquest(&attack, &outcome)
	return overruled
}
