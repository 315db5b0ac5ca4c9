package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/service"
)

func newExport() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export GAME",
		Short:   "Write a saved game out as one file",
		Long:    "Writes the game with that id or name (see tenka games) to a new file, and prints the file's path.",
		Example: "  tenka export k3j5x2m7qa --output oda.tenka",
		Args:    cobra.ExactArgs(1),
	}
	output := cmd.Flags().StringP("output", "o", "", "the `file` to write, or - for standard output (default ID.tenka)")
	return withGames(cmd, func(games *service.Service, args []string) error {
		id, err := findGame(cmd.Context(), games, args[0])
		if err != nil {
			return err
		}
		_, file, err := games.Export(cmd.Context(), service.Request{Caller: service.Owner, ID: id})
		if err != nil {
			return err
		}
		switch *output {
		case "-":
			_, err := cmd.OutOrStdout().Write(file)
			return err
		case "":
			*output = id + ".tenka"
		}
		if err := writeNew(*output, file); err != nil {
			return err
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), *output)
		return err
	})
}

func findGame(ctx context.Context, games *service.Service, wanted string) (string, error) {
	entries, err := games.List(ctx)
	if err != nil {
		return "", err
	}
	var named []string
	for _, e := range entries {
		if e.ID == wanted {
			return e.ID, nil
		}
		if e.Name != "" && strings.EqualFold(e.Name, wanted) {
			named = append(named, e.ID)
		}
	}
	switch len(named) {
	case 0:
		return "", fmt.Errorf("no saved game has the id or name %q; tenka games lists them", wanted)
	case 1:
		return named[0], nil
	}
	return "", fmt.Errorf("several games are named %q; give one of their ids: %s", wanted, strings.Join(named, ", "))
}

// writeNew never replaces a file, which may be the only copy of another game.
func writeNew(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if os.IsExist(err) {
		return fmt.Errorf("%s exists already; remove it, or name another file with --output", path)
	} else if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
