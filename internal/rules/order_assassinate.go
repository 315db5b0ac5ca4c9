package rules

import "github.com/tenka/tenka/internal/realm"

const (
	// menPerNinja is how many of a garrison each ninja can pass under pc98.guards.
	menPerNinja = 10
	// maxEscort is the largest garrison that can get its lord away from an assassin.
	maxEscort = 10
)

// assassinate is order.assassinate, up to its last step.
func (o *order) assassinate() realm.Result {
	const rule = "order.assassinate"
	to, sender := o.to(), o.lord
	target := o.LordOf(to)
	if o.Rules.Guards && o.Roll(to.Men+1, "pc98.guards") >= menPerNinja*o.a.Ninja || o.outOfReach(to, sender) {
		return o.fail()
	}

	ours := sender.Charm - o.Roll(o.charmSpread(), rule)
	if turned := target.Charm-o.Roll(o.charmSpread(), rule) > ours; turned {
		realm.Lower(&sender.Charm, 1)
		if o.getsAway(sender, o.f.Men) {
			return realm.Repelled
		}
		realm.Lower(&sender.Health, o.Roll(sender.Health/2, rule)+1)
		return realm.Wounded
	}
	if o.getsAway(target, to.Men) {
		realm.Lower(&sender.Charm, 1)
		return realm.Escaped
	}
	// Quirk: this roll was meant to be the wound, but one blow always kills.
	o.Roll(target.Health, rule)
	target.Health = 0
	// Quirk: he is not retired to the pool, and his ties stay.
	o.die(o.a.To, realm.Assassins)
	o.vacateAll(to.Owner)
	return realm.Killed
}

// outOfReach reports whether the lord of a fief is safe from the sender's assassins, whatever the dice.
func (g *Game) outOfReach(to *realm.Fief, sender *realm.Lord) bool {
	target := g.LordOf(to)
	return to.IsPlayers() || target.Charm+target.IQ > sender.Charm+sender.IQ
}

// charmSpread is the size of the roll that each lord takes from his charm, in the contest for the assassin.
func (g *Game) charmSpread() int { return 10 * g.Difficulty }

// getsAway is step 3 of order.assassinate. A victim who gets away loses 1 health.
//
// Quirk: only a tiny garrison can save its lord.
func (o *order) getsAway(victim *realm.Lord, men int) bool {
	const rule = "order.assassinate"
	if men > o.Roll(maxEscort, rule)+1 {
		return false
	}
	threat := ninjaPerGuard(o.a.Ninja, men, o.Roll(victim.Charm, rule))
	if threat > o.Roll(alertSpread(victim), rule) || o.Roll(escapeSpread(victim), rule) == 0 {
		return false
	}
	realm.Lower(&victim.Health, 1)
	return true
}

func ninjaPerGuard(ninja, men, charmRoll int) int {
	return div(ninja, pct(men, min(100, charmRoll+50)))
}
func alertSpread(victim *realm.Lord) int  { return victim.Luck / 10 }
func escapeSpread(victim *realm.Lord) int { return victim.Luck / 100 }

// NinjaToPassGuards returns the fewest ninja who are sure to reach the lord of a fief.
func (g *Game) NinjaToPassGuards(to *realm.Fief) int {
	if g.Rules.Guards {
		return to.Men/menPerNinja + 1
	}
	return 1
}

// AssassinOdds returns the exact chances that ninja sent from one fief to another end in realm.Killed and in realm.Wounded.
// It counts the rolls of assassinate instead of drawing them, and changes nothing.
func (g *Game) AssassinOdds(from, to *realm.Fief, ninja int) (kills, wounded float64) {
	sender, target := g.LordOf(from), g.LordOf(to)
	if tooLucky(target, sender) || g.outOfReach(to, sender) {
		return 0, 0
	}
	reaches := 1.0
	if g.Rules.Guards {
		reaches = chanceBelow(menPerNinja*ninja, to.Men+1)
	}
	spread, wins := g.charmSpread(), 0
	for theirRoll := range spread {
		wins += min(max(sender.Charm-target.Charm+theirRoll+1, 0), spread)
	}
	loyal := float64(wins) / float64(spread*spread)

	shamed := *sender // a turned assassin costs him charm before he can get away
	realm.Lower(&shamed.Charm, 1)
	kills = reaches * loyal * (1 - escapeChance(target, to.Men, ninja))
	wounded = reaches * (1 - loyal) * (1 - escapeChance(&shamed, from.Men, ninja))
	return kills, wounded
}

// escapeChance returns the chance that getsAway reports true.
func escapeChance(victim *realm.Lord, men, ninja int) float64 {
	chance := (1 - chanceBelow(men-1, maxEscort)) * (1 - chanceBelow(1, escapeSpread(victim)))
	if chance == 0 {
		return 0
	}
	alert, rolls := 0.0, max(1, victim.Charm)
	for roll := range rolls {
		alert += 1 - chanceBelow(ninjaPerGuard(ninja, men, roll), alertSpread(victim))
	}
	return chance * alert / float64(rolls)
}

// chanceBelow returns the chance that Roll(spread) is less than n.
func chanceBelow(n, spread int) float64 {
	spread = max(1, spread)
	return float64(min(max(n, 0), spread)) / float64(spread)
}
