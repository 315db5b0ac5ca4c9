package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/report"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/spelling"
)

// namesScenario reports whether a word names a scenario or a file. A rule set can look like a path, because switches have dots.
func namesScenario(word string) bool {
	if _, err := realm.ParseRules(word, nil); err == nil {
		return false
	}
	return slices.Contains(scenario.BuiltinNames, word) || looksLikePath(word) && !resemblesRules(word)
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
	var sides [2][]subject
	for n := 0; n < len(sides) && err == nil; n++ {
		sides[n], err = subjectsOf(names[n])
	}
	if err != nil {
		return err
	}
	var tables []analysis.TableComparison
	for _, pair := range pairsOf(sides[0], sides[1]) {
		table := analysis.CompareTables(pair[0].Subject, pair[1].Subject)
		table.Unverified = pair[0].unverified || pair[1].unverified
		tables = append(tables, table)
	}
	if c.json {
		return printJSON(cmd, map[string]any{"tables": tables})
	}
	return report.TableDifferences(cmd.OutOrStdout(), tables)
}

type subject struct {
	analysis.Subject
	unverified bool
	// year is that of an SNES table, if it is known.
	year int
}

// pairsOf matches the tables of two files by label, or a single table with those of its size and, if it is known, its year.
func pairsOf(as, bs []subject) (pairs [][2]subject) {
	single := min(len(as), len(bs)) == 1
	for _, a := range as {
		for _, b := range bs {
			if a.Label == b.Label || single && len(a.Fiefs) == len(b.Fiefs) {
				pairs = append(pairs, [2]subject{a, b})
			}
		}
	}
	if pairs == nil {
		return [][2]subject{{as[0], bs[0]}}
	}
	ofOneYear := slices.DeleteFunc(slices.Clone(pairs), func(pair [2]subject) bool {
		return cmp.Or(pair[0].year, pair[1].year) != 0 && pair[0].Land.FirstYear != pair[1].Land.FirstYear
	})
	if len(ofOneYear) > 0 {
		return ofOneYear
	}
	return pairs
}

func subjectsOf(name string) (subjects []subject, err error) {
	f, err := openScenarioOrFile(name)
	if err != nil {
		return nil, err
	}
	if s, state := f.saved(); state != nil {
		game := analysis.Subject{Source: printable(name), Label: tableOf(s).Label, Scenario: s, State: state}
		game.NoMap = f.Save != nil
		if f.Save != nil {
			game.People = f.Save.People()
		} else {
			game.People = f.game.People()
		}
		return []subject{{Subject: game}}, nil
	}
	for _, t := range f.Tables {
		source := printable(name)
		if len(f.Tables) > 1 {
			source = fmt.Sprintf("%s, table %s", source, tableName(t))
		} else if !looksLikePath(name) {
			source = "scenario " + cmp.Or(t.Name, name)
		}
		table := analysis.Subject{Source: source, Label: t.Label, Scenario: t.Scenario, State: &t.Base, People: t.Lords, FiefsOnly: t.FiefsOnly, NoMap: t.NoMap}
		subjects = append(subjects, subject{table, f.Unverified(), t.Year})
	}
	return subjects, nil
}
