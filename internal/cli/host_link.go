package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/sqlite"
)

func newHostLink() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "host-link ID",
		Short: "Replace the host's link of an online game",
		Long: "Prints a new link for the host of that game. The old one and the invitation stop working, and the seats' links go on.\n" +
			"Stop the folder's server first.",
		Example: "  tenka host-link --data /var/lib/tenka --url https://tenka.example.org k3j5x2m7qa",
		Args:    cobra.ExactArgs(1),
	}
	address := cmd.Flags().String("url", "", "the `URL` that players open; without it, only the end of the link is printed")
	cmd.PreRunE = func(*cobra.Command, []string) error { return checkPublicURL(*address) }
	return withOwnStore(cmd, func(store *sqlite.Store, args []string) error {
		secret, err := online.ReissueHost(cmd.Context(), store, args[0])
		if errors.Is(err, service.ErrNotFound) {
			return fmt.Errorf("no online game has the id %q; it follows /game/ in the address of the game's page", args[0])
		} else if err != nil {
			return err
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s/#/join/%s/%s\n", strings.TrimSuffix(*address, "/"), args[0], secret)
		return err
	})
}
