// Package view is what one seat knows (chapter 11, "What a seat knows").
//
// Start with [Seat.View]. Previews, forecasts and odds are worked out from that view
// alone: they run the real rules on states guessed from it, with dice that are not the
// game's, and so cannot give away anything that the view does not hold.
package view

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// Seat looks at a game for one player.
type Seat struct {
	Game *rules.Game
	// Scenario may be nil for a bot, which then takes every fief and lord to have begun as an average one.
	Scenario *scenario.Scenario
	// Number is None for an onlooker.
	Number int
	Memory Memory
	// Finished says that the game is over, so nothing is hidden.
	Finished bool
	// AtAuction says that the game waits for a bid.
	AtAuction bool
}

// View is a game as one seat knows it.
type View struct {
	Seat       int          `json:"seat" doc:"-1 for an onlooker"`
	Players    []Player     `json:"players"`
	Difficulty int          `json:"difficulty"`
	Watch      bool         `json:"watch"`
	Year       int          `json:"year"`
	Season     int          `json:"season" doc:"0 is spring"`
	Acted      []int        `json:"acted" doc:"The fiefs that have had this season's turn, in order"`
	AtAuction  bool         `json:"at_auction,omitempty" doc:"The season has begun, but its harvest and unrest come after the auction"`
	Market     realm.Market `json:"market"`
	Fiefs      []Fief       `json:"fiefs"`
	Lords      []Lord       `json:"lords" doc:"The living lords"`
	Pacts      [][3]int     `json:"pacts" doc:"The seat's own: two fiefs and the strength"`
	Marriages  [][3]int     `json:"marriages" doc:"The seat's own: two persons and the strength"`
	Wars       []PastWar    `json:"wars" doc:"The latest invasions, which everyone was told of"`
	Battle     *Battle      `json:"battle,omitempty"`

	// These, and Fief's unexported fields, repeat earlier news for the guesses, and are not sent.
	upheavals []Upheaval
	garrisons []Garrison
}

// Player is one seat.
type Player struct {
	Person realm.Person `json:"person"`
	Out    bool         `json:"out" doc:"Dead, or has quit"`
	Truce  bool         `json:"truce" doc:"Still protected by the truce"`
}

// Fief is what is known of one fief.
type Fief struct {
	Person  realm.Person `json:"person" doc:"-1 if the fief is vacant"`
	Number  int          `json:"number" doc:"The number of its lord, or of its last one"`
	Capital bool         `json:"capital"`
	Mine    bool         `json:"mine"`
	// Live says that the values are the true ones of this moment.
	Live   bool         `json:"live"`
	Values realm.Values `json:"values"`
	Dates  [12]Date     `json:"dates" doc:"When each value was seen: 4 * year + season, or 0 for the scenario's base figure"`
	Own    *Own         `json:"own,omitempty"`

	heldSince Date
	laterWars int
}

// Own is what only a fief's lord knows of it.
type Own struct {
	Koku   int          `json:"koku"`
	Tax    int          `json:"tax"`
	Policy realm.Policy `json:"policy"`
	Mix    realm.Mix    `json:"mix"`
	Marks  [4]int       `json:"marks"`
}

// Lord is what is known of one living lord.
type Lord struct {
	Person  realm.Person `json:"person"`
	Number  int          `json:"number" doc:"His number in the rules, which a later lord may take"`
	Capital int          `json:"capital"`
	Live    bool         `json:"live"`
	// Report is missing for a new lord whom the seat has never seen.
	Report *LordReport `json:"report,omitempty"`
	Rest   int         `json:"rest" doc:"Known only of the seat's own lord"`
}

// lord returns the lord whom the seat still plays, or None.
func (s Seat) lord() int {
	if s.Number == realm.None || s.Game.SeatsOut.Has(s.Number) {
		return realm.None
	}
	return s.Game.Seats[s.Number]
}

func (s Seat) base() *realm.State {
	if s.Scenario == nil {
		return &averageBase
	}
	return &s.Scenario.Base
}

var averageBase = func() (s realm.State) {
	for i := range s.Fiefs {
		f := &s.Fiefs[i]
		for _, value := range f.Each() {
			*value = 60
		}
		f.Debt, f.Koku, f.Tax, f.Owner, f.Capital, f.Mix = 0, 1000, realm.BaseTax, i, true, realm.EvenMix
	}
	for number := range s.Lords {
		s.Lords[number] = realm.Lord{Abilities: realm.EvenAbilities(90), Grudge: realm.None}
	}
	return s
}()

func (s Seat) seesAll() bool { return s.Finished || s.Game.Rules.Open }

// View returns what the seat knows.
func (s Seat) View() *View {
	g := s.Game
	v := &View{
		Seat: s.Number, Players: []Player{}, Difficulty: g.Difficulty, Watch: g.Watch, Year: g.Year, Season: g.Season,
		Acted: []int{}, AtAuction: s.AtAuction, Market: g.Market, Pacts: [][3]int{}, Marriages: [][3]int{}, Battle: s.battle(),
		Fiefs: make([]Fief, 0, len(g.InPlay())), Lords: make([]Lord, 0, len(g.InPlay())), Wars: append([]PastWar{}, s.Memory.Wars...),
		upheavals: s.Memory.Upheavals, garrisons: s.Memory.Garrisons,
	}
	if !g.TurnoverIsNext() {
		v.Acted = append(v.Acted, g.Order[:g.Turn]...)
	}
	for seat, lord := range g.Seats[:g.SeatCount] {
		// A player's lord is always one of the scenario's, whose person is his number.
		v.Players = append(v.Players, Player{realm.Person(lord), g.SeatsOut.Has(seat), g.Truce.Has(lord)})
	}
	for i := range g.InPlay() {
		v.Fiefs = append(v.Fiefs, s.fief(i))
		if f := &g.Fiefs[i]; f.Capital {
			v.Lords = append(v.Lords, s.livingLord(f.Owner, i))
		}
	}
	s.addTies(v)
	return v
}

func (s Seat) fief(i int) Fief {
	g := s.Game
	f := &g.Fiefs[i]
	known := Fief{Person: realm.Nobody, Number: f.Owner, Capital: f.Capital, Values: s.base().Fiefs[i].Values, heldSince: s.Memory.HeldSince[i]}
	if f.Policy != realm.Vacant {
		known.Person, known.Mine = g.PersonIn(i), f.Owner == s.lord()
	}
	if known.Mine {
		known.Own = &Own{Koku: f.Koku, Tax: f.Tax, Policy: f.Policy, Mix: f.Mix, Marks: f.Marks}
	}
	known.Live = known.Mine || s.seesAll()
	report := s.Memory.Fiefs[i]
	if !known.Live {
		known.laterWars = report.LaterWars
	}
	for v, value := range known.Values.Each() {
		if known.Live {
			*value, known.Dates[v] = *f.Each()[v], Today(&g.State)
		} else if report.Dates[v] != Undated {
			*value, known.Dates[v] = *report.Values.Each()[v], report.Dates[v]
		}
	}
	return known
}

func (s Seat) livingLord(number, capital int) Lord {
	g := s.Game
	lord := Lord{Person: g.Lords[number].Person, Number: number, Capital: capital, Live: number == s.lord() || s.seesAll()}
	report, seen := s.Memory.Lords[lord.Person]
	switch {
	case lord.Live:
		report = reportOn(&g.State, number)
	case seen:
	case int(lord.Person) == number:
		base := &s.base().Lords[number]
		report = LordReport{Age: base.Age + max(0, g.Year-g.Land.FirstYear), Abilities: base.Abilities}
	default:
		return lord
	}
	lord.Report = &report
	if number == s.lord() {
		lord.Rest = g.Lords[number].Rest
	}
	return lord
}

func (s Seat) addTies(v *View) {
	g, lord := s.Game, s.lord()
	for _, tie := range g.Pacts.List() {
		if tie[1] < len(v.Fiefs) && (v.Fiefs[tie[0]].Mine || v.Fiefs[tie[1]].Mine) {
			v.Pacts = append(v.Pacts, tie)
		}
	}
	for _, other := range v.Lords {
		if lord != realm.None && g.Marriages.Between(lord, other.Number) > 0 {
			v.Marriages = append(v.Marriages, [3]int{lord, int(other.Person), g.Marriages.Between(lord, other.Number)})
		}
	}
}
