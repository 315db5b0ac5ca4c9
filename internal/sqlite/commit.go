package sqlite

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"sync"
	"time"
)

// batch is a list of writes that reach the disk together or not at all. Its zero value is empty.
type batch struct {
	writes []write
	err    error
}

type write struct {
	query string
	args  []any
	// missing, if set, is the error for touching no row.
	missing error
}

// add encodes the arguments at once, so that the one writer does nothing but write.
func (b *batch) add(missing error, query string, args ...any) {
	for i, arg := range args {
		if column, encodes := arg.(driver.Valuer); encodes && b.err == nil {
			args[i], b.err = column.Value()
		}
	}
	b.writes = append(b.writes, write{query, args, missing})
}

// committer lets the changes that arrive during one sync of the disk share the next.
type committer struct {
	db *sql.DB

	queueLock sync.Mutex
	queue     []queued
	// writing says that a goroutine is emptying the queue. Only that one uses the fields below.
	writing  bool
	prepared map[string]*sql.Stmt
	// wasShared says that the last sync was shared.
	wasShared bool
}

// groupDelay is how long a busy store waits for more changes, since a sync costs far more than a write.
const groupDelay = 4 * time.Millisecond

type queued struct {
	*batch
	done chan error
}

// commit returns once a batch is on disk.
func (s *Store) commit(change *batch) error {
	if change.err != nil || len(change.writes) == 0 {
		return change.err
	}
	c, done := &s.committer, make(chan error, 1)
	c.queueLock.Lock()
	if c.queue = append(c.queue, queued{change, done}); !c.writing {
		c.writing = true
		go c.drain()
	}
	c.queueLock.Unlock()
	return markDiskFull(<-done)
}

func (c *committer) drain() {
	for {
		if c.wasShared {
			time.Sleep(groupDelay)
		}
		c.queueLock.Lock()
		group := c.queue
		c.queue, c.writing = nil, len(group) > 0
		c.queueLock.Unlock()
		if len(group) == 0 {
			return
		}
		err := c.write(group...)
		c.wasShared = len(group) > 1
		for _, one := range group {
			if err != nil && len(group) > 1 { // one game's fault must not fail the others
				one.done <- c.write(one)
			} else {
				one.done <- err
			}
		}
	}
}

func (c *committer) write(group ...queued) error {
	for _, change := range group {
		if err := c.prepare(change.writes); err != nil {
			return err
		}
	}
	return transact(context.Background(), c.db, func(tx *sql.Tx) error {
		for _, change := range group {
			for _, w := range change.writes {
				result, err := tx.Stmt(c.prepared[w.query]).Exec(w.args...)
				if err := expectRow(result, err, w.missing); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func (c *committer) prepare(writes []write) error {
	for _, w := range writes {
		if c.prepared[w.query] == nil {
			statement, err := c.db.Prepare(w.query)
			if err != nil {
				return err
			}
			c.prepared[w.query] = statement
		}
	}
	return nil
}

func expectRow(result sql.Result, err, missing error) error {
	if err != nil {
		return err
	}
	if n, err := result.RowsAffected(); err != nil || n > 0 {
		return err
	}
	return missing
}
