package server

import (
	"log/slog"
	"net/http"
)

// internalProblem logs a fault of our own, and returns what the caller is told of it.
func internalProblem(err error) *Problem {
	slog.Error("a request failed", "error", err)
	return newProblem(http.StatusInternalServerError, "internal",
		"nothing was changed, because of this fault: "+err.Error()+". Check that the disk has room, and try again")
}
