package value

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// maxRatio bounds the logarithm of a ratio of strengths.
const maxRatio = 4 * One

// ratio returns the logarithm of an army's strength over that of the garrison that it would attack.
func (d *describer) ratio(from, to *realm.Fief, men int) int {
	const unit = 100
	if men == 0 {
		return -maxRatio
	}
	attacker := battle.Modifiers{Figures: battle.FiguresOf(&d.State, from), Led: from.Capital, Human: from.IsPlayers()}
	defender := battle.Modifiers{Figures: battle.FiguresOf(&d.State, to), Led: to.Capital, Human: to.IsPlayers()}
	battle.Compare(d.World, &attacker, &defender)
	var hits [battle.Units]int
	garrison := min(to.Men, 6*to.Rice) // it cannot sit out a siege without rice
	attack := men * attacker.Strength(battle.Fighter{Men: unit}, 0, &hits).Total
	defence := garrison * defender.Strength(battle.Fighter{Men: unit, Cover: hex.CastleCover}, 0, &hits).Total
	return min(max(log2(attack)-log2(defence), -maxRatio), maxRatio)
}

// ramp rises from 0 at low to One at high.
func ramp(n, low, high int) int { return min(max(fraction(n-low, high-low), 0), One) }

// temptation says how likely fief e is to pick fief i for a war, from 0 to One. The computer marches on its weakest
// neighbour if it far outnumbers him, and on a player at even numbers if he is the first on its list.
func (d *describer) temptation(e, i int) int {
	enemy, ours := &d.Fiefs[e], &d.Fiefs[i]
	if enemy.IsPlayers() {
		return One / 2
	}
	fed := func(f *realm.Fief) int { return f.Men * realm.Bit(f.Rice > 0) }
	// A truce only puts the danger off until our first turn.
	enemies, weakest := d.Enemies(e)|d.Land.Neighbours[e]&d.mine, One
	for other := range (enemies &^ realm.SetOf(i)).All() {
		weakest = min(weakest, ramp(fraction(fed(&d.Fiefs[other])+1, fed(ours)+1), One*3/4, One*5/4))
	}
	odds, pounces := realm.Share(fed(enemy), fed(ours)), d.mine.Has(enemies.First())
	chance := weakest * ramp(odds, 62, 78) / One
	switch {
	case d.Rules.Standing:
		chance = weakest * ramp(odds, d.Handicap()/2-10, d.Handicap()/2+5) / One
	case pounces && enemies.First() == i:
		chance = max(weakest, One*3/4) * ramp(odds, 42, 50) / One
	case pounces:
		chance = weakest * ramp(odds, 42, 50) / One
	}
	tie := max(d.Pacts.Between(e, i), d.Marriages.Between(enemy.Owner, d.lord))
	return chance * (100 - min(tie, 100)) / 100
}

// danger is what threatens one of our fiefs.
type danger struct {
	// ratio is that of the strongest neighbour.
	ratio int
	// attack and fall are the rough chances of being attacked, and of being taken. fallNow counts this season's turns alone.
	attack, fall, fallNow int
}

func (d *describer) dangerTo(i int) danger {
	worst := danger{ratio: -maxRatio}
	for e := range (d.Land.Neighbours[i] &^ d.mine).All() {
		enemy := &d.Fiefs[e]
		if enemy.Policy == realm.Vacant || enemy.Men < 5 {
			continue
		}
		army := min(enemy.Men, max(enemy.Gold, enemy.Men/2)) * 2 / 3
		ratio, attack := d.ratio(enemy, &d.Fiefs[i], army), d.temptation(e, i)
		fall := attack * ramp(ratio, -One, One) / One
		worst = danger{max(worst.ratio, ratio), max(worst.attack, attack), max(worst.fall, fall), max(worst.fallNow, fall*realm.Bit(d.waiting.Has(e)))}
	}
	return worst
}

func (d *describer) addDangers(men int) {
	var fronts, ratios, falls, menAtRisk int
	for i := range d.mine.All() {
		if d.Land.Neighbours[i]&^d.mine != 0 {
			danger := d.dangerTo(i)
			fronts, ratios, falls = fronts+1, ratios+danger.ratio, falls+danger.fall
			menAtRisk += danger.fall * d.Fiefs[i].Men
		}
	}
	capital := d.CapitalOf(d.lord)
	danger, trapped := d.dangerTo(capital), realm.Bit(d.Friends(capital) == 0)
	d.add(
		log2(fronts), ratios/max(1, fronts), falls/d.mine.Len(), menAtRisk/max(1, men),
		danger.ratio, danger.attack, danger.fall, One*trapped, danger.fall*trapped, danger.fallNow*trapped,
		flag(d.Fiefs[capital].Men == 0 || d.Fiefs[capital].Rice == 0)*danger.attack/One, // he would die without a battle to flee from
	)
}

// addOpenings describes the wars that we could start.
func (d *describer) addOpenings() {
	now, ifPaid := -maxRatio, -maxRatio
	var takeable realm.Set
	for i := range d.mine.All() {
		f := &d.Fiefs[i]
		for t := range d.Enemies(i).All() {
			ratio := d.ratio(f, &d.Fiefs[t], min(f.Men, f.Gold, 3*f.Rice))
			now, ifPaid = max(now, ratio), max(ifPaid, d.ratio(f, &d.Fiefs[t], f.Men))
			if ratio > -One {
				takeable.Add(t)
			}
		}
	}
	d.add(now, ifPaid, log2(takeable.Len()))
}
