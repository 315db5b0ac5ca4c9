// Package cli is the command line, one file a command.
//
// Results go to standard output, progress and errors to standard error. The exit
// status is 0, 1 for a failure and 2 for wrong usage. Commands, flags and JSON keys
// are a promise to other programs: add to them, and never change them.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tenka/tenka/internal/spelling"
)

// Main runs the command line and returns the exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once

	command, err := newRoot().ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(os.Stderr, "tenka:", err)
	}
	if errors.As(err, new(failure)) {
		return 1
	}
	fmt.Fprintf(os.Stderr, "Run '%s --help' for the flags and an example.\n", command.CommandPath())
	return 2
}

// usageError is a fault in what the user typed.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// usage marks an error as wrong usage. Nil stays nil.
func usage(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}

func usagef(format string, args ...any) error { return usage(fmt.Errorf(format, args...)) }

// failure is an error that a command met after it was rightly called.
type failure struct{ error }

func (e failure) Unwrap() error { return e.error }

// errReported is a failure that the command has already described.
var errReported = errors.New("failed")

// run adapts a command's work for cobra, whose own errors are all of usage.
func run(work func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := work(cmd, args)
		if err == nil || errors.As(err, new(usageError)) {
			return err
		}
		return failure{err}
	}
}

func suggestFlag(cmd *cobra.Command, err error) error {
	typed, unknown := strings.CutPrefix(err.Error(), "unknown flag: ")
	if !unknown {
		return err
	}
	var flags []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { flags = append(flags, "--"+f.Name) })
	return fmt.Errorf("unknown flag %s; did you mean %s?", typed, spelling.Nearest(typed, flags))
}

func printJSON(cmd *cobra.Command, result any) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}
