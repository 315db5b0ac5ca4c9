package cli

import (
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/service"
)

func newGames() *cobra.Command {
	cmd := &cobra.Command{Use: "games", Short: "List the saved games", Example: "  tenka games --json", Args: cobra.NoArgs}
	asJSON := jsonFlag(cmd)
	return withGames(cmd, func(games *service.Service, _ []string) error {
		entries, err := games.List(cmd.Context())
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(cmd, entries)
		case len(entries) == 0:
			cmd.PrintErrln("There are no saved games; run tenka to start one.")
			return nil
		}
		table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "ID\tSCENARIO\tDATE\tPLAYERS\tLAST MOVE\tNAME")
		for _, e := range entries {
			moved := time.UnixMilli(e.UpdatedAt).Format(time.DateOnly)
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\n", e.ID, e.Summary.Scenario, dateOf(&e.Summary), playersOf(&e.Summary), moved, printable(e.Name))
		}
		return table.Flush()
	})
}

func dateOf(s *match.Summary) string {
	return fmt.Sprint([]string{"spring", "summer", "fall", "winter"}[s.Season&3], " ", s.Year)
}

func playersOf(s *match.Summary) string {
	var clans []string
	for _, player := range s.Players {
		clans = append(clans, printable(player.Clan))
	}
	return strings.Join(clans, ", ")
}

// printable keeps a name from a file from steering the terminal.
func printable(name string) string {
	quoted := strconv.QuoteToGraphic(name)
	return strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`)
}
