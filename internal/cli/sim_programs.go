package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/execbot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/report"
)

// seatPrograms gives each exec: seat the factory that runs its command.
func (c *simCommand) seatPrograms(cmd *cobra.Command, seats []analysis.Seat) error {
	if c.programs.Timeout <= 0 {
		return usagef("--bot-timeout: %s leaves no time to answer; give one such as 500ms or 1m", c.programs.Timeout)
	}
	c.programs.Stderr = cmd.ErrOrStderr()
	for i, seat := range seats {
		if !bot.IsProgram(seat.Bot) {
			continue
		}
		var err error
		seats[i].New, err = execbot.NewFactory(seat.Bot, c.programs)
		if err != nil {
			return usagef("--seat: %w", err)
		}
	}
	return nil
}

// programMonitor follows a run with programs in it. It reports failures as they happen, and keeps
// the answers of the game to export, since a program that is asked again may answer differently.
type programMonitor struct {
	stderr  io.Writer
	game    int
	answers []realm.Answer
	failed  int
}

func (w *programMonitor) onGame(e *analysis.Ending) error {
	if e.Game == w.game {
		w.answers = e.Answers
	}
	if e.Failure == nil {
		return nil
	}
	w.failed++
	if w.failed <= analysis.MaxFailures {
		fmt.Fprintln(w.stderr, "tenka:", report.Failure(e.Failure))
	} else if w.failed == analysis.MaxFailures+1 {
		fmt.Fprintln(w.stderr, "tenka: more games have failed; from here on they are only counted")
	}
	return nil
}
