package cli

import (
	"fmt"
	"io"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
)

// exportSimulated plays one game of a simulation as a match, with the same bots, and writes it out.
func exportSimulated(w io.Writer, o *analysis.SimOptions, game int) error {
	players := o.Players(o.Seed + uint64(game))
	return exportPlayed(w, o, game, func(m *match.Match, p realm.Prompt) (realm.Answer, bool) {
		return players.DecideAt(m.Seat(m.Awaited()), p), true
	})
}

// exportAnswered writes out a game from the answers that it had. If a program failed, the game waits at that prompt.
func exportAnswered(w io.Writer, o *analysis.SimOptions, game int, answers []realm.Answer) error {
	return exportPlayed(w, o, game, func(*match.Match, realm.Prompt) (next realm.Answer, found bool) {
		if found = len(answers) > 0; found {
			next, answers = answers[0], answers[1:]
		}
		return next, found
	})
}

func exportPlayed(w io.Writer, o *analysis.SimOptions, game int, decide func(*match.Match, realm.Prompt) (realm.Answer, bool)) error {
	seed := o.Seed + uint64(game)
	record := match.Record{Setup: match.Setup{
		Scenario: o.Scenario.Source, Rules: o.Rules.Name(), House: o.Rules.House(),
		Seed: seed, SeedChosen: true, Choices: o.Players(seed).Choices, Seasons: 4 * o.Years,
	}}
	m, progress, err := match.New(record.Setup)
	for err == nil {
		record.Apply(progress)
		var answer realm.Answer
		prompt, goesOn := m.Prompt()
		if goesOn {
			answer, goesOn = decide(m, prompt)
		}
		if !goesOn {
			return record.Write(w, fmt.Sprintf("Simulated game, seed %d", seed))
		}
		progress, err = m.Answer(answer)
	}
	return fmt.Errorf("game %d cannot be written out: %w", game, err)
}
