package strategist

import "github.com/tenka/tenka/internal/realm"

// assassins returns the order that sends the fewest ninja who can reach the lord of fief t.
func (pl *planner) assassins(t int) realm.Answer {
	a := realm.Answer{Order: realm.SendNinja, Mission: realm.Assassinate, To: t, Ninja: 1}
	if pl.Rules.Guards {
		a.Ninja = min(pl.NinjaToPassGuards(&pl.Fiefs[t]), realm.Afford(pl.here().Gold, pl.Market.Ninja, pl.here().Koku))
	}
	return a
}

// considerAssassination weighs killing each lord whose fiefs touch ours.
func (pl *planner) considerAssassination() {
	capital, health := pl.CapitalOf(pl.prompt.Lord), pl.LordOf(pl.here()).Health
	if pl.Rules.NoAssassins || capital == realm.None {
		return
	}
	var border realm.Set
	for i := range pl.mine.All() {
		border |= pl.Land.Neighbours[i] &^ pl.mine
	}
	for t := range pl.Foreign(pl.prompt.Fief).All() {
		if !pl.Fiefs[t].Capital {
			continue
		}
		a, held := pl.assassins(t), pl.Holdings(pl.Fiefs[t].Owner)
		kills, wounded := pl.AssassinOdds(pl.here(), &pl.Fiefs[t], a.Ninja)
		if kills == 0 || held&border == 0 || !pl.allows(a) {
			continue
		}
		gain, gold := 0.0, float64(pl.Fiefs[capital].Gold)
		for i := range (held & border).All() {
			// With no rival to bid against, a new and weaker lord rises instead. That only delays a realm that can conquer him.
			share := 0.3 * float64(realm.Bit(pl.dominance < 1))
			if rivalGold, rivals := pl.richestRival(i, pl.Fiefs[t].Owner); rivals > 0 {
				share = min(1, gold/float64(rivalGold+1))
				gold -= float64(share * float64(rivalGold) / 2)
				share = float64(2*share*share) - 0.3
			}
			gain += float64(share * pl.w.Assassination * (1 + float64(pl.Fiefs[i].Men)/100))
		}
		// A turned assassin takes about a quarter of his master's health.
		worth := float64(kills*gain) - wounded*pl.w.Life*10/float64(health+1) - float64(realm.Cost(pl.Market.Ninja, a.Ninja))
		pl.addCandidate(worth, Advice{a, Assassinate, t, 0, held.Len()})
	}
}
