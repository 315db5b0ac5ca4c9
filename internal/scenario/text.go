package scenario

import (
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

var editorQuirks = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n", "\u00a0", " ")

// DecodeText returns a file's text, which is UTF-8 unless a byte order mark says UTF-16.
// It also normalises line ends, non-breaking spaces and accents, and drops DOS's end-of-file mark.
func DecodeText(source string) string {
	source, _, _ = transform.String(unicode.BOMOverride(transform.Nop), source) // malformed UTF-16 is replaced, and is no error
	return norm.NFC.String(editorQuirks.Replace(strings.TrimRight(source, "\x1a")))
}

var scenarioLine = regexp.MustCompile(`(?im)^\s*(format\s*=|\[\[\s*fief)`)

// Detect reports whether a file was meant as a scenario, valid or not.
func Detect(content []byte) bool {
	return scenarioLine.MatchString(DecodeText(string(content[:min(len(content), 16<<10)])))
}
