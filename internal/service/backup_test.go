package service_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/memory"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/service/storetest"
)

func restore(t *testing.T, s *service.Service, backup []byte) service.Restored {
	t.Helper()
	return *mt.Must(s.ImportAny(t.Context(), service.Owner, backup, "")).Restored
}

func backUp(t *testing.T, s *service.Service) []byte {
	t.Helper()
	file, leftOut, err := s.Backup(t.Context())
	if err != nil || leftOut != 0 {
		t.Fatalf("%d games were left out, or %v", leftOut, err)
	}
	return file
}

// library returns a service with a solo game, a save of it, an ironman game, a game of two and a scenario.
func library(t *testing.T) (s *service.Service, solo service.Request) {
	s, n := service.New(memory.New(), service.Options{}), newGame()
	n.Name, n.House = "solo", []string{"truce"}
	solo = storetest.AsOwner(mt.Must(s.Create(t.Context(), n)).ID)
	mt.Must(s.Copy(t.Context(), solo, service.CopyRequest{Name: "save", AsSave: true}))
	n.Name, n.Ironman = "ironman", true
	mt.Must(s.Create(t.Context(), n))
	n.Name, n.Ironman, n.Players = "two", false, mt.Setup("17", 0, mt.Echigo, mt.Shinano).Seats
	mt.Must(s.Create(t.Context(), n))
	mt.Must(s.ImportAny(t.Context(), service.Owner, []byte(mt.Must(scenario.Builtin("17")).Source), "mine.toml"))
	return s, solo
}

func describeGames(t *testing.T, s *service.Service) string {
	var games []string
	for _, e := range mt.Must(s.List(t.Context())) {
		games = append(games, fmt.Sprint(e.Name, " ", e.IsSave))
	}
	return fmt.Sprint(slices.Sorted(slices.Values(games)), s.UserScenarioNames())
}

const wholeLibrary = "[ironman false save true solo false two false] [mine]"

func TestABackupHoldsEveryGameAndReplacesNone(t *testing.T) {
	s, solo := library(t)
	backup, elsewhere := backUp(t, s), service.New(memory.New(), service.Options{})
	if got := restore(t, elsewhere, backup); got != (service.Restored{Added: 4}) || describeGames(t, elsewhere) != wholeLibrary {
		t.Errorf("got %+v and %s", got, describeGames(t, elsewhere))
	}
	before := mt.Must(s.Position(t.Context(), solo))
	if mt.JSON(mt.Must(elsewhere.Position(t.Context(), solo)).View) != mt.JSON(before.View) {
		t.Error("the restored game differs")
	}

	after := mt.Must(s.Move(t.Context(), solo, service.Move{Revision: service.Revision{Revision: before.Revision}, Auto: match.PassSeason}))
	for _, want := range []service.Restored{{Added: 1, Present: 3}, {Present: 4}} {
		if got := restore(t, s, backup); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	if mt.Must(s.Position(t.Context(), solo)).Revision != after.Revision {
		t.Error("the game that was played on has been replaced")
	}
}

// testdata/format-1.tenka-backup is a backup of library, and is never written again.
func TestBackupFormat1Opens(t *testing.T) {
	s := service.New(memory.New(), service.Options{})
	restore(t, s, mt.Must(os.ReadFile("testdata/format-1.tenka-backup")))
	if got := describeGames(t, s); got != wholeLibrary {
		t.Errorf("got %s", got)
	}
}

func TestABadBackupIsRefusedAndABadGameInItStopsNoOther(t *testing.T) {
	s, _ := library(t)
	backup := backUp(t, s)
	withIndex := func(index string) []byte {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		mt.Must(mt.Must(archive.Create(cartridge.BackupIndex)).Write([]byte(index)))
		archive.Close()
		return packed.Bytes()
	}
	guest := func(*service.Tx) error { return nil }
	for _, test := range []struct {
		cause  string
		caller service.Caller
		file   []byte
	}{
		{"archive", service.Owner, backup[:len(backup)/2]},
		{"archive", service.Owner, withIndex("{")},
		{"archive", service.Owner, withIndex(strings.Repeat(" ", cartridge.MaxBytes) + "{}")},
		{"newer", service.Owner, withIndex(`{"format": 2}`)},
		{"backup_not_hosted", guest, backup},
	} {
		_, err := s.ImportAny(t.Context(), test.caller, test.file, "")
		if refusal, _ := errors.AsType[*service.Error](err); refusal == nil || refusal.Cause != test.cause {
			t.Errorf("got %v, want %s", err, test.cause)
		}
	}
	backup[bytes.Index(backup, []byte("\x1f\x8b\x08"))+100]++
	if got := restore(t, service.New(memory.New(), service.Options{}), backup); got != (service.Restored{Added: 3, Damaged: 1}) {
		t.Errorf("got %+v", got)
	}
}
