package sqlite

import (
	"context"
	"database/sql"

	"github.com/tenka/tenka/internal/records"
)

// Records implements service.Store.
func (s *Store) Records(ctx context.Context) ([]records.Row, error) {
	return collect(ctx, s.readers, func(rows *sql.Rows, r *records.Row) error { return rows.Scan(&r.Key, &r.Value) },
		`SELECT key, value FROM records ORDER BY key`)
}

// PutRecords implements service.Store.
func (s *Store) PutRecords(rows ...records.Row) error {
	var b batch
	for _, row := range rows {
		b.add(nil, `REPLACE INTO records VALUES (?, ?)`, row.Key, row.Value)
	}
	return s.commit(&b)
}

// RemoveRecord implements service.Store.
func (s *Store) RemoveRecord(key string) error {
	var b batch
	b.add(nil, `DELETE FROM records WHERE key = ?`, key)
	return s.commit(&b)
}
