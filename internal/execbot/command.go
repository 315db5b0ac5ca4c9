package execbot

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// splitCommand cuts a command line into words at spaces outside single or double quotes.
// Unlike a shell it gives a backslash no meaning, so that Windows paths can be written as they are.
func splitCommand(line string) ([]string, error) {
	var words []string
	var word strings.Builder
	var quote rune
	inWord := false
	for _, r := range line + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, inWord = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words, inWord = append(words, word.String()), false
			word.Reset()
		}
	}
	switch {
	case quote != 0:
		return nil, fmt.Errorf("the command has a %c that is never closed; close it, or put it inside the other kind of quote", quote)
	case len(words) == 0 || words[0] == "":
		return nil, errors.New(`no command follows "exec:"; write it as in "Owari=exec:python3 examples/bot.py"`)
	}
	return words, nil
}
