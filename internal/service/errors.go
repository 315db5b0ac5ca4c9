package service

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/challenge"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/naming"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/review"
	"github.com/tenka/tenka/internal/sharecode"
)

// Kind sorts errors by what the caller should do next.
type Kind int

// The kinds of error.
const (
	Internal     Kind = iota // a fault of Tenka's own
	Unauthorized             // needs a valid secret
	Forbidden                // needs another caller
	NotFound
	Conflict   // may work at another point of the game
	Invalid    // will never work as it is
	Overloaded // may work later
	Cancelled
	OutOfSpace
)

// Error is every refusal and failure of the service.
type Error struct {
	Kind Kind
	// Code is stable, for programs and translations. Detail says what is wrong, and what to do.
	Code, Detail string
	// Field names the part of the request at fault, and Range is the legal range of an amount.
	Field string
	Range *realm.Range
	// Cause tells apart the errors that share a code, and Values holds the names and figures in Detail.
	Cause  string
	Values map[string]string
	// Err is the error behind it, if there is one.
	Err error
}

// Error returns the detail. For an internal fault it returns the cause, which may hold paths and must stay in the log.
func (e *Error) Error() string {
	if e.Kind == Internal {
		return e.Err.Error()
	}
	return e.Detail
}

func (e *Error) Unwrap() error { return e.Err }

// Errorf returns an Error whose detail is formatted by fmt.Errorf.
func Errorf(kind Kind, code, format string, args ...any) *Error {
	err := fmt.Errorf(format, args...)
	return &Error{Kind: kind, Code: code, Detail: err.Error(), Err: err}
}

// With sets a new error's values, from pairs of a name and a value.
func (e *Error) With(pairs ...any) *Error {
	e.Values = map[string]string{}
	for pair := range slices.Chunk(pairs, 2) {
		e.Values[fmt.Sprint(pair[0])] = fmt.Sprint(pair[1])
	}
	return e
}

// Errors that callers and stores tell apart. They may be wrapped.
var (
	ErrNotFound    = Errorf(NotFound, "no_game", "there is no such game; choose one from the list")
	ErrStale       = Errorf(Conflict, "stale", "the game has moved on meanwhile; look at it again")
	ErrDamaged     = Errorf(Invalid, "damaged", "this saved game is damaged")
	ErrNewerGame   = fmt.Errorf("%w: a newer Tenka saved it, so update Tenka", ErrDamaged)
	ErrDiskFull    = Errorf(OutOfSpace, "disk_full", "the server's disk is full, so nothing was changed and the game is safe; try again once it has room")
	ErrHostOnly    = Errorf(Forbidden, "host_only", "only the host can do that; ask the host, or open the host's link")
	ErrNotYourSeat = Errorf(Forbidden, "not_your_seat", "this link is not that seat's; open the seat's own link")
	ErrPaused      = Errorf(Conflict, "paused", "the host has paused the game; wait until it is resumed")
)

// Damaged marks the error of reading a stored game. It returns nil for nil.
func Damaged(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w (%w); import a copy of it, or delete it", ErrDamaged, err)
}

// invalid marks an error as a fault in the request. It returns nil for nil.
func invalid(code string, err error) error {
	if err == nil {
		return nil
	}
	return Errorf(Invalid, code, "%w", err)
}

// lowerErrors gives a kind and a code to the errors of the packages below.
var lowerErrors = []Error{
	{Err: match.ErrCannotPlan, Kind: Invalid, Code: "cannot_plan"},
	{Err: match.ErrNotYours, Kind: Invalid, Code: "not_yours"},
	{Err: match.ErrFinished, Kind: Conflict, Code: "finished"},
	{Err: match.ErrCannotStand, Kind: Invalid, Code: "cannot_stand"},
	{Err: match.ErrNoRewind, Kind: Forbidden, Code: "no_rewind"},
	{Err: match.ErrNothingToUndo, Kind: Conflict, Code: "nothing_to_undo"},
	{Err: review.ErrInPlay, Kind: Forbidden, Code: "no_review"},
	{Err: match.ErrNoSuchPrompt, Kind: Invalid, Code: "no_prompt"},
	{Err: match.ErrNoSuchSeason, Kind: Invalid, Code: "no_season"},
	{Err: challenge.ErrOtherRules, Kind: Invalid, Code: "other_rules"},
	{Err: context.Canceled, Kind: Cancelled, Code: "cancelled"},
}

// Describe returns any error as an Error. For an unexpected one, mayHaveChanged says whether something may have been stored.
func Describe(err error, mayHaveChanged bool) *Error {
	if known, is := errors.AsType[*Error](err); is {
		wrapped := *known
		if wrapped.Err = err; known.Kind != Internal {
			wrapped.Detail = err.Error()
		}
		return &wrapped
	}
	if refused, is := errors.AsType[match.RefusedError](err); is {
		e := &Error{Kind: Invalid, Code: string(refused.Reason), Detail: refused.Error(), Field: refused.Field, Err: err}
		if refused.Reason == realm.BadAmount && refused.Field != "" {
			e.Range = &refused.Range
		}
		return e
	}
	if name, is := errors.AsType[*naming.Error](err); is {
		e := Errorf(Invalid, "bad_name", "%w", name).With("value", name.Value)
		e.Field, e.Cause = "name", string(name.Cause)
		return e
	}
	if code, is := errors.AsType[*sharecode.Error](err); is {
		e := Errorf(Invalid, "bad_code", "%w", code)
		e.Field, e.Cause = "code", string(code.Cause)
		return e
	}
	if option, is := errors.AsType[*analysis.OptionError](err); is {
		e := Errorf(Invalid, "bad_option", "%w", option)
		e.Field, e.Cause = option.Option, option.Option
		return e
	}
	for _, lower := range lowerErrors {
		if errors.Is(err, lower.Err) {
			return Errorf(lower.Kind, lower.Code, "%w", err)
		}
	}
	switch {
	case errors.Is(err, match.ErrDamaged):
		return Errorf(Invalid, "damaged", "%w; import a copy of the game, or delete it", err)
	case mayHaveChanged:
		return &Error{Code: "unconfirmed", Err: err,
			Detail: "Tenka met a fault, and the change may or may not be stored; look again before you repeat it. The server's log has the cause"}
	}
	return &Error{Code: "internal", Err: err,
		Detail: "Tenka met a fault, and nothing was changed; try again, and report it if it comes back. The server's log has the cause"}
}

// describe is Describe, and returns nil for nil.
func describe(err error, mayHaveChanged bool) error {
	if err == nil {
		return nil
	}
	return Describe(err, mayHaveChanged)
}

// described passes on the result of work that stores nothing.
func described[T any](result T, err error) (T, error) { return result, describe(err, false) }

// Recover logs a panic with its stack and makes it an error, when it is deferred, so that one game cannot stop the others.
func Recover(err *error) {
	if fault := recover(); fault != nil {
		slog.Error("a request panicked", "panic", fault, "stack", string(debug.Stack()))
		*err = fmt.Errorf("%v", fault)
	}
}
