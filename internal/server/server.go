// Package server is the HTTP API under /api/v1, and the page that uses it.
//
// Start with [New] for one screen, or [Host] for online games.
// The API describes itself at /api/v1/openapi.json. Its routes and
// keys are a promise to other programs: add to them, and never change them.
package server

import (
	"context"
	"net/http"
	"runtime"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/tenka/tenka/internal/service"
)

const (
	apiRoot = "/api/v1"
	// maxBody is the largest request, in bytes, other than an import.
	maxBody = 64 << 10
)

// Server answers for one service's games.
type Server struct {
	games          *service.Service
	gate           gate
	api            huma.API
	mux            *http.ServeMux
	omitsResponses bool
	// servePage, if set, serves a file of the client, and reports whether there is one.
	servePage func(http.ResponseWriter, *http.Request) bool
}

// gate decides who may use a server, and as which caller.
type gate interface {
	// checkSource refuses a request for where it comes from, whatever it asks.
	checkSource(http.ResponseWriter, *http.Request) error
	// authorize runs before a request's body is read. It refuses the request, or passes it on with its caller in the context.
	authorize(ctx huma.Context, next func(huma.Context))
	describe(*About)
	// maxUpload is the size of the largest file that is read.
	maxUpload() int64
}

// API returns the routes for one screen alone, where every request may do everything. A browser's worker serves this.
// It leaves the responses out of its description, since describing them is a third of the time that a worker takes to start.
func API(games *service.Service) *Server {
	return newServer(Server{games: games, gate: localGate{games}, omitsResponses: true})
}

func newServer(choices Server) *Server {
	s := &choices
	s.mux = http.NewServeMux()
	s.api = humago.New(s.mux, apiConfig())
	s.api.UseMiddleware(s.gate.authorize)
	s.addAboutRoute()
	s.addScenarioRoutes()
	s.addGameRoutes()
	s.addImportRoutes()
	s.addPlayRoutes()
	s.addChallengeRoutes()
	s.addLabRoutes()
	s.addPuzzleRoutes()
	s.addRecordRoutes()
	s.mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) })
	s.mux.HandleFunc("/", s.serveUnrouted)
	return s
}

// OpenAPI returns the description of the API.
func (s *Server) OpenAPI() *huma.OpenAPI { return s.api.OpenAPI() }

// ServeHTTP implements http.Handler.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	setSecurityHeaders(w.Header())
	if err := s.gate.checkSource(w, r); err != nil {
		problemOf(err).write(w)
		return
	}
	s.mux.ServeHTTP(w, r)
}

// serveUnrouted answers whatever no route does.
func (s *Server) serveUnrouted(w http.ResponseWriter, r *http.Request) {
	if s.servePage != nil && (r.Method == http.MethodGet || r.Method == http.MethodHead) {
		if served := s.servePage(w, r); served {
			return
		}
	}
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
		other := r.Clone(r.Context())
		other.Method = method
		if _, pattern := s.mux.Handler(other); pattern != "/" {
			w.Header().Add("Allow", method)
		}
	}
	if allowed := w.Header().Values("Allow"); len(allowed) > 0 {
		newProblem(http.StatusMethodNotAllowed, "wrong_method", "this route takes "+strings.Join(allowed, " or ")).write(w)
		return
	}
	newProblem(http.StatusNotFound, "not_found", "there is nothing here; the game is at / and the API at "+apiRoot+"/openapi.json").write(w)
}

// setSecurityHeaders keeps the page from loading, or being framed by, anything outside.
func setSecurityHeaders(h http.Header) {
	h.Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Cache-Control", "no-store")
}

// reply is a response that is only a body.
type reply[T any] struct{ Body T }

// route adds an operation whose handler returns its response's body.
func route[In, Out any](s *Server, op huma.Operation, handle func(context.Context, *In) (Out, error)) {
	// Naming the platform leaves the second form of every route out of the WebAssembly.
	if runtime.GOOS == "js" || s.omitsResponses {
		routeAs(s, op, func(ctx context.Context, in *In) (any, error) { return handle(ctx, in) })
	} else {
		routeAs(s, op, handle)
	}
}

func routeAs[In, Out any](s *Server, op huma.Operation, handle func(context.Context, *In) (Out, error)) {
	register(s, op, func(ctx context.Context, in *In) (*reply[Out], error) {
		body, err := handle(ctx, in)
		return &reply[Out]{body}, err
	})
}

// register adds an operation whose handler returns its whole response.
func register[In, Out any](s *Server, op huma.Operation, handle func(context.Context, *In) (*Out, error)) {
	op.Path = apiRoot + op.Path
	if op.MaxBodyBytes == 0 {
		op.MaxBodyBytes = maxBody
	}
	huma.Register(s.api, op, func(ctx context.Context, in *In) (out *Out, err error) {
		defer func() {
			if err != nil {
				out, err = nil, problemOf(service.Describe(err, op.Method != http.MethodGet))
			}
		}()
		defer service.Recover(&err)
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
