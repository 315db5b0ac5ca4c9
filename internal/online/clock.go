package online

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

const (
	// MaxClock is the most time that a host may give for a turn.
	MaxClock = 30 * 24 * time.Hour
	// retryTime is the wait after a clock has run out and the change could not be stored.
	retryTime = 30 * time.Second
)

// clock is a table's turn clock. Times are in milliseconds.
type clock struct {
	Seconds int  `json:"clock"`
	Paused  bool `json:"paused"`
	// Deadline is set while it runs, and Left while it is paused.
	Deadline int64 `json:"deadline"`
	Left     int64 `json:"left"`
	// Turn names what is being timed.
	Turn string `json:"turn"`
}

// setClock changes the time for a turn. The present turn then starts afresh.
func (c *clock) setClock(seconds int, shortest time.Duration) error {
	minSeconds, maxSeconds := int(shortest.Seconds()), int(MaxClock.Seconds())
	if seconds != 0 && (seconds < minSeconds || seconds > maxSeconds) {
		return service.Errorf(service.Invalid, "bad_clock", "a clock is from %d to %d seconds, or 0 for none", minSeconds, maxSeconds)
	}
	if seconds != c.Seconds {
		*c = clock{Seconds: seconds, Paused: c.Paused}
	}
	return nil
}

// turnOf names what is being timed. It is the same through all of a fief's turn, so that free orders buy no time. Any other prompt is a turn of its own.
func turnOf(g *service.Game) string {
	if prompt, _ := g.Prompt(); prompt.Kind == realm.AskOrder {
		return fmt.Sprint("season ", g.Seasons(), " fief ", prompt.Fief)
	}
	return fmt.Sprint("revision ", g.Revision)
}

// syncDeadline brings the clock into line with a game. It stops while everyone is away.
func (c *clock) syncDeadline(g *service.Game) {
	if c.Seconds == 0 || g.Finished() || g.HasStandIn(g.Awaited()) {
		c.Deadline, c.Left, c.Turn = 0, 0, ""
		return
	}
	if turn := turnOf(g); turn != c.Turn {
		c.Deadline, c.Left, c.Turn = 0, int64(c.Seconds)*1000, turn
	}
	switch now := time.Now().UnixMilli(); {
	case c.Paused && c.Deadline != 0:
		c.Deadline, c.Left = 0, max(c.Deadline-now, 0)
	case !c.Paused && c.Deadline == 0:
		c.Deadline, c.Left = now+c.Left, 0
	}
}

// TablePatch changes the parts of a table that it names.
type TablePatch struct {
	Name   *string `json:"name,omitempty" maxLength:"80"`
	Clock  *int    `json:"clock,omitempty" minimum:"0" doc:"Seconds for a turn, or 0 for no clock"`
	Paused *bool   `json:"paused,omitempty"`
}

// UpdateTable lets the host rename a table, pause it or change its clock.
func (t *Tables) UpdateTable(ctx context.Context, r Request, patch TablePatch) (*Table, error) {
	return t.update(ctx, r, func(tx *tableTx) (err error) {
		if !tx.Host {
			return service.ErrHostOnly
		}
		if patch.Clock != nil {
			err = tx.table.setClock(*patch.Clock, t.options.MinClock)
		}
		if patch.Name != nil && err == nil {
			err = tx.Rename(*patch.Name)
		}
		if patch.Paused != nil && err == nil {
			err = tx.setPaused(*patch.Paused)
		}
		return err
	})
}

// setPaused pauses or resumes. On resuming, the stand-ins play up to the turn of any player who came back meanwhile.
func (tx *tableTx) setPaused(paused bool) error {
	resumes := tx.table.Paused && !paused
	tx.table.Paused = paused
	game, _ := tx.Game() // nil in a lobby, or if it is damaged
	if !resumes || game == nil || !game.HasStandIn(game.Awaited()) || !game.AnyonePresent() {
		return nil
	}
	return tx.Play((*service.Game).PlayStandIns)
}

// restartClocks lets no clock run out at once, since nobody could answer while the server was down.
func (t *Tables) restartClocks(ctx context.Context) error {
	deadlines, err := t.store.Deadlines(ctx)
	t.graceEnd = time.Now().Add(t.options.MinClock).UnixMilli()
	for _, d := range deadlines {
		t.setTimer(d.ID, max(d.Due, t.graceEnd))
	}
	return err
}

// setTimer calls onDeadline at a time, or never if that is 0. The game need not stay in memory.
func (t *Tables) setTimer(id string, due int64) {
	t.timersLock.Lock()
	defer t.timersLock.Unlock()
	if timer := t.timers[id]; timer != nil {
		timer.Stop()
		delete(t.timers, id)
	}
	if due != 0 && t.running.Err() == nil {
		t.timers[id] = time.AfterFunc(time.Until(time.UnixMilli(due)), func() { t.goBackground(func() { t.onDeadline(id) }) })
	}
}

func (t *Tables) onDeadline(id string) {
	err := t.Games.Update(t.Games.Cores.Attach(t.running, id), id, t.timeOut)
	if err == nil || errors.Is(err, service.ErrNotFound) || t.running.Err() != nil {
		return
	}
	slog.Error("a clock ran out, and the game could not go on", "game", id, "error", err)
	if !errors.Is(err, service.ErrDamaged) {
		t.setTimer(id, time.Now().Add(retryTime).UnixMilli())
	}
}

// timeOut hands the awaited seat to its stand-in, if its time is up.
func (t *Tables) timeOut(tx *service.Tx) error {
	joined, err := t.begin(tx)
	if err == nil {
		err = cmp.Or(joined.loadStatus(), tx.NoGame)
	}
	if err != nil {
		return err
	}
	if due := joined.table.Deadline; due == 0 || due > time.Now().UnixMilli() {
		t.setTimer(tx.ID(), due)
		return nil
	}
	seat := joined.cached.status.awaited
	if err := tx.SetStandIn(seat, true); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	t.timeouts.Add(1)
	slog.Info("a clock ran out", "game", tx.ID(), "seat", seat)
	return nil
}
