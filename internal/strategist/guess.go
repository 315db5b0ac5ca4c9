package strategist

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// No spy reports a foreign fief's koku, tax or mix, so typical values are assumed.
const (
	usualKoku = 1800
	usualTax  = 50
)

var (
	// likelyMixes span what setup.mix can give, and usualMix is their middle.
	likelyMixes = [...]realm.Mix{{33, 28, 20, 10, 9}, {30, 29, 20, 10, 11}, {33, 26, 20, 12, 9}, {31, 26, 20, 12, 11}}
	usualMix    = realm.Mix{32, 27, 20, 11, 10}
	oneUnit     = realm.Mix{100}
)

// Places in realm.Values.Each.
const (
	debtValue = 1
	menValue  = 8
)

// averageState replaces the base figures when the seat has no scenario.
var averageState = func() (s realm.State) {
	for i := range s.Fiefs {
		for v, value := range s.Fiefs[i].Each() {
			*value = 60 * realm.Bit(v != debtValue)
		}
		s.Lords[i].Abilities = realm.EvenAbilities(90)
	}
	return s
}()

func baseOf(seat view.Seat) *realm.State {
	if seat.Scenario == nil {
		return &averageState
	}
	return &seat.Scenario.Base
}

// guessValues brings the last report of a fief, or else its base figures, up to today.
func (pl *planner) guessValues(i int, base *realm.Values, report view.FiefReport) {
	f, today := &pl.Fiefs[i], view.Today(&pl.State)
	bases, seen := base.Each(), report.Values.Each()
	for v, value := range f.Each() {
		date := report.Dates[v]
		*value = *seen[v]
		if date == view.Undated {
			*value, date = *bases[v]+5*pl.Difficulty*realm.Bit(v != debtValue), view.Date(4*pl.Land.FirstYear-1)
		}
		seasons := int(today - date)
		if v != debtValue {
			*value += int(pl.w.Drift * float64(min(seasons, 80)))
		}
		if v == menValue {
			pl.seasonsUnseen[i] = seasons
		}
	}
	if pl.seasonsUnseen[i] > 0 { // a computer lord keeps a gold and a rice for each man
		f.Gold, f.Rice = max(f.Gold, f.Men), max(f.Rice, f.Men)
	}
	f.Dams = min(f.Dams, 100)
}

// guessAbilities follows setup.boost, and lord.new for a lord who has risen since.
func (pl *planner) guessAbilities(base realm.Abilities, risen bool) realm.Abilities {
	for _, ability := range base.Each() {
		*ability += 5 * pl.Difficulty
		if risen {
			*ability = realm.Pct(*ability, 60)
		}
	}
	return base
}
