package cartridge_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/cartridge"
	ct "github.com/tenka/tenka/internal/cartridge/cartridgetest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

func TestAnNESImageGivesItsTablesAndBattlefields(t *testing.T) {
	program := ct.Program()
	withTrainer := slices.Concat(changed(ct.WithHeader(nil), 6, 0x16), make([]byte, 512), program)
	for form, data := range map[string][]byte{
		"bare": program, "with a header": ct.WithHeader(program), "with a trainer": withTrainer,
		"with a tail": ct.WithHeader(append(program, "title"...)), "zipped": ct.Zip(ct.WithHeader(program)),
	} {
		file := must(cartridge.Read(data))
		expect(t, form, fmt.Sprint(file.Kind, len(file.Tables), file.Release), "nes-rom2")
		for _, table := range file.Tables {
			want := *must(scenario.Builtin(table.Label))
			for i, place := range want.Fiefs {
				expect(t, place.Name, table.Land.Fields[i].String(), ct.Field(place.Provinces[0]))
			}
			if want.Land.Fields = table.Land.Fields; table.Land != want.Land || table.Base != want.Base {
				t.Errorf("%s: table %s is not the scenario", form, table.Label)
			}
		}
	}
	expect(t, "the release", must(cartridge.Read(ct.WithCRC(program, 0x4642dda6))).Release, "USA")
	patched := must(cartridge.Read(changed(program, 0x0D004, 99)))
	expect(t, "Ezo's patched gold", patched.Tables[1].Base.Fiefs[0].Gold, 99)
}

func baseFiefs(name string) []realm.Fief {
	s := must(scenario.Builtin(name))
	return slices.Clone(s.Base.Fiefs[:len(s.Fiefs)])
}

func expectTables(t *testing.T, what string, file *cartridge.File, want map[string][]realm.Fief) {
	t.Helper()
	got := map[string][]byte{}
	for _, table := range file.Tables {
		got[fmt.Sprintf("%s at %X", table.Label, table.Offset)] = ct.Records(table.Base.Fiefs[:len(table.Fiefs)])
		if !strings.Contains(table.Title, "unverified") || !strings.Contains(table.About, "are from scenario") {
			t.Errorf("%s: %q is not labelled", what, table.Title)
		}
	}
	records := map[string][]byte{}
	for place, fiefs := range want {
		records[place] = ct.Records(fiefs)
	}
	expect(t, what, got, records)
}

func TestSNESTablesAreFoundByContent(t *testing.T) {
	small, large, later := baseFiefs("17"), baseFiefs("50"), baseFiefs("1582")
	large[24].Men = 5
	withLeftovers := ct.Records(slices.Concat(small, large[17:]))
	image := ct.Noise(524_288, map[int][]byte{0x38DE9: ct.Records(large), 0x3BA53: withLeftovers, 0x40000: ct.Records(later)})
	want := map[string][]realm.Fief{"17 at 3BA53": small, "50 at 38DE9": large, "50b at 40000": later}
	expectTables(t, "an image", must(cartridge.Read(image)), want)
	expectTables(t, "with a copier's header", must(cartridge.Read(slices.Concat(make([]byte, 512), image))), want)

	var kokuFirst []byte
	for record := range slices.Chunk(ct.Records(large), 26) {
		kokuFirst = slices.Concat(kokuFirst, record[24:], record[:24])
	}
	expectTables(t, "koku first", must(cartridge.Read(ct.Noise(524_288, map[int][]byte{0x1000: kokuFirst}))), map[string][]realm.Fief{"50 at 1002": large})
}

// Chapter 10: the search for a dump's fiefs finds offset 1001 of an NES page, and nothing else.
func TestADumpsFiefsAreFoundByContent(t *testing.T) {
	for name, s := range samples(t) {
		var fiefs []realm.Fief
		for _, f := range s.state.Fiefs {
			fiefs = append(fiefs, f.Fief)
		}
		file := must(cartridge.Read(ct.Noise(131_072, map[int][]byte{0x2000: s.data[s.Offset:][:8192]})))
		expect(t, name, file.Kind, cartridge.SNESDump)
		expectTables(t, name, file, map[string][]realm.Fief{fmt.Sprint(len(fiefs), " at 3001"): fiefs})
	}
}

// FuzzImage patches the tables of an NES image, and of the same bytes as an SNES one.
func FuzzImage(f *testing.F) {
	program := ct.Program()
	f.Add(uint16(0x0D004-0x0B000), []byte{255, 255}, false)
	f.Add(uint16(0x10004-0x0B000), []byte{255}, false)
	f.Add(uint16(0x1257E-0x0B000), []byte{0x40, 0x40}, false)
	f.Add(uint16(0x0D104-0x0B000), []byte{0, 0x80}, true)
	f.Fuzz(func(t *testing.T, at uint16, patch []byte, snes bool) {
		image := changed(program, 0x0B000+int(at)%0x8100, patch...)
		if snes {
			image = changed(image, 0x3FFE0, 0)
		}
		if file, err := cartridge.Read(image); err == nil && len(file.Tables) == 0 {
			t.Error("an image was taken without a table")
		}
	})
}
