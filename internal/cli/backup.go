package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/sqlite"
)

func newBackup() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy every game to one file, even while they are played",
		Long: "Writes a checked copy of the database as it stands at one moment, with the records and imported scenarios. It never overwrites a file.\n" +
			"To restore it, put it in an empty data folder as " + sqlite.FileName + ".",
		Example: "  tenka backup --data /var/lib/tenka monday.db",
		Args:    cobra.ExactArgs(1),
	}
	return withFolder(cmd, func(folder string, args []string) error {
		if err := sqlite.Backup(cmd.Context(), folder, args[0]); err != nil {
			return err
		}
		_, err := fmt.Fprintln(cmd.OutOrStdout(), args[0])
		return err
	})
}
