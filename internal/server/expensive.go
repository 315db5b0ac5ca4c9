package server

import (
	"context"
	"net/http"
	"runtime"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/tenka/tenka/internal/fair"
)

// maxCallersJobs bounds the expensive work that one address may have waiting. A move is never refused for it.
const maxCallersJobs = 32

var errBusy = newProblem(http.StatusTooManyRequests, "busy", "the server is too busy to work this out; play on, and ask again in a few seconds")

// attachCaller makes a request's expensive work count against its address.
func (s *Server) attachCaller(ctx huma.Context, next func(huma.Context)) {
	address := ""
	if s.hosted() {
		r, _ := humago.Unwrap(ctx)
		address = s.visitors.addressOf(r).String()
	}
	next(huma.WithContext(ctx, s.hall.Cores.Attach(ctx.Context(), address)))
}

// whenCoreIsFree runs expensive work in its turn, after any other that arrives within the delay.
// Work that takes long should yield its job between pieces.
func whenCoreIsFree[T any](ctx context.Context, delay time.Duration, work func(*fair.Job) (T, error)) (result T, err error) {
	if fair.CallersJobs(ctx) >= maxCallersJobs {
		return result, errBusy
	}
	job := fair.Begin(ctx)
	job.Delay = delay
	defer job.End()
	if err := job.Yield(); err != nil {
		return result, err
	}
	// The last job handed its core straight to this one, ahead of any answer that is waiting.
	runtime.Gosched()
	return work(job)
}
