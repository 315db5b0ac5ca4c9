package cli

import "github.com/spf13/cobra"

func laboratoryCommands() []*cobra.Command { return nil }
