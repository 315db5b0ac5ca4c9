package naming

import (
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Cyrillic and Greek letters, and the Latin ones that are drawn the same.
var (
	lookalikes   = []rune("АВЕКМНОРСТХЅІЈаеорсухѕіјһΑΒΕΖΗΙΚΜΝΟΡΤΥΧο")
	latinLetters = []rune("ABEKMHOPCTXSIJaeopcyxsijhABEZHIKMNOPTYXo")
)

// Alike reports whether two names differ only in case, width, spacing, invisible characters, or the alphabet of a letter such as O.
func Alike(a, b string) bool {
	return comparisonKey(a) == comparisonKey(b) || comparisonKey(toLatin(a)) == comparisonKey(toLatin(b))
}

// comparisonKey folds a name as the PRECIS Nickname profile does, which is not used because it refuses emoji and some stored names.
func comparisonKey(name string) string {
	visible := strings.Map(func(r rune) rune {
		if isInvisible(r) {
			return -1
		}
		return r
	}, name)
	flags := strings.Join(regionFlags.FindAllString(name, -1), "") // only their invisible parts tell them apart
	return normalize(norm.NFKC.String(cases.Fold().String(norm.NFKC.String(visible)))) + flags
}

func toLatin(name string) string {
	return strings.Map(func(r rune) rune {
		if i := slices.Index(lookalikes, r); i >= 0 {
			return latinLetters[i]
		}
		return r
	}, norm.NFKD.String(name))
}
