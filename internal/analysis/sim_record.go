package analysis

import (
	"fmt"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
)

// MatchSetup returns the set-up of a match that begins as the simulated game of a seed does.
// The start must be valid, and not a saved game.
func (s *Start) MatchSetup(seed uint64) match.Setup {
	return match.Setup{
		Scenario: s.Scenario.Source, Rules: s.Rules.Name(), House: s.Rules.House(),
		Seed: seed, SeedChosen: true, Choices: s.newPlayers(seed).choices,
	}
}

// Record plays one game of a simulation again as a match, so that it can be exported.
//
// Built-in bots are asked again. A custom bot might answer differently, so a game that has one is played from
// its [Ending.Answers]. If that bot failed, the match waits at the prompt that it did not answer.
func (o *SimOptions) Record(game int, answers []realm.Answer) (*match.Record, error) {
	seed := o.Seed + uint64(game)
	players, record := o.newPlayers(seed), &match.Record{Setup: o.MatchSetup(seed)}
	record.Setup.Seasons = 4 * o.Years
	m, progress, err := match.New(record.Setup)
	for err == nil {
		record.Apply(progress)
		prompt, waiting := m.Prompt()
		switch {
		case waiting && !o.HasCustomBots():
			progress, err = m.Answer(players.decideAt(m.Seat(m.Awaited()), prompt))
		case waiting && len(answers) > 0:
			progress, err = m.Answer(answers[0])
			answers = answers[1:]
		default:
			return record, nil
		}
	}
	return nil, fmt.Errorf("game %d cannot be written out: %w", game, err)
}
