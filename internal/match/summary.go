package match

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// Summary is what a list of saved games shows of one. All of it is public.
type Summary struct {
	Scenario   string          `json:"scenario"`
	Rules      string          `json:"rules"`
	House      []string        `json:"house"`
	Difficulty int             `json:"difficulty"`
	Ironman    bool            `json:"ironman"`
	Year       int             `json:"year"`
	Season     int             `json:"season"`
	Players    []PlayerSummary `json:"players"`
	Finished   bool            `json:"finished"`
	// Winner is missing unless someone has united the land.
	Winner *scenario.Name `json:"winner,omitempty"`
}

// PlayerSummary is one seat of a Summary.
type PlayerSummary struct {
	scenario.Name
	Person realm.Person `json:"person"`
	Fiefs  int          `json:"fiefs"`
	Out    bool         `json:"out"`
	Bot    string       `json:"bot,omitempty" doc:"The bot that plays this seat"`
}

// Summary describes the game as it stands.
func (m *Match) Summary() Summary {
	g, people := &m.game, m.People()
	s := Summary{
		Scenario: m.Scenario.Name, Rules: g.Rules.Name(), House: g.Rules.House(), Difficulty: g.Difficulty,
		Ironman: m.Setup.Ironman, Year: g.Year, Season: g.Season, Players: []PlayerSummary{}, Finished: m.Finished(),
	}
	for seat, lord := range g.Seats[:g.SeatCount] {
		player := PlayerSummary{Name: people[lord], Person: realm.Person(lord), Out: g.SeatsOut.Has(seat), Bot: m.Setup.botAt(seat)}
		if !player.Out {
			player.Fiefs = g.Holdings(lord).Len()
		}
		s.Players = append(s.Players, player)
	}
	if winner := g.Winner(); winner != realm.Nobody {
		s.Winner = &people[winner]
	}
	return s
}

// CanExport reports whether the game may leave the server. A file holds the dice and every secret,
// and in an ironman game importing it again would amount to reloading a save.
func (m *Match) CanExport() bool {
	return m.Finished() || m.Setup.HumanSeats().Len() <= 1 && !m.Setup.Ironman
}
