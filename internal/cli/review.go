package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/report"
	"github.com/tenka/tenka/internal/review"
	"github.com/tenka/tenka/internal/spelling"
)

func newReview() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review FILE",
		Short: "Show an exported game's winning chances, costliest decisions and luck",
		Long: "A winning chance is the chance that the strategist, taking over the seat there, unites the land.\n" +
			"Each decision is judged by what the player could know, and with other dice than the game's.\n" +
			"An ironman game, or one with several players, must be over.",
		Example: "  tenka review oda.tenka\n  tenka review table.tenka --seat Kai --json",
		Args:    cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	seatName := cmd.Flags().String("seat", "", "the `player` to review: his number from 1, his first fief or his clan (default: the first)")
	cmd.RunE = run(func(cmd *cobra.Command, args []string) error {
		file, err := match.ReadFile(args[0])
		if err != nil {
			return err
		}
		m, err := file.Open()
		if err != nil {
			return err
		}
		options := review.Options{Seat: review.FirstSeat(&m.Setup), Yield: cmd.Context().Err}
		if cmd.Flags().Changed("seat") && len(m.Setup.Seats) > 0 {
			if options.Seat, err = findSeat(m, *seatName); err != nil {
				return usagef("--seat: %w", err)
			}
		}
		var bar analysis.Run
		result, err := withProgress(cmd, &bar, func() (*review.Review, error) {
			if bar.Progress != nil {
				options.Progress = func(done float64, _ *review.Review) { bar.Progress(int(100*done), 100) }
			}
			return review.Run(&file.Record, options)
		})
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(cmd, withFiefNames(m, result))
		}
		return report.ReviewText(cmd.OutOrStdout(), m, result)
	})
	return cmd
}

// findSeat finds a player by his number from 1, by the fief that he began in, or by his name or clan.
func findSeat(m *match.Match, name string) (int, error) {
	var choices []string
	for seat, player := range m.Summary().Players {
		fief := ""
		if first := m.Setup.Seats[seat].Fief; m.Game().Land.AllFiefs().Has(first) {
			fief = m.Scenario.Fiefs[first].Name
		}
		for _, known := range []string{fmt.Sprint(seat + 1), fief, player.Name.Name, player.Clan} {
			if known != "" && spelling.Fold(known) == spelling.Fold(name) {
				return seat, nil
			}
		}
		choices = append(choices, fmt.Sprintf("%d (%s of %s)", seat+1, printable(player.Name.Name), printable(fief)))
	}
	return realm.None, fmt.Errorf("this game has no player %q; choose %s", name, strings.Join(choices, " or "))
}

// namedReview is a review that gives fiefs by name, as every command's JSON does.
type namedReview struct {
	*review.Review
	Mistakes []namedMistake `json:"mistakes"`
	Luck     []namedLuck    `json:"luck"`
}

type namedMistake struct {
	review.Mistake
	Fief     string `json:"fief"`
	Sentence string `json:"sentence"`
}

type namedLuck struct {
	review.Luck
	Fief string `json:"fief,omitempty"`
}

func withFiefNames(m *match.Match, r *review.Review) namedReview {
	named := namedReview{r, []namedMistake{}, []namedLuck{}}
	for _, mistake := range r.Mistakes {
		named.Mistakes = append(named.Mistakes, namedMistake{mistake, report.FiefName(m, mistake.Fief), report.WhySentence(m, mistake.Why)})
	}
	for _, luck := range r.Luck {
		named.Luck = append(named.Luck, namedLuck{luck, report.FiefName(m, luck.Fief)})
	}
	return named
}
