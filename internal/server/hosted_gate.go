//go:build !js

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

	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/service"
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
	case slices.Contains([]string{"about", "listScenarios", "rateStarts", "winRates", "rollAbilities", "listPuzzles", "playPuzzle", "daily"}, op.OperationID):
		return forAnyone
	case slices.Contains([]string{"listGames", "createGame", "openCode", "copyGame", "undo", "removeScenario", "backup"}, op.OperationID),
		strings.HasPrefix(path, "/records"):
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

// extraCosts says how many more requests an expensive operation counts as, against an address's rate.
var extraCosts = map[string]int{
	"timeline": 50, "exportGame": 100, "gameLink": 100, "review": 100, "rateStarts": 20, "listScenarios": 5, "preview": 3, "outlook": 3, "say": 20,
	"rivals": 10, "labPosition": 5, "labEvents": 3, "labPreview": 3, "labOutlook": 3, "puzzleOf": 50,
}

// responseTimeout is how long a client has to take a whole response.
const responseTimeout = time.Minute

// setWriteDeadline drops a client that has not taken what is written by a deadline. The zero time is never.
func setWriteDeadline(w http.ResponseWriter, deadline time.Time) {
	_ = http.NewResponseController(w).SetWriteDeadline(deadline) // a writer without deadlines has no network
}

func (h *Hosted) checkSource(w http.ResponseWriter, r *http.Request) error {
	setWriteDeadline(w, time.Now().Add(responseTimeout))
	if !h.limiter.allow(r, 1) {
		h.metrics.throttled.Inc()
		return errTooFast
	}
	return checkOrigin(r)
}

func (h *Hosted) authorize(ctx huma.Context, next func(huma.Context)) {
	r, w := humago.Unwrap(ctx)
	op, start := ctx.Operation(), time.Now()
	caller, err := h.identify(r, op)
	if err != nil {
		problem := problemOf(err)
		problem.write(w)
		h.metrics.record(r, op, problem.Status, time.Since(start))
		return
	}
	if accessOf(op) == forAnalysts {
		setWriteDeadline(w, time.Time{}) // a Lab job has no time limit
	}
	next(withCaller(ctx, h.games, caller, h.limiter.addressOf(r).String()))
	h.metrics.record(r, op, ctx.Status(), time.Since(start))
}

// identify returns the caller that a request acts as, or refuses it.
func (h *Hosted) identify(r *http.Request, op *huma.Operation) (service.Caller, error) {
	if r.ContentLength > op.MaxBodyBytes {
		return nil, errTooLarge
	}
	if cost := extraCosts[op.OperationID]; cost > 0 && !h.limiter.allow(r, cost) {
		return nil, errTooFast
	}
	ctx, id, secrets := r.Context(), r.PathValue("id"), secretsOf(r.Header.Get("Authorization"))
	if op.OperationID == "deleteGame" && h.tables.IsUpload(ctx, id) {
		return h.tables.Uploader, h.checkHost(r) // it has no secret yet, and whoever may import could open its table
	}
	guest := h.tables.Guest(secrets)
	switch accessOf(op) {
	case forAnyone:
		return guest, nil
	case forGuests:
		return guest, h.tables.Authorize(ctx, online.Request{ID: id, Secrets: secrets})
	case forHosts:
		return guest, h.checkHost(r)
	case forAnalysts:
		return guest, requireOption(h.hosting.Lab, "the Lab is off on this server; use tenka play, or ask its operator for --lab")
	case forImporters:
		return h.tables.Uploader, h.checkImporter(r)
	case forNobody:
	}
	return nil, newProblem(http.StatusForbidden, "hosted", "a hosted server has no list of games, records, undo or copies; open a table, or a game's link")
}

func (h *Hosted) checkImporter(r *http.Request) error {
	if err := h.checkImportsOn(); err != nil {
		return err
	}
	if err := h.checkHost(r); err != nil {
		return err
	}
	return h.tables.MakeRoom(r.Context()) // an import is of no use without room for its table
}

func (h *Hosted) checkImportsOn() error {
	return requireOption(h.hosting.Imports, "importing is off on this server; use tenka play, or ask its operator for --imports")
}

func requireOption(on bool, detail string) error {
	if on {
		return nil
	}
	return newProblem(http.StatusForbidden, "turned_off", detail)
}

// checkHost refuses a caller who may not make games. A wrong password counts against the rate too, which makes guessing slow.
func (h *Hosted) checkHost(r *http.Request) error {
	if !h.limiter.allowGame(r) {
		return errTooManyNewGames
	}
	given, _ := url.PathUnescape(r.Header.Get("Tenka-Password")) // one that is badly encoded is wrong
	got, want := sha256.Sum256([]byte(given)), sha256.Sum256([]byte(h.hosting.Password))
	if h.hosting.Password == "" || subtle.ConstantTimeCompare(got[:], want[:]) == 1 {
		return nil
	}
	return newProblem(http.StatusUnauthorized, "bad_password", "the password for making games is missing or wrong; ask the server's operator for it")
}

// maxSecrets is more than the host's, the invitation and every seat's, with as many expired ones.
const maxSecrets = 24

func secretsOf(authorization string) []string {
	scheme, list, _ := strings.Cut(authorization, " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return nil
	}
	secrets := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
	return secrets[:min(len(secrets), maxSecrets)]
}
