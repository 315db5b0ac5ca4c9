package execbot

import (
	"slices"
	"testing"
)

// Source of truth: docs/bots.md, "The command".
func TestSplitCommand(t *testing.T) {
	for line, want := range map[string][]string{
		`python3  bot.py --weights=1,2`:               {"python3", "bot.py", "--weights=1,2"},
		`"C:\Program Files\Bot\bot.exe" C:\logs\ 'x'`: {`C:\Program Files\Bot\bot.exe`, `C:\logs\`, "x"},
		`bot --name="it's me" '"' ""`:                 {"bot", "--name=it's me", `"`, ""},
		`bot $HOME *.txt >log`:                        {"bot", "$HOME", "*.txt", ">log"},
		`bot "open`:                                   nil,
		` `:                                           nil,
		`"" bot`:                                      nil,
	} {
		if got, err := splitCommand(line); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%s gives %q and %v, want %q", line, got, err, want)
		}
	}
}
