package sqlite_test

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/sqlite"
)

func open(t *testing.T, folder string) *sqlite.Store {
	t.Helper()
	s, err := sqlite.Open(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

// copyOfFormat1 returns a folder with the database of the first release, which is never written again.
func copyOfFormat1(t *testing.T) (folder, path string) {
	folder = t.TempDir()
	path = filepath.Join(folder, sqlite.FileName)
	if err := os.WriteFile(path, mt.Must(os.ReadFile("testdata/format-1.db")), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder, path
}

func TestFormat1Opens(t *testing.T) {
	folder, _ := copyOfFormat1(t)
	s := open(t, folder)
	id := mt.Must(s.List(t.Context()))[0].ID
	record, game, err := s.Record(t.Context(), id)
	if err != nil {
		t.Fatal(err)
	}
	if mt.JSON(record) != mt.JSON(mt.Must(match.ReadFile("../match/testdata/format-1.tenka")).Record) {
		t.Error("it is not the game that was exported from it")
	}
	mt.CheckFormat1(t, game.Name, record)
	game = mt.Must(s.Load(t.Context(), id))
	if err := s.Save(t.Context(), game, mt.Must(game.Play(match.Move{Auto: match.FinishBattle}))); err != nil {
		t.Error(err)
	}
}

func TestTheStoreKeepsWhatARecordKeeps(t *testing.T) {
	s, want, player := open(t, t.TempDir()), mt.Rich(t), mt.Bot(bot.Caretaker, 1)
	id := mt.Must(s.Create(t.Context(), "", false, want.Record)).ID
	for n := 1; n <= 60 && !want.Finished(); n++ {
		game := mt.Must(s.Load(t.Context(), id))
		var progress *match.Progress
		if n%4 == 0 {
			want.Keep(want.Undo(want.Record))
			progress = mt.Must(game.Undo(s.Past(t.Context(), id)))
		} else {
			answer := mt.Reread(player.Decide(want.Game(), want.Asked()))
			want.Give(answer)
			progress = mt.Must(game.Answer(answer))
		}
		if err := s.Save(t.Context(), game, progress); err != nil {
			t.Fatal(err)
		}
	}
	if got, _, err := s.Record(t.Context(), id); err != nil || mt.JSON(got) != mt.JSON(want.Record) || len(got.Seasons) < 3 {
		t.Errorf("the stored game differs, or %v", err)
	}
}

func TestTheSecondOfTwoSavesIsStale(t *testing.T) {
	folder := t.TempDir()
	one, other := open(t, folder), open(t, folder)
	first := mt.Must(one.Create(t.Context(), "", false, mt.Rich(t).Record))
	second := mt.Must(other.Load(t.Context(), first.ID))
	if err := one.Save(t.Context(), first, mt.Must(first.Answer(mt.Pass))); err != nil {
		t.Fatal(err)
	}
	if err := other.Save(t.Context(), second, mt.Must(second.Play(match.Move{Auto: match.PassSeason}))); !errors.Is(err, sqlite.ErrStale) {
		t.Errorf("got %v", err)
	}
	if record, _, err := other.Record(t.Context(), first.ID); err != nil || len(record.Answers) != 1 {
		t.Errorf("the stale move left a trace, or %v", err)
	}
}

func TestAnUnreadableDatabaseIsLeftAlone(t *testing.T) {
	for want, spoil := range map[string]func(path string) error{
		"a newer Tenka wrote it": func(path string) error {
			db := mt.Must(sql.Open("sqlite", path))
			mt.Must(db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`))
			return db.Close()
		},
		"not a database": func(path string) error { return os.WriteFile(path, bytes.Repeat([]byte("notes\n"), 999), 0o600) },
	} {
		folder, path := copyOfFormat1(t)
		if err := spoil(path); err != nil {
			t.Fatal(err)
		}
		before := mt.Must(os.ReadFile(path))
		if _, err := sqlite.Open(t.Context(), folder); err == nil || !strings.Contains(err.Error(), want) || !bytes.Equal(before, mt.Must(os.ReadFile(path))) {
			t.Errorf("got %v, want %q and the same file", err, want)
		}
	}
}

func TestAnyFolderNameWorks(t *testing.T) {
	for _, name := range []string{"my games", "what?mode=ro", "no #1", "100%41", "天下/保存"} {
		folder := filepath.Join(t.TempDir(), name)
		id := mt.Must(open(t, folder).Create(t.Context(), name, false, mt.Rich(t).Record)).ID
		_, err := os.Stat(filepath.Join(folder, sqlite.FileName))
		if got := mt.Must(open(t, folder).Load(t.Context(), id)).Name; err != nil || got != name {
			t.Errorf("%s holds %q, or %v", name, got, err)
		}
	}
}
