package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/realm"
)

// result is how a simulated battle ended for us.
type result struct {
	won    bool
	ending realm.Ending
	// fatal says that the loser's lord died.
	fatal bool
	// left is what the winner has in the fief (conquest.spoils).
	left realm.Stores
	// survivors are our own men among them.
	survivors int
	// commander is the men left to the enemy's command unit.
	commander, days int
}

func resultOf(b *battle.Battle, side realm.Side) result {
	winner, ending := b.Result()
	a, d := &b.Armies[realm.Attacker], &b.Armies[realm.Defender]
	return result{
		won: winner == side, ending: ending, days: b.Day, fatal: b.Armies[winner.Other()].Led, survivors: b.Armies[side].Men,
		left:      realm.Stores{Men: a.Men + d.Men, Gold: a.Gold + d.Gold, Rice: a.Rice + d.Rice},
		commander: b.Armies[side.Other()].Units[realm.CommandUnit].Men,
	}
}

const (
	// winBonus is worth more men than any fief can hold.
	winBonus = 1e5
	// lordBonus is what the death of the enemy's lord adds to a win, in men.
	lordBonus = 100
)

// worstResult is worse than any result.
var worstResult = result{left: realm.Stores{Men: winBonus}}

// worth ranks results, in men.
func (r result) worth() float64 {
	if !r.won {
		// Rank a narrow defeat higher, since a small change to it is likelier to win.
		return float64(float64(r.days)/2) - float64(r.left.Men+r.commander)
	}
	return winBonus + float64(r.left.Men+r.fedMen()+lordBonus*realm.Bit(r.fatal)) + float64(r.left.Gold)/5 + float64(r.left.Rice)/10
}

// fedMen counts the men left who have rice for five days. A garrison with none is taken whole by the next invader.
func (r result) fedMen() int { return min(r.left.Men, r.left.Rice*battle.RationsPerRice/5) }

// bestPossible is the worth of winning a battle at once. Men, gold and rice only dwindle, so no later result is worth more.
func bestPossible(ours, enemy *battle.Army) float64 {
	left := realm.Stores{Men: ours.Men + enemy.Men, Gold: ours.Gold + enemy.Gold, Rice: ours.Rice + enemy.Rice}
	return result{won: true, fatal: enemy.Led, left: left}.worth()
}
