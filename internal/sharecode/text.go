package sharecode

import (
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxText bounds what is searched for a code, in bytes. It leaves room for a message around the longest one.
const maxText = 4 * MaxLength

// linkMark comes just before the code in a link. Some mail programs escape its "#".
var linkMark = regexp.MustCompile(`(?i)(#|%23)(/|%2F)(c|puzzle)(/|%2F)`)

// lookAlikes are the letters that the alphabet leaves out because they are taken for digits.
var lookAlikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// isFiller reports whether a character may stand anywhere in a code. A Japanese keyboard types "ー" for a dash.
func isFiller(r rune) bool {
	return unicode.IsSpace(r) || unicode.In(r, unicode.Pd, unicode.Cf) || r == 'ー' || r == '−' || r == '_'
}

func isLetterOrDigit(r rune) bool {
	return r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

// wordsOf returns the runs of letters and digits in a text, in capitals. An invisible character does not end a word.
func wordsOf(text string) []string {
	joined := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, text)
	return strings.FieldsFunc(joined, func(r rune) bool { return !isLetterOrDigit(r) })
}

// checked returns a code's symbols without the check characters, if those agree with them.
func checked(words []string) (symbols []byte, ok bool) {
	code := lookAlikes.Replace(strings.Join(words, ""))
	if len(code) < headLength+checkLength || len(code) > MaxLength {
		return nil, false
	}
	for i := range len(code) {
		symbol := symbolOf(code[i])
		if symbol < 0 {
			return nil, false
		}
		symbols = append(symbols, byte(symbol))
	}
	body := symbols[:len(symbols)-checkLength]
	check := Reader{symbols: symbols[len(body):]}
	return body, check.Bits(checkLength*symbolBits) == checksum(body)
}

// codeStart matches the first word of a code in a message. Its version must be a real digit, or "Difficulty" would match.
var codeStart = regexp.MustCompile(`^[SDGP][1-9]`)

// The most words of a message that are tried as a code's first, and from each of those as its last.
const maxFirstWords, maxLastWords = 8, 200

// find returns the symbols of the code in a text: the text itself, what follows a link's mark, or some words of a message.
func find(text string) ([]byte, error) {
	if len(text) > maxText {
		return nil, TooLarge()
	}
	if strings.TrimFunc(text, isFiller) == "" {
		return nil, errEmpty
	}
	mark := linkMark.FindStringIndex(text)
	if mark != nil {
		text = text[mark[1]:]
	}
	if unescaped, err := url.PathUnescape(text); err == nil {
		text = unescaped
	}
	words := wordsOf(norm.NFKC.String(text))
	if symbols, ok := checked(words); ok {
		return symbols, nil
	}
	// Dashes, spaces and line breaks may be inside the code or around it, and only the check characters can tell.
	var firsts []int
	for i, word := range words {
		if len(firsts) < maxFirstWords && (codeStart.MatchString(word) || i == 0 && mark != nil) {
			firsts = append(firsts, i)
		}
	}
	for _, first := range firsts {
		for last := first; last < min(len(words), first+maxLastWords); last++ {
			if symbols, ok := checked(words[first : last+1]); ok {
				return symbols, nil
			}
		}
	}
	switch {
	case len(firsts) == 0 && mark == nil:
		return nil, errNotACode
	case len(strings.Join(words, "")) > MaxLength:
		return nil, TooLarge()
	}
	return nil, Damaged("its check characters do not match")
}
