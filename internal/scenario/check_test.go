package scenario_test

import (
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/scenario"
)

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	want := must(scenario.Builtin("17"))
	for name, source := range map[string]string{
		"byte order mark":   "\ufeff" + want.Source,
		"Windows line ends": strings.ReplaceAll(want.Source, "\n", "\r\n"),
		"old Mac line ends": strings.ReplaceAll(want.Source, "\n", "\r"),
		"hard spaces":       strings.ReplaceAll(want.Source, " = ", "\u00a0=\u00a0"),
		"split macron":      strings.Replace(want.Source, "Ō", "O\u0304", 1),
		"typed names":       strings.NewReplacer(`["Kaga"]`, `["KAGA"]`, `["Ōmi"]`, `["omi"]`).Replace(want.Source),
	} {
		if got, err := scenario.Parse(source); err != nil || got.Base != want.Base || got.Land != want.Land {
			t.Errorf("%s: it reads as another scenario, or not at all: %v", name, err)
		}
	}
}

func TestAFaultInAFileIsNamed(t *testing.T) {
	source := must(scenario.Builtin("17")).Source
	for _, tt := range []struct{ old, typed, want string }{
		{source, "", `begins with the line "format = 1"`},
		{source, "f\x00o\x00", "save it as UTF-8"},
		{"format = 1", "format = 2\nnovelty = 1", "newer Tenka"},
		{"year = 1560", "year = ", "line 5"},
		{"year = 1560", `year = "1560"`, `line 5, "year = \"1560\"": the value is of the wrong kind`},
		{"year = 1560", "years = 1560", `line 5, "years = 1560": a scenario has no such key`},
		{"year = 1560", "", "year is 0"},
		{"gold = 33", "gold = -1", `fief 1, "Noto": gold is -1`},
		{"health = 95", "", "the lord's health is 0"},
		{`name = "Echigo"`, `name = "NOTO"`, "a name of its own"},
		{`title = "Central Japan"`, `title = "a\nb"`, "control character"},
		{`provinces = ["Noto"]`, `provinces = ["Notto"]`, "did you mean Noto?"},
		{`provinces = ["Echigo"]`, `provinces = ["Noto"]`, "listed twice"},
		{`neighbours = ["Kaga"]`, "neighbours = []", "no neighbours"},
		{"gold = 33", "gold = 33\nrioters = \"monk\"", "did you mean monks?"},
		{"men = 2\n", "", "a multiplier is 0"},
	} {
		if _, err := scenario.Parse(strings.Replace(source, tt.old, tt.typed, 1)); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("with %q: got %v, want %q", tt.typed, err, tt.want)
		}
	}
}
