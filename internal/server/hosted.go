//go:build !js

package server

import (
	"context"
	"io/fs"
	"net/http"

	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/online"
)

// Hosting is an operator's choices for a server that other machines reach.
type Hosting struct {
	online.Options
	// Password, if not empty, is needed to open a table or to import.
	Password     string
	Imports, Lab bool
	// Rate is the requests a second that one address may keep up. 0 lifts every limit on an address.
	Rate int
	// BehindProxy takes a client's address from the last entry of X-Forwarded-For.
	BehindProxy bool
}

// soloRoot is where a hosted server offers the site, whose games run in the visitor's browser.
const soloRoot = "/solo/"

// Hosted is a server of online games.
type Hosted struct {
	*Server
	hosting Hosting
	tables  *online.Tables
	limiter *rateLimiter
	metrics *metrics
}

// Host returns a server of online games. Close it before the store.
func Host(ctx context.Context, store online.Store, hosting Hosting) (*Hosted, error) {
	tables, err := online.New(ctx, store, hosting.Options)
	if err != nil {
		return nil, err
	}
	h := &Hosted{hosting: hosting, tables: tables, limiter: newRateLimiter(&hosting), metrics: newMetrics(tables)}
	h.Server = newServer(Server{games: tables.Games, gate: h})
	h.addTableRoutes(h)
	client, solo := pageHandler(folder(bundle, "dist"), "/"), pageHandler(folder(soloSite, "solo"), soloRoot)
	h.servePage = func(w http.ResponseWriter, r *http.Request) bool { return client(w, r) || solo(w, r) }
	return h, nil
}

// Close ends the event streams and stops the clocks. Other requests can still finish.
func (h *Hosted) Close() { h.tables.Close() }

func (h *Hosted) describe(about *About) {
	o, limits := &h.hosting, &about.Limits
	if o.Push != nil {
		about.PushKey = o.Push.PublicKey()
	}
	about.Hosted, about.Password, about.Imports, about.Lab = true, o.Password != "", o.Imports, o.Lab
	if _, err := fs.Stat(soloSite, "solo/index.html"); err == nil {
		about.Solo = soloRoot
	}
	limits.MinClock, limits.MaxClock = int(o.MinClock.Seconds()), int(online.MaxClock.Seconds())
	limits.Games, limits.Streams, limits.TableStreams, limits.Rate = o.MaxGames, o.MaxStreams, online.MaxTableStreams, o.Rate
}

func (*Hosted) maxUpload() int64 { return cartridge.MaxBytes }
