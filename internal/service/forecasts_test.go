package service_test

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/tenka/tenka/internal/fair"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/memory"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/service/storetest"
)

// With fake time, none passes while a test works, so a job that holds the one core keeps it.
func TestExpensiveRequestsWaitForACoreAndABacklogIsRefused(t *testing.T) {
	const callersBacklog = 32 // as docs/hosting.md gives it
	store := memory.New()
	r := storetest.AsOwner(storetest.Add(t, store, "", mt.Rich(t).Record))
	for name, call := range map[string]func(context.Context, *service.Service) (any, error){
		"outlook": func(ctx context.Context, s *service.Service) (any, error) { return s.Outlook(ctx, r) },
		"advice":  func(ctx context.Context, s *service.Service) (any, error) { return s.Advise(ctx, r) },
		"starts": func(ctx context.Context, s *service.Service) (any, error) {
			return s.RateStarts(ctx, &service.StartsRequest{Name: "17", Rules: "nes", Difficulty: 1})
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := service.New(store, service.Options{})
			s.Cores = fair.NewPool(1)
			other := fair.Begin(s.Cores.Attach(t.Context(), "another address"))
			if err := other.Yield(); err != nil {
				t.Fatal(err)
			}
			defer other.End()

			ctx, hangUp := context.WithCancel(s.Cores.Attach(t.Context(), "this address"))
			var waiting sync.WaitGroup
			for range callersBacklog {
				waiting.Go(func() {
					if _, err := call(ctx, s); codeOf(err) != "cancelled" {
						t.Errorf("%s: one whose page has gone got %v", name, err)
					}
				})
				synctest.Wait()
			}
			if _, err := call(ctx, s); codeOf(err) != "busy" {
				t.Errorf("%s: one too many got %v", name, err)
			}
			if _, err := s.Position(ctx, r); err != nil {
				t.Errorf("%s: meanwhile, a position got %v", name, err)
			}
			hangUp()
			waiting.Wait()
		})
	}
}
