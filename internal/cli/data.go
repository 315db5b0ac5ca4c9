package cli

import (
	"errors"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/service"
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

type (
	storeWork func(store *sqlite.Store, args []string) error
	gamesWork func(games *service.Service, args []string) error
)

// withGames runs a command's work with the games of its --data. A server may be using them too.
func withGames(cmd *cobra.Command, work gamesWork) *cobra.Command {
	return withFolder(cmd, func(folder string, args []string) error { return storeWork(work.onStore).in(cmd, folder, args) })
}

// withOwnGames is withGames with the folder locked: for a server, or for changes that a running server would not notice.
func withOwnGames(cmd *cobra.Command, work gamesWork) *cobra.Command {
	return withOwnStore(cmd, work.onStore)
}

// withOwnStore is withOwnGames for work on online tables.
func withOwnStore(cmd *cobra.Command, work storeWork) *cobra.Command {
	return withFolder(cmd, func(folder string, args []string) error {
		unlock, err := sqlite.Lock(folder)
		if err != nil {
			return err
		}
		return errors.Join(work.in(cmd, folder, args), unlock())
	})
}

func (work gamesWork) onStore(store *sqlite.Store, args []string) error {
	return work(service.New(store, service.Options{}), args)
}

func (work storeWork) in(cmd *cobra.Command, folder string, args []string) error {
	store, err := sqlite.Open(cmd.Context(), folder)
	if err != nil {
		return err
	}
	return errors.Join(work(store, args), store.Close())
}

func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print the result as JSON")
}
