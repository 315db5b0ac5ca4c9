package cli

import (
	"errors"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/store"
)

// withStore gives a command the --data flag, and runs its work with that folder's games open.
func withStore(cmd *cobra.Command, work func(games *store.Store, args []string) error) *cobra.Command {
	folder := cmd.Flags().String("data", filepath.Join(xdg.DataHome, "tenka"), "the `folder` that holds the saved games")
	cmd.RunE = run(func(cmd *cobra.Command, args []string) error {
		if *folder == "" {
			return usagef("--data is empty; name a folder, or leave the flag out")
		}
		games, err := store.Open(cmd.Context(), *folder)
		if err != nil {
			return err
		}
		return errors.Join(work(games, args), games.Close())
	})
	return cmd
}

func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print the result as JSON")
}
