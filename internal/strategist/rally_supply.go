package strategist

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// siegeDays is how long a frontier fief's rice must last after pay day, of the 30 days that a battle can.
const siegeDays = 10

// poorHarvest returns the gold, less debt, and the rice that a fief can count on before its men are next paid.
// A tenth is left out, for disasters and rivals' ninja.
func (pl *planner) poorHarvest(i int) (gold, rice int) {
	harvest := view.ForecastHarvest(&pl.Game, i, false)
	return harvest.Gold[0]*9/10 - pl.Fiefs[i].Debt, harvest.Rice[0] * 9 / 10
}

// siegeRice returns the rice that so many men need in a fief besides their pay.
func (pl *planner) siegeRice(i, men int) int {
	if pl.stepsFromFront[i] > 0 {
		return 0
	}
	return men*siegeDays/30 + 1
}

// upkeep returns the stores that a fief must have now to keep so many men.
func (pl *planner) upkeep(i, men int) realm.Stores {
	gold, rice := pl.poorHarvest(i)
	pay := men / rules.MenPerUpkeep
	return realm.Stores{Gold: max(0, pay-gold), Rice: max(0, pay-rice) + pl.siegeRice(i, men)}
}

// roomForMen returns how many more men a fief can hold and keep.
func (pl *planner) roomForMen(i int) int {
	f := &pl.Fiefs[i]
	gold, rice := pl.poorHarvest(i)
	men := max(0, min(f.Koku, rules.MenPerUpkeep*min(f.Gold+gold, f.Rice+rice)))
	for men > f.Men && max(0, men/rules.MenPerUpkeep-rice)+pl.siegeRice(i, men) > f.Rice {
		men--
	}
	return max(0, men-f.Men)
}

// rallyStores returns the stores that a fief needs for its own men and for those who wait to march into it.
// At the rally point, they are enough for all of them to go to war (order.war).
func (pl *planner) rallyStores(i int) realm.Stores {
	f, point := &pl.Fiefs[i], &pl.Fiefs[pl.options.Rally.First()]
	waiting := 0
	for from := range (pl.Friends(i) & pl.run).All() {
		if pl.leadsTo(from, i) {
			waiting += pl.spareMen(from)
		}
	}
	if !pl.options.Rally.Has(i) {
		// It need not take in more than the rally point still has room for.
		return pl.upkeep(i, max(f.Men, min(f.Men+waiting, f.Koku, point.Koku-point.Men)))
	}
	men := min(f.Men+waiting, f.Koku)
	stores := pl.upkeep(i, men)
	return realm.Stores{Gold: max(stores.Gold, men), Rice: max(stores.Rice, men)}
}

// lacks returns how much gold and rice a fief has less than some stores.
func (pl *planner) lacks(i int, stores realm.Stores) (gold, rice int) {
	f := &pl.Fiefs[i]
	return max(0, min(stores.Gold, f.Koku)-f.Gold), max(0, min(stores.Rice, f.Koku)-f.Rice)
}

// rallyShortfall is what the acting fief lacks for its part in the rally. Its other orders must not add to that.
func (pl *planner) rallyShortfall() int {
	if !pl.rallies() || pl.stepsFromFront[pl.prompt.Fief] == 0 { // at the front, defence comes first
		return 0
	}
	gold, rice := pl.lacks(pl.prompt.Fief, pl.rallyStores(pl.prompt.Fief))
	return gold + rice
}

// sendPay provides for men who would desert or starve where they are.
func (pl *planner) sendPay() Advice {
	upkeep := func(i int) realm.Stores { return pl.upkeep(i, pl.Fiefs[i].Men) }
	return pl.send(upkeep(pl.prompt.Fief), func(to int) realm.Stores {
		if pl.Season != realm.Summer && pl.Season != realm.Spring && pl.stepsFromFront[to] > 0 {
			return realm.Stores{} // pay day is far off, and they may have marched on by then
		}
		if gold, rice := pl.lacks(to, upkeep(to)); gold+rice == 0 {
			return realm.Stores{}
		}
		return pl.rallyStores(to)
	})
}

// sendAhead provides for the rally point's war, and for the men who are to come.
func (pl *planner) sendAhead() Advice { return pl.send(pl.rallyStores(pl.prompt.Fief), pl.rallyStores) }

// sendToFront lets a frontier fief go to war with the men that it has, if the acting fief can spare a good part of what it lacks.
func (pl *planner) sendToFront() Advice {
	f := pl.here()
	kept := pl.upkeep(pl.prompt.Fief, f.Men)
	if pl.rallies() {
		kept = pl.rallyStores(pl.prompt.Fief)
	}
	return pl.send(kept, func(to int) realm.Stores {
		army := realm.Stores{Gold: pl.Fiefs[to].Men, Rice: pl.Fiefs[to].Men}
		gold, rice := pl.lacks(to, army)
		if pl.stepsFromFront[to] > 0 || 2*(f.Gold-kept.Gold) < gold || gold == 0 && 2*(f.Rice-kept.Rice) < rice {
			return realm.Stores{}
		}
		return army
	})
}

// send gives what the acting fief has beyond its own needs to the fief that can use most of it.
func (pl *planner) send(kept realm.Stores, needs func(fief int) realm.Stores) (advice Advice) {
	f, most := pl.here(), 0
	for to := range (pl.mine &^ realm.SetOf(pl.prompt.Fief)).All() {
		gold, rice := pl.lacks(to, needs(to))
		a := realm.Answer{Order: realm.Send, To: to, Gold: max(0, min(gold, f.Gold-kept.Gold)), Rice: max(0, min(rice, f.Rice-kept.Rice))}
		load := a.Gold + a.Rice
		if load < max(minLoad, (gold+rice)/20) {
			continue
		}
		if pl.options.Rally.Has(to) {
			load *= 4
		}
		if load > most {
			advice, most = Advice{Answer: a, Reason: Muster, Fief: to, Amount: pl.Fiefs[to].Men}, load
		}
	}
	return advice
}
