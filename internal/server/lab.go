package server

import (
	"context"
	"encoding/json"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/service"
)

const linesType = "application/x-ndjson"

// LabLine is one line of a Lab job's answer.
type LabLine[Result any] struct {
	Progress float64  `json:"progress" doc:"From 0 to 1"`
	Result   *Result  `json:"result,omitempty"`
	Partial  *Result  `json:"partial,omitempty" doc:"The result so far, from a job that has one"`
	Problem  *Problem `json:"problem,omitempty"`
}

func (s *Server) addLabRoutes() {
	route(s, operation(http.MethodGet, "/lab", "labLimits", "See the Lab's limits"),
		func(context.Context, *struct{}) (service.LabLimits, error) { return s.games.LabLimits(), nil })
	labRoute(s, operation(http.MethodPost, "/lab/matrix", "matrix", "Compute the attack matrix"), s.games.Matrix)
	labRoute(s, operation(http.MethodPost, "/lab/odds", "odds", "Measure an invasion's odds"), s.games.Odds)
	labRoute(s, operation(http.MethodPost, "/lab/sim", "simulate", "Simulate campaigns"), s.games.Simulate)
	labRoute(s, operation(http.MethodPost, "/lab/whatif", "whatIf", "Compare answers at one prompt of a game"), s.games.WhatIf)
	labRoute(s, operation(http.MethodPost, "/lab/win", "findWin", "Find a game that the strategist wins"), forAnyCaller(s.games.FindWin))
	route(s, operation(http.MethodPost, "/lab/position", "labPosition", "Look at a game at one of its prompts"), fromBody(s.games.LabPosition))
	route(s, operation(http.MethodPost, "/lab/events", "labEvents", "Read the chronicle up to that prompt"), fromBody(s.games.LabEvents))
	route(s, operation(http.MethodPost, "/lab/preview", "labPreview", "See what an order would do there"), fromBody(s.games.LabPreview))
	route(s, operation(http.MethodPost, "/lab/outlook", "labOutlook", "Forecast from there"), fromBody(s.games.LabOutlook))
	route(s, operation(http.MethodGet, "/lab/studies", "listStudies", "List the studies of published claims"),
		func(context.Context, *struct{}) (service.StudyList, error) { return s.games.Studies(), nil })
	labRoute(s, operation(http.MethodPost, "/lab/studies", "runStudy", "Run a study"), forAnyCaller(s.games.Study))
}

// labMethod is a method of the service that may read a game which the body names, and so needs the caller.
type labMethod[In, Out any] func(context.Context, service.Caller, *In) (Out, error)

func fromBody[In, Out any](method labMethod[In, Out]) func(context.Context, *withBody[In]) (Out, error) {
	return func(ctx context.Context, in *withBody[In]) (Out, error) { return method(ctx, callerOf(ctx), &in.Body) }
}

// forAnyCaller adapts a method that reads no game.
func forAnyCaller[In, Out any](method func(*In) (Out, error)) labMethod[In, Out] {
	return func(_ context.Context, _ service.Caller, in *In) (Out, error) { return method(in) }
}

// labRoute adds a job that its body describes.
func labRoute[In, Result any](s *Server, op huma.Operation, prepare labMethod[In, service.LabJob[Result]]) {
	jobRoute(s, op, fromBody(prepare))
}

// jobRoute adds a job whose response is JSON lines: its progress, and then its result. A client that hangs up cancels it.
func jobRoute[In, Result any](s *Server, op huma.Operation, prepare func(context.Context, *In) (service.LabJob[Result], error)) {
	op.Description = "Answers with JSON lines: some with progress, then one with the result. Close the request to cancel."
	if !s.omitsResponses {
		line := s.api.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[LabLine[Result]](), true, "")
		op.Responses = map[string]*huma.Response{"200": {Description: "JSON lines", Content: map[string]*huma.MediaType{linesType: {Schema: line}}}}
	}
	register(s, op, func(ctx context.Context, in *In) (*huma.StreamResponse, error) {
		job, err := prepare(ctx, in)
		return &huma.StreamResponse{Body: func(ctx huma.Context) { runLabJob(ctx, job) }}, err
	})
}

func runLabJob[Result any](ctx huma.Context, job service.LabJob[Result]) {
	ctx.SetHeader("Content-Type", linesType)
	ctx.SetHeader("X-Accel-Buffering", "no") // or nginx keeps the progress back until the end
	send := func(line LabLine[Result]) {
		_ = json.NewEncoder(ctx.BodyWriter()).Encode(line) // a client that has gone cancels the job
		if flusher, can := ctx.BodyWriter().(http.Flusher); can {
			flusher.Flush()
		}
	}
	result, err := job(ctx.Context(), func(progress float64, partial *Result) { send(LabLine[Result]{Progress: progress, Partial: partial}) })
	if err != nil {
		send(LabLine[Result]{Problem: problemOf(err)})
		return
	}
	send(LabLine[Result]{Progress: 1, Result: result})
}
