package rules

import "github.com/tenka/tenka/internal/realm"

// NoteMarks is season.marks for one fief.
func NoteMarks(f *realm.Fief) { f.Marks = [4]int{f.Output, f.Dams, f.Loyalty, f.Wealth} }

// Harvest is season.harvest for one fief. It returns the fief's account.
func (g *Game) Harvest(i int) realm.Harvested {
	const rule = "season.harvest"
	f := &g.Fiefs[i]
	charm, account := g.LordOf(f).Charm, realm.Harvested{Fief: i}

	output, dams := min(f.Marks[0], f.Output), min(f.Marks[1], f.Dams)
	loyalty, wealth := min(f.Marks[2], f.Loyalty), min(f.Marks[3], f.Wealth)
	f.Marks = [4]int{output, dams, loyalty, wealth}

	if f.Policy == realm.Computer {
		f.Gold += g.Roll(10, rule) + charm/10
		if g.Roll(2, rule) == 1 {
			f.Output += g.Roll(10, rule) + charm/10
		}
	}

	if f.Loyalty != 0 {
		base := pct(wealth, f.Tax) + pct(pct(loyalty, 40), f.Tax)
		spread := pct(charm/2, f.Tax) + 1
		account.Gold = min(f.Koku, base+pct(f.Town, f.Tax)+g.Roll(spread, rule))
		account.Rice = min(f.Koku, base+pct(pct(output, dams), f.Tax)+g.Roll(spread, rule))
		f.Gold += account.Gold
		f.Rice += account.Rice
	}

	if f.Debt != 0 {
		account.Repaid = min(f.Gold, f.Debt)
		f.Gold -= account.Repaid
		f.Debt -= account.Repaid
	}

	account.Upkeep = f.Men / 2
	if means := min(f.Gold, f.Rice); means < account.Upkeep {
		account.Upkeep, account.Deserted = means, f.Men-2*means
		f.Men = 2 * means
	}
	f.Gold -= account.Upkeep
	f.Rice -= account.Upkeep

	g.Settle(f)
	realm.TellOwner(&g.World, f, account)
	return account
}
