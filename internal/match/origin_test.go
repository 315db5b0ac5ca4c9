package match_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/cartridge"
	ct "github.com/tenka/tenka/internal/cartridge/cartridgetest"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

func resume(data []byte, seed uint64) (*cartridge.Save, *match.Record, error) {
	file, err := cartridge.Read(data)
	if err != nil {
		return nil, nil, err
	}
	record, err := match.FromSave(file.Save, file.Save.Scenario, seed)
	return file.Save, record, err
}

// playOn gives random answers, and looks at the game as a page would. A damaged game may refuse them, but not panic or hang.
func playOn(record *match.Record, answers int) {
	m, random := mt.Must(record.Open()), mt.Bot(bot.Random, 1)
	for range answers {
		p, waiting := m.Prompt()
		if !waiting {
			break
		}
		m.Seat(m.Awaited()).Prompt(p)
		if progress, err := m.Answer(random.Decide(m.Game(), p)); err == nil {
			record.Apply(progress)
		}
	}
	m.Summary()
	m.Seat(realm.None).View()
}

// Source of truth: file.nes-save and file.nes-live, on built saves and on any of the original's beside the repository.
func TestAnNESGameResumesAndIsAGameLikeAnyOther(t *testing.T) {
	saves := [][]byte{ct.Signed(ct.Live(ct.Campaign("17", 8))), ct.Signed(ct.Live(ct.Campaign("50", 30)))}
	for _, path := range mt.Must(filepath.Glob("../../../shared/samples/*.sav")) {
		saves = append(saves, mt.Must(os.ReadFile(path)))
	}
	for n, data := range saves {
		save, record, err := resume(data, 1)
		if err != nil {
			t.Fatal(err)
		}
		m := mt.Must(record.Open())
		if got, want := 4*m.Game().Year+m.Game().Season, 4*save.Form.Year+save.Form.Season+1; got != want {
			t.Errorf("save %d resumes in season %d, want %d", n, got, want)
		}
		for _, lord := range save.NewLords {
			if got := m.People()[save.State.Lords[lord].Person].Name; got != save.Clans[lord] {
				t.Errorf("save %d: new lord %d is %q, want %q", n, lord, got, save.Clans[lord])
			}
		}
		before := mt.JSON(record.Head.Step)
		playOn(record, 12)
		var exported bytes.Buffer
		mt.Must(0, record.Write(&exported, ""))
		file := mt.Must(match.Read(&exported))
		m = mt.Must(file.Replay())
		if moments := mt.Must(m.Timeline(0, file.Seasons)); moments[0].Year != save.Form.Year {
			t.Errorf("save %d: its timeline begins in %d", n, moments[0].Year)
		}
		for m.CanRewind() && len(file.Answers) > 0 {
			file.Apply(mt.Must(m.Undo(file)))
		}
		if m.CanRewind() && mt.JSON(file.Head.Step) != before {
			t.Errorf("save %d: undoing every move does not bring back its start", n)
		}
	}
}

func TestALiveDumpResumesAtItsOrdersWithItsMerchant(t *testing.T) {
	form := ct.Campaign("17", 8)
	fief := slices.IndexFunc(form.Fiefs, func(f realm.FiefForm) bool { return f.IsPlayers() })
	for seed := range uint64(20) {
		merchant := seed%2 == 0
		_, record, err := resume(ct.AtOrders(ct.Live(form), fief, merchant), seed)
		m := mt.Must(mt.Must(record, err).Open())
		p, _ := m.Prompt()
		if g := m.Game(); p.Kind != realm.AskOrder || p.Fief != fief || p.Merchant != merchant || g.Season != form.Season || g.Order[g.Turn] != fief {
			t.Errorf("seed %d: it resumes at %+v", seed, p)
		}
	}
}

func TestPlayersChooseLords(t *testing.T) {
	const owari, mino, omi = 24, 22, 26
	setup := match.Setup{Scenario: mt.Must(scenario.Builtin("1582")).Source, Rules: "nes", House: []string{"truce"}}
	setup.Choices = rules.Choices{Difficulty: 1, Seats: []rules.Seat{{Fief: owari, Abilities: realm.EvenAbilities(80)}}}
	m, _, err := match.New(setup)
	if player := mt.Must(m, err).Summary().Players[0]; player.Person != omi || player.Fiefs != 16 {
		t.Errorf("choosing Owari gives %+v", player)
	}
	setup.Seats = append(setup.Seats, rules.Seat{Fief: mino, Abilities: realm.EvenAbilities(80)})
	if _, _, err := match.New(setup); err == nil || !strings.Contains(err.Error(), "Mino is taken") {
		t.Errorf("two players took one lord: %v", err)
	}
}

func TestAPaddedFileIsRefusedInLittleMemory(t *testing.T) {
	for filler, want := range map[string]string{"{},": "hold nothing", "0,": "hold nothing", " ": "hold nothing", "[": "nested more than 32"} {
		var packed bytes.Buffer
		stream := mt.Must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
		mt.Must(stream.Write([]byte(`{"kind":"tenka-game","format":1,"history":{"seasons":[` + strings.Repeat(filler, 5<<20))))
		mt.Must(0, stream.Close())
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := match.Read(&packed)
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; err == nil || !strings.Contains(err.Error(), want) || used > 100 {
			t.Errorf("filled with %q: got %v after allocating %d MB", filler, err, used)
		}
	}
}

// FuzzSave patches a page before it is signed, since no patch would otherwise pass the checksum.
func FuzzSave(f *testing.F) {
	live := ct.Live(ct.Campaign("17", 8))
	f.Add(uint16(0x0E0B), make([]byte, 10), true) // every price is 0
	f.Add(uint16(0x16A9), make([]byte, 85), true) // no unit has a man
	f.Add(uint16(0x0DA2), make([]byte, 17), true) // no lord has a capital
	f.Add(uint16(0x0CF7), bytes.Repeat([]byte{255}, 16), false)
	f.Add(uint16(0x0E15), make([]byte, 17), false)
	f.Add(uint16(0x1001), bytes.Repeat([]byte{0x7f}, 442), true)
	f.Add(uint16(0x152F), make([]byte, 119), true)
	f.Fuzz(func(_ *testing.T, at uint16, patch []byte, watch bool) {
		page := slices.Clone(live)
		copy(page[int(at)%len(page):], patch)
		page[0x0E7D] = byte(realm.Bit(watch))
		if _, record, err := resume(ct.Signed(page), 1); err == nil {
			playOn(record, 25)
		}
	})
}

// FuzzScenario plays whatever passes the check.
func FuzzScenario(f *testing.F) {
	f.Add(string(mt.Must(os.ReadFile("../scenario/testdata/isles.toml"))), uint64(1))
	f.Fuzz(func(_ *testing.T, source string, seed uint64) {
		seats := []rules.Seat{{Abilities: realm.EvenAbilities(80)}}
		record := &match.Record{Setup: match.Setup{Scenario: source, Rules: "nes", Seed: seed, Choices: rules.Choices{Seats: seats, Difficulty: 1, Watch: true}}}
		if _, progress, err := match.New(record.Setup); err == nil {
			record.Apply(progress)
			playOn(record, 40)
		}
	})
}

func FuzzExportedGame(f *testing.F) {
	seats := []rules.Seat{{Abilities: realm.EvenAbilities(80)}}
	setup := match.Setup{Scenario: string(mt.Must(os.ReadFile("../scenario/testdata/isles.toml"))), Rules: "nes", Choices: rules.Choices{Seats: seats, Difficulty: 1}}
	_, progress, err := match.New(setup)
	file := match.File{Kind: "tenka-game", Format: 1, Record: match.Record{Setup: setup}}
	file.Apply(mt.Must(progress, err))
	playOn(&file.Record, 2)
	f.Add([]byte(mt.JSON(file)))
	f.Fuzz(func(_ *testing.T, data []byte) {
		if file, err := match.Read(bytes.NewReader(data)); err == nil {
			_, _ = file.Replay() // it may fail, but not panic
			playOn(&file.Record, 5)
		}
	})
}
