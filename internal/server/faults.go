package server

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/online"
)

// unconfirmedError wraps the error of a request that may have stored something before it failed.
type unconfirmedError struct{ error }

func (e unconfirmedError) Unwrap() error { return e.error }

// readOnlyPosts are the operations that take a body, and store nothing.
var readOnlyPosts = []string{"preview", "rollAbilities", "matrix", "odds", "simulate"}

// markUnconfirmed wraps an operation's error, unless it is known that nothing was stored.
func markUnconfirmed(op *huma.Operation, err error) error {
	if op.Method == http.MethodGet || slices.Contains(readOnlyPosts, op.OperationID) || errors.As(err, new(online.UnchangedError)) {
		return err
	}
	return unconfirmedError{err}
}

// internalProblem logs a fault of our own, and returns what the caller is told of it. Its details may hold paths, and stay in the log.
func internalProblem(err error) *Problem {
	if errors.Is(err, match.ErrDamaged) {
		return newProblem(http.StatusUnprocessableEntity, "damaged", err.Error()+"; import a copy of the game, or delete it")
	}
	slog.Error("a request failed", "error", err)
	if errors.As(err, new(unconfirmedError)) {
		return newProblem(http.StatusInternalServerError, "unconfirmed",
			"Tenka met a fault, and the change may or may not be stored; look again before you repeat it. The server's log has the cause")
	}
	return newProblem(http.StatusInternalServerError, "internal",
		"Tenka met a fault, and nothing was changed; try again, and report it if it comes back. The server's log has the cause")
}

// recoverInto, deferred, logs a panic with its stack and makes it an error.
func recoverInto(err *error) {
	if fault := recover(); fault != nil {
		slog.Error("a request panicked", "panic", fault, "stack", string(debug.Stack()))
		*err = fmt.Errorf("%v", fault)
	}
}
