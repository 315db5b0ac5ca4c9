package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// risk returns the chance that a fief of ours falls to a neighbour within a season.
func (pl *planner) risk(i int) float64 {
	risk, _ := pl.threat(i)
	return risk
}

// threat returns risk, and the men that we can expect to capture from beaten attackers.
func (pl *planner) threat(i int) (risk, captives float64) {
	f, safe := &pl.Fiefs[i], 1.0
	for e := range (pl.Land.Neighbours[i] &^ pl.mine).All() {
		enemy := &pl.Fiefs[e]
		if enemy.Policy == realm.Vacant || enemy.Men < 5 {
			continue
		}
		army := 0.65 * float64(min(enemy.Men, max(enemy.Gold, enemy.Men*2/3)))
		if pl.Season == realm.Summer {
			army = 0.65 * float64(enemy.Men)
		}
		chance := pl.w.Surprise
		if enemy.IsPlayers() { // a person can send every man, and nothing says when
			army, chance = float64(enemy.Men), 0.5
		} else if pl.isTempting(i, e) {
			chance = pl.w.Wary
			if pl.wouldAttack(e, i) {
				chance = 0.85
			}
		}
		if pl.acted.Has(e) {
			chance *= pl.w.Late
		}
		chance *= 1 - float64(pl.tieStrength(i, e))/100
		falls := pl.fallChance(f, e, i, army)
		safe *= 1 - float64(chance*falls)
		captives += float64(chance * (1 - falls) * army)
	}
	return 1 - safe, captives
}

// isTempting reports whether fief e would attack fief i if that were a little weaker. Guesses err, and neighbours hire.
func (pl *planner) isTempting(i, e int) bool {
	f := &pl.Fiefs[i]
	men := f.Men
	f.Men = int(float64(men) / (1 + pl.w.Margin))
	// Under the NES's rules no fief that has rice is attacked by one with far fewer men, and asking takes time.
	tempting := (4*pl.Fiefs[e].Men > 3*f.Men || f.Rice == 0 || pl.Rules.Standing) && pl.wouldAttack(e, i)
	f.Men = men
	return tempting
}

// wouldAttack reports whether the computer in fief e would attack fief i as things stand.
func (pl *planner) wouldAttack(e, i int) bool {
	enemy, lord := &pl.Fiefs[e], pl.LordOf(&pl.Fiefs[e])
	gold, sick := enemy.Gold, lord.Sick
	if pl.acted.Has(e) { // its next turn is next season's
		lord.Sick = false
		if pl.Season == realm.Summer {
			enemy.Gold = max(gold, enemy.Men)
		}
	}
	pl.Dice = pl.dice(e)
	plan, decided := pl.PlanAttack(e)
	enemy.Gold, lord.Sick = gold, sick
	return decided && plan.Target == i
}

// fallChance returns the chance that an army from fief e takes our fief i, with the men and rice of f.
func (pl *planner) fallChance(f *realm.Fief, e, i int, army float64) float64 {
	if f.Men == 0 || f.Rice == 0 {
		return 1
	}
	// Men split into many units fight outside the castle, and a garrison short of rice cannot sit out a siege.
	fighting := float64(f.Men) * (0.65 + float64(0.35*formationScore(f)))
	fed := min(1, float64(f.Rice)/float64(f.Men+1))
	ratio := fighting * min(1, 0.15+float64(pl.w.Fed*fed)) / (army * pl.siegeOdds(e, i, pl.Fiefs[e].Capital) * pl.w.Garrison)
	square := float64(ratio * ratio)
	return (1-pl.w.Upset)/(1+float64(square*square*square)) + pl.w.Upset/(1+square)
}

// riskBehindFront is the chance that a fief's neighbour falls, and that the fief then falls to the same army.
// It counts for less with each further neighbour to flee to.
func (pl *planner) riskBehindFront(i int) (risk float64) {
	const (
		// A neighbour with no more than harmlessMen cannot take two fiefs.
		harmlessMen = 9
		// secondArmy is about the share of his men with which he marches on from the first.
		secondArmy = 0.45
	)
	friends := pl.Land.Neighbours[i] & pl.mine
	if friends.Len() > 2 {
		return 0
	}
	for front := range friends.All() {
		strongest, men := realm.None, harmlessMen
		for e := range (pl.Land.Neighbours[front] &^ pl.mine).All() {
			if pl.Fiefs[e].Men > men {
				strongest, men = e, pl.Fiefs[e].Men
			}
		}
		if strongest != realm.None {
			risk += float64((pl.risk(front) + pl.w.Surprise) * pl.fallChance(&pl.Fiefs[i], strongest, i, secondArmy*float64(men)))
		}
	}
	return risk / float64(max(1, friends.Len()*friends.Len()))
}

// cachedOdds is the last answer of siegeOdds for a pair of fiefs, with all that it depends on and that can change during a decision.
type cachedOdds struct {
	decision           uint64
	attacker, defender realm.Quality
	lords              [2]int
	led                [2]bool
	odds               float64
}

// siegeOdds returns the strength of each attacker in the open, as a share of that of each defender in the castle.
func (pl *planner) siegeOdds(source, target int, led bool) float64 {
	const men = 100
	from, to := &pl.Fiefs[source], &pl.Fiefs[target]
	cached, lords, leading := &pl.oddsCache[source][target], [2]int{from.Owner, to.Owner}, [2]bool{led, to.Capital}
	if cached.decision == pl.decisions && cached.attacker == from.Quality() && cached.defender == to.Quality() &&
		cached.lords == lords && cached.led == leading {
		return cached.odds
	}
	attacker := battle.Modifiers{Figures: battle.FiguresOf(&pl.State, from), Led: led, Human: from.IsPlayers()}
	defender := battle.Modifiers{Figures: battle.FiguresOf(&pl.State, to), Led: to.Capital, Human: to.IsPlayers()}
	battle.Compare(&pl.World, &attacker, &defender)
	var hits [battle.Units]int
	ours, theirs := attacker.Total(battle.Fighter{Men: men}, 0, &hits), defender.Total(battle.Fighter{Men: men, Cover: hex.CastleCover}, 0, &hits)
	*cached = cachedOdds{pl.decisions, from.Quality(), to.Quality(), lords, leading, float64(ours) / float64(theirs)}
	return cached.odds
}
