// Package naming checks every name that a user gives: a player's, a game's, and those in a scenario.
//
// [Check] refuses a name that was typed. [Clean] repairs one from a file or the
// database, where refusing it would make a game unreadable. [Alike] says whether a reader could confuse two.
//
// A name may hold what the PRECIS FreeformClass (RFC 8264) allows, and also emoji and
// variant kanji, which are written with invisible characters that PRECIS refuses.
package naming

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxTitle is the most characters in a game's name.
const MaxTitle = 80

// Cause is why a name was refused. It is stable, for programs and translations.
type Cause string

// The causes. Taken and Reserved are for a caller that compares names.
const (
	Blank     Cause = "blank"
	TooLong   Cause = "long"
	Character Cause = "character"
	Taken     Cause = "taken"
	Reserved  Cause = "reserved"
)

// Error is a refused name.
type Error struct {
	Cause Cause
	// Value is the length limit, the forbidden character, or the similar name, depending on the cause.
	Value string
}

func (e *Error) Error() string {
	switch e.Cause {
	case TooLong:
		return "a name has at most " + e.Value + " characters; shorten it"
	case Character:
		return "the name holds " + e.Value + ", which is invisible or cannot be shown; type the name again, without pasting it"
	case Taken:
		return "another seat is named " + e.Value + "; choose a name that looks different"
	case Reserved:
		return "the chat uses the name " + e.Value + " itself; choose another"
	default:
		return "the name is blank; give one that others can read"
	}
}

// Check returns a name as it should be kept, with its accents composed and its spaces single, or else an [*Error].
func Check(name string, maxLength int) (string, error) {
	name = normalize(strings.TrimSpace(name))
	for _, r := range disallowed(name) {
		return "", &Error{Character, fmt.Sprintf("%U", r)}
	}
	switch {
	case isBlank(name):
		return "", &Error{Cause: Blank}
	case utf8.RuneCountInString(name) > maxLength:
		return "", &Error{TooLong, strconv.Itoa(maxLength)}
	}
	return name, nil
}

// CheckTitle is [Check] for a game's name, which may be left empty.
func CheckTitle(name string) (string, error) {
	if strings.TrimSpace(name) == "" {
		return "", nil
	}
	return Check(name, MaxTitle)
}

// Clean takes out the invisible characters that [Check] refuses, turns line breaks into spaces, and cuts the text to a length.
// Other text stays as it is. The result is empty if nothing visible is left.
func Clean(text string, maxLength int) string {
	var kept strings.Builder
	from := 0
	for at, r := range disallowed(text) {
		if !isInvisible(r) {
			continue
		}
		kept.WriteString(text[from:at])
		from = at + utf8.RuneLen(r)
		if unicode.IsSpace(r) && !strings.HasSuffix(kept.String(), " ") {
			kept.WriteByte(' ')
		}
	}
	cleaned := strings.TrimSpace(norm.NFC.String(kept.String() + text[from:]))
	if letters := []rune(cleaned); len(letters) > maxLength {
		return Clean(string(letters[:maxLength]), maxLength) // the cut may have split an emoji
	}
	if isBlank(cleaned) {
		return ""
	}
	return cleaned
}

// normalize composes accents, and makes each run of spaces of any width one plain space.
func normalize(name string) string {
	isSpace := func(r rune) bool { return unicode.Is(unicode.Zs, r) }
	return strings.Join(strings.FieldsFunc(norm.NFC.String(name), isSpace), " ")
}

// isBlank reports whether a text has only spaces, and accents with nothing under them.
func isBlank(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.Z, unicode.M) })
}
