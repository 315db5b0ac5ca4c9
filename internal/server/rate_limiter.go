//go:build !js

package server

import (
	"maps"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// burstSeconds is how many seconds of its rate an address may use at once.
	burstSeconds = 5
	// An address may make gamesAtOnce games, and then one in each gameInterval.
	gamesAtOnce  = 30
	gameInterval = time.Minute
	// maxAddressStreams is the most streams that one address may hold.
	maxAddressStreams = 200
)

var (
	errTooFast         = newProblem(http.StatusTooManyRequests, "too_fast", "this address has sent too many requests; wait a few seconds")
	errTooManyNewGames = newProblem(http.StatusTooManyRequests, "too_fast", "this address has tried to make many games; wait a minute").withCause("games")
)

// rateLimiter holds each address to its limits.
type rateLimiter struct {
	hosting *Hosting

	lock      sync.Mutex
	byAddress map[netip.Prefix]*addressLimits
	lastSweep time.Time
}

type addressLimits struct {
	requests, games *rate.Limiter
	streams         int
}

func newRateLimiter(hosting *Hosting) *rateLimiter {
	return &rateLimiter{hosting: hosting, byAddress: map[netip.Prefix]*addressLimits{}}
}

// addressOf takes an IPv6 network as one address, since one machine can use all of it.
func (l *rateLimiter) addressOf(r *http.Request) netip.Prefix {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr()
	if list := strings.Join(r.Header.Values("X-Forwarded-For"), ","); l.hosting.BehindProxy {
		// Only the last entry is the proxy's own. A client can write the others.
		if forwarded, err := parseForwarded(list[strings.LastIndex(list, ",")+1:]); err == nil {
			address = forwarded
		}
	}
	address = address.Unmap()
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return network
}

// parseForwarded reads an entry of X-Forwarded-For. Some proxies add the client's port, and put IPv6 in brackets.
func parseForwarded(entry string) (netip.Addr, error) {
	entry = strings.TrimSpace(entry)
	if withPort, err := netip.ParseAddrPort(entry); err == nil {
		return withPort.Addr(), nil
	}
	return netip.ParseAddr(strings.Trim(entry, "[]"))
}

// check reports whether an address's limits allow something. With limits off, they allow everything.
func (l *rateLimiter) check(address netip.Prefix, allows func(*addressLimits) bool) bool {
	if l.hosting.Rate == 0 {
		return true
	}
	l.lock.Lock()
	defer l.lock.Unlock()
	if time.Since(l.lastSweep) > time.Minute {
		l.lastSweep = time.Now()
		maps.DeleteFunc(l.byAddress, func(_ netip.Prefix, c *addressLimits) bool { return c.isIdle() })
	}
	if l.byAddress[address] == nil {
		l.byAddress[address] = &addressLimits{
			requests: rate.NewLimiter(rate.Limit(l.hosting.Rate), burstSeconds*l.hosting.Rate),
			games:    rate.NewLimiter(rate.Every(gameInterval), gamesAtOnce),
		}
	}
	return allows(l.byAddress[address])
}

// isIdle reports whether an address is no different from a new one.
func (c *addressLimits) isIdle() bool {
	return c.streams == 0 && c.games.Tokens() >= gamesAtOnce && c.requests.Tokens() >= float64(c.requests.Burst())
}

func (l *rateLimiter) allow(r *http.Request, cost int) bool {
	return l.check(l.addressOf(r), func(c *addressLimits) bool {
		return c.requests.AllowN(time.Now(), min(cost, c.requests.Burst()/2)) // a low rate must not shut an expensive route
	})
}

func (l *rateLimiter) allowGame(r *http.Request) bool {
	return l.check(l.addressOf(r), func(c *addressLimits) bool { return c.games.Allow() })
}

// addStreams counts a stream in or, with -1, out. It refuses one too many.
func (l *rateLimiter) addStreams(address netip.Prefix, n int) bool {
	return l.check(address, func(c *addressLimits) bool {
		if c.streams+n > maxAddressStreams {
			return false
		}
		c.streams += n
		return true
	})
}
