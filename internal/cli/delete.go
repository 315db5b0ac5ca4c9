package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/service"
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
	return withOwnGames(cmd, func(games *service.Service, args []string) error {
		entries, err := games.List(cmd.Context())
		if err != nil {
			return err
		}
		ids := slices.Compact(slices.Sorted(slices.Values(args)))
		for _, id := range ids {
			if !slices.ContainsFunc(entries, func(e service.Entry) bool { return e.ID == id }) {
				return fmt.Errorf("no saved game has the id %q, so nothing was deleted; tenka games lists them", id)
			}
		}
		for _, id := range ids {
			if err := games.Delete(cmd.Context(), service.Request{Caller: service.Owner, ID: id}); err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), id)
		}
		return nil
	})
}
