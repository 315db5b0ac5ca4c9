package sqlite

import (
	"context"
	"database/sql"
	"math"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/service"
)

// Commit implements service.Store.
func (s *Store) Commit(change *service.Change) error {
	var b batch
	b.changeGame(change)
	return s.commit(&b)
}

func (b *batch) changeGame(c *service.Change) {
	switch g := c.Saved; {
	case g == nil:
	case g.Version == 1:
		b.add(nil, `INSERT INTO games VALUES (?, ?, ?)`, c.ID, match.Format, asJSON{g.Setup})
		b.add(nil, `INSERT INTO heads VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
			c.ID, g.Name, g.IsSave, g.Revision, g.UpdatedAt, asJSON{g.Summary}, asJSON{g.Head}, g.Version)
	default:
		b.add(service.ErrStale, `UPDATE heads SET version = ?, revision = ?, updated_at = ?, summary = ?, head = ? WHERE game = ? AND version = ?`,
			g.Version, g.Revision, g.UpdatedAt, asJSON{g.Summary}, asJSON{g.Head}, c.ID, g.Version-1)
	}
	b.changeHistory(c)
	for _, row := range c.Records { // a table's game is its guests', even when the operator deletes it
		b.add(nil, `REPLACE INTO records SELECT ?, ? WHERE NOT EXISTS (SELECT 1 FROM tables WHERE id = ?)`, row.Key, row.Value, c.ID)
	}
	if c.Name != nil {
		b.add(service.ErrNotFound, `UPDATE heads SET name = ? WHERE game = ?`, *c.Name, c.ID)
	}
	if c.Delete {
		b.add(service.ErrNotFound, `DELETE FROM games WHERE id = ?`, c.ID)
		b.add(nil, `DELETE FROM tables WHERE id = ?`, c.ID)
	}
}

func loadGame(ctx context.Context, db querier, id string) (service.Stored, error) {
	var format int
	stored, err := one(collect(ctx, db, func(rows *sql.Rows, g *service.Stored) error {
		return rows.Scan(&g.ID, &g.Name, &g.IsSave, &g.Revision, &g.UpdatedAt, &g.Version, &format, asJSON{&g.Setup}, asJSON{&g.Head})
	}, `SELECT id, name, is_save, revision, updated_at, version, format, setup, head FROM games JOIN heads ON game = id WHERE id = ?`, id))
	if err == nil && format > match.Format {
		return stored, service.ErrNewerGame
	}
	return stored, err
}

// Load implements service.Store.
func (s *Store) Load(ctx context.Context, id string) (service.Stored, error) {
	return loadGame(ctx, s.readers, id)
}

// LoadAll implements service.Store.
func (s *Store) LoadAll(ctx context.Context, id string) (stored service.Stored, history match.History, err error) {
	err = transact(ctx, s.readers, func(tx *sql.Tx) (err error) {
		if stored, err = loadGame(ctx, tx, id); err != nil {
			return err
		}
		if history.Answers, err = readAnswers(ctx, tx, id, 0); err != nil {
			return err
		}
		if history.Seasons, err = readSeasons(ctx, tx, id, 0, math.MaxInt32); err != nil {
			return err
		}
		history.Events, err = collect(ctx, tx, func(rows *sql.Rows, e *match.Event) error {
			return rows.Scan(&e.Year, &e.Season, &e.Kind, &e.Seats, asJSON{&e.Data})
		}, `SELECT year, season, kind, seats, data FROM events WHERE game = ? ORDER BY n`, id)
		return err
	})
	return stored, history, err
}

// List implements service.Store.
func (s *Store) List(ctx context.Context) ([]service.Entry, error) {
	return collect(ctx, s.readers, func(rows *sql.Rows, e *service.Entry) error {
		var summary string
		err := rows.Scan(&e.ID, &e.Name, &e.IsSave, &e.Revision, &e.UpdatedAt, &summary)
		if e.Damaged = (asJSON{&e.Summary}).Scan(summary) != nil; e.Damaged {
			e.Summary = match.Summary{House: []string{}, Players: []match.PlayerSummary{}}
		}
		return err
	}, `SELECT game, name, is_save, revision, updated_at, summary FROM heads ORDER BY updated_at DESC, game`)
}
