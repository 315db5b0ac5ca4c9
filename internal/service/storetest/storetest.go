// Package storetest checks an implementation of service.Store. Start with [Run].
//
// The expected values come from a match.Record that is played beside the store.
package storetest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

// Run checks the empty stores that open returns.
func Run(t *testing.T, open func(*testing.T) service.Store) {
	for name, test := range map[string]func(*testing.T, service.Store){
		"keeps what a record keeps": testHistory, "refuses a stale change": testStale, "pages events": testEvents, "finds events among many": testManyEvents,
		"lists, renames and deletes": testList, "keeps files": testFiles, "takes one of several moves": testRace,
		"keeps records": testRecordRows, "brings old summaries up to date": testOldGames,
	} {
		t.Run(name, func(t *testing.T) { test(t, open(t)) })
	}
}

// Add stores a game as it is, and returns its id.
func Add(t testing.TB, store service.Store, name string, record *match.Record) string {
	t.Helper()
	entry := service.Entry{ID: service.NewID(), Name: name, Revision: 1, UpdatedAt: 1, Summary: mt.Must(record.Open()).Summary()}
	saved := &service.Stored{Entry: entry, Version: 1, Setup: record.Setup, Head: record.Head}
	if err := store.Commit(&service.Change{ID: entry.ID, Saved: saved, Added: record.History}); err != nil {
		t.Fatal(err)
	}
	return entry.ID
}

// AsOwner returns a request that may do everything with a game.
func AsOwner(id string) service.Request {
	return service.Request{Caller: service.Owner, ID: id, Seat: service.DefaultSeat, From: realm.None}
}

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if got, want := mt.JSON(got), mt.JSON(want); got != want {
		t.Errorf("%s: got %.400s, want %.400s", what, got, want)
	}
}

func expectError(t *testing.T, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// playBeside plays a stored game and a record alike, undoing every fourth move.
func playBeside(t *testing.T, store service.Store) (id string, want *mt.Game) {
	s := service.New(store, service.Options{Now: func() time.Time { return time.UnixMilli(0) }}) // the record keeps no times
	want, player := mt.Rich(t), mt.Bot(bot.Caretaker, 1)
	r := AsOwner(Add(t, store, "", want.Record))
	for n := 1; n <= 60 && !want.Finished(); n++ {
		from := service.Revision{Revision: n}
		if n%4 == 0 {
			want.Keep(want.Undo(want.Record))
			mt.Must(s.Undo(t.Context(), r, from))
		} else {
			answer := mt.Reread(player.Decide(want.Game(), want.Asked()))
			want.Give(answer)
			mt.Must(s.Move(t.Context(), r, service.Move{Revision: from, Answer: &answer}))
		}
	}
	return r.ID, want
}

func testHistory(t *testing.T, store service.Store) {
	id, game := playBeside(t, store)
	stored, history, err := store.LoadAll(t.Context(), id)
	expectError(t, "loading", err, nil)
	want := game.Record
	expect(t, "the record", match.Record{Setup: stored.Setup, Head: stored.Head, History: history}, want)
	expect(t, "the game without its history", mt.Must(store.Load(t.Context(), id)), stored)
	expect(t, "two seasons", mt.Must(store.Seasons(t.Context(), id, 1, 2)), want.Seasons[1:3])
	expect(t, "seasons past the end", mt.Must(store.Seasons(t.Context(), id, 999, 2)), []any{})
	expect(t, "the later answers", mt.Must(store.Answers(t.Context(), id, 5)), want.Answers[5:])
}

func testStale(t *testing.T, store service.Store) {
	game := mt.Rich(t)
	id := Add(t, store, "before", game.Record)
	first := mt.Must(store.Load(t.Context(), id))
	next := first
	next.Version++
	expectError(t, "the first change", store.Commit(&service.Change{ID: id, Saved: &next, Keep: first.Head.Counts}), nil)
	late := &service.Change{ID: id, Saved: &next, Rewinds: true, Name: new("after")}
	expectError(t, "the second from the same version", store.Commit(late), service.ErrStale)
	stored, history, _ := store.LoadAll(t.Context(), id)
	expect(t, "what is left", []any{stored.Name, history.Events}, []any{"before", game.Record.Events})
}

func testEvents(t *testing.T, store service.Store) {
	record := mt.Rich(t).Record
	record.Events = nil
	for n, seats := range []int{match.Public, 0b01, 0b10, match.Public, 0b11, 0} {
		record.Events = append(record.Events, match.Event{Kind: []string{"even", "odd"}[n%2], Seats: seats, Data: []byte("{}")})
	}
	id := Add(t, store, "", record)
	for want, page := range map[string]service.Page{
		"[0 3]":         {Seat: realm.None},
		"[0 2 3 4]":     {Seat: 1},
		"[0 1 2 3 4 5]": {Everything: true},
		"[1 3]":         {From: 1, Before: 4},
		"[3 4]":         {Limit: 2},
		"[0 1]":         {Limit: 2, Earliest: true},
		"[0 4]":         {Only: []string{"even"}},
		"[3]":           {Seat: 1, Except: []string{"even"}},
		"[]":            {From: 6},
	} {
		expect(t, fmt.Sprintf("%+v", page), eventIDs(t, store, id, page), want)
	}
}

func testList(t *testing.T, store service.Store) {
	s, ctx := service.New(store, service.Options{}), t.Context()
	names := func() (names []string) {
		for _, entry := range mt.Must(store.List(ctx)) {
			names = append(names, entry.Name)
		}
		return names
	}
	expect(t, "an empty list", mt.Must(store.List(ctx)), []any{})
	old := AsOwner(Add(t, store, "old", mt.Rich(t).Record))
	mt.Must(s.Copy(ctx, old, service.CopyRequest{Name: "copy"}))
	expectError(t, "renaming", s.Rename(ctx, old, "天下"), nil)
	expect(t, "the latest first", names(), []string{"copy", "天下"})
	expectError(t, "deleting", s.Delete(ctx, old), nil)
	expect(t, "after deleting", names(), []string{"copy"})
	expect(t, "a deleted game's seasons", mt.Must(store.Seasons(ctx, old.ID, 0, 9)), []any{})

	_, err := store.Load(ctx, old.ID)
	expectError(t, "loading it", err, service.ErrNotFound)
	_, _, err = store.LoadAll(ctx, old.ID)
	expectError(t, "loading all of it", err, service.ErrNotFound)
	expectError(t, "renaming it", s.Rename(ctx, old, "gone"), service.ErrNotFound)
	expectError(t, "deleting it again", s.Delete(ctx, old), service.ErrNotFound)
}

func testFiles(t *testing.T, store service.Store) {
	for _, file := range [][2]string{{"scenarios/b.toml", "old"}, {"scenarios/a.toml", "a"}, {"cartridge/50.toml", "c"}, {"scenarios/b.toml", "new"}} {
		expectError(t, "writing", store.WriteFile(file[0], file[1]), nil)
	}
	expect(t, "the folder", store.ListFiles("scenarios"), []string{"scenarios/a.toml", "scenarios/b.toml"})
	expect(t, "a file written twice", string(mt.Must(store.ReadFile("scenarios/b.toml"))), "new")
	expectError(t, "removing", store.RemoveFile("scenarios/b.toml"), nil)
	if _, err := store.ReadFile("scenarios/b.toml"); err == nil {
		t.Error("a removed file can be read")
	}
}

// testRace uses a service for each move, as several processes would, so only the store keeps them apart.
func testRace(t *testing.T, store service.Store) {
	r := AsOwner(Add(t, store, "", mt.Rich(t).Record))
	var moves sync.WaitGroup
	var taken atomic.Int64
	for range 8 {
		moves.Go(func() {
			_, err := service.New(store, service.Options{}).Move(t.Context(), r, service.Move{Revision: service.Revision{Revision: 1}, Answer: &mt.Pass})
			if err == nil {
				taken.Add(1)
			} else {
				expectError(t, "a late move", err, service.ErrStale)
			}
		})
	}
	moves.Wait()
	expect(t, "moves taken and answers stored", []int{int(taken.Load()), len(mt.Must(store.Answers(t.Context(), r.ID, 0)))}, []int{1, 1})
}

func testManyEvents(t *testing.T, store service.Store) {
	record := mt.Rich(t).Record
	record.Events = slices.Repeat([]match.Event{{Kind: "common", Seats: match.Public, Data: []byte("{}")}}, 3000)
	for _, n := range []int{5, 1023, 1024, 2999} {
		record.Events[n].Kind = "rare"
	}
	id := Add(t, store, "", record)
	expect(t, "the earliest", eventIDs(t, store, id, service.Page{Only: []string{"rare"}, Limit: 3, Earliest: true}), "[5 1023 1024]")
	expect(t, "the latest", eventIDs(t, store, id, service.Page{Only: []string{"rare"}, Limit: 3}), "[1023 1024 2999]")
}

func eventIDs(t *testing.T, store service.Store, id string, page service.Page) string {
	page.Before, page.Limit = cmp.Or(page.Before, 3000), cmp.Or(page.Limit, 99)
	var ids []int
	for _, event := range mt.Must(store.Events(t.Context(), id, page)) {
		ids = append(ids, event.ID)
	}
	return fmt.Sprint(ids)
}
