package strategist

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// measureFronts sets stepsFromFront, each of our fiefs' distance from one that has a foreign neighbour, and dominance.
func (pl *planner) measureFronts() {
	reached := pl.Land.AllFiefs() &^ pl.mine
	var men [2]int
	for i := range pl.InPlay() {
		men[realm.Bit(pl.mine.Has(i))] += pl.Fiefs[i].Men
	}
	pl.dominance = float64(men[1]) / float64(men[0]+20)
	pl.stepsFromFront = [realm.MaxFiefs]int{}
	for steps, edge := 0, reached; edge != 0; steps++ {
		var next realm.Set
		for i := range edge.All() {
			next |= pl.Land.Neighbours[i] &^ reached
		}
		for i := range next.All() {
			pl.stepsFromFront[i] = steps
		}
		reached, edge = reached|next, next
	}
}

// manWorth is the worth of a man at the front. It follows the year's usual price (season.market).
func (pl *planner) manWorth() float64 {
	return pl.w.Man * (3.2 + float64(pl.w.Inflation*float64(pl.Year-pl.Land.FirstYear)))
}

// fiefWorth rises with the price of men, since taking a fief costs men.
func (pl *planner) fiefWorth() float64 { return float64(pl.w.Fief * pl.manWorth()) }

// smallRealm is the most fiefs with which a breakthrough to the capital is worth working out.
const smallRealm = 4

// worthOf sums the worth of our own fiefs among the given ones.
func (pl *planner) worthOf(fiefs realm.Set) (worth float64) {
	for i := range (fiefs & pl.mine).All() {
		worth += pl.worth(i)
	}
	if capital := pl.capital; capital != realm.None && pl.mine.Len() <= smallRealm && fiefs&pl.touched(capital) != 0 {
		worth -= float64(pl.w.Life * pl.w.Behind * pl.riskBehindFront(capital))
	}
	return worth
}

// worth judges one of our fiefs, in gold.
func (pl *planner) worth(i int) float64 {
	f, w := &pl.Fiefs[i], pl.w
	gold, rice := income(f, rules.CurrentMarks(f))
	leaving, due := pl.deserters(f), pl.payDayWeight()
	men := float64(f.Men) - float64(leaving*due)
	man := pl.manWorth()
	for range pl.stepsFromFront[i] {
		man *= w.Rear
	}
	worth := pl.fiefWorth() + float64(w.Harvest*(gold+float64(w.Rice*rice))) + float64(man*men) + pl.stores(i) - float64(w.Debt*float64(f.Debt))
	if pl.stepsFromFront[i] == 0 {
		worth += pl.readiness(i) + float64(w.Formation*formationScore(f))
	}

	risk, captives := pl.threat(i)
	if leaving > 0 {
		f.Men -= int(leaving)
		risk += float64(due * max(0, pl.risk(i)-risk))
		f.Men += int(leaving)
	}
	risk += float64(w.Unrest * unrest(f))
	stake := worth
	if f.Capital && pl.Land.Neighbours[i]&pl.mine == 0 {
		stake += w.Life
	} else if f.Capital {
		stake += float64(w.Life * w.Refuge)
	}
	return worth - float64(risk*stake) + float64(captives*w.Captives*man)
}

// income estimates what season.harvest brings a fief that has the given marks.
func income(f *realm.Fief, marks [4]int) (gold, rice float64) {
	const luck = 10 // an allowance for the harvest's roll
	if !rules.PaysTax(f) {
		return 0, 0
	}
	goldBase, riceBase := rules.TaxBase(f, marks)
	rate, limit := float64(f.Tax)/100, float64(f.Koku)
	return min(limit, float64(goldBase+luck)*rate), min(limit, float64(riceBase+luck)*rate)
}

// deserters returns the men whom the next harvest could not pay.
func (pl *planner) deserters(f *realm.Fief) float64 {
	marks := rules.CurrentMarks(f)
	if pl.Season == realm.Summer && f.Marks[0] > 0 {
		marks = rules.HarvestMarks(f)
	}
	gold, rice := income(f, marks)
	// A garrison with no rice left after pay day loses without a fight.
	means := min(float64(f.Gold-f.Debt)+gold, (float64(f.Rice)+rice)*pl.w.Rations)
	return min(float64(f.Men), max(0, float64(f.Men)-rules.MenPerUpkeep*means))
}

// payDayWeight is how far a shortfall counts, given the seasons that are left to make it up.
func (pl *planner) payDayWeight() float64 {
	weight := 1.0
	for season := pl.Season; season != realm.Summer; season = (season + 1) % 4 {
		weight *= pl.w.PayDay
	}
	return weight
}

// stores judges a fief's gold and rice. What its own men can march with is worth most.
func (pl *planner) stores(i int) float64 {
	f := &pl.Fiefs[i]
	useful := int(pl.w.Reserve)
	if pl.stepsFromFront[i] == 0 {
		useful += f.Men
	}
	part := func(n int) float64 { return float64(min(n, useful)) + float64(pl.w.Hoard*float64(max(0, n-useful))) }
	return part(f.Gold) + float64(pl.w.Rice*part(f.Rice))
}

// unrest measures the causes of riot and revolt, from 0 for none to about 1 for each.
func unrest(f *realm.Fief) float64 {
	discontent := func(v int) float64 { return max(0, 1-float64(v*v)/((rules.Calm+4)*(rules.Calm+4))) }
	if f.Men < rules.MinMenToRise {
		return 0
	}
	return float64((discontent(f.Loyalty)+discontent(104-f.Tax))/4) + discontent(f.Morale)
}

// formation returns the mix that the strategist fights best with. Cavalry outranks the enemy's commander,
// who is always on foot, and two large units waste fewer men than five small ones.
func (pl *planner) formation() realm.Mix {
	cavalry := min(99, int(100*pl.w.Cavalry))
	return realm.Mix{realm.CommandUnit: 100 - cavalry, realm.CavalryUnit: cavalry}
}

// formationScore says how near a fief's mix is to the formation, from 0 for the even mix to 1.
func formationScore(f *realm.Fief) float64 {
	return max(0, float64(f.Mix[realm.CommandUnit]+f.Mix[realm.CavalryUnit]-40)/60)
}

// menNeeded is about the least army with which fief i takes fief t.
func (pl *planner) menNeeded(i, t int, led bool) float64 {
	f, target := &pl.Fiefs[i], &pl.Fiefs[t]
	share := (0.5 - float64(pl.w.Formed*formationScore(f))) / pl.siegeOdds(i, t, led)
	if pl.flees(t) { // it is enough to reach him with more than twice the men of his own unit
		share = min(share, pl.w.Rout)
	}
	return 1 + float64(share*float64(target.Men))
}

// flees reports whether fief t has a computer lord who will give it up when he is pressed (tactics.flee).
func (pl *planner) flees(t int) bool {
	return pl.Fiefs[t].Capital && pl.Fiefs[t].Policy == realm.Computer && pl.Friends(t) != 0
}

// readiness judges how near a fief is to being able to take a neighbour, and its men's skill.
func (pl *planner) readiness(i int) float64 {
	f := &pl.Fiefs[i]
	army, best, skill := float64(min(f.Men, f.Gold, 2*f.Rice)+f.Men)/2, 0.0, 1
	enemies := pl.Enemies(i)
	if enemies == 0 { // it has just taken its last neighbour
		best = 1
	}
	for t := range enemies.All() {
		share := min(1, army/pl.menNeeded(i, t, f.Capital)/pl.w.Ample)
		best, skill = max(best, share*share*(3-2*share)), max(skill, pl.Fiefs[t].Skill)
	}
	drill := min(1, float64(f.Skill)/float64(skill+40))
	return float64(pl.w.Ready*best*pl.manWorth()) + float64(pl.w.Skill*drill*float64(f.Men))
}
