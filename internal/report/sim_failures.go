package report

import (
	"fmt"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/bot"
)

// Failure says in one line where and how a program failed.
func Failure(f *bot.Failure) string {
	at := fmt.Sprintf("%q", f.Prompt)
	if f.Fief != "" {
		at += " in " + f.Fief
	}
	return fmt.Sprintf("game %d, %s %d: seat %d failed at %s (%s): %s", f.Game, seasonNames[f.Season], f.Year, f.Seat, at, f.Cause, f.Detail)
}

func failedNote(r *analysis.SimResult) string {
	return counted(r.Failed, "game") + " ended because a program failed. Its start counts as neither survived nor unified; " +
		"whoever else was alive then counts as having survived. The first was " + Failure(&r.Failures[0]) + "."
}
