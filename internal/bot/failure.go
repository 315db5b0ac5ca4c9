package bot

import (
	"fmt"
	"strings"

	"github.com/tenka/tenka/internal/realm"
)

// The causes of a program's failure.
const (
	IllegalAnswer = "illegal_answer"
	BadJSON       = "bad_json"
	LongLine      = "long_line"
	Crash         = "crash"
	Timeout       = "timeout"
	EndlessTurn   = "endless_turn"
)

// Failure is how a program ended a game. A [Program] panics with one, to unwind the rules from a prompt.
type Failure struct {
	Game   int    `json:"game"`
	Seat   int    `json:"seat"`
	Year   int    `json:"year"`
	Season int    `json:"season"`
	Prompt string `json:"prompt" doc:"The kind of prompt, or else the type of message, that it failed at"`
	Fief   string `json:"fief,omitempty" doc:"The fief that the prompt concerned"`
	Cause  string `json:"cause"`
	Detail string `json:"detail"`
}

// fault is a failure's cause and detail, before it has a place in a game.
type fault struct{ cause, detail string }

func faultf(cause, format string, args ...any) *fault {
	return &fault{cause, fmt.Sprintf(format, args...)}
}

func refusedFault(answer []byte, r realm.Refusal) *fault {
	why := string(r.Reason)
	switch {
	case r.Reason == realm.BadAmount && r.Field != "" && r.Range[0] <= r.Range[1]:
		why += fmt.Sprintf(": %q must be from %d to %d", r.Field, r.Range[0], r.Range[1])
	case r.Field != "":
		why += fmt.Sprintf(", in %q", r.Field)
	}
	return faultf(IllegalAnswer, "the rules refuse %s (%s); choose from what the prompt lists as open", quoted(answer), why)
}

// maxQuoted is the most characters of a program's line that a report repeats.
const maxQuoted = 200

// quoted makes a program's line short, and safe for a terminal.
func quoted(line []byte) string {
	runes := []rune(strings.TrimSpace(string(line)))
	if len(runes) > maxQuoted {
		runes = append(runes[:maxQuoted], '…')
	}
	return fmt.Sprintf("%#q", string(runes))
}
