package scenario_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/tenka/tenka/internal/scenario"
)

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	want := must(scenario.Builtin("17"))
	for name, source := range map[string]string{
		"byte order mark":   "\ufeff" + want.Source,
		"Windows line ends": strings.ReplaceAll(want.Source, "\n", "\r\n"),
		"UTF-16":            must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(want.Source)),
		"big-endian UTF-16": must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(want.Source)),
		"padded names":      strings.NewReplacer(`= "`, `= " `, `"]`, ` "]`).Replace(want.Source),
		"capitalised keys":  strings.NewReplacer("[[fief]]", "[[Fief]]", "[fief.", "[Fief.", "gold =", "GOLD =").Replace(want.Source),
		"old Mac line ends": strings.ReplaceAll(want.Source, "\n", "\r"),
		"hard spaces":       strings.ReplaceAll(want.Source, " = ", "\u00a0=\u00a0"),
		"split macron":      strings.Replace(want.Source, "Ō", "O\u0304", 1),
		"typed names":       strings.NewReplacer(`["Kaga"]`, `["KAGA"]`, `["Ōmi"]`, `["omi"]`).Replace(want.Source),
	} {
		if got, err := scenario.Parse(source); err != nil || got.Base != want.Base || got.Land != want.Land || !reflect.DeepEqual(got.Fiefs, want.Fiefs) {
			t.Errorf("%s: it reads as another scenario, or not at all: %v", name, err)
		}
	}
}

func TestAFaultInAFileIsExplained(t *testing.T) {
	source := must(scenario.Builtin("17")).Source
	for _, tt := range []struct{ old, typed, want string }{
		{source, "", `begins with the line "format = 1"`},
		{source, "title = \"\xd4mi\"", "save it as UTF-8"},
		{source, must(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(source)), "line 1: it is not UTF-8 text; save it as UTF-8"},
		{"format = 1", "format = 2\nfief = 1", "newer Tenka"},
		{"format = 1", "format = 2\nnovelty = 1", "newer Tenka"},
		{"year = 1560", "year = ", "line 5"},
		{"year = 1560", `year = "1560"`, "line 5: year is of the wrong kind"},
		{"year = 1560", "years = 1560", `line 5: there is no key "years" here; did you mean year?`},
		{"year = 1560", "", "year is 0"},
		{"gold = 33", "gold = -1", "line 27: Noto: gold is -1"},
		{"health = 95", "", "line 41: Hatakeyama Yoshitsuna: health is 0"},
		{`name = "Echigo"`, `name = "NOTO"`, "a name of its own"},
		{`title = "Central Japan"`, `title = "a\nb"`, "control character"},
		{`provinces = ["Noto"]`, `provinces = ["Notto"]`, "did you mean Noto?"},
		{`provinces = ["Echigo"]`, `provinces = ["Noto"]`, "listed twice"},
		{`neighbours = ["Kaga"]`, "neighbours = []", "Kaga lists Noto, but Noto does not list Kaga"},
		{"gold = 33", "gold = 33\nrioters = \"monk\"", "did you mean monks?"},
		{"men = 2\n", "", "the multiplier of men is 0"},
		{"gold = 33", "gold = 3 3\nkanji = “能登”", `line 27: "gold = 3 3" cannot be read`},
		{"gold = 33", "gold = 33\nkanji = “能登”", "use straight quotes"},
		{"gold = 33", "gold = 33\nGold = 34", "line 28: gold is given twice"},
		{"gold = 33", "gold = { a = 1 }", "line 27: gold is of the wrong kind"},
		{`neighbours = ["Kaga"]`, `neighbours = "Kaga"`, `line 26: "neighbours = \"Kaga\"" is of the wrong kind; write names in quotes`},
		{`["Kaga"]`, `[["Kaga"]]`, `line 26: "neighbours = [[`},
		{"[fief.lord]", "[[fief.lord]]", `line 41: "[[fief.lord]]" is of the wrong kind`},
		{`["Kaga"]`, `["` + strings.Repeat("a", 81) + `"]`, "is longer than 80 characters"},
		{"gold = 33", "gold = 33\nowner = \"Kaga\"", "both an owner and a lord"},
		{"gold = 33", "gold = 33\nposition = [1]", "a position is [east, south]"},
		{"gold = 33", "gold = 33\nfield = \"CT~~~~~~~~~/~~~~~~~~~~~/~~~~~~~~~~~/~~~~~~~~~~~/~~~~~~~~~~~\"", "line 28: Noto: the battlefield has 0 entry cells"},
		{"year = 1560", "year = 1560\nx = " + strings.Repeat("[", 100_000), "more keys or nesting"},
		{"year = 1560", "year = 1560\n#" + strings.Repeat(" ", 1<<20), "over 1 MB"},
	} {
		if _, err := scenario.Parse(strings.Replace(source, tt.old, tt.typed, 1)); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("with %q: got %v, want %q", tt.typed, err, tt.want)
		}
	}
}

func TestEveryFaultIsReportedOnceWithItsLine(t *testing.T) {
	lines, want := strings.Split(isles, "\n"), []int{}
	for old, typed := range map[string]string{
		`neighbours = ["Ост", "서"]`: `neighbours = ["Ост", "서", "Ünter"]`,
		`owner = "Nord"`:            `owner = "Ost"`,
		"health = 70":               "helth = 70",
		"men = 60":                  `men = "sixty"`,
		"strength = 30":             "strength = 0",
		"town = 9":                  `field = "..C.."`,
	} {
		at := slices.Index(lines, old)
		lines[at], want = typed, append(want, at+1)
	}
	_, err := scenario.Parse(strings.Join(lines, "\n"))
	faults, _ := errors.AsType[scenario.Faults](err)
	var got []int
	for _, fault := range faults {
		got = append(got, fault.Line)
	}
	slices.Sort(want)
	expect(t, faults.Error(), got, want)
}

func TestAMisspeltKeyIsOneFault(t *testing.T) {
	for _, tt := range []struct{ old, typed, want string }{
		{`name = "Nord"`, `naem = "Nord"`, `line 7: there is no key "naem" here; did you mean name?`},
		{"[[fief]]\nname = \"Ünter\"", "[[feif]]\nname = \"Ünter\"", `line 41: there is no key "feif" here; did you mean fief?`},
		{"[fief.lord]", "[fief.lrod]", `line 15: there is no key "lrod" here; did you mean lord?`},
		{"neighbours", "neighbors", `line 8: there is no key "neighbors" here; did you mean neighbours?`},
		{"health = 90", "helth = 90", `line 39: there is no key "helth" here; did you mean health?`},
	} {
		_, err := scenario.Parse(strings.Replace(isles, tt.old, tt.typed, 1))
		expect(t, tt.typed, fmt.Sprint(err), tt.want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(isles)
	f.Add("format = 1\nfief = [{name = 'a', lord.age = 1}, {position = [0, 0]}]\n[roles.honnoji]\n[[marriage]]")
	f.Fuzz(func(t *testing.T, source string) {
		if s, err := scenario.Parse(source); err == nil {
			expectSameWhenWritten(t, s)
		}
	})
}
