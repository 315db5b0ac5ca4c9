package server

import (
	"encoding/json"
	"errors"
	"log/slog"
	"maps"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

const problemType = "application/problem+json"

// Problem is every error of the API (RFC 9457).
type Problem struct {
	Status int    `json:"status"`
	Title  string `json:"title"`
	Code   string `json:"code" doc:"Stable, for programs and translations. For a refused answer it is the reason"`
	Detail string `json:"detail" doc:"What is wrong, and what to do"`
	Field  string `json:"field,omitempty" doc:"The part of the request at fault"`
	// Range is the legal range of an amount that was refused.
	Range *realm.Range `json:"range,omitempty"`
	// Cause and Values let a client say in its own language all that Detail does.
	Cause  string            `json:"cause,omitempty" doc:"Tells apart the refusals that share a code. More may be added"`
	Values map[string]string `json:"values,omitempty" doc:"The names and figures in the detail, for translations"`
}

func newProblem(status int, code, detail string) *Problem {
	return &Problem{Status: status, Title: http.StatusText(status), Code: code, Detail: detail}
}

var errTooLarge = newProblem(http.StatusRequestEntityTooLarge, "too_large", "the request is too large; send less")

func (p *Problem) withCause(cause string) *Problem {
	p.Cause = cause
	return p
}

func (p *Problem) Error() string             { return p.Detail }
func (p *Problem) GetStatus() int            { return p.Status }
func (p *Problem) ContentType(string) string { return problemType }

// GetHeaders implements huma.HeadersError.
func (p *Problem) GetHeaders() http.Header {
	switch p.Status {
	case http.StatusTooManyRequests:
		return http.Header{"Retry-After": {"5"}}
	case http.StatusUnauthorized:
		return http.Header{"Www-Authenticate": {"Bearer"}}
	}
	return nil
}

func (p *Problem) write(w http.ResponseWriter) {
	maps.Copy(w.Header(), p.GetHeaders())
	w.Header().Set("Content-Type", problemType)
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // if the client has gone, nobody is left to tell
}

var statuses = map[service.Kind]int{
	service.Internal: http.StatusInternalServerError, service.Unauthorized: http.StatusUnauthorized, service.Forbidden: http.StatusForbidden,
	service.NotFound: http.StatusNotFound, service.Conflict: http.StatusConflict, service.Invalid: http.StatusUnprocessableEntity,
	service.Overloaded: http.StatusTooManyRequests, service.Cancelled: http.StatusRequestTimeout, service.OutOfSpace: http.StatusInsufficientStorage,
}

// problemOf returns what a client is told of an error. The cause of an internal fault may hold paths, and goes only to the log.
func problemOf(err error) *Problem {
	if problem, is := errors.AsType[*Problem](err); is {
		return problem
	}
	e := service.Describe(err, false)
	if e.Kind == service.Internal {
		slog.Error("a request failed", "error", err)
	}
	problem := newProblem(statuses[e.Kind], e.Code, e.Detail)
	problem.Field, problem.Range, problem.Cause, problem.Values = e.Field, e.Range, e.Cause, e.Values
	return problem
}

// Huma makes its own errors, for requests that do not fit their schema, through this variable.
func init() {
	huma.NewError = func(status int, message string, faults ...error) huma.StatusError {
		if problem, is := errors.AsType[*Problem](errors.Join(faults...)); is {
			return problem
		}
		switch status {
		case http.StatusRequestEntityTooLarge:
			return newProblem(status, "too_large", message+"; send less")
		case http.StatusRequestTimeout:
			return newProblem(status, "bad_request", "the request's body came too slowly; send it again").withCause("slow")
		case http.StatusUnsupportedMediaType:
			return newProblem(status, "bad_request", "the body is not marked as JSON; send it with Content-Type: application/json")
		}
		problem := newProblem(status, "bad_request", message)
		var details []string
		for _, fault := range faults {
			if detail, is := errors.AsType[*huma.ErrorDetail](fault); is {
				problem.Field = strings.TrimPrefix(detail.Location, "body.")
				details = append(details, problem.Field+": "+detail.Message)
			} else if fault != nil {
				details = append(details, fault.Error())
			}
		}
		if problem.Field != "" {
			problem.Cause = "field"
		}
		if len(details) > 0 {
			problem.Detail = strings.Join(details, "; ") + ". See " + apiRoot + "/openapi.json"
		}
		return problem
	}
}
