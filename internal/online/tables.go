// Package online adds tables to the service's games: seats, secrets, clocks, chat, streams, and announcements by webhook and Web Push.
//
// Start with [New]. Moves go through [Tables.Games], with [Tables.Guest] as the caller. A table shares its game's lock,
// and is stored in the same commit, so a refusal or a failed write leaves both as they were.
package online

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tenka/tenka/internal/service"
)

// Options are an operator's choices for online games.
type Options struct {
	// MaxGames bounds the games and lobbies that are stored, and MaxStreams the pages that are open.
	MaxGames, MaxStreams int
	// MinClock is the least time that a host may give for a turn.
	MinClock time.Duration
	// Webhook, if not empty, is the URL that is told whose turn it is. Its messages link to PublicURL.
	Webhook, PublicURL string
	// Push, if set, lets seats subscribe to push messages.
	Push Pusher
	// Transport replaces the network for announcements, in tests.
	Transport http.RoundTripper
}

// idleTime is how long an online game stays in memory after its last request.
const idleTime = 5 * time.Minute

// Tables is the online games of one store. It is safe for concurrent use.
type Tables struct {
	Games *service.Service

	store            Store
	options          Options
	webhooks, pushes *deliveryQueue
	// openLock makes counting the tables and adding one a single step.
	openLock sync.Mutex
	// graceEnd is the earliest that a clock may run out after a restart, in Unix milliseconds.
	graceEnd int64
	// running ends at Close.
	running    context.Context
	stop       context.CancelFunc
	background sync.WaitGroup

	// timersLock guards timers, and keeps background work from starting during Close.
	timersLock sync.Mutex
	timers     map[string]*time.Timer

	streams, moves, timeouts atomic.Int64
}

// New returns the tables of a store, with their clocks running again. Close it before the store.
func New(ctx context.Context, store Store, options Options) (*Tables, error) {
	t := &Tables{store: store, options: options, timers: map[string]*time.Timer{}}
	t.Games = service.New(store, service.Options{IdleTime: idleTime, OperatorOwnsScenarios: true, KeepsNoRecords: true})
	t.running, t.stop = context.WithCancel(context.Background())
	t.webhooks = newDeliveryQueue(t, "the webhook", maxPendingWebhooks)
	t.pushes = newDeliveryQueue(t, "a push service", maxPendingPushes)
	return t, t.restartClocks(ctx)
}

// Close ends every stream, and stops the clocks and the announcements. Requests under way can still finish.
func (t *Tables) Close() {
	t.timersLock.Lock()
	t.stop()
	for _, timer := range t.timers {
		timer.Stop()
	}
	t.timersLock.Unlock()
	t.background.Wait()
}

// goBackground starts work that Close waits for, unless Close has been called.
func (t *Tables) goBackground(work func()) (started bool) {
	t.timersLock.Lock()
	defer t.timersLock.Unlock()
	if t.running.Err() != nil {
		return false
	}
	t.background.Go(work)
	return true
}

// Stats count the streams that are open, and what has happened since the start.
type Stats struct{ Streams, Moves, Timeouts, WebhookFailures, PushFailures int64 }

// Stats returns the figures for the metrics.
func (t *Tables) Stats() Stats {
	return Stats{t.streams.Load(), t.moves.Load(), t.timeouts.Load(), t.webhooks.failures.Load(), t.pushes.failures.Load()}
}
