package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

// access is who may use a route on a hosted server.
type access int

const (
	// forImporters is the default, so a new route stays shut until it is given another.
	forImporters access = iota
	forAnyone
	forHosts
	forGuests
	forAnalysts
	forNobody
)

func accessOf(op *huma.Operation) access {
	switch path := strings.TrimPrefix(op.Path, apiRoot); {
	case slices.Contains([]string{"about", "listScenarios", "rateStarts", "rollAbilities"}, op.OperationID):
		return forAnyone
	case slices.Contains([]string{"listGames", "createGame", "copyGame", "undo", "removeScenario"}, op.OperationID):
		return forNobody
	case path == "/tables":
		return forHosts
	case strings.HasPrefix(path, "/games/{id}"):
		return forGuests
	case strings.HasPrefix(path, "/lab"):
		return forAnalysts
	}
	return forImporters
}

// costs are what the dearer operations count as against the rate, beyond one request.
var costs = map[string]int{"timeline": 50, "exportGame": 100, "rateStarts": 20, "listScenarios": 5, "preview": 3, "outlook": 3, "say": 20}

// onlineTag marks the operations that only a hosted server has.
const onlineTag = "online"

func onlineOnly(op huma.Operation) huma.Operation {
	op.Tags = []string{onlineTag}
	return op
}

// responseTimeout is how long a client has to take a whole response.
const responseTimeout = time.Minute

// setPatience drops a client that has not taken what is written by a deadline. The zero time is never.
func setPatience(w http.ResponseWriter, deadline time.Time) {
	_ = http.NewResponseController(w).SetWriteDeadline(deadline) // a writer without deadlines has no network
}

// gate refuses a request before its body is read, and measures those of a hosted server.
func (s *Server) gate(ctx huma.Context, next func(huma.Context)) {
	r, w := humago.Unwrap(ctx)
	op, start := ctx.Operation(), time.Now()
	if !s.hosted() {
		if slices.Contains(op.Tags, onlineTag) {
			newProblem(http.StatusForbidden, "not_hosted", "this Tenka plays at one screen; run tenka serve for online games").write(w)
		} else {
			next(ctx)
		}
		return
	}
	if err := s.admit(r, op); err != nil {
		problem := problemOf(err)
		problem.write(w)
		s.meters.note(r, op, problem.Status, time.Since(start))
		return
	}
	if accessOf(op) == forAnalysts {
		setPatience(w, time.Time{}) // a job takes as long as it takes
	}
	next(ctx)
	s.meters.note(r, op, ctx.Status(), time.Since(start))
}

func (s *Server) admit(r *http.Request, op *huma.Operation) error {
	if r.ContentLength > op.MaxBodyBytes {
		return newProblem(http.StatusRequestEntityTooLarge, "too_large", "the request is too large; send less")
	}
	if cost := costs[op.OperationID]; cost > 0 && !s.visitors.allow(r, cost) {
		return errTooFast
	}
	if op.OperationID == "deleteGame" && s.isUpload(r.Context(), r.PathValue("id")) {
		return s.checkHost(r) // it has no secret yet, and whoever may import could open its table
	}
	switch accessOf(op) {
	case forAnyone:
		return nil
	case forGuests:
		return s.hall.Admit(r.Context(), r.PathValue("id"), secretsOf(r.Header.Get("Authorization")))
	case forNobody:
		return newProblem(http.StatusForbidden, "hosted", "a hosted server has no list of games, undo or copies; open a table, or a game's link")
	case forAnalysts:
		return needs(s.hosting.Lab, "the Lab is off on this server; use tenka play, or ask its operator for --lab")
	case forImporters:
		if err := s.checkImports(); err != nil {
			return err
		}
	}
	if err := s.checkHost(r); err != nil || accessOf(op) == forHosts {
		return err
	}
	return s.hall.MakeRoom(r.Context()) // an import is of no use without room for its table
}

// checkHost refuses a caller who may not make games. A wrong password counts against the rate too, which makes guessing slow.
func (s *Server) checkHost(r *http.Request) error {
	if !s.visitors.allowGame(r) {
		return errTooManyNewGames
	}
	return s.checkPassword(r)
}

func (s *Server) checkImports() error {
	return needs(s.hosting.Imports, "importing is off on this server; use tenka play, or ask its operator for --imports")
}

func needs(on bool, detail string) error {
	if on {
		return nil
	}
	return newProblem(http.StatusForbidden, "turned_off", detail)
}

func (s *Server) checkPassword(r *http.Request) error {
	given, _ := url.PathUnescape(r.Header.Get("Tenka-Password")) // one that is badly encoded is wrong
	got, want := sha256.Sum256([]byte(given)), sha256.Sum256([]byte(s.hosting.Password))
	if s.hosting.Password == "" || subtle.ConstantTimeCompare(got[:], want[:]) == 1 {
		return nil
	}
	return newProblem(http.StatusUnauthorized, "bad_password", "the password for making games is missing or wrong; ask the server's operator for it")
}

// maxSecrets is more than the host's, the invitation and every seat's, with as many stale ones.
const maxSecrets = 24

func secretsOf(authorization string) []string {
	scheme, list, _ := strings.Cut(authorization, " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return nil
	}
	secrets := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
	return secrets[:min(len(secrets), maxSecrets)]
}
