package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// survey counts each of our fiefs' steps from the nearest foreign one, and our men for each of the others'.
func (m *mind) survey() {
	reached := m.Land.AllFiefs() &^ m.mine
	var men [2]int
	for i := range m.InPlay() {
		men[realm.Bit(m.mine.Has(i))] += m.Fiefs[i].Men
	}
	m.dominance = float64(men[1]) / float64(men[0]+20)
	m.front = [realm.MaxFiefs]int{}
	for steps, edge := 0, reached; edge != 0; steps++ {
		var next realm.Set
		for i := range edge.All() {
			next |= m.Land.Neighbours[i] &^ reached
		}
		for i := range next.All() {
			m.front[i] = steps
		}
		reached, edge = reached|next, next
	}
}

// manWorth is the worth of a man at the front. It follows the year's usual price (season.market).
func (m *mind) manWorth() float64 {
	return m.w.Man * (3.2 + 0.35*float64(m.Year-m.Land.FirstYear))
}

// fiefWorth keeps pace with the price of the men whom a fief costs.
func (m *mind) fiefWorth() float64 { return m.w.Fief * m.manWorth() }

// worthOf judges those of some fiefs that are ours.
func (m *mind) worthOf(fiefs realm.Set) (worth float64) {
	for i := range (fiefs & m.mine).All() {
		worth += m.worth(i)
	}
	return worth
}

// worth judges one of our fiefs, in gold.
func (m *mind) worth(i int) float64 {
	f, w := &m.Fiefs[i], m.w
	gold, rice := income(f, rules.CurrentMarks(f))
	leaving, due := m.deserters(f), m.payDayWeight()
	men := float64(f.Men) - leaving*due
	man := m.manWorth()
	for range m.front[i] {
		man *= w.Rear
	}
	worth := m.fiefWorth() + w.Harvest*(gold+w.Rice*rice) + man*men + m.stores(i) - w.Debt*float64(f.Debt)
	if m.front[i] == 0 {
		worth += m.readiness(i) + w.Formation*formed(f)
	}

	risk, bait := m.threat(i)
	if leaving > 0 {
		f.Men -= int(leaving)
		risk += due * max(0, m.risk(i)-risk)
		f.Men += int(leaving)
	}
	risk += w.Unrest * unrest(f)
	stake := worth
	if f.Capital && m.Land.Neighbours[i]&m.mine == 0 {
		stake += w.Life
	} else if f.Capital {
		stake += w.Life * w.Refuge
	}
	return worth - risk*stake + bait*w.Bait*man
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
func (m *mind) deserters(f *realm.Fief) float64 {
	marks := rules.CurrentMarks(f)
	if m.Season == realm.Summer && f.Marks[0] > 0 {
		marks = rules.HarvestMarks(f)
	}
	gold, rice := income(f, marks)
	// A garrison with no rice left after pay day loses without a fight.
	means := min(float64(f.Gold-f.Debt)+gold, (float64(f.Rice)+rice)*0.7)
	return min(float64(f.Men), max(0, float64(f.Men)-rules.MenPerUpkeep*means))
}

// payDayWeight is how far a shortfall counts, given the seasons that are left to mend it.
func (m *mind) payDayWeight() float64 {
	weight := 1.0
	for season := m.Season; season != realm.Summer; season = (season + 1) % 4 {
		weight *= m.w.PayDay
	}
	return weight
}

// stores judges a fief's gold and rice. What its own men can march with is worth most.
func (m *mind) stores(i int) float64 {
	f := &m.Fiefs[i]
	useful := 20
	if m.front[i] == 0 {
		useful += f.Men
	}
	part := func(n int) float64 { return float64(min(n, useful)) + m.w.Hoard*float64(max(0, n-useful)) }
	return part(f.Gold) + m.w.Rice*part(f.Rice)
}

// unrest measures the causes of riot and revolt, from 0 for none to about 1 for each.
func unrest(f *realm.Fief) float64 {
	sour := func(v int) float64 { return max(0, 1-float64(v*v)/((rules.Calm+4)*(rules.Calm+4))) }
	if f.Men < rules.MinMenToRise {
		return 0
	}
	return (sour(f.Loyalty)+sour(104-f.Tax))/4 + sour(f.Morale)
}

// might returns the strength of each of a fief's men against another fief's, in the open or in the castle.
func (m *mind) might(f, against *realm.Fief, led bool, cover int) float64 {
	const men = 100
	ours := battle.Might{Figures: battle.FiguresOf(&m.State, f), Led: led, Human: f.IsPlayers()}
	theirs := battle.Might{Figures: battle.FiguresOf(&m.State, against)}
	battle.Compare(&m.World, &ours, &theirs)
	var hits [battle.Units]int
	return float64(ours.Strength(battle.Fighter{Men: men, Cover: cover}, 0, &hits).Total) / men
}

// formation returns the mix that it fights best with. Cavalry outranks the enemy's commander,
// who is always on foot, and two large units waste fewer men than five small ones.
func (m *mind) formation() realm.Mix {
	riders := min(99, int(20*m.w.Cavalry)*5)
	return realm.Mix{realm.CommandUnit: 100 - riders, realm.CavalryUnit: riders}
}

// formed says how near a fief's mix is to that, from 0 for the even mix to 1.
func formed(f *realm.Fief) float64 {
	return max(0, float64(f.Mix[realm.CommandUnit]+f.Mix[realm.CavalryUnit]-40)/60)
}

// need is about the least army with which fief i takes fief t.
func (m *mind) need(i, t int, led bool) float64 {
	f, target := &m.Fiefs[i], &m.Fiefs[t]
	defence := m.might(target, f, target.Capital, hex.CastleCover) * float64(target.Men) * (0.5 - 0.15*formed(f))
	return 1 + defence/m.might(f, target, led, 0)
}

// flees reports whether fief t has a computer lord who will give it up when he is pressed (tactics.flee).
func (m *mind) flees(t int) bool {
	return m.Fiefs[t].Capital && m.Fiefs[t].Policy == realm.Computer && m.Friends(t) != 0
}

// readiness judges how near a fief is to being able to take a neighbour, and its men's drill.
func (m *mind) readiness(i int) float64 {
	f := &m.Fiefs[i]
	army, best, skill := float64(min(f.Men, f.Gold, 2*f.Rice)+f.Men)/2, 0.0, 1
	enemies := m.Enemies(i)
	if enemies == 0 { // it has just taken its last neighbour
		best = 1
	}
	for t := range enemies.All() {
		share := min(1, army/m.need(i, t, f.Capital)/m.w.Ample)
		best, skill = max(best, share*share*(3-2*share)), max(skill, m.Fiefs[t].Skill)
	}
	drill := min(1, float64(f.Skill)/float64(skill+40))
	return m.w.Ready*best*m.manWorth() + m.w.Skill*drill*float64(f.Men)
}

// risk returns the chance that a fief of ours falls to a neighbour within a season.
func (m *mind) risk(i int) float64 {
	risk, _ := m.threat(i)
	return risk
}

// threat also returns the men that beaten attackers can be expected to leave behind.
func (m *mind) threat(i int) (risk, bait float64) {
	f, safe := &m.Fiefs[i], 1.0
	for e := range (m.Land.Neighbours[i] &^ m.mine).All() {
		enemy := &m.Fiefs[e]
		if enemy.Policy == realm.Vacant || enemy.Men < 5 {
			continue
		}
		army := 0.65 * float64(min(enemy.Men, max(enemy.Gold, enemy.Men*2/3)))
		if m.Season == realm.Summer {
			army = 0.65 * float64(enemy.Men)
		}
		chance := m.w.Surprise
		if enemy.IsPlayers() { // a person can send every man, and nothing says when
			army, chance = float64(enemy.Men), 0.5
		} else if m.Dice = m.dice(e); m.covets(e, i) {
			chance = 0.85
		}
		if m.acted.Has(e) {
			chance *= m.w.Late
		}
		chance *= 1 - float64(max(m.Pacts.Between(i, e), m.Marriages.Between(f.Owner, enemy.Owner)))/100
		fall := m.fall(f, enemy, army)
		safe *= 1 - chance*fall
		bait += chance * (1 - fall) * army
	}
	return 1 - safe, bait
}

// covets reports whether the computer in fief e would attack fief i as things stand.
func (m *mind) covets(e, i int) bool {
	enemy, lord := &m.Fiefs[e], m.LordOf(&m.Fiefs[e])
	gold, sick := enemy.Gold, lord.Sick
	if m.acted.Has(e) { // its next turn is next season's
		if lord.Sick = false; m.Season == realm.Summer {
			enemy.Gold = max(gold, enemy.Men)
		}
	}
	plan, decided := m.PlanAttack(e)
	enemy.Gold, lord.Sick = gold, sick
	return decided && plan.Target == i
}

// fall returns the chance that an army takes a fief of ours.
func (m *mind) fall(f, enemy *realm.Fief, army float64) float64 {
	if f.Men == 0 || f.Rice == 0 {
		return 1
	}
	// Scattered men fight outside the castle, and a hungry garrison cannot wait.
	fighting := float64(f.Men) * (0.65 + 0.35*formed(f))
	fed := min(1, float64(f.Rice)/float64(f.Men+1))
	ratio := fighting * min(1, 0.15+3*fed) * m.might(f, enemy, f.Capital, hex.CastleCover) /
		(army * m.might(enemy, f, enemy.Capital, 0) * m.w.Garrison)
	ratio *= ratio * ratio
	return 1 / (1 + ratio*ratio)
}
