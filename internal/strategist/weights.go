package strategist

// Weights are the figures by which the strategist judges a position. Worth is counted in gold.
// The program in the tune directory searches for better ones.
type Weights struct {
	// Fief is the worth of holding a fief, apart from what is in it, in men.
	Fief float64
	// Harvest is the worth of each gold of yearly income, and Rice that of a rice in store.
	Harvest, Rice float64
	// Man is the worth of a man, as a share of his price. Rear is what he keeps of it for each fief from the front.
	Man, Rear float64
	// Hoard is the share of their worth that stores keep beyond what the fief can use.
	Hoard float64
	// Skill is the worth, for each man, of being better drilled than the neighbours.
	Skill float64
	// Cavalry is the share of the men that ride. The rest are the command unit.
	Cavalry float64
	// Formation is the worth of having a fief's men in those two units.
	Formation float64
	// PayDay is the share of a shortfall at the harvest that counts a season earlier.
	PayDay float64
	// Unrest is the chance each season that a fief with no loyalty, or no morale, is lost by it.
	Unrest float64

	// Life is the worth of the lord's life, and Refuge the share of it at stake when he can flee.
	Life, Refuge float64
	// Surprise is the chance of an attack by a neighbour who has no cause for one today.
	Surprise float64
	// Late is the share of that danger, and of any other, from a neighbour who has had this season's turn.
	Late float64
	// Garrison is the strength, as a share of the attacker's, that holds a castle half the time.
	Garrison float64
	// Bait is the worth of each man of an attack that will be beaten, as a share of a man's own.
	Bait float64

	// Ready is the worth, in men, of an army that is Ample times what a neighbour's conquest needs.
	Ready, Ample float64
	// Tempo is the worth, in men, of taking a fief that has this season's order still to give.
	Tempo float64
	// Conquest is the worth of coming one fief nearer to the end, in men, once ours equal all others'.
	Conquest float64
	// Doubt is the chance that a war is lost although the forecasts won it with their last man.
	Doubt float64
	// Harm is the worth of each man that an enemy loses, as a share of a man's own.
	Harm float64
	// Murder is the worth of each neighbouring fief that an assassin puts up for auction.
	Murder float64
	// Debt is the cost of each gold owed.
	Debt float64

	// Drift is how much each of an unseen fief's values is taken to grow in a season.
	Drift float64
	// Spy is the gold that a fief keeps before it spies on a neighbour last seen a season ago.
	Spy float64
}

// Tuned returns the weights that the strategist plays by.
func Tuned() Weights { return tuned }

var tuned = Weights{
	Fief: 113, Harvest: 2.63, Rice: 0.783, Man: 1.29, Rear: 0.85, Hoard: 0.505, Skill: 0.543, Cavalry: 0.738, Formation: 68.9, Unrest: 0.134,
	Life: 4560, Refuge: 0.232, Surprise: 0.116, Garrison: 0.599, Bait: 0.254,
	Ready: 67.1, Ample: 6, Doubt: 0.486, Conquest: 94.1, Harm: 0.685, Murder: 200, Debt: 1.02, PayDay: 0.743, Late: 0.483, Tempo: 9.02,
	Drift: 2, Spy: 200,
}
