package view

import "github.com/tenka/tenka/internal/realm"

// Moment is one entry of the timeline: the game as it began, as a season's turns began, or as it stands.
type Moment struct {
	Year     int            `json:"year"`
	Season   int            `json:"season"`
	Owners   []realm.Person `json:"owners" doc:"Of each fief; -1 if it is vacant"`
	Capitals []int          `json:"capitals"`
	Realms   []Realm        `json:"realms" doc:"The seat's own, or every lord's once nothing is secret"`
	// A new game begins with the winter before its first year over.
	SeasonOver bool `json:"season_over" doc:"No turn of this season is left to play"`
	NextEvent  int  `json:"next_event" doc:"The id of the first event after this moment"`
}

// Realm sums one lord's fiefs.
type Realm struct {
	Person realm.Person `json:"person"`
	Men    int          `json:"men"`
	Income int          `json:"income" doc:"The gold and rice expected of the next harvest"`
}

// Moment returns what the seat knows of its game's present season, for the timeline.
func (s Seat) Moment() Moment {
	g := s.Game
	moment := Moment{Year: g.Year, Season: g.Season, Capitals: []int{}, Realms: []Realm{}, SeasonOver: g.TurnoverIsNext()}
	for i := range g.InPlay() {
		f, owner := &g.Fiefs[i], realm.Nobody
		if f.Policy != realm.Vacant {
			owner = g.PersonIn(i)
		}
		moment.Owners = append(moment.Owners, owner)
		if !f.Capital {
			continue
		}
		moment.Capitals = append(moment.Capitals, i)
		if f.Owner == s.lord() || s.Finished {
			moment.Realms = append(moment.Realms, s.sumRealm(f.Owner))
		}
	}
	return moment
}

func (s Seat) sumRealm(lord int) Realm {
	sum := Realm{Person: s.Game.Lords[lord].Person}
	for i := range s.Game.Holdings(lord).All() {
		h := ForecastHarvest(s.Game, i, s.AtAuction)
		sum.Men += s.Game.Fiefs[i].Men
		sum.Income += (h.Gold[0] + h.Gold[1] + h.Rice[0] + h.Rice[1]) / 2
	}
	return sum
}
