package cli

import (
	"errors"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/sqlite"
)

// withFolder gives a command the --data flag, and runs its work with that folder.
func withFolder(cmd *cobra.Command, work func(folder string, args []string) error) *cobra.Command {
	folder := cmd.Flags().String("data", filepath.Join(xdg.DataHome, "tenka"), "the `folder` that holds the saved games")
	cmd.RunE = run(func(_ *cobra.Command, args []string) error {
		if *folder == "" {
			return usagef("--data is empty; name a folder, or leave the flag out")
		}
		return work(*folder, args)
	})
	return cmd
}

type storeWork func(games *sqlite.Store, args []string) error

// withStore runs a command's work with the games of its --data open. A server may be using them too.
func withStore(cmd *cobra.Command, work storeWork) *cobra.Command {
	return withFolder(cmd, func(folder string, args []string) error { return work.in(cmd, folder, args) })
}

// withOwnStore is withStore for a server, of which a folder takes only one, or for work that a server would not notice.
func withOwnStore(cmd *cobra.Command, work storeWork) *cobra.Command {
	return withFolder(cmd, func(folder string, args []string) error {
		unlock, err := sqlite.Lock(folder)
		if err != nil {
			return err
		}
		return errors.Join(work.in(cmd, folder, args), unlock())
	})
}

func (work storeWork) in(cmd *cobra.Command, folder string, args []string) error {
	games, err := sqlite.Open(cmd.Context(), folder)
	if err != nil {
		return err
	}
	return errors.Join(work(games, args), games.Close())
}

func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print the result as JSON")
}
