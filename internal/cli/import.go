package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/store"
)

func newImport() *cobra.Command {
	cmd := &cobra.Command{
		Use: "import FILE", Short: "Add an exported game to the saved games, and print its id",
		Example: "  tenka import oda.tenka", Args: cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	return withStore(cmd, func(games *store.Store, args []string) error {
		file, err := match.ReadFile(args[0])
		if err != nil {
			return err
		}
		entry, err := games.Import(cmd.Context(), file)
		if err != nil {
			return err
		}
		if *asJSON {
			return printJSON(cmd, entry)
		}
		cmd.PrintErrf("Imported a game in %s. Run tenka to open it.\n", dateOf(&entry.Summary))
		_, err = fmt.Fprintln(cmd.OutOrStdout(), entry.ID)
		return err
	})
}
