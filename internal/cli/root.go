package cli

import (
	"runtime/debug"

	"github.com/spf13/cobra"
)

func newRoot() *cobra.Command {
	cobra.MousetrapHelpText = "" // or a double click on tenka.exe would be told to use a terminal

	root := newPlay() // with no command, Tenka plays
	root.Use, root.Version, root.Args = "tenka", version(), nil
	root.Short = "Unify Japan, or study how it is done"
	root.Long = "Tenka is a remake of the 1986 strategy game Nobunaga's Ambition. With no command, it opens the game in a browser."
	root.Example = "  tenka\n  tenka sim --games 10000 --years 25"
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(suggestFlag)
	root.AddCommand(newPlay(), newServe(), newBackup(), newHostLink(), newVerify(), newOpenAPI())
	root.AddCommand(newGames(), newImport(), newExport(), newReplay(), newDaily(), newPuzzles(), newReview(), newDelete())
	root.AddCommand(laboratoryCommands()...)
	for _, cmd := range root.Commands() {
		if cmd.Name() == "scenario" {
			cmd.AddCommand(newScenarioRemove())
		}
	}
	return root
}

// release is set by "make dist".
var release string

func version() string {
	if info, known := debug.ReadBuildInfo(); known && release == "" {
		return info.Main.Version
	}
	return release
}
