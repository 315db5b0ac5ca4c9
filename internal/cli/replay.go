package cli

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/match"
)

type replayReport struct {
	match.Summary
	Seed    uint64  `json:"seed,string"`
	Seasons int     `json:"seasons"`
	Orders  int     `json:"orders"`
	Seconds float64 `json:"seconds"`
	Undos   int     `json:"undos"`
	Reloads int     `json:"reloads"`
	// Imported says that it began from a state of the original's.
	Imported bool `json:"imported,omitempty"`
}

func newReplay() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Check an exported game by playing its answers again",
		Long: "Plays the game's answers from its seed, and fails unless they give every stored season.\n" +
			"Reports its house rules, and the undos, reloads and real time that the file records.",
		Example: "  tenka replay oda.tenka",
		Args:    cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = run(func(cmd *cobra.Command, args []string) error {
		file, err := match.ReadFile(args[0])
		if err != nil {
			return err
		}
		m, err := file.Replay()
		if err != nil {
			return fmt.Errorf("%s does not replay: %w", args[0], err)
		}
		stats := file.Head.PlayStats
		report := replayReport{
			Summary: m.Summary(), Seed: m.Setup.Seed, Seasons: m.Seasons(), Orders: m.Orders(),
			Seconds: float64(stats.PlayedAt-stats.StartedAt) / 1000, Undos: stats.Undos, Reloads: stats.Reloads,
			Imported: m.Setup.Origin != nil,
		}
		if *asJSON {
			return printJSON(cmd, report)
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), report.text())
		return err
	})
	return cmd
}

func (r *replayReport) text() string {
	outcome := "still in play"
	if r.Winner != nil {
		outcome = "united by " + printable(r.Winner.Name)
	} else if r.Finished {
		outcome = "ended with the land not united"
	}
	var text strings.Builder
	text.WriteString("The game replays exactly.\n")
	if r.Imported {
		text.WriteString("It began from an imported state, not from set-up, and nothing before that is checked.\n")
	}
	for _, line := range [][2]any{
		{"Outcome", outcome + ", " + dateOf(&r.Summary)},
		{"Players", cmp.Or(playersOf(&r.Summary), "none")},
		{"Scenario", printable(r.Scenario)},
		{"Rules", r.Rules},
		{"House rules", cmp.Or(strings.Join(r.House, ", "), "none")},
		{"Difficulty", r.Difficulty},
		{"Seed", r.Seed},
		{"Seasons", r.Seasons},
		{"Orders", r.Orders},
		{"Real time", time.Duration(r.Seconds) * time.Second},
		{"Undos", r.Undos},
		{"Reloads", r.Reloads},
		{"Ironman", r.Ironman},
	} {
		fmt.Fprintf(&text, "%-12s %v\n", line[0], line[1])
	}
	return text.String()
}
