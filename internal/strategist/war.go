package strategist

import (
	"cmp"
	"slices"

	"github.com/tenka/tenka/internal/realm"
)

// warPlan is a war that may be worth a forecast.
type warPlan struct {
	attack realm.Attack
	// hope is its worth by rule of thumb.
	hope float64
}

// considerWars ranks the possible wars by rule of thumb, and fights the best few in the sandbox.
func (m *mind) considerWars() {
	m.plans = m.plans[:0]
	for t := range m.Enemies(m.prompt.Fief).All() {
		m.planWars(t)
	}
	if len(m.plans) == 0 {
		return
	}
	slices.SortStableFunc(m.plans, func(a, b warPlan) int { return cmp.Compare(b.hope, a.hope) })
	m.sandbox.furnish(&m.World)
	for _, plan := range m.plans[:min(len(m.plans), m.budget.wars)] {
		m.forecast(plan.attack)
	}
}

func warOrder(attack realm.Attack) realm.Answer {
	return realm.Answer{Order: realm.War, To: attack.Target, Men: attack.Army.Men, Rice: attack.Army.Rice, Lead: attack.Led}
}

func (m *mind) planWars(t int) {
	i, f, target := m.prompt.Fief, m.here(), &m.Fiefs[t]
	most := m.MaxArmy(f)
	before, last := m.worthOf(m.touched(t)), 0
	for _, men := range [...]int{most, min(most, f.Men-1), most * 3 / 4, most / 2, most / 4, min(most/4, 3)} {
		if men == last || men < 1 {
			continue
		}
		last = men
		// The rice is shared between those who go and those who stay.
		army := realm.Stores{Men: men, Gold: men, Rice: min(men, max(f.Rice*men/f.Men, min(f.Rice-1, men/2), 1))}
		for led := range 1 + realm.Bit(f.Capital) {
			attack := realm.Attack{Kind: realm.Invasion, Source: i, Target: t, Army: army, Led: led == 1}
			if !m.allows(warOrder(attack)) {
				continue
			}
			need := m.need(i, t, attack.Led)
			chance, fallen := min(1, float64(men)/need-0.4), int(need*0.7)+target.Men/3
			if m.flees(t) {
				fallen /= 3
			}
			if target.Men == 0 || target.Rice == 0 {
				chance, fallen = 1, 0
			} else if canOutlast(army, target.Stores()) && men > target.Men {
				chance, fallen = max(chance, 0.7), target.Men/3
			}
			if chance < 0.3 {
				continue
			}
			won := result{won: true, fatal: target.Capital && m.Friends(t) == 0, left: realm.Stores{
				Men: max(1, men+target.Men-fallen), Gold: men + target.Gold, Rice: (army.Rice + target.Rice) * 2 / 3,
			}}
			if hope := m.warWorth(attack, won, chance) - before; hope > 0 {
				m.plans = append(m.plans, warPlan{attack, hope})
			}
		}
	}
}

// canOutlast reports whether a garrison's rice runs out before the last day, and before the army's.
func canOutlast(army, garrison realm.Stores) bool {
	return garrison.Rice <= garrison.Men && garrison.Rice*army.Men <= army.Rice*garrison.Men
}

// touched returns the fiefs whose worth a war on t changes most.
func (m *mind) touched(t int) realm.Set { return m.Land.Neighbours[t] | realm.SetOf(t) }

// forecast fights a war several times, each time by the best of the tactics.
func (m *mind) forecast(attack realm.Attack) {
	target := &m.Fiefs[attack.Target]
	defer func(mix realm.Mix) { target.Mix = mix }(target.Mix)

	mean, wins, survivors, reason := result{won: true, fatal: true}, 0, 0, Conquer
	for sample := range m.budget.samples {
		best := rout
		if !target.IsPlayers() {
			target.Mix = likelyMixes[sample%len(likelyMixes)]
		}
		for i := range m.budget.forecasts {
			if r := m.sandbox.invade(&m.World, attack, &playbook[i], m.dice(sample)); r.worth() > best.worth() {
				best = r
			}
			if best.won && best.left.Men == attack.Army.Men+target.Men {
				break
			}
		}
		if best.won {
			wins, survivors = wins+1, survivors+best.survivors
			if best.ending == realm.Starved || best.ending == realm.Unprovisioned {
				reason = StarveOut
			}
			mean.fatal = mean.fatal && best.fatal
			mean.left = realm.Stores{Men: mean.left.Men + best.left.Men, Gold: mean.left.Gold + best.left.Gold, Rice: mean.left.Rice + best.left.Rice}
		} else if wins == 0 && sample > 0 {
			return
		}
	}
	if wins == 0 {
		return
	}
	mean.left = realm.Stores{Men: mean.left.Men / wins, Gold: mean.left.Gold / wins, Rice: mean.left.Rice / wins}
	// The fewer of ours survive, the less it takes for the forecast to be wrong.
	margin := float64(survivors) / float64(wins*attack.Army.Men)
	chance := float64(wins) / float64(m.budget.samples) * max(0, 1-m.w.Doubt*(1-margin)*(1-margin)*(1-margin))
	gain := m.warWorth(attack, mean, chance) - m.worthOf(m.touched(attack.Target))
	tie := max(m.Pacts.Between(attack.Source, attack.Target), m.Marriages.Between(m.prompt.Lord, target.Owner))
	m.suggest(gain*float64(100-tie)/100, Advice{warOrder(attack), reason, attack.Target, percent(chance), mean.left.Men})
}

// warWorth judges the fiefs that a war touches, as a win and as a defeat would leave them.
func (m *mind) warWorth(attack realm.Attack, won result, chance float64) float64 {
	f, target := m.here(), &m.Fiefs[attack.Target]
	was, targetWas, mine, front := *f, *target, m.mine, m.front
	touched := m.touched(attack.Target)
	f.Men, f.Gold, f.Rice = f.Men-attack.Army.Men, f.Gold-attack.Army.Gold, f.Rice-attack.Army.Rice

	target.Men, target.Gold = target.Men+attack.Army.Men/3, target.Gold+attack.Army.Gold
	defeat := m.worthOf(touched)
	if attack.Led {
		defeat -= m.w.Life * m.w.Refuge / 2
	}

	prize := m.manWorth() * (m.w.Harm*float64(targetWas.Men) + m.dominance*(m.w.Conquest+float64(targetWas.Men)))
	if !m.acted.Has(attack.Target) {
		prize += m.manWorth() * m.w.Tempo
	}
	if won.fatal {
		for other := range (m.Holdings(target.Owner) &^ realm.SetOf(attack.Target)).All() {
			prize += 2*m.fiefWorth() + m.manWorth()*float64(m.Fiefs[other].Men)
		}
	}
	target.Men, target.Gold, target.Rice = won.left.Men, won.left.Gold, won.left.Rice
	target.Owner, target.Policy, target.Mix, target.Capital = f.Owner, realm.Direct, f.Mix, attack.Led
	f.Capital = f.Capital && !attack.Led
	m.mine.Add(attack.Target)
	m.front[attack.Target] = 0
	triumph := m.worthOf(touched) + prize

	*f, *target, m.mine, m.front = was, targetWas, mine, front
	return chance*triumph + (1-chance)*defeat
}
