package review

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/value"
	"github.com/tenka/tenka/internal/view"
)

// drawGraph gives each season its chance, and finds the seasons that can be judged.
// One that does not replay takes the chance of the next stored position.
func (r *reviewer) drawGraph() {
	game := r.replay
	game.load(0)
	r.review.Start = rounded(value.Chance(&game.World, r.Seat))
	for index := range r.record.Seasons {
		r.yield()
		game.load(index)
		start, orders := game.State, 0
		countOrders := func(_ view.Seat, d decision) { orders += realm.Bit(r.judges(d)) }
		ended := false
		fits := game.season(index, countOrders, func(s *step) {
			if game.TurnoverIsNext() {
				ended = true
				r.setChance(&start, value.Chance(s.after, r.Seat))
			}
		})
		game.load(index + 1)
		if (!fits || !ended) && start.Turn < game.Land.FiefCount {
			r.setChance(&start, value.Chance(&game.World, r.Seat))
		}
		if fits {
			r.replayable, r.ordersToJudge = append(r.replayable, index), r.ordersToJudge+orders
		} else {
			r.review.Skipped++
		}
	}
}

// setChance sets the chance of a state's season, which is the latest or a new one.
func (r *reviewer) setChance(state *realm.State, chance float64) {
	point, last := Season{state.Year, state.Season, rounded(chance)}, len(r.review.Seasons)-1
	if last >= 0 && r.review.Seasons[last].Year == state.Year && r.review.Seasons[last].Season == state.Season {
		r.review.Seasons[last] = point
	} else {
		r.review.Seasons = append(r.review.Seasons, point)
	}
}
