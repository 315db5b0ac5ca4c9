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
	// Inflation is the yearly rise in that price, which starts at 3.2.
	Inflation float64
	// Hoard is the share of their worth that stores keep beyond what the fief can use, which is Reserve more than its army needs.
	Hoard, Reserve float64
	// Rations is the share of a fief's rice that may go to pay its men at the harvest.
	Rations float64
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
	// Lead is the share at stake when an army that he leads is beaten, and Behind when an enemy breaks through to his capital.
	Lead, Behind float64
	// Surprise is the chance of an attack by a neighbour who has no cause for one today.
	Surprise float64
	// Wary is the chance of an attack by one who would have cause if our men were fewer by the share Margin.
	Wary, Margin float64
	// Late is the share of that danger, and of any other, from a neighbour who has had this season's turn.
	Late float64
	// Garrison is the strength, as a share of the attacker's, that holds a castle half the time.
	Garrison float64
	// Upset is the share of sieges in which strength counts for little. Fed is how fast rice for each man brings a garrison to full strength.
	Upset, Fed float64
	// Captives is the worth of each man in an attack that we expect to beat, as a share of one of our men.
	Captives float64

	// Ready is the worth, in men, of an army that is Ample times what a neighbour's conquest needs.
	Ready, Ample float64
	// Formed is what the formation takes off the men needed. Rout is the most needed against a lord who flees, as a share of his.
	Formed, Rout float64
	// Caution is how far an army must exceed that need to be sure of a win, by rule of thumb.
	Caution float64
	// Inheritance is the worth of each other fief of a lord who is killed in battle, in fiefs.
	Inheritance float64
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
	// Purse is the gold, beyond two fees, from which it spies before a war although that shrinks the army.
	Purse float64
}

// Tuned returns the weights that the strategist plays by at a difficulty.
func Tuned(difficulty int) Weights { return *tunedFor(difficulty) }

func tunedFor(difficulty int) *Weights {
	switch difficulty {
	case 5:
		return &hardest
	case 4:
		return &hard
	}
	return &easy
}

// easy was tuned at difficulties 2 and 3, hard at 4, and hardest at 5.
var easy = Weights{
	Fief: 129, Harvest: 1.74, Rice: 1.18, Man: 0.819, Rear: 0.899, Hoard: 0.337, Skill: 0.449, Cavalry: 0.879, Formation: 98.3,
	PayDay: 0.858, Unrest: 0.0821, Life: 4790, Refuge: 0.281, Surprise: 0.0415, Late: 0.426, Garrison: 0.686, Captives: 0.188,
	Ready: 57.8, Ample: 3.24, Tempo: 9.64, Conquest: 84.1, Doubt: 0.548, Harm: 1.43, Assassination: 400, Debt: 1.15, Spy: 995,
	Formed: 0.074, Rout: 1.18, Upset: 0.305, Fed: 2.49, Inflation: 0.621, Wary: 0.433, Margin: 0.18, Reserve: 25.3, Rations: 0.553,
	Lead: 0.149, Caution: 0.332, Inheritance: 1.51, Behind: 0.142, Purse: 56.4,
}

var hard = Weights{
	Fief: 85.2, Harvest: 2.76, Rice: 0.879, Man: 0.672, Rear: 0.931, Hoard: 0.264, Skill: 0.295, Cavalry: 0.877, Formation: 99.3,
	PayDay: 0.79, Unrest: 0.162, Life: 3720, Refuge: 0.391, Surprise: 0.0162, Late: 0.55, Garrison: 0.511, Captives: 0.214,
	Ready: 70.5, Ample: 6.35, Tempo: 14.4, Conquest: 46.9, Doubt: 0.28, Harm: 1.3, Assassination: 400, Debt: 1.35, Spy: 1790,
	Formed: 0.192, Rout: 0.806, Upset: 0.13, Fed: 3.7, Inflation: 0.75, Wary: 0.219, Margin: 0.243, Reserve: 43.1, Rations: 0.514,
	Lead: 0.204, Caution: 0.684, Inheritance: 2.44, Behind: 0.0884, Purse: 76.8,
}

var hardest = Weights{
	Fief: 48.8, Harvest: 3.06, Rice: 0.253, Man: 0.8, Rear: 0.874, Hoard: 0.346, Skill: 0.372, Cavalry: 0.904, Formation: 73.9,
	PayDay: 0.864, Unrest: 0.153, Life: 2300, Refuge: 0.327, Surprise: 0.0195, Late: 0.64, Garrison: 0.324, Captives: 0.282,
	Ready: 136, Ample: 3.31, Tempo: 4.75, Conquest: 68.8, Doubt: 0.158, Harm: 4.7, Assassination: 400, Debt: 3.14, Spy: 3680,
	Formed: 0.189, Rout: 0.753, Upset: 0.168, Fed: 2.91, Inflation: 0.908, Wary: 0.214, Margin: 0.399, Reserve: 34.8, Rations: 0.459,
	Lead: 0.158, Caution: 0.412, Inheritance: 1.29, Behind: 0.0992, Purse: 107,
}
