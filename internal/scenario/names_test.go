package scenario_test

import (
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/scenario"
)

// The first release took each of these, so each must still open.
func TestInvisibleCharactersAreTakenOutOfAScenario(t *testing.T) {
	want := must(scenario.Builtin("17"))
	got := must(scenario.Parse(strings.NewReplacer(
		`name = "17"`, "name = \"mine\u200b\"\nabout = \"\u2067Oda\u2069 ❤\ufe0f\"", "Central Japan", `Central\u202E Japan`,
		`"Hatakeyama Yoshitsuna"`, "\"畠山\u3000義綱\u200e\"", `clan = "Uesugi"`, "clan = \"\u3164\"",
		`name = "Echigo"`, "name = \"Noto\u2060\"", `"Echigo",`, "\"Noto\u2060\",", `, "Echigo"]`, ", \"Noto\u2060\"]",
	).Replace(want.Source)))
	expect(t, "the text", []string{got.Name, got.Title, got.About}, []string{"mine", "Central Japan", "Oda ❤\ufe0f"})
	expect(t, "the fiefs", got.FiefNames()[:2], []string{"Noto", "Noto 2"})
	expect(t, "the lords", []string{got.Lords[0].Name, got.Lords[1].Clan}, []string{"畠山\u3000義綱", "Uesugi Kenshin"})
	if got.Base != want.Base || got.Land != want.Land {
		t.Error("it reads as another scenario")
	}
	expectSameWhenWritten(t, got)
}
