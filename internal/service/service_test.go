package service_test

import (
	"bytes"
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/memory"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/service/storetest"
)

func codeOf(err error) string {
	if e, is := errors.AsType[*service.Error](err); is {
		return e.Code
	}
	return fmt.Sprint("not a service.Error: ", err)
}

func newGame() service.NewGame {
	return service.NewGame{Scenario: "17", Rules: "nes", Difficulty: 1, Players: mt.Setup("17", 0, mt.Echigo).Seats}
}

func passFrom(revision int) service.Move {
	return service.Move{Revision: service.Revision{Revision: revision}, Answer: &mt.Pass}
}

func TestTheClockAndTheSeedsArePassedIn(t *testing.T) {
	s := service.New(memory.New(), service.Options{Now: func() time.Time { return time.UnixMilli(1560) }, NewSeed: func() uint64 { return 7 }})
	entry := mt.Must(s.Create(t.Context(), newGame()))
	_, file, err := s.Export(t.Context(), storetest.AsOwner(entry.ID))
	if err != nil {
		t.Fatal(err)
	}
	if got := mt.Must(match.Read(bytes.NewReader(file))); got.Setup.Seed != 7 || got.Head.PlayStats.StartedAt != 1560 || entry.UpdatedAt != 1560 {
		t.Errorf("it has the seed %d, and the times %d and %d", got.Setup.Seed, got.Head.PlayStats.StartedAt, entry.UpdatedAt)
	}
}

func TestACallerMayDoOnlyWhatHisPermissionsAllow(t *testing.T) {
	store, ctx := memory.New(), t.Context()
	s, r := service.New(store, service.Options{}), storetest.AsOwner(storetest.Add(t, store, "", mt.Rich(t).Record))
	expect := func(want string, err error) {
		t.Helper()
		if got := codeOf(err); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	errorOf := func(_ any, err error) error { return err }

	r.Caller = func(*service.Tx) error { return nil }
	expect("not_your_seat", errorOf(s.Move(ctx, r, passFrom(1))))
	r.Seat = 0
	expect("not_your_seat", errorOf(s.Position(ctx, r)))

	r.Caller = func(tx *service.Tx) error {
		tx.Seats = realm.SetOf(0)
		return nil
	}
	now := mt.Must(s.Move(ctx, r, passFrom(1)))
	if now.CanUndo || now.CanExport {
		t.Error("a seat alone is offered undo or export")
	}
	expect("no_rewind", errorOf(s.Undo(ctx, r, service.Revision{Revision: now.Revision})))
	expect("no_rewind", errorOf(s.Copy(ctx, r, service.CopyRequest{})))
	expect("host_only", s.Rename(ctx, r, "mine"))
	expect("host_only", s.Delete(ctx, r))
	_, _, err := s.Export(ctx, r)
	expect("no_export", err)
}

func TestAFailedWriteOrAPanicLeavesACachedGameAsItWas(t *testing.T) {
	store, ctx := memory.New(), t.Context()
	s, owner := service.New(store, service.Options{IdleTime: time.Hour}), storetest.AsOwner(storetest.Add(t, store, "", mt.Rich(t).Record))
	before := mt.JSON(mt.Must(s.Position(ctx, owner)))
	for want, caller := range map[string]service.Caller{
		"disk_full": func(tx *service.Tx) error {
			tx.Write = func(*service.Change) error { return service.ErrDiskFull }
			return service.Owner(tx)
		},
		"internal": func(tx *service.Tx) error {
			return tx.Play(func(g *service.Game) (*match.Progress, error) {
				mt.Must(g.Answer(mt.Pass))
				panic("a fault in a rule")
			})
		},
	} {
		r := owner
		r.Caller = caller
		if _, err := s.Move(ctx, r, passFrom(1)); codeOf(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
		if mt.JSON(mt.Must(s.Position(ctx, owner))) != before {
			t.Errorf("after %s, the game has changed", want)
		}
	}
}

func TestAMoveOutlastsAdviceFromAnotherProcessButNotItsMove(t *testing.T) {
	store, ctx := memory.New(), t.Context()
	s, other := service.New(store, service.Options{}), service.New(store, service.Options{})
	owner := storetest.AsOwner(storetest.Add(t, store, "", mt.Rich(t).Record))
	overtakenBy := func(act func()) service.Request {
		r, once := owner, sync.OnceFunc(act)
		r.Caller = func(tx *service.Tx) error {
			write := tx.Write
			tx.Write = func(change *service.Change) error {
				once()
				return write(change)
			}
			return service.Owner(tx)
		}
		return r
	}

	now, err := s.Move(ctx, overtakenBy(func() { mt.Must(other.Advise(ctx, owner)) }), passFrom(1))
	if err != nil {
		t.Fatalf("advice cost the move: %v", err)
	}
	if stats := mt.Must(store.Load(ctx, owner.ID)).Head.PlayStats; !stats.Has(0, match.HelpAdviser) {
		t.Error("the move erased the note of the advice")
	}
	pass := passFrom(now.Revision)
	if _, err := s.Move(ctx, overtakenBy(func() { mt.Must(other.Move(ctx, owner, pass)) }), pass); codeOf(err) != "stale" {
		t.Errorf("a second answer to one prompt got %v, want stale", err)
	}
}

func TestAnIdleGameLeavesTheMemory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := service.New(memory.New(), service.Options{IdleTime: time.Minute})
		mt.Must(s.Create(t.Context(), newGame()))
		for _, want := range []int64{1, 0} {
			time.Sleep(40 * time.Second)
			if got := s.LoadedGames(); got != want {
				t.Errorf("%d games are loaded, want %d", got, want)
			}
		}
	})
}
