// Package sharecode writes and reads the text that people pass on in a link or a message.
//
// Start with [NewWriter] or [Read]. A code is a kind, a version, some bits and three check characters, all in
// Crockford's base 32. That envelope is a released format and is the same in every version, so that a damaged code
// can be told from a newer one. docs/challenges.md describes it.
package sharecode

import (
	"fmt"
	"strings"
)

// Kind is a code's first letter, which says what it holds.
type Kind byte

// The kinds of code.
const (
	Start  Kind = 'S'
	Daily  Kind = 'D'
	Game   Kind = 'G'
	Puzzle Kind = 'P'
)

var kindNames = map[Kind]string{Start: "a start", Daily: "a daily challenge", Game: "a finished game", Puzzle: "a puzzle"}

// MaxLength is the most characters that a code has, without its dashes.
const MaxLength = 8000

const (
	alphabet    = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	symbolBits  = 5
	headLength  = 2
	checkLength = 3
)

// checksum is CRC-15/CAN of some symbols, which catches any change to up to three neighbouring characters.
// It starts at all ones and is inverted at the end, or a code that lost a first or last 0 would pass.
func checksum(symbols []byte) uint64 {
	const polynomial, mask = 0x4599, 1<<(checkLength*symbolBits) - 1
	crc := uint64(mask)
	for _, symbol := range symbols {
		for i := symbolBits - 1; i >= 0; i-- {
			differs := crc>>14 ^ uint64(symbol>>i&1)
			crc = crc<<1&mask ^ differs*polynomial
		}
	}
	return crc ^ mask
}

func symbolOf(letter byte) int { return strings.IndexByte(alphabet, letter) }

// Cause says why a code is refused. It is published, for programs and translations.
type Cause string

// The causes.
const (
	CauseEmpty     Cause = "empty"
	CauseNotACode  Cause = "not_a_code"
	CauseDamaged   Cause = "damaged"
	CauseTooLarge  Cause = "too_large"
	CauseNewer     Cause = "newer"
	CauseOtherKind Cause = "other_kind"
)

// Causes lists the causes.
var Causes = []Cause{CauseEmpty, CauseNotACode, CauseDamaged, CauseTooLarge, CauseNewer, CauseOtherKind}

// Error is every refusal of a code.
type Error struct {
	Cause  Cause
	detail string
}

func (e *Error) Error() string { return e.detail }

// Damaged returns the error for a code whose content makes no sense.
func Damaged(why string) error {
	return &Error{CauseDamaged, fmt.Sprintf("the code is mistyped or cut short (%s); copy all of it again", why)}
}

// Newer returns the error for a code that needs a later release.
func Newer() error {
	return &Error{CauseNewer, "a newer Tenka made this code; update Tenka, or reload the page"}
}

// TooLarge returns the error for a code that is, or unpacks to, more than any real one.
func TooLarge() error {
	return &Error{CauseTooLarge, "this is larger than any Tenka code; paste only the code or its link, or ask for the game's file"}
}

var (
	errEmpty    = &Error{CauseEmpty, "there is no code; paste a code, or a link that holds one"}
	errNotACode = &Error{CauseNotACode, "this is not a Tenka code; paste a code that begins with S1, D1, G1 or P1, or a link that holds one"}
)
