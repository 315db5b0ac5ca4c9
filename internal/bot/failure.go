package bot

import (
	"fmt"
	"strings"

	"github.com/tenka/tenka/internal/realm"
)

// The causes of a custom bot's failure.
const (
	IllegalAnswer = "illegal_answer"
	BadJSON       = "bad_json"
	LongLine      = "long_line"
	Crash         = "crash"
	Timeout       = "timeout"
	EndlessTurn   = "endless_turn"
)

// Failure says where and how a custom bot ended a game. A [CustomPlayer] panics with one, to unwind the rules from a prompt.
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

// Fault is the cause and detail of a [Failure], without its place in a game.
type Fault struct{ Cause, Detail string }

// Faultf returns a fault with a formatted detail.
func Faultf(cause, format string, args ...any) *Fault {
	return &Fault{cause, fmt.Sprintf(format, args...)}
}

func refusedFault(quotedAnswer string, r realm.Refusal) *Fault {
	why := string(r.Reason)
	switch {
	case r.Reason == realm.BadAmount && r.Field != "" && r.Range[0] <= r.Range[1]:
		why += fmt.Sprintf(": %q must be from %d to %d", r.Field, r.Range[0], r.Range[1])
	case r.Field != "":
		why += fmt.Sprintf(", in %q", r.Field)
	}
	return Faultf(IllegalAnswer, "the rules refuse %s (%s); choose from what the prompt lists as open", quotedAnswer, why)
}

// maxQuoted is the most characters of a bot's answer that a report repeats.
const maxQuoted = 200

// Quote shortens what a bot wrote, and makes it safe to print on a terminal.
func Quote(line []byte) string {
	runes := []rune(strings.TrimSpace(string(line)))
	if len(runes) > maxQuoted {
		runes = append(runes[:maxQuoted], '…')
	}
	return fmt.Sprintf("%#q", string(runes))
}
