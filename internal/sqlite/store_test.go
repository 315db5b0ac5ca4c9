package sqlite_test

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/service/storetest"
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

// copyOfFormat1 returns a folder with the database of the first release.
func copyOfFormat1(t *testing.T) (folder, path string) { return copyOf(t, "testdata/format-1.db") }

// copyOf returns a folder with a database of testdata. Those are never written again.
func copyOf(t *testing.T, fixture string) (folder, path string) {
	folder = t.TempDir()
	path = filepath.Join(folder, sqlite.FileName)
	if err := os.WriteFile(path, mt.Must(os.ReadFile(fixture)), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder, path
}

func TestFormat1Opens(t *testing.T) {
	folder, _ := copyOfFormat1(t)
	s := open(t, folder)
	id := mt.Must(s.List(t.Context()))[0].ID
	stored, history, err := s.LoadAll(t.Context(), id)
	if err != nil {
		t.Fatal(err)
	}
	record := &match.Record{Setup: stored.Setup, Head: stored.Head, History: history}
	if mt.JSON(record) != mt.JSON(mt.Must(match.ReadFile("../match/testdata/format-1.tenka")).Record) {
		t.Error("it is not the game that was exported from it")
	}
	mt.CheckFormat1(t, stored.Name, record)
	games, r := service.New(s, service.Options{}), storetest.AsOwner(id)
	from := service.Revision{Revision: mt.Must(games.Position(t.Context(), r)).Revision}
	if _, err := games.Move(t.Context(), r, service.Move{Revision: from, Auto: match.FinishBattle}); err != nil {
		t.Error(err)
	}
}

func TestRecordsOfFormat1Open(t *testing.T) {
	folder, _ := copyOf(t, "testdata/records-1.db")
	storetest.CheckRecords1(t, open(t, folder))
}

func TestStore(t *testing.T) {
	storetest.Run(t, func(t *testing.T) service.Store { return open(t, t.TempDir()) })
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
		id := storetest.Add(t, open(t, folder), name, mt.Rich(t).Record)
		_, err := os.Stat(filepath.Join(folder, sqlite.FileName))
		if got := mt.Must(open(t, folder).Load(t.Context(), id)).Name; err != nil || got != name {
			t.Errorf("%s holds %q, or %v", name, got, err)
		}
	}
}
