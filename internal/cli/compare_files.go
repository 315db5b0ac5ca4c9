package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/report"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/spelling"
)

// namesScenario tells a scenario or a file from a rule set, whose switches have dots too.
func namesScenario(word string) bool {
	if _, err := realm.ParseRules(word, nil); err == nil {
		return false
	}
	return slices.Contains(scenario.BuiltinNames, word) || namesFile(word) && !resemblesRules(word)
}

func resemblesRules(word string) bool {
	return slices.ContainsFunc(realm.RuleSetNames, func(name string) bool {
		return len(word) > len(name) && spelling.Fold(word[:len(name)]) == name && word[len(name)] == '+'
	})
}

// compareFiles lists how two files or scenarios differ, in each pair of tables that match.
func (c *compareCommand) compareFiles(cmd *cobra.Command, names []string) (err error) {
	cmd.Flags().Visit(func(f *pflag.Flag) {
		if f.Name != "json" {
			err = usagef("--%s is for comparing rule sets; leave it out", f.Name)
		}
	})
	var sides [2][]analysis.Subject
	for n := 0; n < len(sides) && err == nil; n++ {
		sides[n], err = subjectsOf(names[n])
	}
	if err != nil {
		return err
	}
	var tables []analysis.TableComparison
	for _, a := range sides[0] {
		for _, b := range sides[1] {
			single := min(len(sides[0]), len(sides[1])) == 1
			if a.Label == b.Label || single && len(a.Fiefs) == len(b.Fiefs) {
				tables = append(tables, analysis.CompareTables(a, b))
			}
		}
	}
	if tables == nil {
		tables = append(tables, analysis.CompareTables(sides[0][0], sides[1][0]))
	}
	if c.json {
		return printJSON(cmd, map[string]any{"tables": tables})
	}
	return report.TableDifferences(cmd.OutOrStdout(), tables)
}

func subjectsOf(name string) (subjects []analysis.Subject, err error) {
	f, err := openNamed(name)
	if err != nil {
		return nil, err
	}
	if s, state := f.saved(); state != nil {
		subject := analysis.Subject{Source: printable(name), Label: tableOf(s).Label, Scenario: s, State: state}
		if subject.NoMap = f.Save != nil; subject.NoMap {
			subject.People = f.Save.People()
		} else {
			subject.People = f.game.People()
		}
		return []analysis.Subject{subject}, nil
	}
	for _, t := range f.Tables {
		source := printable(name)
		if len(f.Tables) > 1 {
			source = fmt.Sprintf("%s, table %s", source, t.Label)
		} else if !namesFile(name) {
			source = "scenario " + cmp.Or(t.Name, name)
		}
		snes := f.Kind == cartridge.SNESImage || f.Kind == cartridge.SNESDump
		subjects = append(subjects, analysis.Subject{Source: source, Label: t.Label, Scenario: t.Scenario, State: &t.Base, People: t.Lords, FiefsOnly: snes})
	}
	return subjects, nil
}
