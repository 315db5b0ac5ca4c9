package view

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// RouteStep is the last step of the best march to a cell. Following From leads back to the unit.
type RouteStep struct {
	Cell hex.Cell `json:"cell"`
	From hex.Cell `json:"from"`
}

// What a march pays to enter a cell. It takes cover where that is no longer,
// and goes up to one day out of its way to avoid an enemy, and up to two to avoid a friend.
const (
	dayCost         = 20
	openGroundCost  = 1
	besideEnemyCost = 30
	friendCost      = 50
)

// routes is Dijkstra's search from a unit. A route can end at an enemy, but not pass through him.
func routes(b *battle.Battle, side realm.Side, unit int) []RouteStep {
	ours, enemies := b.Armies[side].Cells, b.Armies[side.Other()].Cells
	var cost [hex.Cells]int
	var from [hex.Cells]hex.Cell
	start := b.Armies[side].Units[unit].Cell
	steps, seen := make([]RouteStep, 0, b.Field.Open.Len()), start.Set()
	for waiting := seen; waiting != 0; {
		c := waiting.First()
		for rest := waiting; rest != 0; rest &= rest - 1 {
			if cost[rest.First()] < cost[c] {
				c = rest.First()
			}
		}
		waiting &^= c.Set()
		if c != start {
			steps = append(steps, RouteStep{Cell: c, From: from[c]})
		}
		if enemies.Has(c) {
			continue
		}
		// The cost is that of the cell entered, so the first way found to a cell is the best.
		for fresh := c.Around() & b.Field.Open &^ seen; fresh != 0; fresh &= fresh - 1 {
			next := fresh.First()
			from[next], seen, waiting = c, seen|next.Set(), waiting|next.Set()
			cost[next] = cost[c] + dayCost + openGroundCost*realm.Bit(b.Field.Cover(next) == 0) +
				besideEnemyCost*realm.Bit(next.Around()&enemies != 0) + friendCost*realm.Bit(ours.Has(next))
		}
	}
	return steps
}
