package storetest

import (
	"fmt"
	"testing"
	"time"

	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/puzzle"
	"github.com/tenka/tenka/internal/records"
	"github.com/tenka/tenka/internal/service"
)

func testRecordRows(t *testing.T, store service.Store) {
	rows := func() string { return fmt.Sprint(mt.Must(store.Records(t.Context()))) }
	expect(t, "at first", rows(), "[]")
	expectError(t, "putting", store.PutRecords(records.Row{Key: "b", Value: "old"}, records.Row{Key: "a", Value: "天下"}), nil)
	expectError(t, "replacing", store.PutRecords(records.Row{Key: "b", Value: "new"}), nil)
	expect(t, "in order", rows(), "[{a 天下} {b new}]")
	for range 2 {
		expectError(t, "removing", store.RemoveRecord("b"), nil)
	}

	id := Add(t, store, "", mt.Rich(t).Record)
	stale := mt.Must(store.Load(t.Context(), id))
	stale.Version += 2
	earned := []records.Row{{Key: "c", Value: "earned"}}
	expectError(t, "a stale change", store.Commit(&service.Change{ID: id, Saved: &stale, Records: earned}), service.ErrStale)
	expect(t, "after it", rows(), "[{a 天下}]")
	expectError(t, "deleting the game", store.Commit(&service.Change{ID: id, Delete: true, Records: earned}), nil)
	expect(t, "after that", rows(), "[{a 天下} {c earned}]")
}

// CheckRecords1 checks a store that holds its package's testdata/records-1. Each was made in the page, on 31 December 2026:
// web/e2e/positions/won.tenka was claimed and deleted, the day before's challenge was given up after asking the adviser,
// a puzzle was solved with a hint, and another was kept.
func CheckRecords1(t *testing.T, store service.Store) {
	t.Helper()
	s := service.New(store, service.Options{})
	got := mt.Must(s.Records(t.Context()))
	if len(got.Wins) != 1 || len(got.Kept) != 1 {
		t.Fatalf("the records are %s", mt.JSON(got))
	}
	win, adviser := got.Wins[0].Best, []match.Help{"adviser"}
	expect(t, "the win", []any{win.Scenario, win.Fief, win.Difficulty, win.Seasons, win.Aid}, []any{"17", 13, 1, 9, "unknown"})
	lost := records.Result{Seasons: 1, Aid: "aided", Help: adviser, On: "2026-12-31"}
	expect(t, "the days", got.Days, []records.Daily{{Date: "2026-12-30", Result: lost}})
	expect(t, "the solved puzzles", got.Solved, []records.Solved{{Puzzle: "cover-56d2", Help: "hint", On: "2026-12-31"}})
	expect(t, "the kept puzzle", got.Kept[0].Name, "桶狭間")
	_, err := puzzle.Parse(got.Kept[0].Code)
	expectError(t, "opening it", err, nil)

	stored, history, err := store.LoadAll(t.Context(), mt.Must(store.List(t.Context()))[0].ID)
	if err != nil {
		t.Fatal(err)
	}
	record := &match.Record{Setup: stored.Setup, Head: stored.Head, History: history}
	_, err = record.Replay()
	expectError(t, "replaying the game", err, nil)
	game := mt.Must(record.Open()).Summary()
	// Source of truth: "tenka daily --date 2026-12-30", which is to take a fief within 6 seasons.
	expect(t, "the game's goal and date", []any{game.Goal.Kind, game.Goal.Seasons, game.Daily.Date}, []any{match.TakeFief, 6, "2026-12-30"})
	expect(t, "its help", []any{game.Help.Known, game.Help.Used}, []any{true, adviser})
}

// AddAsReleased stores a game with only the summary that the first release gave it, and returns its id.
func AddAsReleased(t testing.TB, store service.Store, record *match.Record, updatedAt time.Time) string {
	t.Helper()
	now := mt.Must(record.Open()).Summary()
	old := match.Summary{Scenario: now.Scenario, Rules: now.Rules, Difficulty: now.Difficulty, Year: now.Year, Finished: now.Finished}
	entry := service.Entry{ID: service.NewID(), Revision: 1, UpdatedAt: updatedAt.UnixMilli(), Summary: old}
	saved := &service.Stored{Entry: entry, Version: 1, Setup: record.Setup, Head: record.Head}
	if err := store.Commit(&service.Change{ID: entry.ID, Saved: saved, Added: record.History}); err != nil {
		t.Fatal(err)
	}
	return entry.ID
}

func testOldGames(t *testing.T, store service.Store) {
	s, game := service.New(store, service.Options{}), mt.Rich(t)
	id := AddAsReleased(t, store, game.Record, time.UnixMilli(7))
	held := game.Game().Holdings(game.Game().Seats[0]).List()
	for _, entries := range [][]service.Entry{mt.Must(s.ListAndRefresh(t.Context())), mt.Must(store.List(t.Context()))} {
		e := entries[0]
		expect(t, "its fiefs, time and revision", []any{e.Summary.Players[0].Held, e.UpdatedAt, e.Revision}, []any{held, 7, 1})
	}
	stored, history, _ := store.LoadAll(t.Context(), id)
	expect(t, "the game", []any{stored.Head, history.Events, history.Seasons}, []any{game.Record.Head, game.Record.Events, game.Record.Seasons})
	mt.Must(s.ListAndRefresh(t.Context()))
	expect(t, "its version after another list", mt.Must(store.Load(t.Context(), id)).Version, stored.Version)
}
