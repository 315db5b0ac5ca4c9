package naming

import (
	"iter"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/secure/precis"
)

const (
	nonJoiner, joiner = '\u200c', '\u200d'
	// blanks are symbols to PRECIS, but are drawn as nothing: the empty braille cell, the object replacement character and the null notehead.
	blanks = "\u2800\ufffc\U0001d159"

	// The ranges include the emoji and kanji that are newer than Go's tables.
	pictograph = `[\p{So}\x{1F000}-\x{1FAFF}‼⁉ℹ↔⤴⤵◻-◾〰〽][\x{FE0E}\x{FE0F}]?`
	emoji      = pictograph + `(?:\x{200D}` + pictograph + `)*`
	keycap     = `[0-9#*]\x{FE0F}\x{20E3}`
	regionFlag = `🏴[\x{E0061}-\x{E007A}]{5}\x{E007F}`
	kanji      = `[\p{Han}\x{20000}-\x{3347F}][\x{FE00}-\x{FE02}\x{E0100}-\x{E01EF}]?`
)

var (
	// sequences are drawn as one glyph, and need their invisible characters.
	sequences   = regexp.MustCompile(regionFlag + "|" + keycap + "|" + kanji + "|" + emoji)
	regionFlags = regexp.MustCompile(regionFlag)
	freeform    = precis.NewFreeform()
	allowed     = freeform.Allowed()
)

// disallowed yields the offset and value of each character that no name may contain.
func disallowed(text string) iter.Seq2[int, rune] {
	return func(yield func(int, rune) bool) {
		spans := sequences.FindAllStringIndex(text, -1)
		for at, r := range text {
			if len(spans) > 0 && at >= spans[0][1] {
				spans = spans[1:]
			}
			inSequence := len(spans) > 0 && at >= spans[0][0]
			fits := !strings.ContainsRune(blanks, r) && (inSequence || isAllowed(text[:at], r, text[at:]))
			if !fits && !yield(at, r) {
				return
			}
		}
	}
}

// isAllowed reports whether a name may contain r, given the text before it and the text that starts with it.
func isAllowed(before string, r rune, from string) bool {
	if r == joiner || r == nonJoiner { // Persian and the scripts of India spell with these, between certain letters
		previous, _ := utf8.DecodeLastRuneInString(before)
		next, _ := utf8.DecodeRuneInString(from[utf8.RuneLen(r):])
		_, err := freeform.String(string([]rune{previous, r, next}))
		return err == nil
	}
	// PRECIS restricts a few visible signs for the sake of domain names, such as the dot in "Oda・Nobunaga". Allow them.
	return allowed.Contains(r) || unicode.In(r, unicode.L, unicode.N, unicode.P) && !isInvisible(r)
}

func isInvisible(r rune) bool {
	return BreaksLayout(r) || strings.ContainsRune(blanks, r) ||
		unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// BreaksLayout reports whether a character is a control, or could break a line or reverse the text around it.
func BreaksLayout(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
