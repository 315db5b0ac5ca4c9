package cli

import (
	"testing"

	"github.com/spf13/cobra"
)

// Cobra exits with this text, unless it is empty, when Windows Explorer started the program.
func TestADoubleClickIsNotSentToATerminal(t *testing.T) {
	if newRoot(); cobra.MousetrapHelpText != "" {
		t.Errorf("a double click would print %q", cobra.MousetrapHelpText)
	}
}
