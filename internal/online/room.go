package online

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/sqlite"
)

// room is one game in memory.
type room struct {
	hall *Hall
	id   string
	// guests counts the requests and streams that use the room, and its cached game. The hall's lock guards it.
	guests int

	// The lock is held from reading a game until its change is on disk. What table and game point to is never changed.
	sync.Mutex
	table *table
	game  *sqlite.Game
	// status outlives an idle game, so that open streams do not keep it in memory.
	status        status
	latestMessage int
	streams       map[*Stream]struct{}
	idle          *time.Timer
	reminder      *time.Timer
}

// status is the public part of a game that its table shows.
type status struct {
	version, revision, awaited int
	finished, damaged, watch   bool
	stoodIn, out               [MaxSeats]bool
}

// isStopped reports whether everyone is away, since only then is an absent seat awaited.
func (s *status) isStopped() bool { return s.awaited >= 0 && s.stoodIn[s.awaited] }

var lobbyStatus = status{awaited: -1}

func statusOf(g *sqlite.Game) status {
	s := status{version: g.Version, revision: g.Revision, awaited: g.Awaited(), finished: g.Finished(), watch: g.Game().Watch}
	for seat := range g.Setup.Seats {
		s.stoodIn[seat], s.out[seat] = g.HasStandIn(seat), g.Game().SeatsOut.Has(seat)
	}
	return s
}

// inRoom runs work with a game's room locked.
func (h *Hall) inRoom(id string, work func(*room) error) error {
	r := h.enter(id)
	defer h.leave(r)
	r.Lock()
	defer r.Unlock()
	return work(r)
}

func (r *room) loadTable(ctx context.Context) (err error) {
	if r.table != nil {
		return nil
	}
	t := new(table)
	if r.latestMessage, err = r.hall.store.ReadTable(ctx, r.id, t); err == nil {
		r.table, r.status = t, lobbyStatus
		if t.Deadline != 0 {
			t.Deadline = max(t.Deadline, r.hall.graceEnd)
		}
	}
	return err
}

// admit says what secrets allow. It reads no game, and does not tell a missing one from a wrong secret.
func (r *room) admit(ctx context.Context, secrets []string) (Pass, error) {
	if r.hall.options == nil {
		return Pass{Host: true, Seats: everySeat}, nil
	}
	if err := r.loadTable(ctx); errors.Is(err, sqlite.ErrNotFound) {
		return Pass{}, ErrBadSecret
	} else if err != nil {
		return Pass{}, err
	}
	pass := r.table.admit(secrets)
	if pass.valid == 0 {
		return pass, ErrBadSecret
	}
	return pass, nil
}

// glance is admit for a request that needs only the table, and so reads the game only if its status is not yet known.
func (r *room) glance(ctx context.Context, secrets []string) (Pass, error) {
	pass, err := r.admit(ctx, secrets)
	if err == nil && r.table.Started && r.status.version == 0 {
		_, err = r.visit(ctx, pass)
	}
	return pass, err
}

// visit shows the room to one request. A damaged game is no error here, so that it can still be deleted.
func (r *room) visit(ctx context.Context, pass Pass) (*Visit, error) {
	v := &Visit{Pass: pass, room: r, table: r.table.clone()}
	// A change goes on even if its caller hangs up.
	v.job = fair.Begin(context.WithoutCancel(ctx))
	if r.table != nil && !r.table.Started {
		v.noGame = ErrNotStarted
		return v, nil
	}
	game, err := r.game, error(nil)
	if game == nil {
		game, err = r.hall.store.Load(ctx, r.id)
	}
	if errors.Is(err, sqlite.ErrDamaged) {
		v.noGame, r.status.damaged = err, true
		return v, nil
	} else if err != nil {
		return nil, err
	}
	r.keep(game)
	v.game, v.shared = game, true
	return v, nil
}

// keep caches an online game until it has been idle for a while.
func (r *room) keep(game *sqlite.Game) {
	if r.status = statusOf(game); r.hall.options == nil {
		return
	}
	if r.game == nil {
		r.hall.enter(r.id)
		r.hall.loaded.Add(1)
	}
	if r.game = game; r.idle != nil {
		r.idle.Reset(idleTime)
		return
	}
	r.idle = time.AfterFunc(idleTime, func() {
		r.Lock()
		defer r.Unlock()
		r.forgetGame()
	})
}

func (r *room) forgetGame() {
	if r.game != nil {
		r.game = nil
		r.idle.Stop()
		r.hall.loaded.Add(-1)
		r.hall.leave(r)
	}
}
