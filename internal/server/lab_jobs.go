package server

import (
	"cmp"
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

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/store"
)

// laboratory keeps heavy work from stalling games in play.
type laboratory struct {
	// games holds the user's scenarios.
	games *store.Store
	// workers leaves one core to the games.
	workers int
	// bench is held by the one job that is running.
	bench sync.Mutex

	// ratings holds the *Starts of each ratingKey. One is worked out at a time, under ratingLock.
	ratings    sync.Map
	ratingLock sync.Mutex
}

func newLaboratory(games *store.Store) *laboratory {
	return &laboratory{games: games, workers: max(1, runtime.GOMAXPROCS(0)-1)}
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

type labStream[Result any] struct{ done atomic.Uint64 }

func (s *labStream[Result]) progress(done, total int) {
	s.done.Store(math.Float64bits(float64(done) / float64(max(total, 1))))
}

// run returns only once the job has stopped, which it does when the client goes.
func (s *labStream[Result]) run(ctx huma.Context, job labJob[Result]) {
	last := make(chan LabLine[Result])
	go func() {
		result, err := job(ctx.Context())
		if err != nil {
			last <- LabLine[Result]{Problem: problemOf(err)}
			return
		}
		last <- LabLine[Result]{Progress: 1, Result: result}
	}()
	ctx.SetHeader("Content-Type", linesType)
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

// ratedGames is the number of games behind each figure of a start: enough for about 7 points either way.
const ratedGames = 200

// Starts says how the caretaker bot fares in each start.
type Starts struct {
	Games  int                    `json:"games" doc:"Played for each figure"`
	Starts []analysis.StartRating `json:"starts"`
}

type ratingKey struct {
	Name       string `path:"name"`
	Rules      string `query:"rules" default:"nes"`
	Difficulty int    `query:"difficulty" default:"1" minimum:"1" maximum:"5"`
}

func (l *laboratory) rateStarts(ctx context.Context, in *ratingKey) (*Starts, error) {
	setting := LabSetting{Scenario: in.Name, Rules: in.Rules, Difficulty: in.Difficulty}
	start, err := setting.start(l.games)
	if err != nil {
		return nil, err
	}
	// By its text, since a user's scenario can change under one name.
	key := ratingKey{start.Scenario.Source, start.Rules.Name(), in.Difficulty}
	if _, known := l.ratings.Load(key); !known {
		l.ratingLock.Lock()
		defer l.ratingLock.Unlock()
	}
	if starts, known := l.ratings.Load(key); known {
		return starts.(*Starts), nil
	}
	ratings, err := analysis.RateStarts(ctx, analysis.StartsOptions{
		Scenario: start.Scenario, Rules: start.Rules, Difficulty: in.Difficulty,
		Run: analysis.Run{Games: ratedGames, Workers: l.workers},
	})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	starts := &Starts{ratedGames, ratings}
	l.ratings.Store(key, starts)
	return starts, nil
}
