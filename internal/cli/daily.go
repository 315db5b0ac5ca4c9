package cli

import (
	"fmt"
	"time"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/challenge"
	"github.com/tenka/tenka/internal/match"
)

func newDaily() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "daily",
		Short: "Print the code of the daily challenge",
		Long: "Prints the code of a date's challenge, and what it asks. The code depends on the date alone.\n" +
			"To play it, paste it on the start page of tenka play or of the site.",
		Example: "  tenka daily\n  tenka daily --date 2027-01-31 --json",
		Args:    cobra.NoArgs,
	}
	date := cmd.Flags().String("date", "", "the `YYYY-MM-DD` of the challenge (default today, in UTC)")
	asJSON := jsonFlag(cmd)
	cmd.RunE = run(func(cmd *cobra.Command, _ []string) (err error) {
		when := time.Now()
		if cmd.Flags().Changed("date") {
			if when, err = challenge.ParseDate(*date); err != nil {
				return usagef("--date: %w", err)
			}
		}
		day := challenge.DailyFor(when).Describe()
		if *asJSON {
			return printJSON(cmd, day)
		}
		target := ""
		if day.Target != nil {
			target = day.Target.Name
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\n\nDate   %s\nStart  %s of %s, scenario %s, difficulty %d\nGoal   %s\nPar    %s\n",
			day.Code, day.Date, day.Lord.Name, day.Fief.Name, day.Scenario, day.Difficulty, goalText(&day.Goal, target), parText(&day.Goal, day.Par))
		return err
	})
	return cmd
}

// goalText says what a goal asks. The target names its fief, if it has one.
func goalText(goal *match.Goal, target string) string {
	switch goal.Kind {
	case match.HoldFiefs:
		return fmt.Sprintf("hold %d fiefs within %s", goal.Fiefs, counted(goal.Seasons, "season"))
	case match.TakeFief:
		return fmt.Sprintf("take %s within %s", printable(target), counted(goal.Seasons, "season"))
	case match.Survive:
	}
	return "survive for " + counted(goal.Seasons, "season")
}

func parText(goal *match.Goal, par match.Score) string {
	if goal.Kind == match.Survive {
		return counted(par.Fiefs, "fief") + " held at the end"
	}
	return counted(par.Seasons, "season")
}

func counted(n int, noun string) string { return english.Plural(n, noun, "") }
