package cli

import "github.com/spf13/cobra"

func newRoot() *cobra.Command {
	root := &cobra.Command{Use: "tenka", SilenceErrors: true, SilenceUsage: true}
	root.SetFlagErrorFunc(suggestFlag)
	root.AddCommand(newVerify())
	root.AddCommand(laboratoryCommands()...)
	return root
}
