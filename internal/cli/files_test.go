package cli

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	ct "github.com/tenka/tenka/internal/cartridge/cartridgetest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// TestFileScripts runs its scripts among files in the original's formats.
func TestFileScripts(t *testing.T) {
	large, errLarge := scenario.Builtin("50")
	isles, errIsles := os.ReadFile("../scenario/testdata/isles.toml")
	if err := errors.Join(errLarge, errIsles); err != nil {
		t.Fatal(err)
	}
	changed, form := large.Base.Fiefs, ct.Campaign("17", 8)
	changed[24].Men = 5
	live := ct.Live(form)
	dumped, _ := ct.SNESScenario("1582")
	dumped.Year, dumped.Difficulty = 1583, 4
	files := map[string][]byte{
		"GAME.SRM":   ct.RZip(ct.Signed(live), 4096),
		"live.dmp":   ct.AtOrders(live, slices.IndexFunc(form.Fiefs, func(f realm.FiefForm) bool { return f.IsPlayers() }), true),
		"battle.sav": ct.InBattle(ct.Live(ct.Campaign("17", 1)), 16, 12, 10, 10, 10),
		"riot.sav":   ct.InBattle(live, ct.Rebels, 7, 0, 50, 50),
		"blank.sav":  make([]byte, 8192),
		"nes.zip":    ct.Zip(ct.WithHeader(ct.Program())),
		"snes.sfc":   ct.Noise(524_288, map[int][]byte{0x38DE9: ct.Records(changed[:])}),
		"japan.sfc":  ct.SuperFamicom(),
		"1583.bin":   ct.WorkMemory(&dumped, 50),
		"wram.bin":   ct.Noise(131_072, map[int][]byte{0x2000: live}),
		"isles.toml": isles,
	}
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/files",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": expectStatus},
		Setup: func(env *testscript.Env) (err error) {
			for name, data := range files {
				err = errors.Join(err, os.WriteFile(filepath.Join(env.WorkDir, name), data, 0o600))
			}
			return err
		},
	})
}
