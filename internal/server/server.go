// Package server is the HTTP API under /api/v1, and the page that uses it.
//
// Start with [New] for one screen, or [Host] for online games.
// The API describes itself at /api/v1/openapi.json. Its routes and
// keys are a promise to other programs: add to them, and never change them.
package server

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"golang.org/x/sync/semaphore"

	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/sqlite"
)

const (
	apiRoot = "/api/v1"
	// maxBody is the largest request, in bytes, other than an import.
	maxBody = 64 << 10
)

// Server answers for the games in one store.
type Server struct {
	store *sqlite.Store
	api   huma.API
	mux   *http.ServeMux
	lab   *laboratory
	hall  *online.Hall
	// outlooks counts those that are being made or waiting.
	outlooks *semaphore.Weighted
	// These are nil unless the server is hosted.
	hosting  *Hosting
	visitors *visitors
	meters   *meters
}

// New returns the server of a store.
func New(games *sqlite.Store) *Server {
	s := &Server{store: games, mux: http.NewServeMux(), lab: newLaboratory(games), hall: online.New(games), outlooks: semaphore.NewWeighted(maxOutlooks)}
	s.api = humago.New(s.mux, apiConfig())
	s.api.UseMiddleware(s.gate, s.attachCaller)
	s.addAboutRoute()
	s.addScenarioRoutes()
	s.addGameRoutes()
	s.addImportRoutes()
	s.addPlayRoutes()
	s.addOutlookRoute()
	s.addPlanRoutes()
	s.addCounselRoutes()
	s.addTableRoutes()
	s.addHistoryRoutes()
	s.addLabRoutes()
	s.mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) })
	s.mux.HandleFunc("/", s.servePageOrProblem)
	return s
}

// OpenAPI returns the description of the API.
func (s *Server) OpenAPI() *huma.OpenAPI { return s.api.OpenAPI() }

// ServeHTTP implements http.Handler.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	protect(w.Header())
	if refusal := s.checkCaller(r); refusal != nil {
		refusal.write(w)
		return
	}
	if s.hosted() {
		setPatience(w, time.Now().Add(responseTimeout))
	}
	s.mux.ServeHTTP(w, r)
}

// reply is a response that is only a body.
type reply[T any] struct{ Body T }

// route adds an operation whose handler returns its response's body.
func route[In, Out any](s *Server, op huma.Operation, handle func(context.Context, *In) (Out, error)) {
	register(s, op, func(ctx context.Context, in *In) (*reply[Out], error) {
		body, err := handle(ctx, in)
		return &reply[Out]{body}, err
	})
}

func register[In, Out any](s *Server, op huma.Operation, handle func(context.Context, *In) (*Out, error)) {
	op.Path = apiRoot + op.Path
	if op.MaxBodyBytes == 0 {
		op.MaxBodyBytes = maxBody
	}
	huma.Register(s.api, op, func(ctx context.Context, in *In) (out *Out, err error) {
		defer func() {
			if err != nil {
				out, err = nil, problemOf(markUnconfirmed(&op, err))
			}
		}()
		defer recoverInto(&err)
		return handle(ctx, in)
	})
}

func operation(method, path, id, summary string) huma.Operation {
	return huma.Operation{Method: method, Path: path, OperationID: id, Summary: summary}
}

func creating(op huma.Operation) huma.Operation {
	op.DefaultStatus = http.StatusCreated
	return op
}
