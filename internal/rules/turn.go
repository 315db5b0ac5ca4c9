package rules

import "github.com/tenka/tenka/internal/realm"

// minLoyaltyToFarm is the loyalty that a fief must pass before it farms instead of giving.
//
// Quirk: the fief's output was meant.
const minLoyaltyToFarm = 656

// TakeTurn plays one fief's turn, with any battle that it starts (chapter 5).
func (g *Game) TakeTurn(i int) {
	f := &g.Fiefs[i]
	lord := g.LordOf(f)

	// turn.merchant
	merchant := g.Roll(100, "turn.merchant") < 55-5*g.Difficulty
	if lord.Sick && g.Roll(4, "turn.merchant") == 0 {
		merchant = true
	}

	// turn.end-check
	if g.Lost() || g.isUnified() {
		g.Over = true
		return
	}

	policy := f.Policy
	if lord.Resting() {
		g.rest(i)
		if !g.Rules.Regent || !f.IsPlayers() {
			return
		}
		if policy == realm.Direct { // pc98.regent
			policy = realm.Balanced
		}
	}

	// turn.dispatch
	switch policy {
	case realm.Computer:
		g.computerTurn(i, f)
	case realm.Direct:
		owner := f.Owner
		g.forgetBorders()
		g.playerTurn(Turn{Fief: i, Merchant: merchant})
		g.Truce.Remove(owner)
	case realm.Balanced:
		g.balanced(i, f)
	case realm.Military:
		g.army(i, f)
	case realm.Industrial:
		g.town(f)
	case realm.Farming:
		g.farm(f, minLoyaltyToFarm)
	case realm.Vacant:
	}

	// turn.battle
	if g.battlePending {
		g.FightOnField(g.takePendingBattle())
	}
}

// isUnified runs on every turn, so it first looks at the two capitals that it found last time.
func (g *Game) isUnified() bool {
	if g.borders.known {
		return false
	}
	if a, b := g.twoCapitals[0], g.twoCapitals[1]; a != b && max(a, b) < g.Land.FiefCount && g.Fiefs[a].Capital && g.Fiefs[b].Capital {
		return false
	}
	for i := range g.InPlay() {
		if g.Fiefs[i].Capital {
			g.twoCapitals = [2]int{g.twoCapitals[1], i}
		}
	}
	return g.Unifier() != realm.None
}

func (g *Game) computerTurn(i int, f *realm.Fief) {
	g.balanced(i, f)
	g.study(f)
	g.smith(f)
}

// rest is turn.rest.
func (g *Game) rest(i int) {
	if f := &g.Fiefs[i]; f.IsPlayersCapital() {
		g.Settle(f)
		lord := g.LordOf(f)
		lord.Rest--
		realm.Raise(&lord.Health, 4)
		realm.TellOwner(&g.World, f, realm.Rested{Fief: i, Left: lord.Rest, Health: lord.Health})
	}
}
