package cli

import (
	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/server"
)

func newOpenAPI() *cobra.Command {
	return &cobra.Command{
		Use: "openapi", Short: "Print the description of the HTTP API", Example: "  tenka openapi > openapi.json", Args: cobra.NoArgs,
		RunE: run(func(cmd *cobra.Command, _ []string) error { return printJSON(cmd, server.New(nil).OpenAPI()) }),
	}
}
