package cartridge_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/cartridge"
	ct "github.com/tenka/tenka/internal/cartridge/cartridgetest"
)

// Source of truth: the causes that the released API gives for these files.
func TestFileErrorsHaveTheirCause(t *testing.T) {
	live := ct.Live(ct.Campaign("17", 9))
	save := ct.Signed(live)
	for cause, files := range map[string][][]byte{
		"empty":            {nil, ct.Zip(nil)},
		"blank":            {make([]byte, 8192), ct.Zip(make([]byte, 8192))},
		"save_state":       {[]byte("FCSX")},
		"archive":          {[]byte("Rar!"), ct.Zip(save)[:300], ct.Zip(save, live), ct.Zip(make([][]byte, 65)...)},
		"compressed":       {changed(ct.RZip2(save, 4096), 6, 3)},
		"cut_short":        {save[:4096], ct.SuperFamicom()[:300_032]},
		"damaged_save":     {changed(save, 0x1001, save[0x1001]+1)},
		"damaged_dump":     {changed(live, 0x0CF7, 6)},
		"damaged_image":    {changed(ct.SuperFamicom(), 0x3AA88, 3)},
		"japanese_release": {ct.WithCRC(make([]byte, 262_144), 0x2b11e0b0)},
		"no_snes_table":    {ct.Noise(524_288, nil)},
		"not_a_game":       {[]byte("\x89PNG"), ct.Zip([]byte("a"))},
		"too_large":        {make([]byte, cartridge.MaxBytes+1)},
	} {
		for _, data := range files {
			_, err := cartridge.Read(data)
			expectCause(t, err, cause)
		}
	}
	for cause, source := range map[string]string{"newer": "format = 2", "too_large": strings.Repeat(" ", 2<<20)} {
		_, err := cartridge.ParseScenario(source)
		expectCause(t, err, cause)
	}
}

func expectCause(t *testing.T, err error, want string) {
	t.Helper()
	if got, _ := errors.AsType[*cartridge.FileError](err); got == nil || got.Cause != want || !slices.Contains(cartridge.Causes, want) {
		t.Errorf("got %#v (%v), want the listed cause %s", got, err, want)
	}
}
