package online

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/sqlite"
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

// set changes the time for a turn. The present turn then starts afresh.
func (c *clock) set(seconds int, shortest time.Duration) error {
	least, most := int(shortest.Seconds()), int(MaxClock.Seconds())
	if seconds != 0 && (seconds < least || seconds > most) {
		return refuse(Invalid, "bad_clock", "a clock is from %d to %d seconds, or 0 for none", least, most)
	}
	if seconds != c.Seconds {
		*c = clock{Seconds: seconds, Paused: c.Paused}
	}
	return nil
}

// turnOf is the same through all of a fief's turn, so that free orders buy no time. Any other prompt is a turn of its own.
func turnOf(g *sqlite.Game) string {
	if prompt, _ := g.Prompt(); prompt.Kind == realm.AskOrder {
		return fmt.Sprint("season ", g.Seasons(), " fief ", prompt.Fief)
	}
	return fmt.Sprint("revision ", g.Revision)
}

// wind brings the clock into line with a game. An absent seat is awaited only when everyone is absent, and then it stops.
func (c *clock) wind(g *sqlite.Game) {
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

// Ruling changes the parts of a table that it names.
type Ruling struct {
	Name   *string `json:"name,omitempty" maxLength:"80"`
	Clock  *int    `json:"clock,omitempty" minimum:"0" doc:"Seconds for a turn, or 0 for no clock"`
	Paused *bool   `json:"paused,omitempty"`
}

// Rule carries out the host's ruling.
func (v *Visit) Rule(r Ruling) error {
	if !v.Host {
		return ErrHostOnly
	}
	if r.Paused != nil {
		if err := v.setPaused(*r.Paused); err != nil {
			return err
		}
	}
	if r.Clock != nil {
		if err := v.table.set(*r.Clock, v.room.hall.options.MinClock); err != nil {
			return err
		}
	}
	if r.Name != nil {
		return v.Rename(*r.Name)
	}
	return nil
}

// setPaused pauses or resumes. On resuming, the stand-ins play up to the turn of any player who came back meanwhile.
func (v *Visit) setPaused(paused bool) error {
	resumes := v.table.Paused && !paused
	v.table.Paused = paused
	if !resumes || v.game == nil || !v.game.HasStandIn(v.game.Awaited()) || !v.game.AnyonePresent() {
		return nil
	}
	return v.play((*match.Match).PlayStandIns)
}

// restartClocks lets no clock run out at once, since nobody could answer while the server was down.
func (h *Hall) restartClocks(ctx context.Context) error {
	clocks, err := h.store.Clocks(ctx)
	h.graceEnd = time.Now().Add(h.options.MinClock).UnixMilli()
	for _, c := range clocks {
		h.setAlarm(c.ID, max(c.Due, h.graceEnd))
	}
	return err
}

// setAlarm looks at a game's clock at a time, or never if that is 0. The game need not stay in memory.
func (h *Hall) setAlarm(id string, due int64) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if alarm := h.alarms[id]; alarm != nil {
		alarm.Stop()
		delete(h.alarms, id)
	}
	if due != 0 && h.closing.Err() == nil {
		h.alarms[id] = time.AfterFunc(time.Until(time.UnixMilli(due)), func() { h.chore(func() { h.ring(id) }) })
	}
}

func (h *Hall) ring(id string) {
	_ = h.inRoom(id, func(r *room) error {
		err := r.timeOut(h.Cores.Attach(h.closing, id))
		if err != nil && !errors.Is(err, sqlite.ErrNotFound) && h.closing.Err() == nil {
			slog.Error("a clock ran out, and the game could not go on", "game", id, "error", err)
			if !errors.Is(err, sqlite.ErrDamaged) {
				h.setAlarm(id, time.Now().Add(retryTime).UnixMilli())
			}
		}
		return err
	})
}

// timeOut hands the awaited seat to its stand-in, if its time is up.
func (r *room) timeOut(ctx context.Context) (err error) {
	defer func() {
		if fault := recover(); fault != nil { // one game must not stop the others
			err = fmt.Errorf("%w: %v\n%s", sqlite.ErrDamaged, fault, debug.Stack())
		}
	}()
	if err := r.loadTable(ctx); err != nil {
		return err
	}
	if due := r.table.Deadline; due == 0 || due > time.Now().UnixMilli() {
		r.hall.setAlarm(r.id, due)
		return nil
	}
	v, err := r.visit(ctx, Pass{})
	if err != nil {
		return err
	}
	if v.noGame != nil {
		return v.noGame
	}
	seat := v.game.Awaited()
	if err = v.edit(func(v *Visit) error { return v.SetStandIn(seat, true) }); err == nil {
		r.hall.timeouts.Add(1)
		slog.Info("a clock ran out", "game", r.id, "seat", seat)
	}
	return err
}
