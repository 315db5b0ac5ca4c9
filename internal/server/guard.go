package server

import (
	"net"
	"net/http"
	"net/url"
	"strings"
)

// protect sets the headers that keep the page from loading, or being framed by, anything outside.
func protect(h http.Header) {
	h.Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Cache-Control", "no-store")
}

// IsLoopback reports whether a host name or address can only mean this machine.
func IsLoopback(host string) bool {
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}

var (
	errForeignOrigin = newProblem(http.StatusForbidden, "foreign_origin", "another site may not use Tenka; open Tenka's own page")
	sameOrigin       = http.NewCrossOriginProtection()
)

// checkCaller refuses a request for where it comes from, whatever it asks.
func (s *Server) checkCaller(r *http.Request) *Problem {
	switch {
	case !s.hosted():
		return checkLocal(r)
	case !s.visitors.allow(r, 1):
		s.meters.throttled.Inc()
		return errTooFast
	case sameOrigin.Check(r) != nil:
		return errForeignOrigin
	}
	return nil
}

// checkLocal refuses what another site makes a browser send here, by a script or by rebinding its name.
func checkLocal(r *http.Request) *Problem {
	if !IsLoopback((&url.URL{Host: r.Host}).Hostname()) {
		return newProblem(http.StatusForbidden, "foreign_host", "Tenka answers only this machine; open it as localhost or 127.0.0.1")
	}
	origin := r.Header.Get("Origin")
	fromElsewhere := r.Header.Get("Sec-Fetch-Site") == "cross-site" && strings.HasPrefix(r.URL.Path, apiRoot)
	if fromElsewhere || origin != "" && !strings.EqualFold(origin, "http://"+r.Host) {
		return errForeignOrigin
	}
	return nil
}
