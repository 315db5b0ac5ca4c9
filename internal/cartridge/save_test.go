package cartridge_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tenka/tenka/internal/cartridge"
	ct "github.com/tenka/tenka/internal/cartridge/cartridgetest"
	"github.com/tenka/tenka/internal/realm"
)

// Source of truth: chapter 10, and the saves that the original wrote, where the folder beside the repository has them.
const samplesFolder = "../../../shared/samples"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

type sample struct {
	Kind     cartridge.Kind
	Offset   int      `json:"page_offset"`
	Clans    []string `json:"lord_names"`
	NewLords []int    `json:"new_lords"`
	OnTurn   *int     `json:"fief_on_turn"`
	Merchant bool
	data     []byte
	state    realm.StateForm
}

func builtSample(name string, seasons int) *sample {
	s := &sample{Kind: cartridge.NESSave, state: ct.Campaign(name, seasons), NewLords: []int{}}
	s.data = ct.Signed(ct.Live(s.state))
	for number, person := range s.state.Own.Persons {
		if s.Clans = append(s.Clans, "New"+string(rune('a'+number%26))); int(person) != number {
			s.NewLords = append(s.NewLords, number)
		}
	}
	s.state.Own = nil
	return s
}

func samples(t *testing.T) map[string]*sample {
	t.Helper()
	all := map[string]*sample{}
	if index, err := os.ReadFile(filepath.Join(samplesFolder, "index.json")); err == nil {
		must(0, json.Unmarshal(index, &all))
	}
	for name, s := range all {
		path := filepath.Join(samplesFolder, name)
		s.data = must(os.ReadFile(path))
		must(0, json.Unmarshal(must(os.ReadFile(strings.TrimSuffix(path, filepath.Ext(path))+".json")), &s.state))
	}
	t.Logf("%d saves of the original", len(all))
	all["built 17"], all["built 50"] = builtSample("17", 9), builtSample("50", 40)
	live, earlier := builtSample("17", 9), ct.Live(ct.Campaign("17", 2))
	fief := slices.IndexFunc(live.state.Fiefs, func(f realm.FiefForm) bool { return f.IsPlayers() })
	live.Kind, live.OnTurn, live.Merchant, live.data = cartridge.NESLive, &fief, true, ct.AtOrders(ct.Live(ct.Campaign("17", 9)), fief, true)
	second := builtSample("17", 9)
	second.Offset, second.data = len(earlier), slices.Concat(earlier, second.data)
	all["built live"], all["built 16 KB"] = live, second
	return all
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	stream := gzip.NewWriter(&packed)
	must(stream.Write(data))
	must(0, stream.Close())
	return packed.Bytes()
}

// hash is what some consoles put before a save.
var hash = bytes.Repeat([]byte("0123abcd"), 5)

func paddedTo(size int, data []byte) []byte { return slices.Concat(data, make([]byte, size-len(data))) }

func TestSavesAreReadFromEveryContainer(t *testing.T) {
	noise := ct.Noise(128<<10, nil)
	for name, s := range samples(t) {
		padding := bytes.Repeat([]byte{0xff}, 32<<10-len(s.data))
		for form, data := range map[string][]byte{
			"plain": s.data, "padded": slices.Concat(s.data, padding), "padded before": slices.Concat(padding, s.data),
			"zipped": ct.Zip([]byte("read me"), s.data), "RetroArch's": ct.RZip(s.data, 5000), "gzipped": gzipped(s.data),
			"RetroArch's, zipped": ct.Zip(ct.RZip(s.data, 128<<10)), "RetroArch's version 2": ct.RZip2(s.data, 5000),
			"padded by a byte": paddedTo(len(s.data)+1, s.data), "padded to a memory dump's size": paddedTo(128<<10, s.data),
			"padded to an image's size": paddedTo(512<<10, s.data), "padded with noise": slices.Concat(s.data, noise[len(s.data):]),
			"after a hash": slices.Concat(hash, s.data), "after a hash, padded": slices.Concat(hash, paddedTo(256<<10, s.data)),
		} {
			file, err := cartridge.Read(data)
			if err != nil {
				t.Fatalf("%s, %s: %v", name, form, err)
			}
			save := file.Save
			got := sample{file.Kind, save.Offset, save.Clans, save.NewLords, nil, save.Merchant, s.data, save.Form}
			if form == "padded before" {
				got.Offset -= len(padding)
			}
			if strings.HasPrefix(form, "after a hash") {
				got.Offset -= len(hash)
			}
			if save.OnTurn != realm.None {
				got.OnTurn = &save.OnTurn
			}
			expect(t, name+", "+form, string(must(json.Marshal([]any{got, got.state}))), string(must(json.Marshal([]any{s, s.state}))))
		}
	}
}

func TestADeadPlayerGivesUpHisSeat(t *testing.T) {
	form := ct.Campaign("17", 9)
	player := form.Seats[0]
	form.Seats = []int{(player + 1) % 17, player}
	save := must(cartridge.Read(ct.Signed(ct.Live(form)))).Save
	expect(t, "the page's seats", save.Form.Seats, form.Seats)
	expect(t, "the seats in play", save.State.Seats[:save.State.SeatCount], []int{player})
}

func changed(data []byte, at int, to ...byte) []byte {
	data = slices.Clone(data)
	copy(data[at:], to)
	return data
}

func TestALiveDumpAtAnUnknownMomentResumesWithTheTurnover(t *testing.T) {
	live := samples(t)["built live"]
	for what, data := range map[string][]byte{
		"not at orders": changed(live.data, 0x1FD3, 0), "another fief in hand": changed(live.data, 0x0F5F, 99), "no fief": ct.AtOrders(live.data, 200, false),
	} {
		save := must(cartridge.Read(data)).Save
		expect(t, what, [2]int{save.OnTurn, save.State.Turn}, [2]int{realm.None, 17})
	}
}

func TestEveryBadFileIsExplained(t *testing.T) {
	live, program := ct.Live(ct.Campaign("17", 9)), ct.Program()
	save := ct.Signed(live)
	for what, c := range map[string]struct {
		data []byte
		want string
	}{
		"empty":                 {nil, "empty"},
		"zeros":                 {make([]byte, 8192), "blank"},
		"ones":                  {bytes.Repeat([]byte{255}, 32768), "blank"},
		"another game's":        {ct.Noise(8192, nil), "An SNES save has this size"},
		"a wrong sum":           {changed(save, 0x1001, save[0x1001]+1), "damaged: its checksum"},
		"a wrong sum, live":     {slices.Concat(live, changed(save, 0x1001, save[0x1001]+1)), "damaged: its checksum"},
		"rejected":              {changed(save, 0x1FED, []byte("    ")...), "already rejected"},
		"cut short":             {save[:6000], "cut short"},
		"a wild owner":          {ct.Signed(changed(live, 0x0E15, 17)), "damaged: a fief's owner is 17"},
		"a wild policy":         {ct.Signed(changed(live, 0x0CF7, 6)), "unknown policy"},
		"a fief twice":          {ct.Signed(changed(live, 0x0F1B, 3, 3)), "order of turns"},
		"a swollen mix":         {ct.Signed(changed(live, 0x16A9, 100, 100, 100)), "units of Noto do not add up"},
		"a battle of no fief":   {ct.InBattle(live, 17, 3, 1, 1, 1), "during a battle, but of fief 17"},
		"cut in half":           {save[:4096], "this NES save is cut short at 4096 of 8192"},
		"cut early":             {save[:1000], "cut short (1000 of 8192"},
		"cut after a hash":      {slices.Concat(hash, save)[:8192], "this NES save is cut short at 8192 of 8232"},
		"a second page cut":     {slices.Concat(make([]byte, 8192), save[:8000]), "this NES save is cut short at 16192 of 16384"},
		"blank after a hash":    {slices.Concat(hash, make([]byte, 8192)), "blank"},
		"an empty file, zipped": {ct.Zip(nil), "the file is empty"},
		"rzip cut at a chunk":   {ct.RZip2(save, 4096)[:20], "it is cut short"},
		"a cut rzip 2":          {ct.RZip2(save, 4096)[:300], "it is cut short"},
		"rzip 3":                {changed(ct.RZip2(save, 4096), 6, 3), "a way that Tenka does not know"},
		"FCEUX's state":         {slices.Concat([]byte("FCSX"), save), "save state (FCEUX)"},
		"a packed state":        {ct.RZip(slices.Concat([]byte("RASTATE\x01"), save), 4096), "save state (RetroArch)"},
		"Snes9x's state":        {gzipped([]byte("#!s9xsnp:0011")), "save state (Snes9x)"},
		"a picture":             {[]byte("\x89PNG\r\n"), "not a Tenka game"},
		"UTF-16, unmarked":      {[]byte("f\x00o\x00r\x00m\x00a\x00t\x00=\x001\x00"), "save it as UTF-8"},
		"7z":                    {[]byte("7z\xbc\xaf\x27\x1c"), "unpack it first"},
		"a cut zip":             {ct.Zip(save)[:300], "archive is damaged"},
		"a cut rzip":            {ct.RZip(save, 4096)[:300], "archive is damaged"},
		"a zip of others":       {ct.Zip([]byte("a"), []byte("b")), "nothing in the zip"},
		"a zip of two":          {ct.Zip(save, live), `both "0.BIN" and "1.BIN"`},
		"a zip of a blank":      {ct.Zip(make([]byte, 8192)), `"0.BIN" in the zip: the file is blank`},
		"another NES game":      {ct.WithHeader(ct.Noise(262_144, nil)), "another game's image"},
		"another SNES game":     {ct.Noise(524_288, nil), "no table of fiefs"},
		"other memory":          {ct.Noise(131_072, nil), "no table of fiefs"},
		"a cut image":           {ct.WithHeader(program)[:100_000], "cut short"},
		"Famicom":               {ct.WithHeader(ct.WithCRC(program, 0x3f7ad415)), "Japanese Famicom release"},
		"Famicom, revised":      {ct.WithCRC(program, 0x2b11e0b0), "Japanese Famicom release"},
		"Super Famicom":         {ct.WithCRC(make([]byte, 524_288), 0xa644416f), "Japanese Super Famicom release"},
		"a one-way border":      {changed(program, 0x10004, 1, 9, 255), "one-way: Ezo lists Echigo"},
		"a border to nowhere":   {changed(program, 0x10300, 17), "does not exist"},
		"no room to deploy":     {changed(program, 0x1257E, slices.Concat([]byte{0x20, 0x08}, bytes.Repeat([]byte{0x40}, 53))...), "0 entry cells"},
	} {
		if _, err := cartridge.Read(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want an error with %q", what, err, c.want)
		}
	}
}

func TestOversizedFilesAreRefusedInLittleMemory(t *testing.T) {
	large := make([]byte, cartridge.MaxBytes+1)
	bomb := ct.Zip(large)
	for want, files := range map[string][][]byte{
		"over 16 MB":                 {large},
		"unpacks to more than 16 MB": {bomb, ct.Zip(bomb, bomb), gzipped(large), ct.RZip(large, 4<<20), ct.RZip2(large, 4<<20), ct.RZip2(large, len(large))},
		"more than 64 entries":       {ct.Zip(make([][]byte, 65)...), ct.Zip(make([][]byte, 200)...)},
		"more than 3 deep":           {ct.Zip(ct.Zip(ct.Zip(ct.Zip([]byte("x")))))},
	} {
		for _, data := range files {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := cartridge.Read(data)
			runtime.ReadMemStats(&after)
			if used := (after.TotalAlloc - before.TotalAlloc) >> 20; err == nil || !strings.Contains(err.Error(), want) || used > 100 {
				t.Errorf("got %v after allocating %d MB, want %q", err, used, want)
			}
		}
	}
}

// FuzzRead covers the archives, and telling files apart.
func FuzzRead(f *testing.F) {
	save := ct.Signed(ct.Live(ct.Campaign("17", 9)))
	for _, seed := range [][]byte{ct.Zip(save), ct.RZip(save, 4096), ct.RZip2(save, 4096), gzipped(save), save[:4000], []byte("NES\x1a"), []byte("format = 1")} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := cartridge.Read(data); (file == nil) == (err == nil) {
			t.Errorf("got %v and %v", file, err)
		}
	})
}
