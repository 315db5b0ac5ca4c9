package match

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// Summary is what a list of saved games shows of one. All of it is public.
// One that an earlier release stored lacks everything from Seasons on.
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

	Seasons   int           `json:"seasons,omitempty" doc:"Begun so far"`
	Outcome   Outcome       `json:"outcome,omitempty" enum:"playing,won,lost,ended" doc:"Won if a person has united the land, or met the goal"`
	Start     *StartSummary `json:"start,omitempty" doc:"Sent for a solo game that began with set-up"`
	Help      *HelpUsed     `json:"help,omitempty" doc:"What any player has had. With several, it is sent once the game is finished"`
	Goal      *Goal         `json:"goal,omitempty"`
	Daily     *Daily        `json:"daily,omitempty"`
	VersusPar string        `json:"versus_par,omitempty" enum:"better,equal,worse" doc:"Sent for a daily challenge that is won"`
	Shared    bool          `json:"shared,omitempty" doc:"Somebody else's game, which came in a link"`
	Imported  bool          `json:"imported,omitempty" doc:"It was already over when it came from a file, so it may be somebody else's"`
}

// StartSummary is where the player of a solo game began.
type StartSummary struct {
	Fief    int    `json:"fief"`
	BuiltIn bool   `json:"built_in" doc:"The scenario is the built-in one of its name, unchanged"`
	Key     string `json:"key" doc:"The same for games with the same start and dice"`
}

// PlayerSummary is one seat of a Summary.
type PlayerSummary struct {
	scenario.Name
	Person realm.Person `json:"person"`
	Fiefs  int          `json:"fiefs"`
	Held   []int        `json:"held,omitempty" doc:"Those fiefs"`
	Out    bool         `json:"out"`
	Bot    string       `json:"bot,omitempty" doc:"The bot that plays this seat"`
}

// Summary describes the game as it stands.
func (m *Match) Summary() Summary {
	g, people, setup := &m.game, m.People(), &m.Setup
	s := Summary{
		Scenario: m.Scenario.Name, Rules: g.Rules.Name(), House: g.Rules.House(), Difficulty: g.Difficulty,
		Ironman: setup.Ironman, Year: g.Year, Season: g.Season, Players: []PlayerSummary{}, Finished: m.Finished(),
		Seasons: m.Seasons(), Outcome: m.Outcome(), Goal: setup.Goal, Daily: setup.Daily,
		Shared: m.head.PlayStats.Shared, Imported: m.head.PlayStats.Imported,
	}
	for seat, lord := range g.Seats[:g.SeatCount] {
		player := PlayerSummary{Name: people[lord], Person: realm.Person(lord), Out: g.SeatsOut.Has(seat), Bot: setup.botAt(seat)}
		if !player.Out {
			player.Held = g.Holdings(lord).List()
			player.Fiefs = len(player.Held)
		}
		s.Players = append(s.Players, player)
	}
	if winner := g.Winner(); winner != realm.Nobody {
		s.Winner = &people[winner]
	}
	if setup.Solo() && setup.Origin == nil {
		s.Start = &StartSummary{Fief: setup.Seats[setup.HumanSeats().First()].Fief, BuiltIn: m.HasBuiltinScenario(), Key: m.StartKey()}
	}
	if setup.Solo() || s.Finished {
		s.Help = new(m.head.PlayStats.HelpOf(setup.HumanSeats()))
	}
	if s.Daily != nil && s.Outcome == Won {
		s.VersusPar = [...]string{"worse", "equal", "better"}[1+s.Goal.Compare(m.Score(), s.Daily.Par)]
	}
	return s
}

// HasBuiltinScenario reports whether the game's scenario plays as the built-in one of its name does.
func (m *Match) HasBuiltinScenario() bool {
	builtin, err := scenario.Builtin(m.Scenario.Name)
	return err == nil && (builtin == m.Scenario || builtin.Base == m.Scenario.Base && builtin.Land == m.Scenario.Land)
}

// StartKey is the same for games that begin alike, dice and all. It is a hash, and so does not tell the seed.
func (m *Match) StartKey() string {
	s := &m.Setup
	key := fmt.Appendf(nil, "%q %q %q %d %d %t", m.Scenario.Name, m.game.Rules.Name(), m.game.Rules.House(), s.Seed, s.Difficulty, s.Watch)
	for _, seat := range s.Seats {
		key = fmt.Append(key, " ", seat.Fief, seat.Abilities)
	}
	sum := sha256.Sum256(key)
	return hex.EncodeToString(sum[:8])
}

// CanExport reports whether the game may leave the server. A file holds the dice and every secret,
// and in an ironman game importing it again would amount to reloading a save.
func (m *Match) CanExport() bool {
	return m.Finished() || m.Setup.HumanSeats().Len() <= 1 && !m.Setup.Ironman
}
