package strategist

import (
	"cmp"
	"math"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// warPlan is a war that may be worth a forecast.
type warPlan struct {
	attack realm.Attack
	before stakes
	// roughWorth is its worth by rule of thumb.
	roughWorth float64
}

// stakes are the worth of the fief that a war starts from, and of all ours beside its target.
type stakes struct{ source, all float64 }

// considerWars ranks the possible wars by rule of thumb, and fights the best few in the sandbox.
func (pl *planner) considerWars() {
	pl.plans = pl.plans[:0]
	for t := range pl.Enemies(pl.prompt.Fief).All() {
		pl.planWars(t)
	}
	if len(pl.plans) == 0 {
		return
	}
	slices.SortStableFunc(pl.plans, func(a, b warPlan) int { return cmp.Compare(b.roughWorth, a.roughWorth) })
	pl.sandbox.copyWorld(&pl.World)
	for _, war := range pl.plans[:min(len(pl.plans), pl.budget.wars)] {
		pl.forecast(war.attack, war.before)
	}
}

func warOrder(attack realm.Attack) realm.Answer {
	return realm.Answer{Order: realm.War, To: attack.Target, Men: attack.Army.Men, Rice: attack.Army.Rice, Lead: attack.Led}
}

func (pl *planner) planWars(t int) {
	i, f, target := pl.prompt.Fief, pl.here(), &pl.Fiefs[t]
	most := pl.MaxArmy(f)
	if most < 1 || f.Rice < 1 {
		return
	}
	var before stakes
	last := 0
	for _, men := range [...]int{most, min(most, f.Men-1), most * 3 / 4, most / 2, most / 4, min(most/4, 3)} {
		if men == last || men < 1 {
			continue
		}
		last = men
		army := realm.Stores{Men: men, Gold: men, Rice: riceFor(f, men)}
		for led := range 1 + realm.Bit(f.Capital) {
			attack := realm.Attack{Kind: realm.Invasion, Source: i, Target: t, Army: army, Led: led == 1}
			if !pl.allows(warOrder(attack)) {
				continue
			}
			menNeeded := pl.menNeeded(i, t, attack.Led)
			chance, fallen := min(1, float64(men)/menNeeded-pl.w.Caution), int(menNeeded*0.7)+target.Men/3
			if pl.flees(t) {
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
			if before == (stakes{}) { // most neighbours are too strong to get this far
				before = stakes{pl.worthOf(realm.SetOf(i)), pl.worthOf(pl.touched(t))}
			}
			won := result{won: true, fatal: target.Capital && pl.Friends(t) == 0, left: realm.Stores{
				Men: max(1, men+target.Men-fallen), Gold: men + target.Gold, Rice: (army.Rice + target.Rice) * 2 / 3,
			}}
			if roughWorth := pl.warGain(attack, before, won, chance); roughWorth > 0 {
				pl.plans = append(pl.plans, warPlan{attack, before, roughWorth})
			}
		}
	}
}

// riceFor shares a fief's rice between the men who go and those who stay.
func riceFor(f *realm.Fief, men int) int {
	return min(men, max(f.Rice*men/f.Men, min(f.Rice-1, men/2), 1))
}

// canOutlast reports whether a garrison's rice runs out before the last day, and before the army's.
func canOutlast(army, garrison realm.Stores) bool {
	return garrison.Rice <= garrison.Men && garrison.Rice*army.Men <= army.Rice*garrison.Men
}

// touched returns the fiefs whose worth a war on t changes most.
func (pl *planner) touched(t int) realm.Set { return pl.Land.Neighbours[t] | realm.SetOf(t) }

// forecast fights a war several times, each time by the best of the tactics.
func (pl *planner) forecast(attack realm.Attack, before stakes) {
	target := &pl.Fiefs[attack.Target]
	defer func(mix realm.Mix) { target.Mix = mix }(target.Mix)

	mean, wins, survivors, reason := result{won: true, fatal: true, left: realm.Stores{Rice: math.MaxInt32}}, 0, 0, Conquer
	for sample := range pl.budget.samples {
		best := worstResult
		if !target.IsPlayers() {
			target.Mix = view.TypicalMix(pl.budget.samples-1-sample, pl.budget.samples, 4*(pl.Year-pl.Land.FirstYear))
		}
		pl.sandbox.invade(&pl.field, &pl.World, attack, pl.dice(sample))
		for i := 0; i < pl.budget.forecasts && !pl.isGoodEnough(best); i++ {
			if r, _ := pl.sandbox.fight(&pl.field, plan{tactic: nthTactic(realm.Attacker, i)}, pl.dice(sample), best.worth()); r.worth() > best.worth() {
				best = r
			}
		}
		if best.won {
			wins, survivors = wins+1, survivors+best.survivors
			if best.ending == realm.Starved || best.ending == realm.Unprovisioned {
				reason = StarveOut
			}
			mean.fatal = mean.fatal && best.fatal
			mean.left = realm.Stores{Men: mean.left.Men + best.left.Men, Gold: mean.left.Gold + best.left.Gold, Rice: min(mean.left.Rice, best.left.Rice)}
		} else if wins == 0 && sample > 0 {
			return
		}
	}
	if wins == 0 {
		return
	}
	mean.left.Men, mean.left.Gold = mean.left.Men/wins, mean.left.Gold/wins // the rice is the least, since running out is fatal
	// The fewer of ours survive, the less it takes for the forecast to be wrong.
	margin := float64(survivors) / float64(wins*attack.Army.Men)
	chance := float64(wins) / float64(pl.budget.samples) * max(0, 1-float64(pl.w.Doubt*(1-margin)*(1-margin)*(1-margin)))
	gain := pl.warGain(attack, before, mean, chance)
	tie := pl.tieStrength(attack.Source, attack.Target)
	pl.addCandidate(gain*float64(100-tie)/100, Advice{warOrder(attack), reason, attack.Target, 0, mean.left.Men})
}

// warGain judges the fiefs that a war touches, as a win and as a defeat would leave them, against their worth today.
func (pl *planner) warGain(attack realm.Attack, before stakes, won result, chance float64) float64 {
	f, target := pl.here(), &pl.Fiefs[attack.Target]
	was, targetWas, mine, stepsFromFront := *f, *target, pl.mine, pl.stepsFromFront
	touched := pl.touched(attack.Target)
	f.Men, f.Gold, f.Rice = f.Men-attack.Army.Men, f.Gold-attack.Army.Gold, f.Rice-attack.Army.Rice

	target.Men, target.Gold = target.Men+attack.Army.Men/3, target.Gold+attack.Army.Gold
	defeat := 0.0
	if chance < 1 {
		defeat = before.all - before.source + pl.worthOf(realm.SetOf(attack.Source))
	}
	if attack.Led {
		defeat -= float64(pl.w.Life * pl.w.Lead)
	}

	prize := float64(pl.manWorth() * (float64(pl.w.Harm*float64(targetWas.Men)) + float64(pl.dominance*(pl.w.Conquest+float64(targetWas.Men)))))
	if !pl.acted.Has(attack.Target) {
		prize += float64(pl.manWorth() * pl.w.Tempo)
	}
	if won.fatal {
		for other := range (pl.Holdings(target.Owner) &^ realm.SetOf(attack.Target)).All() {
			prize += float64(pl.w.Inheritance*pl.fiefWorth()) + float64(pl.manWorth()*float64(pl.Fiefs[other].Men))
		}
	}
	target.Men, target.Gold, target.Rice = won.left.Men, won.left.Gold, won.left.Rice
	target.Owner, target.Policy, target.Mix, target.Capital = f.Owner, realm.Direct, f.Mix, attack.Led
	f.Capital = f.Capital && !attack.Led
	pl.mine.Add(attack.Target)
	capital := pl.capital
	if attack.Led {
		pl.capital = attack.Target
	}
	pl.stepsFromFront[attack.Target] = 0
	victory := pl.worthOf(touched) + prize

	*f, *target, pl.mine, pl.stepsFromFront, pl.capital = was, targetWas, mine, stepsFromFront, capital
	return float64(chance*victory) + float64((1-chance)*defeat) - before.all
}
