package hall

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// steers reports whether a character could break a line, or turn the text around it.
func steers(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

func checkName(name string, longest int) error {
	if utf8.RuneCountInString(name) > longest || strings.ContainsFunc(name, steers) {
		return refuse(Invalid, "bad_name", "a name is one line of up to %d characters, with no control characters; write another", longest)
	}
	return nil
}

func (t *table) nameSeat(number int, name string) error {
	s := &t.Seats[number]
	if s.Name = strings.TrimSpace(name); s.Name == "" {
		return refuse(Invalid, "bad_name", "the name is empty; give one that the others will know")
	}
	return cmp.Or(checkName(s.Name, LongestName), t.checkNamesake(number))
}

// checkNamesake keeps one player from passing for another in the chat. Bots say nothing, and may share a name.
func (t *table) checkNamesake(number int) error {
	s := &t.Seats[number]
	for i, other := range t.Seats {
		if i != number && strings.EqualFold(other.Name, s.Name) && (s.Bot == "" || other.Bot == "") {
			return refuse(Invalid, "bad_name", "another seat is named %s; choose another name", other.Name)
		}
	}
	return nil
}
