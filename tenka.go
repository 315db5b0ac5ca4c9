// Package tenka plays and simulates Tenka, a remake of Nobunaga's Ambition. It is for bot writers and analysts.
//
// To write a bot, implement [Bot] and pass it to [Simulate]; examples/gobot in the repository is a whole one.
// To play a game one answer at a time, start it with [NewGame] or read an exported one with [Open], and then
// alternate [Game.Prompt] and [Game.Play]. The built-in bots are the values of [Builtin].
//
// A bot is given a [View] and a [Prompt]. Both are plain data, copied for that one call, and hold only
// what the seat knows: nothing in them leads to the true state of the game or to its dice.
//
// Fiefs, seats and battle units are counted from 0, and -1 means none.
// The rules are in the repository, under docs/rules.
//
// # Compatibility
//
// Nothing that this package exports will be removed or change its meaning, and [Bot] will gain no methods.
// Structs may gain fields, so write their literals with field names. There may be new orders and kinds of prompt:
// leave those that you do not know to a [Builtin]. The text of errors may change.
//
// Within one release, the same [Setup] and answers give the same game on every machine. A later release
// may correct a rule or improve a built-in bot, and still opens every game that an earlier one exported.
package tenka

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// Setup says how a game begins. Its zero value is the 17-fief game under the NES rules, at difficulty 2.
//
// As in "tenka sim", each seat rolls its lord's abilities until they total at least 450.
type Setup struct {
	// Scenario names a built-in scenario: "17" (the default), "50", "1571" or "1582".
	Scenario string
	// ScenarioTOML is the text of a scenario file, to play in place of a built-in one.
	ScenarioTOML string
	// Rules is "nes" (the default), "snes" or "pc98", with any switches added by "+", as in "nes+snes.standing".
	Rules string
	// House lists house rules, such as "truce", "open" and "no-assassins".
	House []string
	// Difficulty is from 1 to 5. The default is 2.
	Difficulty int
	// Watch fights the wars between computer lords on the battlefield too, and lets every seat see them.
	Watch bool
	// Seed decides every roll of the game.
	Seed uint64
}

// start checks the set-up, and returns it with a caretaker in each of the named fiefs.
func (s *Setup) start(fiefs []string) (analysis.Start, error) {
	start := analysis.Start{Difficulty: cmp.Or(s.Difficulty, 2), Watch: s.Watch, Abilities: analysis.DefaultAbilities}
	var err error
	start.Scenario, err = s.loadScenario()
	if err != nil {
		return start, err
	}
	start.Rules, err = realm.ParseRules(cmp.Or(s.Rules, "nes"), s.House)
	if err != nil {
		return start, err
	}
	for seat, name := range fiefs {
		fief, err := start.Scenario.FindFief(name)
		if err != nil {
			return start, fmt.Errorf("seat %d: %w", seat, err)
		}
		start.Seats = append(start.Seats, analysis.Seat{Fief: fief, Bot: string(Caretaker)})
	}
	return start, start.Validate()
}

func (s *Setup) loadScenario() (*scenario.Scenario, error) {
	switch {
	case s.ScenarioTOML == "":
		return scenario.Builtin(cmp.Or(s.Scenario, "17"))
	case s.Scenario != "":
		return nil, errors.New("both Scenario and ScenarioTOML are set; leave one of them empty")
	}
	return scenario.ParseCached(s.ScenarioTOML)
}
