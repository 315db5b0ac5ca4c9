package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/report"
	"github.com/tenka/tenka/internal/study"
)

type studyCommand struct{ labFlags }

func newStudy() *cobra.Command {
	var c studyCommand
	var list strings.Builder
	for _, plan := range study.List() {
		fmt.Fprintf(&list, "\n  %-13s %s", plan.Name, plan.Claim)
	}
	cmd := &cobra.Command{
		Use:   "study [NAME]",
		Short: "Test the published claims about strategy",
		Long: "Tests a claim of the published NES/SNES comparison by experiment, under nes and snes. With no name it\n" +
			"tests all nine, in about a minute of processor time. The verdict follows from bounds that are fixed\n" +
			"beforehand: supported, refuted, mixed, or too few games to tell.\n\nStudies:" + list.String(),
		Example:   "  tenka study\n  tenka study magnet\n  tenka study position --games 500 --seed 7 --json",
		ValidArgs: study.Names(),
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return errors.New("name one study, or none to run them all")
			}
			return nil
		},
		RunE: run(c.study),
	}
	c.addRun(cmd, 0, "games under each rule set, each played in every variant (default the study's own number)")
	return cmd
}

func (c *studyCommand) study(cmd *cobra.Command, args []string) error {
	if cmd.Flags().Changed("games") && c.run.Games == 0 {
		return usagef("--games: a study needs at least 1; leave it out for the study's own number")
	}
	o := study.Options{Name: strings.Join(args, ""), Run: c.run}
	results, err := withProgress(cmd, &o.Run, func() (*study.Results, error) { return study.Run(cmd.Context(), o) })
	switch {
	case err != nil:
		return err
	case c.json:
		return printJSON(cmd, results)
	}
	return report.Studies(cmd.OutOrStdout(), results)
}
