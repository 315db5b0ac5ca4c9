package sqlite

import (
	"context"
	"database/sql"
	"slices"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

func (b *batch) changeHistory(c *service.Change) {
	if c.Rewinds {
		b.add(nil, `DELETE FROM answers WHERE game = ? AND n >= ?`, c.ID, c.Keep.Answers)
		b.add(nil, `DELETE FROM events WHERE game = ? AND n >= ?`, c.ID, c.Keep.Events)
		b.add(nil, `DELETE FROM seasons WHERE game = ? AND n >= ?`, c.ID, c.Keep.Seasons)
	}
	for i := range c.Added.Answers {
		b.add(nil, `INSERT INTO answers VALUES (?, ?, ?)`, c.ID, c.Keep.Answers+i, asJSON{&c.Added.Answers[i]})
	}
	for i, e := range c.Added.Events {
		b.add(nil, `INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)`, c.ID, c.Keep.Events+i, e.Year, e.Season, e.Kind, e.Seats, string(e.Data))
	}
	for i := range c.Added.Seasons {
		b.add(nil, `INSERT INTO seasons VALUES (?, ?, ?)`, c.ID, c.Keep.Seasons+i, asGzip{&c.Added.Seasons[i]})
	}
}

// Seasons implements service.Store.
func (s *Store) Seasons(ctx context.Context, id string, from, limit int) ([]match.Snapshot, error) {
	return readSeasons(ctx, s.readers, id, from, limit)
}

func readSeasons(ctx context.Context, db querier, id string, from, limit int) ([]match.Snapshot, error) {
	return collect(ctx, db, func(rows *sql.Rows, s *match.Snapshot) error { return rows.Scan(asGzip{s}) },
		`SELECT data FROM seasons WHERE game = ? AND n >= ? AND n < ? ORDER BY n`, id, from, from+limit)
}

// Answers implements service.Store.
func (s *Store) Answers(ctx context.Context, id string, from int) ([]match.RecordedAnswer, error) {
	return readAnswers(ctx, s.readers, id, from)
}

func readAnswers(ctx context.Context, db querier, id string, from int) ([]match.RecordedAnswer, error) {
	return collect(ctx, db, func(rows *sql.Rows, a *match.RecordedAnswer) error { return rows.Scan(asJSON{a}) },
		`SELECT data FROM answers WHERE game = ? AND n >= ? ORDER BY n`, id, from)
}

func scanEvent(rows *sql.Rows, e *service.Event) error {
	return rows.Scan(&e.ID, &e.Year, &e.Season, &e.Kind, asJSON{&e.Data})
}

// Events implements service.Store.
func (s *Store) Events(ctx context.Context, id string, page service.Page) ([]service.Event, error) {
	direction := "DESC"
	if page.Earliest {
		direction = "ASC"
	}
	events, err := collect(ctx, s.readers, scanEvent, `
		SELECT n, year, season, kind, data FROM events
		WHERE game = ? AND n >= ? AND n < ? AND (? OR seats = ? OR seats & ?)
			AND (? OR kind IN (SELECT value FROM json_each(?))) AND kind NOT IN (SELECT value FROM json_each(?))
		ORDER BY n `+direction+` LIMIT ?`,
		id, page.From, page.Before, page.Everything, match.Public, int(realm.SetOf(page.Seat)),
		len(page.Only) == 0, asJSON{page.Only}, asJSON{append([]string{}, page.Except...)}, page.Limit)
	if !page.Earliest {
		slices.Reverse(events)
	}
	return events, err
}
