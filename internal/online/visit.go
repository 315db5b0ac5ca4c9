package online

import (
	"context"
	"errors"
	"log/slog"
	"reflect"

	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/naming"
	"github.com/tenka/tenka/internal/sqlite"
)

// Visit is one request's own copy of a game and its table. Only a visit from [Hall.Edit] may change them, and only meanwhile.
type Visit struct {
	Pass
	room  *room
	table *table
	game  *sqlite.Game
	// shared says that others may be reading game.
	shared bool
	// noGame says why game is nil.
	noGame error

	change sqlite.Change
	said   bool
	// committed says that some of the visit's changes may be on disk.
	committed bool

	// job has a core while a bot or a steward thinks. It is nil in a visit that opens a table.
	job *fair.Job
	// hasToken says that the visit counts among the hall's changes under way.
	hasToken bool
}

// UnchangedError wraps the error of an edit that is known to have stored nothing.
type UnchangedError struct{ error }

func (e UnchangedError) Unwrap() error { return e.error }

// Admit refuses secrets that open nothing of a game.
func (h *Hall) Admit(ctx context.Context, id string, secrets []string) error {
	return h.inRoom(id, func(r *room) error {
		_, err := r.admit(ctx, secrets)
		return err
	})
}

// Look returns a game as it stands, for whoever holds the secrets.
func (h *Hall) Look(ctx context.Context, id string, secrets []string) (v *Visit, err error) {
	err = h.inRoom(id, func(r *room) error {
		v, err = r.visitWith(ctx, secrets)
		return err
	})
	return v, err
}

func (r *room) visitWith(ctx context.Context, secrets []string) (*Visit, error) {
	pass, err := r.admit(ctx, secrets)
	if err != nil {
		return nil, err
	}
	return r.visit(ctx, pass)
}

// Edit lets work change a game, one request at a time, and returns once the change is on disk.
func (h *Hall) Edit(ctx context.Context, id string, secrets []string, work func(*Visit) error) error {
	return h.inRoom(id, func(r *room) error {
		// The room is locked first, so that the requests of one slow game cannot take every token.
		h.editing <- struct{}{}
		v, err := r.visitWith(ctx, secrets)
		if err != nil {
			<-h.editing
			return UnchangedError{err}
		}
		v.hasToken = true
		defer v.returnToken()
		return v.edit(work)
	})
}

func (v *Visit) returnToken() {
	if v.hasToken {
		v.hasToken = false
		<-v.room.hall.editing
	}
}

func (v *Visit) edit(work func(*Visit) error) error {
	defer v.endJob()
	err := work(v)
	switch {
	case err == nil:
		return v.commit()
	case v.committed:
		return err
	}
	return UnchangedError{err}
}

// yield waits for a core to think on. Slow games must not pass for a backlog, so it first gives up its token.
func (v *Visit) yield() {
	v.returnToken()
	_ = v.job.Yield() // its context cannot end
}

func (v *Visit) endJob() {
	if v.job != nil {
		v.job.End()
	}
}

// Game returns the visit's own copy of the game, or why there is none to play.
func (v *Visit) Game() (*sqlite.Game, error) {
	if v.shared {
		v.game, v.shared = v.game.Clone(), false
		v.game.Yield = v.yield
	}
	return v.game, v.noGame
}

// SharedGame is Game without the copy, for a caller that only reads. A preview does not: it plays ahead, and puts things back.
func (v *Visit) SharedGame() (*sqlite.Game, error) { return v.game, v.noGame }

// Save adds the progress that the game has made.
func (v *Visit) Save(progress *match.Progress) { v.change.Save(v.game, progress) }

// CheckUnpaused refuses an answer while the host has paused the game.
func (v *Visit) CheckUnpaused() error {
	if v.table != nil && v.table.Paused {
		return ErrPaused
	}
	return nil
}

// Return gives a seat back to its player, for good even if the rest of the edit is refused. Call Game again after it.
func (v *Visit) Return(seat int) error {
	if !v.game.HasStandIn(seat) || v.game.Finished() {
		return nil
	}
	if err := v.SetStandIn(seat, false); err != nil {
		return err
	}
	return v.commit()
}

// SetStandIn leaves a seat to its stand-in, or gives it back. The stand-ins then play, unless the game is paused.
func (v *Visit) SetStandIn(seat int, on bool) error {
	return v.play(func(m *match.Match) (*match.Progress, error) {
		if v.CheckUnpaused() != nil {
			return m.SetStandIn(seat, on)
		}
		return m.StandIn(seat, on)
	})
}

func (v *Visit) play(move func(*match.Match) (*match.Progress, error)) error {
	game, err := v.Game()
	if err != nil {
		return err
	}
	progress, err := move(game.Match)
	if err == nil {
		v.Save(progress)
	}
	return err
}

// commit stores the visit's change, and then shows it to everyone.
func (v *Visit) commit() error {
	r, h := v.room, v.room.hall
	v.endJob()
	v.committed = true
	if v.game != nil && !v.shared {
		v.game.Yield = nil // the game outlives the visit
	}
	if v.table != nil && v.game != nil {
		v.table.wind(v.game)
	}
	tableChanged := !reflect.DeepEqual(v.table, r.table)
	if tableChanged {
		v.change.PutTable(r.id, v.table.Deadline, v.table)
	}
	if err := h.store.Commit(&v.change); err != nil {
		r.forgetGame() // the disk has the last word
		return err
	}
	before, wasPaused := r.status, r.table != nil && r.table.Paused
	if v.change = (sqlite.Change{}); v.said {
		r.latestMessage, v.said = r.latestMessage+1, false
	}
	if v.game != nil {
		r.keep(v.game)
		v.shared = true
	}
	if tableChanged {
		if r.table == nil || r.table.Deadline != v.table.Deadline {
			h.setAlarm(r.id, v.table.Deadline)
		}
		r.table = v.table.clone()
		r.readmitStreams()
	}
	if r.status.revision > before.revision && before.revision > 0 {
		h.answers.Add(1)
	}
	if h.crier != nil && (r.status.awaited != before.awaited || r.status.isStopped() && !before.isStopped() || wasPaused && !r.table.Paused) {
		r.announce()
	}
	r.wakeStreams()
	return nil
}

// Rename names the game.
func (v *Visit) Rename(name string) error {
	if !v.Host {
		return ErrHostOnly
	}
	name, err := naming.CheckTitle(name)
	if err != nil {
		return err
	}
	if v.table != nil {
		v.table.Name = name
	}
	if game, err := v.Game(); err == nil {
		game.Name = name
	}
	if !errors.Is(v.noGame, ErrNotStarted) {
		v.change.Rename(v.room.id, name)
	}
	return nil
}

// Delete removes a game with its table, and ends its streams.
func (h *Hall) Delete(ctx context.Context, id string, secrets []string) error {
	return h.inRoom(id, func(r *room) error {
		pass, err := r.admit(ctx, secrets)
		if err != nil {
			return err
		}
		if !pass.Host {
			return ErrHostOnly
		}
		return r.delete()
	})
}

func (r *room) delete() error {
	var change sqlite.Change
	if r.table == nil || r.table.Started {
		change.Delete(r.id)
	} else {
		change.DeleteTable(r.id)
	}
	if err := r.hall.store.Commit(&change); err != nil || r.table == nil {
		return err
	}
	for stream := range r.streams {
		stream.end(Deleted)
	}
	r.table = nil
	r.forgetGame()
	r.hall.setAlarm(r.id, 0)
	slog.Info("a game was deleted", "game", r.id)
	return nil
}
