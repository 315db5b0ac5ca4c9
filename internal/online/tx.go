package online

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"reflect"

	"github.com/tenka/tenka/internal/service"
)

// Request names a table, and holds the secrets that were sent for it.
type Request struct {
	ID      string
	Secrets []string
}

// tableTx is a transaction of the service, with its own copy of the game's table.
type tableTx struct {
	*service.Tx
	cached *cachedTable
	table  *table
	keys   keyring
	change TableChange
}

// join makes a transaction's commits store a table too.
func (c *cachedTable) join(tx *service.Tx, t *table) *tableTx {
	joined := &tableTx{Tx: tx, cached: c, table: t}
	tx.Write, tx.Paused = joined.write, t.Paused
	if !t.Started {
		tx.NoGame = ErrNotStarted
	}
	return joined
}

// begin joins a transaction with the stored table. It reads no game.
func (t *Tables) begin(tx *service.Tx) (*tableTx, error) {
	c := t.cached(tx)
	if err := c.load(tx.Context()); err != nil {
		return nil, err
	}
	return c.join(tx, c.table.clone()), nil
}

// authorize is begin, with the permissions that some secrets give. It does not tell a missing table from a wrong secret.
func (t *Tables) authorize(tx *service.Tx, secrets []string) (*tableTx, error) {
	joined, err := t.begin(tx)
	if errors.Is(err, service.ErrNotFound) {
		return nil, ErrBadSecret
	} else if err != nil {
		return nil, err
	}
	joined.keys = joined.table.identify(secrets)
	if joined.keys.valid == 0 {
		return nil, ErrBadSecret
	}
	tx.Permissions = joined.keys.Permissions
	return joined, nil
}

// loadStatus reads the game. A damaged one is no error here, so that it can still be shown and deleted.
func (tx *tableTx) loadStatus() error {
	switch game, err := tx.Game(); {
	case err == nil:
		tx.cached.status = statusOf(game)
	case errors.Is(err, service.ErrDamaged):
		tx.NoGame, tx.cached.status.damaged = err, true
	case tx.table.Started:
		return err
	}
	return nil
}

// Guest returns the caller who holds some secrets.
func (t *Tables) Guest(secrets []string) service.Caller {
	return func(tx *service.Tx) error {
		joined, err := t.authorize(tx, secrets)
		if err != nil {
			return err
		}
		return joined.loadStatus()
	}
}

// Authorize refuses secrets that open nothing of a table. It reads no game.
func (t *Tables) Authorize(ctx context.Context, r Request) error {
	return t.Games.Read(ctx, r.ID, func(tx *service.Tx) error {
		_, err := t.authorize(tx, r.Secrets)
		return err
	})
}

// read runs work that only looks at a table. It reads the game only if its status is not yet known.
func (t *Tables) read(ctx context.Context, r Request, work func(*tableTx) error) error {
	return t.Games.Read(ctx, r.ID, func(tx *service.Tx) error {
		joined, err := t.authorize(tx, r.Secrets)
		if err == nil && joined.cached.status.version == 0 {
			err = joined.loadStatus()
		}
		if err != nil {
			return err
		}
		return work(joined)
	})
}

// update stores what work changes, and returns the table as the same secrets, and any new one, then see it.
func (t *Tables) update(ctx context.Context, r Request, work func(*tableTx) error) (shown *Table, err error) {
	err = t.Games.Update(ctx, r.ID, func(tx *service.Tx) error {
		joined, err := t.authorize(tx, r.Secrets)
		if err == nil {
			err = joined.loadStatus()
		}
		if err == nil {
			err = work(joined)
		}
		if err == nil {
			shown, err = joined.commitAndShow()
		}
		return err
	})
	return shown, err
}

func (tx *tableTx) commitAndShow() (*Table, error) {
	if err := tx.Commit(); err != nil {
		return nil, err
	}
	return tx.cached.show(tx.table.identify(tx.keys.secrets)), nil
}

// write stores a change to the game together with any to the table, and then shows both to everyone.
func (tx *tableTx) write(change *service.Change) error {
	c := tx.cached
	if change.Delete {
		return tx.delete(change)
	}
	if change.Name != nil {
		tx.table.Name = *change.Name
	}
	after := c.status
	if !tx.table.Started {
		change.Name = nil // a lobby has no game to rename
	} else if game, err := tx.Game(); err == nil {
		tx.table.syncDeadline(game)
		after = statusOf(game)
	}
	tableChange := tx.change
	tx.change = TableChange{}
	if !reflect.DeepEqual(tx.table, c.table) {
		tableChange.Table, tableChange.Deadline = tx.table, tx.table.Deadline
	}
	if err := c.tables.store.CommitTable(change, tableChange); err != nil {
		return err
	}
	tx.publish(tableChange, after)
	return nil
}

// publish brings the cache, the clock's timer, the announcements and the streams into line with what has just been stored.
func (tx *tableTx) publish(change TableChange, after status) {
	c, t := tx.cached, tx.cached.tables
	before, oldTable := c.status, cmp.Or(c.table, new(table))
	c.status = after
	if change.Message != nil {
		c.latestMessage = change.Message.ID
	}
	if change.Table != nil {
		c.table = tx.table.clone()
		c.reauthorizeStreams()
	}
	if c.table.Deadline != oldTable.Deadline {
		t.setTimer(c.id, c.table.Deadline)
	}
	if after.revision > before.revision && before.revision > 0 {
		t.moves.Add(1)
	}
	resumed := oldTable.Paused && !c.table.Paused
	if after.awaited != before.awaited || after.isStopped() && !before.isStopped() || resumed {
		c.announceTurn()
	}
	if change != (TableChange{}) || after != before {
		c.wakeStreams()
	}
}

// delete removes a game with its table, and ends its streams.
func (tx *tableTx) delete(change *service.Change) error {
	c, started := tx.cached, tx.table.Started
	if err := c.tables.store.CommitTable(&service.Change{ID: change.ID, Delete: started}, TableChange{DeleteLobby: !started}); err != nil {
		return err
	}
	for stream := range c.streams {
		stream.end(Deleted)
	}
	c.table = nil
	c.tables.setTimer(c.id, 0)
	slog.Info("a game was deleted", "game", c.id)
	return nil
}
