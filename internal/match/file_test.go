package match_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
)

// format1 was exported by the first release, and is never written again.
const format1 = "testdata/format-1.tenka"

func TestFormat1Opens(t *testing.T) {
	file := mt.Must(match.ReadFile(format1))
	if got, want := mt.JSON(file), string(bytes.TrimSpace(unpacked(t))); got != want {
		t.Errorf("written again, it has %d bytes in place of %d", len(got), len(want))
	}
	mt.CheckFormat1(t, file.Name, &file.Record)
}

func unpacked(t *testing.T) []byte {
	t.Helper()
	return mt.Must(io.ReadAll(mt.Must(gzip.NewReader(bytes.NewReader(mt.Must(os.ReadFile(format1)))))))
}

func TestBadFilesAreExplained(t *testing.T) {
	packed, plain := string(mt.Must(os.ReadFile(format1))), string(unpacked(t))
	edited := func(edit func(*match.File)) string {
		file := mt.Must(match.ReadFile(format1))
		edit(file)
		return mt.JSON(file)
	}
	for name, c := range map[string]struct{ data, want string }{
		"empty":           {" \n", "is empty"},
		"a picture":       {"\x89PNG\r\n", "not a Tenka game"},
		"other JSON":      {`{"kind":"shopping"}`, "not a Tenka game"},
		"a list":          {`[1]`, "not a Tenka game"},
		"cut gzip":        {packed[:len(packed)/2], "cannot be read to its end"},
		"gzip's checksum": {packed[:len(packed)-8] + "12345678", "cannot be read to its end"},
		"only gzip magic": {packed[:2], "damaged"},
		"cut JSON":        {plain[:len(plain)/2], "damaged"},
		"only a label":    {`{"kind":"tenka-game","format":1}`, "damaged"},
		"no format":       {`{"kind":"tenka-game"}`, "does not say its format"},
		"newer":           {`{"kind":"tenka-game","format":2,"head":[]}`, "format 2, and this Tenka reads up to 1; update Tenka"},
		"lost events":     {edited(func(f *match.File) { f.Events = f.Events[1:] }), "not as long as it says"},
		"swapped seasons": {edited(func(f *match.File) { slices.Reverse(f.Seasons) }), "out of place"},
		"unknown event":   {edited(func(f *match.File) { f.Events[0].Kind = "eclipse" }), `"eclipse"`},
		"unknown rules":   {edited(func(f *match.File) { f.Setup.Rules = "c64" }), "c64"},
		"no scenario":     {edited(func(f *match.File) { f.Setup.Scenario = "" }), "damaged"},
		"a wild owner":    {edited(func(f *match.File) { f.Head.Step.State.Fiefs[0].Owner = 99 }), "owner is 99"},
		"nameless lords":  {edited(func(f *match.File) { f.Head.Step.State.Own.Risen = 1_000_000 }), "no names"},
		"the last answer": {edited(func(f *match.File) { f.Answers[len(f.Answers)-1].Answer = mt.Pass }), "latest answers"},
	} {
		if _, err := match.Read(strings.NewReader(c.data)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want an error with %q", name, err, c.want)
		}
	}
	for cause, data := range map[string]string{
		"empty": "", "not_a_game": "[1]", "cut_short": packed[:len(packed)/2], "damaged_game": plain[:len(plain)/2],
		"newer": `{"kind":"tenka-game","format":2}`, "too_large": strings.Repeat(" ", cartridge.MaxBytes+1),
	} {
		_, err := match.Read(strings.NewReader(data))
		if got, _ := errors.AsType[*cartridge.FileError](err); got == nil || got.Cause != cause {
			t.Errorf("got %#v (%v), want the cause %s", got, err, cause)
		}
	}
	for name, data := range map[string]string{"plain": plain, "a byte order mark": "\ufeff" + plain, "UTF-16": utf16(plain)} {
		if file, err := match.Read(strings.NewReader(data)); err != nil || mt.JSON(file)+"\n" != plain {
			t.Errorf("%s is read as another game, or %v", name, err)
		}
	}
}

func utf16(text string) string {
	return mt.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text))
}

// A file that is accepted must be safe to show and to play.
func TestAnyDamagedHeadIsRefusedOrPlayable(t *testing.T) {
	t.Parallel()
	g := mt.Rich(t)
	war := mt.Invade(&g.Game().Fiefs[mt.Yamashiro], mt.Omi)
	war.Lead = true
	g.Give(war)
	g.Keep(g.Play(match.Move{Auto: match.FinishBattle}))
	if g.Finished() {
		t.Fatal("nothing is left to play")
	}
	plain, dice := mt.JSON(match.File{Kind: "tenka-game", Format: 1, Record: *g.Record}), realm.NewDice(1)
	from, to := strings.Index(plain, `"head":`), strings.Index(plain, `"history":`)
	places := regexp.MustCompile(`-?\d+|true|false|"(direct|computer)"`).FindAllStringIndex(plain[from:to], -1)
	opened := 0
	for range 150 {
		at := places[dice.Roll(len(places), "test")]
		values := []string{"-1", "0", "1", "16", "19", "255", "1000000", "-1000000", "null"}
		if first := plain[from+at[0]]; first == '"' {
			values = []string{`"vacant"`, `"direct"`, `"computer"`, `"military"`}
		} else if first >= 'a' {
			values = []string{"true", "false"}
		}
		file, err := match.Read(strings.NewReader(plain[:from+at[0]] + values[dice.Roll(len(values), "test")] + plain[from+at[1]:]))
		if err != nil {
			continue
		}
		opened++
		g, random := mt.Open(t, &file.Record), mt.Bot(bot.Random, 1)
		g.Summary()
		g.Guesser(0).Threats(realm.SetOf(mt.Iga))
		_, _ = g.Timeline(0, file.Seasons) // it may fail, but not panic
		for n := 0; n < 5 && !g.Finished(); n++ {
			g.Seat(0).Prompt(g.Asked())
			g.Give(random.Decide(g.Game(), g.Asked()))
		}
	}
	if opened < 50 || opened > 140 {
		t.Errorf("%d of 150 damaged files opened", opened)
	}
}

func TestAFileIsRefusedIfAComputerLordsFiefHasAPlayersPolicy(t *testing.T) {
	g := playedGame(t, mt.Setup("17", 3, mt.Echigo))
	for _, policy := range []realm.Policy{realm.Direct, realm.Military} {
		for where, snapshot := range map[string]func(*match.Record) *match.Snapshot{
			"the present": func(r *match.Record) *match.Snapshot { return &r.Head.Step },
			"a season":    func(r *match.Record) *match.Snapshot { return &r.Seasons[1] },
		} {
			record := mt.Reread(g.Record)
			snapshot(record).State.Fiefs[mt.Owari].Policy = policy
			_, err := match.Read(strings.NewReader(mt.JSON(match.File{Kind: "tenka-game", Format: 1, Record: *record})))
			if want := "Owari has the policy " + policy.String(); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want an error with %q", where, err, want)
			}
		}
	}
}

// The rules' quirks must never lead to a state that an import refuses.
func TestEveryPlayedGameCanBeImported(t *testing.T) {
	t.Parallel()
	fallen := 0
	for seed := range uint64(32) {
		g := mt.New(t, mt.Varied(seed))
		g.PlayUntil(mt.Bot(bot.Random, seed), 150, mt.Never)
		fallen += g.Game().SeatsOut.Len()
		if _, err := match.Read(bytes.NewReader(g.Export(""))); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
	if fallen < 30 {
		t.Errorf("only %d players fell", fallen)
	}
}
