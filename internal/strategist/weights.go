package strategist

// Weights are the figures by which the strategist judges a position. Worth is counted in gold.
// The program in the tune directory searches for better ones.
type Weights struct {
	// Fief is the worth of holding a fief, apart from what is in it, in men.
	Fief float64
	// Harvest is the worth of each gold of yearly income, and Rice that of a rice in store.
	Harvest, Rice float64
	// Man is the worth of a man, as a share of his price. Rear is the share of that which he keeps for each step from the front.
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
	// Captives is the worth of each man in an attack that we expect to beat, as a share of one of our men.
	Captives float64

	// Ready is the worth, in men, of an army that is Ample times what a neighbour's conquest needs.
	Ready, Ample float64
	// Tempo is the worth, in men, of taking a fief that has this season's order still to give.
	Tempo float64
	// Conquest is the worth of one more fief toward unification, in men, when we have as many men as all others together.
	Conquest float64
	// Doubt is the chance that a war is lost although the forecasts won it with their last man.
	Doubt float64
	// Harm is the worth of each man that an enemy loses, as a share of one of our men.
	Harm float64
	// Assassination is the worth of each neighbouring fief that an assassin puts up for auction.
	Assassination float64
	// Debt is the cost of each gold owed.
	Debt float64

	// Spy is the spare gold, times the seasons since a neighbour was seen, at which a spy goes to look.
	Spy float64
}

// Tuned returns the weights that the strategist plays by.
func Tuned() Weights { return tuned }

var tuned = Weights{
	Fief: 95.9, Harvest: 2.74, Rice: 0.856, Man: 1.36, Rear: 0.888, Hoard: 0.392,
	Skill: 0.463, Cavalry: 0.74, Formation: 84.9, PayDay: 0.783, Unrest: 0.132,
	Life: 6240, Refuge: 0.262, Surprise: 0.0811, Late: 0.415, Garrison: 0.576, Captives: 0.277,
	Ready: 74.6, Ample: 5.12, Tempo: 10.4, Conquest: 72, Doubt: 0.427, Harm: 1.02, Assassination: 400, Debt: 1.17,
	Spy: 800,
}
