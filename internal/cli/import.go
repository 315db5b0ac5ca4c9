package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/service"
)

func newImport() *cobra.Command {
	cmd := &cobra.Command{
		Use: "import FILE", Short: "Bring in a game, a backup, an NES save, a cartridge image or a scenario",
		Long: "An exported game, an NES save or a live dump becomes a new saved game, and its id is printed. An NES\n" +
			"cartridge image's battlefields, an SNES image's scenarios (unverified) or a scenario of your own are\n" +
			"kept in the data folder, and offered for new games. A backup from the page adds the games, records and scenarios\n" +
			"that the folder lacks, and replaces none.",
		Example: "  tenka import oda.tenka\n  tenka import nobunaga.sav\n  tenka import nobunaga.nes\n  tenka import nobunaga.sfc", Args: cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	return withGames(cmd, func(games *service.Service, args []string) error {
		file, err := cartridge.ReadFile(args[0])
		if err != nil {
			return err
		}
		result, err := games.ImportFile(cmd.Context(), service.Owner, file, args[0])
		if refusal, is := errors.AsType[*service.Error](err); is && refusal.Kind == service.Invalid {
			return fmt.Errorf("%s: %w", args[0], err)
		} else if err != nil {
			return err
		}
		if file.Kind != cartridge.Game || !*asJSON {
			cmd.PrintErrln(strings.Join(describeImport(file, &result), "\n"))
		}
		switch {
		case *asJSON:
			return printJSON(cmd, struct {
				*service.Entry
				service.ImportResult
			}{result.Game, result})
		case result.Game != nil:
			_, err = fmt.Fprintln(cmd.OutOrStdout(), result.Game.ID)
		}
		return err
	})
}

func describeImport(file *cartridge.File, b *service.ImportResult) (lines []string) {
	if b.Patched {
		lines = append(lines, patchedNote)
	}
	if b.Kind == cartridge.NESImage {
		lines = append(lines, "Kept the cartridge's scenario tables, borders and 50 battlefields. Run tenka, and choose them for a new game.")
	}
	if b.Unverified {
		lines = append(lines, "Unverified: no SNES game was at hand to check the reading. The lords' names are Tenka's, or else their fiefs'.")
	}
	for _, table := range file.Tables {
		if table.FiefsOnly {
			lines = append(lines, fmt.Sprintf("Table %s is not kept, because its lords were not found.", table.Label))
		} else if table.NoMap {
			lines = append(lines, fmt.Sprintf("%s has Tenka's battlefields, because the cartridge's were not found.", table.Name))
		}
	}
	for _, name := range b.Scenarios {
		lines = append(lines, fmt.Sprintf("Kept the scenario %q. Run tenka, and choose it for a new game.", name))
	}
	if b.Replaced && len(b.Scenarios) > 1 {
		lines = append(lines, "They replace those of the same names. Games in progress keep theirs.")
	} else if b.Replaced {
		lines = append(lines, "It replaces the one of that name. Games in progress keep theirs.")
	}
	if b.Kind == cartridge.NESLive {
		lines = append(lines, liveWarning)
	}
	if file.Save != nil {
		lines = append(lines, resumption(file.Save))
	}
	if b.CartridgeFields {
		lines = append(lines, "It is played on your cartridge's battlefields.")
	}
	if r := b.Restored; r != nil {
		lines = append(lines, fmt.Sprintf("Games in the backup: %d added, %d here already, %d damaged. Run tenka to open them.", r.Added, r.Present, r.Damaged))
		if r.Records+r.RecordsDamaged > 0 {
			lines = append(lines, fmt.Sprintf("Records in the backup: %d added, %d damaged.", r.Records, r.RecordsDamaged))
		}
	}
	if b.Game != nil {
		lines = append(lines, fmt.Sprintf("Imported a game in %s. Run tenka to open it.", dateOf(&b.Game.Summary)))
	}
	return lines
}
