// Package online holds the games that are in play, and the tables of online ones: seats, secrets, clocks, chat and streams.
//
// Start with [New]. [Hall.Look] and [Hall.Edit] check a request's secrets and give it a
// [Visit], its own copy of one game. Nobody else sees a change until it is on disk, so a
// refusal or a failed write leaves the game as it was.
package online

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/sqlite"
)

// Options are an operator's choices for online games.
type Options struct {
	// Games bounds the games and lobbies that are stored, and Streams those that are open.
	Games, Streams int
	// MinClock is the least time that a host may give for a turn.
	MinClock time.Duration
	// Webhook, if not empty, is the URL that is told whose turn it is. Its messages link to PublicURL.
	Webhook, PublicURL string
}

// idleTime is how long an online game stays in memory after its last request.
const idleTime = 5 * time.Minute

// maxEdits bounds the changes under way. Each holds copies of its game and a deep stack, so a backlog waits without them.
// It also bounds those that share a sync, so a low one would let a slow disk fall behind for good.
const maxEdits = 128

// busyEdits is several times the changes that are under way at 500 a second, while the server keeps up.
const busyEdits = 10

// Hall is the games of one store. It is safe for concurrent use.
type Hall struct {
	store *sqlite.Store
	// options is nil if the games are not online. They then have no tables, and are read afresh for each request.
	options *Options
	crier   *crier
	// opening makes counting the games and adding one a single step.
	opening sync.Mutex
	// editing holds a token for each change under way.
	editing chan struct{}
	// Cores runs the expensive work of every request. It leaves one core to all that is quick.
	Cores *fair.Pool
	// graceEnd is the earliest that a clock may run out after a restart, in Unix milliseconds.
	graceEnd int64
	// closing ends when the hall closes.
	closing context.Context
	close   context.CancelFunc
	// chores counts the work that no request waits for.
	chores sync.WaitGroup

	lock   sync.Mutex
	rooms  map[string]*room
	alarms map[string]*time.Timer

	loaded, streams, answers, timeouts atomic.Int64
}

// New returns the hall of games that are played at one screen.
func New(games *sqlite.Store) *Hall {
	h := &Hall{store: games, editing: make(chan struct{}, maxEdits), rooms: map[string]*room{}, alarms: map[string]*time.Timer{}}
	h.Cores = fair.NewPool(max(1, runtime.GOMAXPROCS(0)-1))
	h.closing, h.close = context.WithCancel(context.Background())
	return h
}

// Host returns a hall of online games, with their clocks running again. Close it before the store.
func Host(ctx context.Context, games *sqlite.Store, options Options) (*Hall, error) {
	h := New(games)
	h.options = &options
	if options.Webhook != "" {
		h.crier = newCrier(h)
	}
	return h, h.restartClocks(ctx)
}

// Close ends every stream, and stops the clocks and the webhook. Requests under way can still finish.
func (h *Hall) Close() {
	h.lock.Lock()
	h.close()
	for _, alarm := range h.alarms {
		alarm.Stop()
	}
	h.lock.Unlock()
	h.chores.Wait()
}

// chore starts work in the background, unless the hall is closed.
func (h *Hall) chore(work func()) (started bool) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if started = h.closing.Err() == nil; started {
		h.chores.Go(work)
	}
	return started
}

// IsBusy reports whether changes are piling up, so that work which can wait should.
func (h *Hall) IsBusy() bool { return len(h.editing) >= busyEdits }

// Figures are what a hall holds now, and has done since it opened.
type Figures struct{ Loaded, Streams, Answers, Timeouts, LostAnnouncements int64 }

// Figures counts for the metrics.
func (h *Hall) Figures() Figures {
	f := Figures{Loaded: h.loaded.Load(), Streams: h.streams.Load(), Answers: h.answers.Load(), Timeouts: h.timeouts.Load()}
	if h.crier != nil {
		f.LostAnnouncements = h.crier.lost.Load()
	}
	return f
}

// enter returns a game's room, which stays in the hall until the caller leaves it.
func (h *Hall) enter(id string) *room {
	h.lock.Lock()
	defer h.lock.Unlock()
	r := h.rooms[id]
	if r == nil {
		r = &room{hall: h, id: id, streams: map[*Stream]struct{}{}}
		h.rooms[id] = r
	}
	r.guests++
	return r
}

func (h *Hall) leave(r *room) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if r.guests--; r.guests == 0 {
		delete(h.rooms, r.id)
	}
}
