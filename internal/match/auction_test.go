package match_test

import (
	"testing"

	"github.com/tenka/tenka/internal/bot"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
)

// The expected figures are those of the harvest that the engine then plays.
func TestTheHarvestForecastHoldsAtAnAuctionInEverySeason(t *testing.T) {
	for season := range 4 {
		var forecast realm.Range
		var reaped int
		mt.FirstSeed(t, func(seed uint64) (*mt.Game, bool) {
			g, idle := mt.NewEdited(t, mt.Setup("17", seed, mt.Owari), func(s *realm.State) { mt.GiveFiefs(s, mt.Owari) }), mt.Bot(bot.Pass, 1)
			if !g.PlayUntil(idle, 20, func(p realm.Prompt) bool { return isOrder(p) && (g.Game().Season+1)%4 == season }) {
				return g, false
			}
			g = g.EditStep(func(s *realm.State) {
				s.Fiefs[mt.Ise].Policy, s.Fiefs[mt.Ise].Capital = realm.Vacant, false
				s.Fiefs[mt.Owari].Marks = [4]int{10, 10, 10, 10} // far from the values, so that it shows when they are noted
			})
			if g.Give(mt.Pass); g.Asked().Kind != realm.AskBid {
				return g, false
			}
			forecast = g.Guesser(0).Harvest(mt.Owari).Gold
			harvests, events := len(mt.Told[realm.Harvested](g)), len(g.Record.Events)
			g.PlayUntil(idle, 20, func(realm.Prompt) bool { return len(mt.Told[realm.Harvested](g)) > harvests })
			for _, e := range g.Record.Events[events:] {
				if e.Seats == 1 && e.Kind != "ordered" && e.Kind != "harvest" && e.Kind != "spring_wear" {
					return g, false // something that no forecast promises to foresee
				}
			}
			all := mt.Told[realm.Harvested](g)
			if len(all) == harvests {
				return g, false
			}
			reaped = all[harvests].Gold
			return g, true
		})
		if !forecast.Holds(reaped) {
			t.Errorf("season %d: the forecast was %v gold, and the harvest %d", season, forecast, reaped)
		}
	}
}
