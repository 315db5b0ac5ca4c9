package rules

import "github.com/tenka/tenka/internal/realm"

// conquest is conquest.apply.
func (g *Game) conquest(attack *realm.Attack, outcome *realm.Outcome) {
	target, taken := &g.Fiefs[attack.Target], outcome.Winner == realm.Attacker
	g.Settle(target)
	if !attack.ByRebels() {
		g.merge(attack, outcome)
	} else if taken {
		target.Mix = realm.EvenMix
	}

	// conquest.spoils
	attacker, defender := outcome.Left[realm.Attacker], outcome.Left[realm.Defender]
	if attack.Kind == realm.Riot && !taken {
		attacker = realm.Stores{}
	}
	target.Men, target.Gold, target.Rice = attacker.Men+defender.Men, attacker.Gold+defender.Gold, attacker.Rice+defender.Rice

	if attack.Kind == realm.Riot {
		target.Output -= pct(target.Output, g.Roll(10, "conquest.riot")+10)
	}

	if !attack.ByRebels() {
		g.transferAfterInvasion(attack, outcome)
	} else if taken {
		g.transferAfterRebels(attack.Target)
	}

	g.capHonganjiTax()
	g.Settle(target)
	if !attack.ByRebels() {
		g.Settle(&g.Fiefs[attack.Source])
	}
}

// merge is conquest.merge, with the mix that a victorious invader brings.
func (g *Game) merge(attack *realm.Attack, outcome *realm.Outcome) {
	source, target := &g.Fiefs[attack.Source], &g.Fiefs[attack.Target]
	change := -1
	if outcome.Winner == realm.Attacker {
		target.Mix, change = source.Mix, 1
	}
	blendQuality(target, source.Quality(), outcome.Left[realm.Attacker].Men, outcome.Left[realm.Defender].Men)
	changeReputation(g.LordOf(source), change)
	changeReputation(g.LordOf(target), -change)
}

// Quirk: a beaten lord at 0 wraps to 255, until one of his fiefs is settled.
func changeReputation(lord *realm.Lord, change int) {
	realm.Raise(&lord.Drive, change)
	realm.Raise(&lord.Charm, change)
	realm.Raise(&lord.IQ, change)
}

// handOver makes a fief pass to the lord of the fief winner.
func handOver(f, winner *realm.Fief) {
	f.Owner, f.Capital, f.Policy = winner.Owner, false, realm.Direct
	if winner.Policy == realm.Computer {
		f.Policy = realm.Computer
	}
}

// transferAfterInvasion is conquest.invasion.
func (g *Game) transferAfterInvasion(attack *realm.Attack, outcome *realm.Outcome) {
	loser, winner := outcome.Winner.Other(), &g.Fiefs[attack.FiefOf(outcome.Winner)]
	var changingHands realm.Set
	if outcome.Led[loser] {
		dead := g.Fiefs[attack.FiefOf(loser)].Owner
		g.retire(dead)
		changingHands = g.Holdings(dead)
	} else if outcome.Winner == realm.Attacker {
		changingHands.Add(attack.Target)
	}
	for i := range changingHands.All() {
		from := g.PersonIn(i)
		handOver(&g.Fiefs[i], winner)
		realm.Announce(&g.World, realm.FiefTaken{Fief: i, From: from, To: g.PersonIn(i)})
	}
	if outcome.Winner == realm.Attacker && outcome.Led[realm.Attacker] {
		g.Fiefs[attack.Target].Capital, winner.Capital = true, false
	}
}

// transferAfterRebels is conquest.rebels, when they have won.
func (g *Game) transferAfterRebels(i int) {
	if target := &g.Fiefs[i]; target.Capital {
		g.retire(target.Owner)
		for other := range (g.Holdings(target.Owner) &^ realm.SetOf(i)).All() {
			// Quirk: unlike in lord.vacate, these keep their tax and mix.
			g.Fiefs[other].Policy = realm.Vacant
			realm.Announce(&g.World, realm.Vacated{Fief: other})
		}
	}
	g.newLord(i)
}
