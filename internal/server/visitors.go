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
	// addressStreams is the most streams that one address may hold.
	addressStreams = 200
)

var (
	errTooFast         = newProblem(http.StatusTooManyRequests, "too_fast", "this address has sent too many requests; wait a few seconds")
	errTooManyNewGames = newProblem(http.StatusTooManyRequests, "too_fast", "this address has tried to make many games; wait a minute").because("games", nil)
)

// visitors holds each address to its limits.
type visitors struct {
	hosting *Hosting

	lock  sync.Mutex
	known map[netip.Prefix]*visitor
	swept time.Time
}

type visitor struct {
	requests, games *rate.Limiter
	streams         int
}

func newVisitors(hosting *Hosting) *visitors {
	return &visitors{hosting: hosting, known: map[netip.Prefix]*visitor{}}
}

// addressOf takes an IPv6 network as one address, since one machine can use all of it.
func (v *visitors) addressOf(r *http.Request) netip.Prefix {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr()
	if list := strings.Join(r.Header.Values("X-Forwarded-For"), ","); v.hosting.BehindProxy {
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

// check asks a question of the visitor at an address. Without limits, the answer is yes.
func (v *visitors) check(address netip.Prefix, question func(*visitor) bool) bool {
	if v.hosting.Rate == 0 {
		return true
	}
	v.lock.Lock()
	defer v.lock.Unlock()
	if time.Since(v.swept) > time.Minute {
		v.swept = time.Now()
		maps.DeleteFunc(v.known, func(_ netip.Prefix, known *visitor) bool { return known.isRested() })
	}
	if v.known[address] == nil {
		v.known[address] = &visitor{
			requests: rate.NewLimiter(rate.Limit(v.hosting.Rate), burstSeconds*v.hosting.Rate),
			games:    rate.NewLimiter(rate.Every(gameInterval), gamesAtOnce),
		}
	}
	return question(v.known[address])
}

// isRested reports whether a visitor is no different from a new one.
func (v *visitor) isRested() bool {
	return v.streams == 0 && v.games.Tokens() >= gamesAtOnce && v.requests.Tokens() >= float64(v.requests.Burst())
}

func (v *visitors) allow(r *http.Request, cost int) bool {
	return v.check(v.addressOf(r), func(known *visitor) bool {
		return known.requests.AllowN(time.Now(), min(cost, known.requests.Burst()/2)) // a low rate must not shut a dear route
	})
}

func (v *visitors) allowGame(r *http.Request) bool {
	return v.check(v.addressOf(r), func(known *visitor) bool { return known.games.Allow() })
}

// addStreams counts a stream in or, with -1, out. It refuses one too many.
func (v *visitors) addStreams(address netip.Prefix, n int) bool {
	return v.check(address, func(known *visitor) bool {
		if known.streams+n > addressStreams {
			return false
		}
		known.streams += n
		return true
	})
}
