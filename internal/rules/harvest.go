package rules

import "github.com/tenka/tenka/internal/realm"

// MenPerUpkeep is how many men one gold and one rice pay for at the harvest.
const MenPerUpkeep = 2

// CurrentMarks returns the marks that summer would note for a fief as it stands.
func CurrentMarks(f *realm.Fief) [4]int { return [4]int{f.Output, f.Dams, f.Loyalty, f.Wealth} }

// NoteMarks is season.marks for one fief.
func NoteMarks(f *realm.Fief) { f.Marks = CurrentMarks(f) }

// HarvestMarks returns the marks that a harvest now would use: for each value, the lower of its mark and itself.
func HarvestMarks(f *realm.Fief) [4]int {
	return [4]int{min(f.Marks[0], f.Output), min(f.Marks[1], f.Dams), min(f.Marks[2], f.Loyalty), min(f.Marks[3], f.Wealth)}
}

// PaysTax reports whether the harvest brings a fief anything.
func PaysTax(f *realm.Fief) bool { return f.Loyalty != 0 }

// TaxBase returns the gold and rice that a harvest with these marks would bring at a rate of 100, before luck and the
// limit of koku. Bots multiply it by the rate. It leaves out the rounding quirk of realm.Pct.
func TaxBase(f *realm.Fief, marks [4]int) (gold, rice int) {
	output, dams, loyalty, wealth := marks[0], marks[1], marks[2], marks[3]
	return taxes(wealth, loyalty, f.Town, output*dams/100, 100)
}

// taxes is the part of season.harvest's income that has no luck in it. The crop is the output that the dams protect.
func taxes(wealth, loyalty, town, crop, rate int) (gold, rice int) {
	base := pct(wealth, rate) + pct(pct(loyalty, 40), rate)
	return base + pct(town, rate), base + pct(crop, rate)
}

// Harvest is season.harvest for one fief. It returns the fief's account.
func (g *Game) Harvest(i int) realm.Harvested {
	const rule = "season.harvest"
	f := &g.Fiefs[i]
	charm, account := g.LordOf(f).Charm, realm.Harvested{Fief: i}

	f.Marks = HarvestMarks(f)
	output, dams, loyalty, wealth := f.Marks[0], f.Marks[1], f.Marks[2], f.Marks[3]

	if f.Policy == realm.Computer {
		f.Gold += g.Roll(10, rule) + charm/10
		if g.Roll(2, rule) == 1 {
			f.Output += g.Roll(10, rule) + charm/10
		}
	}

	if PaysTax(f) {
		gold, rice := taxes(wealth, loyalty, f.Town, pct(output, dams), f.Tax)
		spread := pct(charm/2, f.Tax) + 1
		account.Gold = min(f.Koku, gold+g.Roll(spread, rule))
		account.Rice = min(f.Koku, rice+g.Roll(spread, rule))
		f.Gold += account.Gold
		f.Rice += account.Rice
	}

	if f.Debt != 0 {
		account.Repaid = min(f.Gold, f.Debt)
		f.Gold -= account.Repaid
		f.Debt -= account.Repaid
	}

	account.Upkeep = f.Men / MenPerUpkeep
	if means := min(f.Gold, f.Rice); means < account.Upkeep {
		account.Upkeep, account.Deserted = means, f.Men-MenPerUpkeep*means
		f.Men = MenPerUpkeep * means
	}
	f.Gold -= account.Upkeep
	f.Rice -= account.Upkeep

	g.Settle(f)
	realm.TellOwner(&g.World, f, account)
	return account
}
