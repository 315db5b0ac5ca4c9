// Package matchtest plays games and sets up positions for tests.
//
// Start with [New]. Every helper fails the test at the first error.
package matchtest

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// Fiefs of the 17-fief scenario.
const (
	Echigo    = 1
	Mino      = 8
	Yamato    = 9
	Omi       = 10
	Iga       = 11
	Ise       = 12
	Yamashiro = 13
	Settsu    = 14
	Shinano   = 15
	Owari     = 16
)

// Pass is the order that does nothing.
var Pass = realm.Answer{Prompt: realm.AskOrder, Order: realm.Pass}

// Must returns a value, and panics on its error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// JSON returns a value as JSON text.
func JSON(value any) string { return string(Must(json.Marshal(value))) }

// Reread returns a copy of a value that has been through JSON.
func Reread[T any](value T) (copied T) {
	if err := json.Unmarshal([]byte(JSON(value)), &copied); err != nil {
		panic(err)
	}
	return copied
}

// Setup returns a nes game at difficulty 1, with an able player in each of the given fiefs.
func Setup(scenarioName string, seed uint64, fiefs ...int) match.Setup {
	setup := match.Setup{Scenario: Must(scenario.Builtin(scenarioName)).Source, Rules: "nes", House: []string{}, Seed: seed}
	setup.Difficulty = 1
	for _, fief := range fiefs {
		setup.Seats = append(setup.Seats, rules.Seat{Fief: fief, Abilities: realm.EvenAbilities(105)})
	}
	return setup
}

// Varied returns a set-up of any scenario, rule set, difficulty and number of seats, all drawn from the seed.
func Varied(seed uint64) match.Setup {
	dice := realm.NewDice(^seed)
	roll := func(n int) int { return dice.Roll(n, "matchtest") }
	setup := Setup(scenario.BuiltinNames[seed%2], seed)
	setup.Rules, setup.Difficulty, setup.Watch = realm.RuleSetNames[seed%3], 1+roll(5), roll(4) == 0
	if roll(2) == 0 {
		setup.House = []string{"truce"}
	}
	fiefs := Must(scenario.Builtin(scenario.BuiltinNames[seed%2])).Land.FiefCount
	for taken := realm.Set(0); taken.Len() <= int(seed/2%realm.MaxSeats); {
		if fief := roll(fiefs); !taken.Has(fief) {
			taken.Add(fief)
			setup.Seats = append(setup.Seats, rules.Seat{Fief: fief, Abilities: rules.RollAbilities(&dice)})
		}
	}
	return setup
}

// Game is a match, and the record that a store would keep of it.
type Game struct {
	*match.Match
	Record *match.Record
	t      testing.TB
}

// New starts a game.
func New(t testing.TB, setup match.Setup) *Game {
	t.Helper()
	m, progress, err := match.New(setup)
	g := &Game{m, &match.Record{Setup: setup}, t}
	g.Keep(progress, err)
	return g
}

// Open resumes a record.
func Open(t testing.TB, record *match.Record) *Game {
	t.Helper()
	m, err := record.Open()
	if err != nil {
		t.Fatal(err)
	}
	return &Game{m, record, t}
}

// Read resumes an exported game.
func Read(t testing.TB, path string) *Game {
	t.Helper()
	return Open(t, &Must(match.ReadFile(path)).Record)
}

// Keep records the progress of a move.
func (g *Game) Keep(progress *match.Progress, err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
	g.Record.Apply(progress)
}

// Give plays one answer.
func (g *Game) Give(a realm.Answer) {
	g.t.Helper()
	g.Keep(g.Answer(a))
}

// Asked returns the prompt, which is of no kind once the game is finished.
func (g *Game) Asked() realm.Prompt {
	if p, waiting := g.Prompt(); waiting {
		return p
	}
	return realm.Prompt{}
}

// PlayUntil lets a bot give at most so many answers, and reports whether a wanted prompt has come.
func (g *Game) PlayUntil(player bot.Bot, most int, wanted func(realm.Prompt) bool) bool {
	g.t.Helper()
	for ; most > 0 && !g.Finished(); most-- {
		if wanted(g.Asked()) {
			return true
		}
		g.Give(player.Decide(g.Game(), g.Asked()))
	}
	return false
}

// Never makes PlayUntil play all its answers.
func Never(realm.Prompt) bool { return false }

// Bot returns one of bot.Names.
func Bot(name string, seed uint64) bot.Bot { return Must(bot.New(name, seed)) }

// Export returns the game as a file.
func (g *Game) Export(name string) []byte {
	var file bytes.Buffer
	if err := g.Record.Write(&file, name); err != nil {
		g.t.Fatal(err)
	}
	return file.Bytes()
}

// Told returns the events of one kind that the history holds.
func Told[E realm.Event](g *Game) (events []E) {
	for _, stored := range g.Record.Events {
		var event E
		if stored.Kind == event.EventKind() {
			if err := json.Unmarshal(stored.Data, &event); err != nil {
				g.t.Fatal(err)
			}
			events = append(events, event)
		}
	}
	return events
}
