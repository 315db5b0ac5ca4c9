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

// Source of truth for this file: file.snes-rom and file.snes-ram, which cartridgetest follows. No real file was at hand.

func expectFiefsAndLords(t *testing.T, what string, got cartridge.Table, want *realm.State) {
	t.Helper()
	expect(t, what+": the fiefs", ct.Records(got.Base.Fiefs[:len(got.Fiefs)]), ct.Records(want.Fiefs[:len(got.Fiefs)]))
	for i, place := range got.Fiefs {
		owner := want.Fiefs[i].Owner
		lord, wanted := got.Base.Lords[owner], want.Lords[owner]
		expect(t, what+": the lord of "+place.Name, fmt.Sprint(got.Base.Fiefs[i].Owner, lord.Age, lord.Abilities), fmt.Sprint(owner, wanted.Age, wanted.Abilities))
	}
	if !strings.Contains(got.Title, "unverified") || !strings.HasPrefix(got.About, "Unverified") {
		t.Errorf("%s: %q is not labelled", what, got.Title)
	}
}

func TestAnSNESImageGivesItsFourScenariosWhole(t *testing.T) {
	japanese := ct.SuperFamicom()
	for what, image := range map[string][]byte{
		"Japanese": japanese, "with a copier's header": slices.Concat(make([]byte, 512), japanese),
		"known by its hash alone": ct.WithCRC(changed(japanese, 0xFFC0, 0), 0xa644416f),
		"USA":                     ct.WithCRC(ct.Moved(japanese, 0x1235), 0x49da3583),
		// These 8 bytes, just before the lords of 1560, could be a lord's.
		"moved, after a false lord": ct.Moved(changed(japanese, 0x38AFC-8, 40, 50, 50, 50, 50, 50, 9, 0), 77),
	} {
		tables := must(cartridge.Read(image)).Playable()
		if len(tables) != 4 {
			t.Fatalf("%s: %d scenarios can be played", what, len(tables))
		}
		for n, name := range scenario.BuiltinNames {
			table, ours := tables[n], must(scenario.Builtin(name))
			want, _ := ct.SNESScenario(name)
			expect(t, what, fmt.Sprint(table.Name, " ", table.Label, " ", table.Land.FirstYear), fmt.Sprint("snes-", name, " ", []string{"17", "50", "50b", "50c"}[n], " ", ours.Land.FirstYear))
			expectFiefsAndLords(t, what+", "+name, table, &want)
			for i, place := range table.Fiefs {
				expect(t, what+": the battlefield of "+place.Name, table.Land.Fields[i].String(), ct.Field(place.Provinces[0]))
			}
			expect(t, "our pacts and marriages", len(table.Base.Pacts.List())+len(table.Base.Marriages.List()), 0)
		}
	}
}

func TestSNESLordsAreNamedAfterBuiltinLordsOrTheirFiefs(t *testing.T) {
	const echigo, etchu, kaga, mino, owari, settsu = 9, 16, 20, 22, 24, 32
	tables := must(cartridge.Read(ct.SuperFamicom())).Tables
	expect(t, "1560", tables[1].Lords, must(scenario.Builtin("50")).Lords)
	in1571, in1582 := tables[2], tables[3]
	expect(t, "1571", []string{in1571.Lords[mino].Name, in1571.Lords[settsu].Name}, []string{"Oda Nobunaga", "Miyoshi Nagaharu"})
	expect(t, "1582", []string{in1582.Lords[echigo].Name, in1582.Lords[owari].Name, in1582.Lords[etchu].Name},
		[]string{"Uesugi Kagekatsu", "Oda Nobunaga", "Lord of Etchū"})
	expect(t, "Oda and Honganji", []int{in1571.Land.Oda, in1571.Land.Honganji, in1582.Land.Oda, in1582.Land.Honganji}, []int{mino, kaga, owari, realm.None})
	expect(t, "the lords of 1582", in1582.Starts().Len(), 26)

	// Etchū's lord of 1582 is now lord 16 of 1560, 22 years on. Our 1582 has no such man.
	survivor := must(cartridge.Read(changed(ct.SuperFamicom(), 0x38AFC+2*0x1B0+8*etchu, 44, 70, 70, 70, 70, 70, 1+etchu))).Tables[3]
	expect(t, "a lord of 1560", survivor.Lords[etchu].Name, "Jinbō Ujiharu")
}

func TestMissingTablesComeFromBuiltinScenarios(t *testing.T) {
	playable := func(at int) (names []string) {
		for _, table := range must(cartridge.Read(ct.Moved(changed(ct.SuperFamicom(), at, 255), 9))).Playable() {
			names = append(names, fmt.Sprint(table.Name, " ", table.NoMap, " ", strings.Contains(table.About, "borders, battlefields")))
		}
		return names
	}
	expect(t, "without owners", playable(0x39816+0x33), []string{"snes-17 false false", "snes-50 false false"})
	expect(t, "without battlefields", playable(0x3AA88 + 999)[3], "snes-1582 true true")
}

func TestADamagedSuperFamicomImageIsExplained(t *testing.T) {
	image := ct.SuperFamicom()
	for want, data := range map[string][]byte{
		"cut short at 300032 of 524288":                     image[:300_032],
		"scenario 1582, Ezo belongs to lord 200":            changed(image, 0x39816+2*0x33, 200),
		"scenario 1582, Ezo belongs to lord 11":             changed(image, 0x39816+2*0x33, 11),
		"scenario 17, Noto has a province that does not":    changed(image, 0x7B9DA, 50),
		"scenario 50, Ezo: the battlefield has the unknown": changed(image, 0x3AA88, 3),
		"scenario 1571, Ezo: gold is -1":                    changed(image, 0x39A5F+0x52E, 255, 255),
	} {
		if _, err := cartridge.Read(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestADumpGivesItsLordsOwnersYearAndDifficulty(t *testing.T) {
	const noto, mikawa, mino, owari = 0, 7, 8, 16
	state, _ := ct.SNESScenario("17")
	state.Year, state.Difficulty = 1570, 4
	for number := range 17 {
		state.Lords[number].Age += 10
	}
	// Oda has taken Mino and lost Owari to Tokugawa, and a young man has risen in Noto.
	state.Fiefs[mino].Owner, state.Fiefs[owari].Owner, state.Lords[noto].Age = owari, mikawa, 18
	file := must(cartridge.Read(ct.WorkMemory(&state, 17)))
	table := file.Tables[0]
	expectFiefsAndLords(t, "a dump", table, &state)
	expect(t, "the year and difficulty", []int{table.Year, table.Base.Year, table.Difficulty, table.Base.Difficulty}, []int{1570, 1570, 4, 4})
	expect(t, "what can be played", len(file.Playable()), 0)
	written := must(scenario.Parse(table.Source))
	for fief, want := range map[int]string{noto: "Lord of Noto", mino: "Oda Nobunaga", owari: "Tokugawa Ieyasu"} {
		expect(t, "the name", table.Lords[table.Base.Fiefs[fief].Owner].Name, want)
		expect(t, "the name once written out", written.Lords[written.Base.Fiefs[fief].Owner].Name, want)
	}

	later, _ := ct.SNESScenario("1582")
	later.Year, later.Difficulty, later.Fiefs[30].Owner = 1583, 1, 51
	table = must(cartridge.Read(ct.WorkMemory(&later, 50))).Tables[0]
	expectFiefsAndLords(t, "a dump of 1583", table, &later)
	expect(t, "its names", []string{table.Lords[9].Name, table.Lords[51].Name}, []string{"Uesugi Kagekatsu", "Hashiba Hideyoshi"})

	state.Fiefs[mino].Owner = 99
	expect(t, "with a wild owner, only the fiefs", must(cartridge.Read(ct.WorkMemory(&state, 17))).Tables[0].FiefsOnly, true)
}

// FuzzSNES patches the tables of an image that is read by address, of one that is searched, and of a dump.
func FuzzSNES(f *testing.F) {
	state, _ := ct.SNESScenario("1571")
	state.Difficulty = 2
	japanese := ct.SuperFamicom()
	files := []struct {
		data        []byte
		from, bytes int
	}{{japanese, 0x38700, 0x4300}, {ct.Moved(japanese, 1), 0x38700, 0x4300}, {ct.WorkMemory(&state, 50), 0x2D00, 0xD00}}
	f.Add(uint8(0), uint16(0x39816+0x33-0x38700), []byte{51, 52, 50})
	f.Add(uint8(0), uint16(0x39816-0x38700), []byte{1, 0, 0})
	f.Add(uint8(1), uint16(0x38AFC-0x38700), []byte{0})
	f.Add(uint8(2), uint16(0x3160-0x2D00), []byte{52, 0, 255})
	f.Fuzz(func(t *testing.T, which uint8, at uint16, patch []byte) {
		original := files[int(which)%len(files)]
		file, err := cartridge.Read(changed(original.data, original.from+int(at)%original.bytes, patch...))
		if err != nil {
			return
		}
		for _, table := range file.Playable() {
			if _, err := scenario.Parse(table.Source); err != nil {
				t.Errorf("%s is offered, and cannot be played: %v", table.Name, err)
			}
		}
	})
}

func TestSearchStopsAtTheEndOfAnImage(t *testing.T) {
	const size = 524_288
	fiftyLords := ct.SuperFamicom()[0x38AFC:][:50*8]
	image := ct.Noise(size, map[int][]byte{0x1000: ct.Records(baseFiefs("50")), size - len(fiftyLords): fiftyLords})
	expect(t, "only the fiefs are read", must(cartridge.Read(image)).Tables[0].FiefsOnly, true)
}
