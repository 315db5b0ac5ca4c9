package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/report"
)

type compareCommand struct {
	labFlags
	years int
}

func newCompare() *cobra.Command {
	var c compareCommand
	cmd := &cobra.Command{
		Use:   "compare RULES RULES | FILE FILE",
		Short: "Show where two rule sets, or two files, agree and differ",
		Long: "Prints a scorecard in five sections: set-up, economy, events, computer and combat. Each difference\n" +
			"is measured alone, on the same seeds. It also tests whether watching the battles changes a game.\n\n" +
			"Given two files, or a file and a built-in scenario, it lists their differences fief by fief. A file is a\n" +
			"cartridge image, an SNES memory dump, a save or a scenario." + ruleSetHelp,
		Example: "  tenka compare nes snes\n  tenka compare nes nes+pc98.leader --games 10000 --seat Owari=caretaker\n" +
			"  tenka compare nobunaga.nes nobunaga.sfc\n  tenka compare nobunaga.sfc 50",
		ValidArgs: realm.RuleSetNames,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return errors.New("name two rule sets or two files, as in: tenka compare nes snes")
			}
			return nil
		},
		RunE: run(c.compare),
	}
	c.add(cmd, 1000, "games played under each rule set, for each effect")
	cmd.Flags().IntVar(&c.years, "years", 25, "the longest that a game lasts")
	c.addPlay(cmd)
	return cmd
}

func (c *compareCommand) compare(cmd *cobra.Command, ruleSets []string) (err error) {
	if slices.ContainsFunc(ruleSets, namesScenario) {
		return c.compareFiles(cmd, ruleSets)
	}
	c.rules = ruleSets[0]
	o := analysis.CompareOptions{Run: c.run, Years: c.years}
	if o.Start, err = c.start(cmd); err != nil {
		return err
	}
	if o.Other, err = c.ruleSet(ruleSets[1]); err != nil {
		return err
	}
	result, err := withProgress(cmd, &o.Run, func() (*analysis.Comparison, error) { return analysis.Compare(cmd.Context(), o) })
	switch {
	case err != nil:
		return err
	case c.json:
		return printJSON(cmd, result)
	}
	return report.Scorecard(cmd.OutOrStdout(), result)
}
