package server

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/naming"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/sqlite"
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

// because gives a new problem its cause, which may be empty, and the values of its sentence.
func (p *Problem) because(cause string, values map[string]string) *Problem {
	p.Cause, p.Values = cause, values
	return p
}

// invalid marks an error as a fault in the request.
func invalid(code string, err error) error {
	if err == nil {
		return nil
	}
	problem := newProblem(http.StatusUnprocessableEntity, code, err.Error())
	if code == "bad_file" {
		return problem.because(causeOfBadFile(err))
	}
	return problem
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

var knownErrors = []struct {
	err    error
	status int
	code   string
}{
	{sqlite.ErrNotFound, http.StatusNotFound, "no_game"},
	{sqlite.ErrStale, http.StatusConflict, "stale"},
	{sqlite.ErrDamaged, http.StatusUnprocessableEntity, "damaged"},
	{sqlite.ErrSecret, http.StatusForbidden, "no_export"},
	{sqlite.ErrDiskFull, http.StatusInsufficientStorage, "disk_full"},
	{match.ErrCannotPlan, http.StatusUnprocessableEntity, "cannot_plan"},
	{match.ErrNotYours, http.StatusUnprocessableEntity, "not_yours"},
	{match.ErrFinished, http.StatusConflict, "finished"},
	{match.ErrCannotStand, http.StatusUnprocessableEntity, "cannot_stand"},
	{match.ErrNoRewind, http.StatusForbidden, "no_rewind"},
	{match.ErrNothingToUndo, http.StatusConflict, "nothing_to_undo"},
	{match.ErrNoSuchSeason, http.StatusUnprocessableEntity, "no_season"},
	{context.Canceled, http.StatusRequestTimeout, "cancelled"},
}

var refusalStatuses = map[online.Kind]int{
	online.Unknown: http.StatusUnauthorized, online.Forbidden: http.StatusForbidden, online.Untimely: http.StatusConflict,
	online.Invalid: http.StatusUnprocessableEntity, online.Crowded: http.StatusTooManyRequests,
}

func problemOf(err error) *Problem {
	if problem, is := errors.AsType[*Problem](err); is {
		return problem
	}
	if refusal, is := errors.AsType[*online.Refusal](err); is {
		return newProblem(refusalStatuses[refusal.Kind], refusal.Code, refusal.Detail)
	}
	if refused, is := errors.AsType[match.RefusedError](err); is {
		problem := newProblem(http.StatusUnprocessableEntity, string(refused.Reason), refused.Error())
		if problem.Field = refused.Field; refused.Reason == realm.BadAmount && refused.Field != "" {
			problem.Range = &refused.Range
		}
		return problem
	}
	if name, is := errors.AsType[*naming.Error](err); is {
		problem := newProblem(http.StatusUnprocessableEntity, "bad_name", name.Error())
		problem.Field = "name"
		return problem.because(string(name.Cause), map[string]string{"value": name.Value})
	}
	if option, is := errors.AsType[*analysis.OptionError](err); is {
		problem := newProblem(http.StatusUnprocessableEntity, "bad_option", option.Error())
		problem.Field, problem.Cause = option.Option, option.Option
		return problem
	}
	for _, known := range knownErrors {
		if errors.Is(err, known.err) {
			return newProblem(known.status, known.code, err.Error())
		}
	}
	return internalProblem(err)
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
			return newProblem(status, "bad_request", "the request's body came too slowly; send it again").because("slow", nil)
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
