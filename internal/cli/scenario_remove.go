package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/spelling"
)

func newScenarioRemove() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "remove [NAME]",
		Short: "Remove an imported scenario, or list them",
		Long: "Removes an imported scenario from the data folder, even while a server runs. Without a name, it lists them.\n" +
			"Games in progress carry their own copy, and play on. A lobby that has not started needs it.",
		Example: "  tenka scenario remove --data /var/lib/tenka strait",
		Args:    cobra.MaximumNArgs(1),
	}
	return withGames(cmd, func(games *service.Service, args []string) error {
		kept := games.UserScenarioNames()
		switch {
		case len(kept) == 0:
			return errors.New("no scenario has been imported into this folder; name another with --data")
		case len(args) == 0:
			cmd.PrintErrln("Nothing was removed. Name one of these:")
			for _, name := range kept {
				fmt.Fprintln(cmd.OutOrStdout(), name)
			}
			return nil
		}
		err := games.RemoveScenario(args[0])
		if refusal, is := errors.AsType[*service.Error](err); is && refusal.Kind == service.NotFound {
			return spelling.Unknown("imported scenario", args[0], kept)
		} else if err == nil {
			_, err = fmt.Fprintln(cmd.OutOrStdout(), args[0])
		}
		return err
	})
}
