// Tenka plays and studies a campaign to unify Japan. Run it with --help for its commands.
package main

import (
	"os"

	"github.com/tenka/tenka/internal/cli"
)

func main() { os.Exit(cli.Main()) }
