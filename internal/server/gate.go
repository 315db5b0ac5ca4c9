package server

import (
	"context"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/service"
)

// callerKey finds the service.Caller in a request's context.
type callerKey struct{}

// withCaller says who makes a request. Its expensive work takes turns with that of other addresses.
func withCaller(ctx huma.Context, games *service.Service, caller service.Caller, address string) huma.Context {
	return huma.WithContext(ctx, context.WithValue(games.Cores.Attach(ctx.Context(), address), callerKey{}, caller))
}

func callerOf(ctx context.Context) service.Caller { return ctx.Value(callerKey{}).(service.Caller) }

var sameOrigin = http.NewCrossOriginProtection()

func checkOrigin(r *http.Request) error {
	if sameOrigin.Check(r) != nil {
		return service.Errorf(service.Forbidden, "foreign_origin", "another site may not use Tenka; open Tenka's own page")
	}
	return nil
}

// onlineTag marks the operations that only a hosted server has.
const onlineTag = "online"

// localGate lets in this machine alone, as the owner of every game.
type localGate struct{ games *service.Service }

// IsLoopback reports whether a host name or address can only mean this machine.
func IsLoopback(host string) bool {
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}

// checkSource also checks the host's name, since another site can make its own name point here.
func (localGate) checkSource(_ http.ResponseWriter, r *http.Request) error {
	if !IsLoopback((&url.URL{Host: r.Host}).Hostname()) {
		return service.Errorf(service.Forbidden, "foreign_host", "Tenka answers only this machine; open it as localhost or 127.0.0.1")
	}
	return checkOrigin(r)
}

func (g localGate) authorize(ctx huma.Context, next func(huma.Context)) {
	if slices.Contains(ctx.Operation().Tags, onlineTag) {
		_, w := humago.Unwrap(ctx)
		newProblem(http.StatusForbidden, "not_hosted", "this Tenka plays at one screen; run tenka serve for online games").write(w)
		return
	}
	next(withCaller(ctx, g.games, service.Owner, ""))
}

func (localGate) describe(about *About) { about.Imports, about.Lab = true, true }

func (localGate) maxUpload() int64 { return cartridge.MaxBackupBytes }
