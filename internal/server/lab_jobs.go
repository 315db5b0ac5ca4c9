package server

import (
	"context"
	"encoding/json"
	"math"
	"net/http"
	"reflect"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/danielgtaylor/huma/v2"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/sqlite"
)

// laboratory keeps heavy work from stalling games in play.
type laboratory struct {
	// games holds the user's scenarios.
	games *sqlite.Store
	// workers leaves one core to the games.
	workers int
	// bench is held by the one job that is running.
	bench sync.Mutex

	ratings *lru.Cache[ratingKey, *Starts]
}

func newLaboratory(games *sqlite.Store) *laboratory {
	ratings, _ := lru.New[ratingKey, *Starts](maxRatings) // it fails only for a size below 1
	return &laboratory{games: games, workers: max(1, runtime.GOMAXPROCS(0)-1), ratings: ratings}
}

type labJob[Result any] func(context.Context) (*Result, error)

func bind[Options, Result any](work func(context.Context, Options) (*Result, error), options Options) labJob[Result] {
	return func(ctx context.Context) (*Result, error) { return work(ctx, options) }
}

// LabLine is one line of a Lab job's answer.
type LabLine[Result any] struct {
	Progress float64  `json:"progress" doc:"From 0 to 1"`
	Result   *Result  `json:"result,omitempty"`
	Problem  *Problem `json:"problem,omitempty"`
}

const linesType = "application/x-ndjson"

func describeLines[Result any](api huma.API) map[string]*huma.Response {
	line := api.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[LabLine[Result]](), true, "")
	return map[string]*huma.Response{"200": {Description: "JSON lines", Content: map[string]*huma.MediaType{linesType: {Schema: line}}}}
}

type labStream[Result any] struct {
	done atomic.Uint64
	turn *fair.Job
}

func (s *labStream[Result]) progress(done, total int) {
	s.done.Store(math.Float64bits(float64(done) / float64(max(total, 1))))
	_ = s.turn.Yield() // the job sees for itself that its context has ended
}

// run returns only once the job has stopped, which it does when the client goes.
func (s *labStream[Result]) run(ctx huma.Context, job labJob[Result]) {
	last := make(chan LabLine[Result])
	go func() {
		result, err := whenCoreIsFree(ctx.Context(), 0, func(turn *fair.Job) (result *Result, err error) {
			defer recoverInto(&err)
			s.turn = turn
			return job(ctx.Context())
		})
		if err != nil {
			last <- LabLine[Result]{Problem: problemOf(err)}
			return
		}
		last <- LabLine[Result]{Progress: 1, Result: result}
	}()
	ctx.SetHeader("Content-Type", linesType)
	ctx.SetHeader("X-Accel-Buffering", "no") // or nginx keeps the progress back until the end
	send := func(line LabLine[Result]) {
		_ = json.NewEncoder(ctx.BodyWriter()).Encode(line) // a client that has gone cancels the job
		if flusher, can := ctx.BodyWriter().(http.Flusher); can {
			flusher.Flush()
		}
	}
	tick := time.NewTicker(100 * time.Millisecond)
	defer tick.Stop()
	for {
		select {
		case line := <-last:
			send(line)
			return
		case <-tick.C:
			send(LabLine[Result]{Progress: math.Float64frombits(s.done.Load())})
		}
	}
}
