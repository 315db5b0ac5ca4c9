// Package spelling matches names as people type them, and suggests the nearest right one.
package spelling

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Fold removes the differences that do not matter in a typed name: letter case, macrons, hyphens, spaces and brackets.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		const voicing, halfVoicing = '\u3099', '\u309a' // marks that tell kana apart
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == voicing || r == halfVoicing {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name))
}

// Nearest returns the choice that is spelt most like name.
func Nearest(name string, choices []string) string {
	name = Fold(name)
	best, minDistance := "", 0
	for _, choice := range choices {
		distance := 2 * levenshtein.ComputeDistance(name, Fold(choice))
		if len(name) >= 3 && strings.Contains(Fold(choice), name) {
			distance = min(distance, 1)
		}
		if best == "" || distance < minDistance {
			best, minDistance = choice, distance
		}
	}
	return best
}

// IsTypo reports whether two names differ in at most two letters.
func IsTypo(a, b string) bool { return levenshtein.ComputeDistance(Fold(a), Fold(b)) <= 2 }

// Unknown returns the error for a name that is none of the choices.
func Unknown(what, name string, choices []string) error {
	const fewEnoughToList = 13
	hint := fmt.Sprintf("unknown %s %q; did you mean %s?", what, name, Nearest(name, choices))
	if len(choices) > fewEnoughToList {
		return fmt.Errorf("%s", hint)
	}
	return fmt.Errorf("%s The choices are %s", hint, strings.Join(choices, ", "))
}
