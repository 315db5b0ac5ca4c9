package cli

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/puzzle"
	"github.com/tenka/tenka/internal/realm"
)

// puzzleRow is one puzzle of the list. Solved and Problem are set only by a check.
type puzzleRow struct {
	puzzle.Lesson
	Number   int            `json:"number"`
	Fief     string         `json:"fief"`
	Side     realm.Side     `json:"side"`
	Solution []realm.Answer `json:"solution"`
	Solved   *bool          `json:"solved,omitempty"`
	Problem  string         `json:"problem,omitempty"`
}

func newPuzzles() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "puzzles",
		Short: "List the battle puzzles, or check their solutions",
		Long: "Lists the course of battle puzzles, which are played in the page. RANDOM and LEARNER are the shares of tries in which\n" +
			"a random player, and one who mixes simple tactics with random orders, solve each.",
		Example: "  tenka puzzles\n  tenka puzzles --check --json",
		Args:    cobra.NoArgs,
	}
	check := cmd.Flags().Bool("check", false, "play each stored solution on the engine, and fail if one does not meet its goal")
	asJSON := jsonFlag(cmd)
	cmd.RunE = run(func(cmd *cobra.Command, _ []string) error {
		course, err := puzzle.Course()
		if err != nil {
			return err
		}
		return listPuzzles(cmd, course, *check, *asJSON)
	})
	return cmd
}

func listPuzzles(cmd *cobra.Command, course []puzzle.Lesson, check, asJSON bool) (err error) {
	rows, failed := make([]puzzleRow, len(course)), 0
	for i, lesson := range course {
		p := lesson.Puzzle
		rows[i] = puzzleRow{Lesson: lesson, Number: i + 1, Fief: p.Place.Name, Side: p.Side, Solution: p.Solution}
		if !check {
			continue
		}
		_, problem := p.Check()
		rows[i].Solved = new(problem == nil)
		if problem != nil {
			rows[i].Problem = problem.Error()
			failed++
		}
	}
	if asJSON {
		err = printJSON(cmd, map[string][]puzzleRow{"puzzles": rows})
	} else if err = printPuzzles(cmd, rows); err == nil && check {
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%d solved, %d failed\n", len(rows)-failed, failed)
	}
	if err == nil && failed > 0 {
		return fmt.Errorf("%d of the solutions no longer work; see whether a rule of battle has changed", failed)
	}
	return err
}

func printPuzzles(cmd *cobra.Command, rows []puzzleRow) error {
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NO.\tID\tGRADE\tTHEME\tFIEF\tSIDE\tORDERS\tRANDOM\tLEARNER")
	for _, row := range rows {
		grade := fmt.Sprint(row.Grade)
		if row.Tutorial {
			grade = "tutorial"
		}
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\t%s\t%d\t%.1f%%\t%.1f%%", row.Number, row.ID, grade, row.Theme, row.Fief, row.Side,
			len(row.Solution), row.Measures.Random, row.Measures.Learner)
		if row.Problem != "" {
			fmt.Fprintf(table, "\tFAIL: %s", row.Problem)
		} else if row.Solved != nil {
			fmt.Fprint(table, "\tsolved")
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}
