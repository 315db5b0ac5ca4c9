package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/report"
)

type matrixCommand struct {
	labFlags
	setups int
}

func newMatrix() *cobra.Command {
	var c matrixCommand
	cmd := &cobra.Command{
		Use:   "matrix [FILE]",
		Short: "Show who would attack whom",
		Long: "Prints the attack matrix of a scenario's base state, of the saved game in FILE, or of many rolled\n" +
			"set-ups: each fief's target, both standings, whether it is favoured as the computer's and as a\n" +
			"player's at each difficulty, and the magnets. It also measures each fief's chance of being\n" +
			"invaded in the first season. With seats, it adds the targets under the player's handicap.\n\n" +
			"FILE may also be an NES save, a scenario, an SNES memory dump, or a cartridge image, one of whose\n" +
			"tables --scenario then chooses." + ruleSetHelp,
		Example: "  tenka matrix --scenario 17 --svg matrix.svg\n" +
			"  tenka matrix --setups 10000 --seat Mino=pass\n" +
			"  tenka matrix my-game.tenka --json",
		Args: cobra.MaximumNArgs(1),
		RunE: run(func(cmd *cobra.Command, args []string) error {
			if len(args) == 1 {
				if c.from != "" {
					return usagef("two saved games are named; leave out --from")
				}
				c.from = args[0]
			}
			out := c.outputs(cmd)
			return errors.Join(c.compute(cmd, out), out.close())
		}),
	}
	c.add(cmd, 10000, "first seasons played to measure invasions, or 0 for none")
	cmd.Flags().IntVar(&c.setups, "setups", 0, "roll this many set-ups, and give each flag and target as a share")
	cmd.Flags().String("svg", "", "draw the matrix on the map, in this `file`")
	c.addRules(cmd)
	c.addPlay(cmd)
	return cmd
}

func (c *matrixCommand) compute(cmd *cobra.Command, out *outputs) error {
	start, err := c.start(cmd)
	if err != nil {
		return err
	}
	o := analysis.MatrixOptions{Start: start, Run: c.run, Setups: c.setups}
	if err := o.Validate(); err != nil {
		return labError(cmd, err)
	}
	svg, err := out.open("svg")
	if err != nil {
		return err
	}
	result, err := withProgress(cmd, &o.Run, func() (*analysis.MatrixResult, error) { return analysis.Matrix(cmd.Context(), o) })
	if err == nil && svg != nil {
		err = report.MatrixSVG(svg, o.Scenario, result)
	}
	switch {
	case err != nil:
		return err
	case c.json:
		return printJSON(cmd, result)
	case out.printed:
		return nil
	}
	return report.MatrixTable(cmd.OutOrStdout(), result)
}
