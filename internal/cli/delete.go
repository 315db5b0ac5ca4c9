package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/sqlite"
)

func newDelete() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "delete ID...",
		Short: "Delete games for good, even damaged or online ones",
		Long: "Deletes the games with those ids (see tenka games), with their seats and chat, and prints the ids.\n" +
			"If one id is unknown, it deletes none. Stop the folder's server first.",
		Example: "  tenka delete --data /var/lib/tenka k3j5x2m7qa",
		Args:    cobra.MinimumNArgs(1),
	}
	return withOwnStore(cmd, func(games *sqlite.Store, args []string) error {
		entries, err := games.List(cmd.Context())
		if err != nil {
			return err
		}
		var change sqlite.Change
		ids := slices.Compact(slices.Sorted(slices.Values(args)))
		for _, id := range ids {
			if !slices.ContainsFunc(entries, func(e sqlite.Entry) bool { return e.ID == id }) {
				return fmt.Errorf("no saved game has the id %q, so nothing was deleted; tenka games lists them", id)
			}
			change.Delete(id)
		}
		if err := games.Commit(&change); err != nil {
			return err
		}
		for _, id := range ids {
			fmt.Fprintln(cmd.OutOrStdout(), id)
		}
		return nil
	})
}
