package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/tenka/tenka/internal/analysis"
)

func laboratoryCommands() []*cobra.Command {
	return append(fileCommands(), newSim(), newMatrix(), newOdds(), newCompare(), newWhatIf(), newStudy())
}

// ruleSetHelp ends the help of every command that offers the rule sets.
const ruleSetHelp = `

Rule sets:
  nes    The only one recorded from a running original.
  snes   Follows a published comparison of the two versions. It was not checked against a
         cartridge, and snes.standing and snes.lucky-fief may be misreadings. In a game's first
         five years it fights about ten times as many wars as nes, mostly because of
         snes.standing, though its source says that the two behave alike. It uses the NES's lords.
  pc98   Follows Koei's manuals. They give no numbers, so its numbers are ours.
Add single switches with "+", as in nes+snes.standing. "tenka compare nes snes+pc98" lists them all.`

// labError rewrites an error of package analysis for the command line.
func labError(cmd *cobra.Command, err error) error {
	var fault *analysis.OptionError
	switch {
	case errors.Is(err, context.Canceled):
		return errors.New("stopped before there was a result")
	case !errors.As(err, &fault):
		return err
	case cmd.Flags().Lookup(fault.Option) != nil:
		return usagef("--%w", fault)
	}
	return usage(fault)
}

// withProgress does some work under a progress bar, if standard error is a terminal.
func withProgress[Result any](cmd *cobra.Command, run *analysis.Run, work func() (Result, error)) (Result, error) {
	if file, ok := cmd.ErrOrStderr().(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		const steps = 1000
		bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(file), progressbar.OptionSetDescription("Playing"),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(), progressbar.OptionSetWidth(30))
		// A bar that cannot be drawn must not stop the work.
		run.Progress = func(done, total int) { _ = bar.Set(steps * done / total) }
		defer func() { _ = bar.Finish() }()
	}
	result, err := work()
	return result, labError(cmd, err)
}

// standardOutput is the file name that means standard output.
const standardOutput = "-"

// outputs are the files that a command writes. They are opened before the work, so that a wrong path is reported at once.
type outputs struct {
	cmd *cobra.Command
	// inUse holds the paths that must not be written over: the inputs, and the outputs so far.
	inUse []string
	files []*os.File
	// created holds the paths that did not exist before.
	created []string
	// printed says that something has claimed standard output.
	printed bool
}

// open returns the writer for a flag's file, or nil if the flag is not given.
func (o *outputs) open(flag string) (io.Writer, error) {
	path := o.cmd.Flag(flag).Value.String()
	switch {
	case !o.cmd.Flag(flag).Changed:
		return nil, nil
	case path == standardOutput && o.printed:
		return nil, usagef("--%s: standard output is already in use; name a file", flag)
	case path == standardOutput:
		o.printed = true
		return o.cmd.OutOrStdout(), nil
	case path == "" || strings.HasPrefix(path, "--"):
		return nil, usagef("--%s needs a file name, or - for standard output", flag)
	case slices.ContainsFunc(o.inUse, func(other string) bool { return sameFile(path, other) }):
		return nil, usagef("--%s: this command already uses %s; name another file", flag, path)
	}
	if _, err := os.Lstat(path); err != nil {
		o.created = append(o.created, path)
	}
	// It is not emptied yet, so that a run that fails leaves the old file as it was.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, fmt.Errorf("--%s: %s cannot be written (%w); name a file in a folder that exists", flag, path, errors.Unwrap(err))
	}
	o.inUse, o.files = append(o.inUse, path), append(o.files, file)
	return file, nil
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && first.Mode().IsRegular() && os.SameFile(first, second)
}

// close truncates each file to what was written, and removes any file that was created and not written.
func (o *outputs) close() (err error) {
	for _, file := range o.files {
		info, statErr := file.Stat()
		written, _ := file.Seek(0, io.SeekCurrent)
		if statErr == nil && info.Mode().IsRegular() && written > 0 {
			err = errors.Join(err, file.Truncate(written))
		}
		err = errors.Join(err, file.Close())
		if written == 0 && slices.Contains(o.created, file.Name()) {
			err = errors.Join(err, os.Remove(file.Name()))
		}
	}
	return err
}
