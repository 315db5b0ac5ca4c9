package naming_test

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/tenka/tenka/internal/naming"
)

const (
	scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
	wales    = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
)

// Source of truth: the sequences of Unicode's UTS #51 and #37, and the joiners of RFC 5892, appendix A.
func TestRealNamesAreKeptAsTheyAre(t *testing.T) {
	for _, name := range []string{
		"Oda Nobunaga", "Hōjō", "Zoë", "Nguyễn", "織田信長", "佐々木", "𠮷田", "葛\U000e0100城", "ｵﾀﾞ", "Oda・Nobunaga", "Gal·la", "ㅋㅋ", "이순신",
		"محمد", "علی\u200cرضا", "ශ්\u200dරී", "דוד", "<b>&</b>", "①", "?",
		"❤\ufe0f", "I ❤\ufe0f Kyoto", "👨\u200d👩\u200d👧", "👩🏽\u200d💻", "🏳\ufe0f\u200d🌈", "❤\ufe0f\u200d🔥", "🙂\u200d↔\ufe0f", "🇯🇵", scotland, "1\ufe0f\u20e3",
		"‼\ufe0f", "™\ufe0f", "\U0001fae9",
	} {
		if got, err := naming.Check(name, 32); got != name || err != nil || naming.Clean(name, 32) != name {
			t.Errorf("%+q is checked as %+q (%v), and cleaned as %+q", name, got, err, naming.Clean(name, 32))
		}
	}
}

func TestATypedNameIsNormalized(t *testing.T) {
	for typed, want := range map[string]string{
		"  Oda  Nobunaga\n": "Oda Nobunaga", "織田\u3000信長": "織田 信長", "O\u200ada": "O da", "Ho\u0304jo\u0304": "Hōjō",
	} {
		if got, err := naming.Check(typed, 12); got != want || err != nil {
			t.Errorf("%+q gives %+q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestABadNameIsRefusedWhenTypedAndCleanedWhenStored(t *testing.T) {
	for _, tt := range []struct {
		name    string
		cause   naming.Cause
		value   string
		cleaned string
	}{
		{"", naming.Blank, "", ""},
		{"\u00a0\u3000", naming.Blank, "", ""},
		{"\u0301", naming.Blank, "", ""},
		{"\u3164", naming.Character, "U+3164", ""},
		{"\u2800\ufe0f", naming.Character, "U+2800", ""},
		{"\ufe0f", naming.Character, "U+FE0F", ""},
		{"Oda\ufe0f", naming.Character, "U+FE0F", "Oda"},
		{"❤\ufe0f\ufe0f", naming.Character, "U+FE0F", "❤\ufe0f"},
		{"O\u200bda", naming.Character, "U+200B", "Oda"},
		{"Oda\u2060", naming.Character, "U+2060", "Oda"},
		{"O\u200dda", naming.Character, "U+200D", "Oda"},
		{"🐉\u200d", naming.Character, "U+200D", "🐉"},
		{"O\u00adda", naming.Character, "U+00AD", "Oda"},
		{"Oda\U000e0067", naming.Character, "U+E0067", "Oda"},
		{"\u202eadO", naming.Character, "U+202E", "adO"},
		{"a\r\nb\u2028c\x1b", naming.Character, "U+000D", "a b c"},
		{"Oda\ue000", naming.Character, "U+E000", "Oda\ue000"},
		{"1234567👩\u200d💻", naming.TooLong, "9", "1234567👩"},
	} {
		_, err := naming.Check(tt.name, 9)
		if got, _ := errors.AsType[*naming.Error](err); got == nil || *got != (naming.Error{Cause: tt.cause, Value: tt.value}) {
			t.Errorf("%+q gives %v; want %s %s", tt.name, err, tt.cause, tt.value)
		}
		if got := naming.Clean(tt.name, 9); got != tt.cleaned {
			t.Errorf("%+q is cleaned as %+q; want %+q", tt.name, got, tt.cleaned)
		}
	}
}

func TestNamesThatLookAlike(t *testing.T) {
	for want, pairs := range map[bool][][2]string{
		true: {
			{"Oda", "ODA"}, {"Oda", "Ｏｄａ"}, {"Oda", "Oda\u200b"}, {"Oda", "\u041ed\u0430"}, {"Zoë", "Zoe\u0308"}, {"オダ", "ｵﾀﾞ"},
			{"❤", "❤\ufe0f"}, {"葛城", "葛\U000e0100城"}, {"a b", "a\u3000 b"}, {"Тома", "тома"},
		},
		false: {{"Oda", "Ōda"}, {"オタ", "オダ"}, {"🇯🇵", "🇰🇷"}, {scotland, wales}, {"🐉", "🐅"}, {"Oda 1", "Oda 2"}},
	} {
		for _, pair := range pairs {
			if naming.Alike(pair[0], pair[1]) != want {
				t.Errorf("Alike(%+q, %+q) is not %t", pair[0], pair[1], want)
			}
		}
	}
}

func FuzzClean(f *testing.F) {
	f.Add("a\u202e\xff👩\u200d\u200b💻e\u200b\u0301")
	f.Fuzz(func(t *testing.T, text string) {
		if got := naming.Clean(text, 8); utf8.RuneCountInString(got) > 8 || strings.ContainsFunc(got, naming.BreaksLayout) {
			t.Errorf("%+q is cleaned as %+q", text, got)
		}
	})
}
