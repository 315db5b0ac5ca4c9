package battle

import (
	"iter"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// The methods in this file look ahead with the real rules. Those that change the battle are meant for a copy from [Battle.In].

// In returns a copy of the battle that rolls the dice, reports to the sink and changes the fiefs of another world.
func (b *Battle) In(w *realm.World) Battle {
	copied := *b
	copied.world = w
	return copied
}

// Place deploys a unit.
func (b *Battle) Place(side realm.Side, u int, c hex.Cell) { b.Armies[side].place(u, c) }

// Act plays a legal move, attack or pass.
func (b *Battle) Act(side realm.Side, u int, answer realm.Answer) {
	switch answer.Action {
	case realm.UnitMove:
		b.perform(&b.Armies[side], u, moveTo(answer.Cell))
	case realm.UnitAttack:
		b.attack(&b.Armies[side], u, answer.Target)
	default:
	}
}

// Result returns the winner and the ending of a battle that is no longer in progress.
func (b *Battle) Result() (realm.Side, realm.Ending) { return b.winner, b.ending }

// EndTurn goes on from the end of a side's turn to the start of the other's, or to the end of the battle.
func (b *Battle) EndTurn(side realm.Side) {
	if side == realm.Attacker && b.InProgress {
		b.Armies[realm.Attacker].eat()
		b.Armies[realm.Defender].eat()
		b.beginDay()
	}
	b.Hits, b.Bribed = [Units]int{}, false
}

// ComputerTurn plays a side's whole turn by chapter 6b.
func (b *Battle) ComputerTurn(side realm.Side) {
	b.Armies[side].Commanded = false
	b.takeTurn(&b.Armies[side])
}

// DaysOfRice returns the days on which the army can still fight with its present men, the current one included.
func (a *Army) DaysOfRice() int {
	men := max(1, a.Men)
	return max(0, (RationsPerRice*a.Rice-a.rationsEaten+men-1)/men)
}

// WorstLoss returns the most men that unit u of a side can lose in the enemy's turn, which is about to begin.
// The world's dice must roll high. A unit moves or attacks, never both, so only those already beside it can strike.
func (b *Battle) WorstLoss(side realm.Side, u int) int {
	men := b.Armies[side].Units[u].Men
	if men == 0 || !b.InProgress {
		return 0
	}
	fewest := b.fewestLeft(side, u, 0)
	for target, gold := range b.possibleBribes(side.Other()) {
		bribed := *b
		bribed.bribe(&bribed.Armies[side.Other()], target, gold)
		fewest = min(fewest, bribed.fewestLeft(side, u, 0))
	}
	return men - fewest
}

// possibleBribes yields the target and the gold of each bribe that makes a difference. The computer keeps to tactics.bribe.
func (b *Battle) possibleBribes(side realm.Side) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		if a := &b.Armies[side]; !a.Human {
			if target, gold := b.considerBribe(&b.world.Dice, a, b.enemyOf(a), realm.CommandUnit); gold > 0 {
				yield(target, gold)
			}
		} else if c := b.Choices(side, realm.CommandUnit); c.BribeClosed == realm.Allowed {
			for target := range c.Bribes.All() {
				// The least gold shakes morale, and the most wins men over.
				if !yield(target, c.BribeGold[0]) || !yield(target, c.BribeGold[1]) {
					return
				}
			}
		}
	}
}

// fewestLeft tries each enemy unit from number e on, attacking unit u and not, and returns the fewest men that u can be left.
func (b *Battle) fewestLeft(side realm.Side, u, e int) int {
	ours, enemy := &b.Armies[side], &b.Armies[side.Other()]
	fewest := ours.Units[u].Men
	for ; e < Units && fewest > 0 && b.InProgress; e++ {
		if !enemy.Exists(e) || !ours.Units[u].Cell.Around().Has(enemy.Units[e].Cell) {
			continue
		}
		struck := *b
		struck.attack(&struck.Armies[side.Other()], e, u)
		fewest = min(fewest, struck.fewestLeft(side, u, e+1))
	}
	return fewest
}
