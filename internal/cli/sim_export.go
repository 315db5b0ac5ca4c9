package cli

import (
	"fmt"
	"io"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/match"
)

// exportSimulated plays one game of a simulation as a match, with the same bots, and writes it out.
func exportSimulated(w io.Writer, o *analysis.SimOptions, game int) error {
	seed := o.Seed + uint64(game)
	cast := o.Cast(seed)
	record := match.Record{Setup: match.Setup{
		Scenario: o.Scenario.Source, Rules: o.Rules.Name(), House: o.Rules.House(),
		Seed: seed, SeedChosen: true, Choices: cast.Choices, Seasons: 4 * o.Years,
	}}
	m, progress, err := match.New(record.Setup)
	for err == nil {
		record.Apply(progress)
		prompt, waiting := m.Prompt()
		if !waiting {
			return record.Write(w, fmt.Sprintf("Simulated game, seed %d", seed))
		}
		progress, err = m.Answer(cast.DecideAt(m.Seat(m.Game().SeatOf(prompt.Lord)), prompt))
	}
	return fmt.Errorf("game %d cannot be written out: %w", game, err)
}
