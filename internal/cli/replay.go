package cli

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/challenge"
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
	// Help is that of any player, even while several still play.
	Help match.HelpUsed `json:"help"`
	// Code is missing if the game has none.
	Code string `json:"code,omitempty"`
	// target names the goal's fief.
	target string
}

func newReplay() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Check an exported game by playing its answers again",
		Long: "Plays the game's answers from its seed, and fails unless they give every stored season.\n" +
			"Reports its house rules and its code, and the help, undos, reloads and real time that the file records.\n" +
			"The help of a game that began before Tenka recorded it is unknown.",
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
			Imported: m.Setup.Origin != nil, Help: new(m.Head()).PlayStats.HelpOf(m.Setup.HumanSeats()),
		}
		report.Code, _ = challenge.StartCode(m) // the text says that there is none
		if goal := m.Setup.Goal; goal != nil && goal.Kind == match.TakeFief {
			report.target = m.Scenario.Fiefs[goal.Fief].Name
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
	switch {
	case r.Winner != nil:
		outcome = "united by " + printable(r.Winner.Name)
	case r.Finished && r.Goal != nil:
		outcome = map[match.Outcome]string{match.Won: "goal met", match.Lost: "goal missed"}[r.Outcome]
	case r.Finished:
		outcome = "ended with the land not united"
	}
	var text strings.Builder
	text.WriteString("The game replays exactly.\n")
	if r.Imported {
		text.WriteString("It began from an imported state, not from set-up, and nothing before that is checked.\n")
	}
	lines := [][2]any{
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
		{"Help", helpText(r.Help)},
		{"Code", cmp.Or(r.Code, "none")},
	}
	if r.Goal != nil {
		lines = append(lines, [2]any{"Goal", goalText(r.Goal, r.target)})
	}
	if r.Daily != nil {
		lines = append(lines, [2]any{"Daily", printable(r.Daily.Date)}, [2]any{"Par", parText(r.Goal, r.Daily.Par)})
	}
	for _, line := range lines {
		fmt.Fprintf(&text, "%-12s %v\n", line[0], line[1])
	}
	return text.String()
}

func helpText(help match.HelpUsed) string {
	var used []string
	for _, kind := range help.Used {
		used = append(used, string(kind))
	}
	switch list := strings.Join(used, ", "); {
	case help.Known:
		return cmp.Or(list, "none")
	case list != "":
		return "unknown, but at least: " + list
	}
	return "unknown"
}
