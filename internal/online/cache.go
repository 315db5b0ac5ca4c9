package online

import (
	"context"
	"time"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

// cachedTable is what is kept of a table in memory, beside its game. The game's lock guards it.
type cachedTable struct {
	tables *Tables
	id     string
	// table is nil until it is read. What it points to is never changed.
	table *table
	// status outlives an idle game, so that open streams do not keep that in memory.
	status        status
	latestMessage int
	streams       map[*Stream]struct{}
	reminder      *time.Timer
}

// status is the public part of a game that its table shows. Its version is 0 until the game has been read.
type status struct {
	version, revision, awaited int
	finished, damaged, watch   bool
	stoodIn, out               [MaxSeats]bool
}

// isStopped reports whether everyone is away, since only then is an absent seat awaited.
func (s *status) isStopped() bool { return s.awaited >= 0 && s.stoodIn[s.awaited] }

func statusOf(g *service.Game) status {
	s := status{version: g.Version, revision: g.Revision, awaited: g.Awaited(), finished: g.Finished(), watch: g.Game().Watch}
	for seat := range g.Setup.Seats {
		s.stoodIn[seat], s.out[seat] = g.HasStandIn(seat), g.Game().SeatsOut.Has(seat)
	}
	return s
}

// cached returns the cache entry of a transaction's table, which may not exist.
func (t *Tables) cached(tx *service.Tx) *cachedTable {
	attachment := tx.Attachment()
	if *attachment == nil {
		*attachment = &cachedTable{tables: t, id: tx.ID(), status: status{awaited: realm.None}, streams: map[*Stream]struct{}{}}
	}
	return (*attachment).(*cachedTable)
}

// load reads the table, unless that has been done.
func (c *cachedTable) load(ctx context.Context) (err error) {
	if c.table != nil {
		return nil
	}
	stored := new(table)
	if c.latestMessage, err = c.tables.store.ReadTable(ctx, c.id, stored); err != nil {
		return err
	}
	if stored.Deadline != 0 {
		stored.Deadline = max(stored.Deadline, c.tables.graceEnd)
	}
	c.table = stored
	return nil
}
