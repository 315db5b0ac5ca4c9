package server

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestOutlooksLeaveCoresFreeAndRefuseABacklog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, finish, ended := newSeers(), make(chan struct{}), make(chan error, mostOutlooks)
		ctx, giveUp := context.WithCancel(t.Context())
		var begun atomic.Int64
		for range mostOutlooks {
			go func() { ended <- s.inTurn(ctx, func() error { begun.Add(1); <-finish; return nil }) }()
		}
		synctest.Wait()
		working := int(begun.Load())
		if working < 1 || working > 1 && working > runtime.GOMAXPROCS(0)/2 {
			t.Errorf("%d are being made on %d cores", working, runtime.GOMAXPROCS(0))
		}
		if err := s.inTurn(t.Context(), func() error { return nil }); !errors.Is(err, errBusy) {
			t.Errorf("one too many got %v", err)
		}
		giveUp()
		for range mostOutlooks - working {
			if err := <-ended; !errors.Is(err, context.Canceled) {
				t.Errorf("one whose page has gone got %v", err)
			}
		}
		close(finish)
		synctest.Wait()
		if err := s.inTurn(t.Context(), func() error { begun.Store(-1); return nil }); err != nil || begun.Load() != -1 {
			t.Errorf("afterwards, one got %v", err)
		}
	})
}
