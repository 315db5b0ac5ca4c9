package sqlite

import (
	"context"
	"database/sql"
	"slices"

	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

// waitingUploads selects the uploads, but for any that has since been played at one screen.
const waitingUploads = `SELECT game FROM uploads JOIN heads USING (game) WHERE version = 1`

// CommitTable implements online.Store.
func (s *Store) CommitTable(game *service.Change, c online.TableChange) error {
	var b batch
	b.changeGame(game)
	id := game.ID
	if c.KeepUploads > 0 {
		b.add(nil, `INSERT INTO uploads (game) VALUES (?)`, id)
		b.add(nil, `DELETE FROM games WHERE id IN (`+waitingUploads+` ORDER BY n DESC LIMIT -1 OFFSET ?)`, c.KeepUploads)
	}
	if c.ClaimsGame {
		b.add(service.ErrNotFound, `UPDATE heads SET version = version WHERE game = ?`, id)
		b.add(nil, `DELETE FROM uploads WHERE game = ?`, id)
	}
	if c.Table != nil {
		b.add(nil, `INSERT INTO tables VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET due = excluded.due, state = excluded.state`, id, c.Deadline, asJSON{c.Table})
	}
	if m := c.Message; m != nil {
		b.add(nil, `INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?, ?)`, id, m.ID, m.At, m.Name, m.From, m.To, m.Text)
		b.add(nil, `DELETE FROM messages WHERE game = ? AND n <= ?`, id, m.ID-online.KeptMessages)
	}
	if c.DeleteLobby {
		b.add(service.ErrNotFound, `DELETE FROM tables WHERE id = ?`, id)
	}
	return s.commit(&b)
}

// ReadTable implements online.Store.
func (s *Store) ReadTable(ctx context.Context, id string, table any) (int, error) {
	return one(collect(ctx, s.readers, func(rows *sql.Rows, latest *int) error { return rows.Scan(asJSON{table}, latest) },
		`SELECT state, (SELECT coalesce(max(n), 0) FROM messages WHERE game = id) FROM tables WHERE id = ?`, id))
}

// Deadlines implements online.Store.
func (s *Store) Deadlines(ctx context.Context) ([]online.Deadline, error) {
	return collect(ctx, s.readers, func(rows *sql.Rows, d *online.Deadline) error { return rows.Scan(&d.ID, &d.Due) },
		`SELECT id, due FROM tables WHERE due > 0`)
}

// LobbyBefore implements online.Store.
func (s *Store) LobbyBefore(ctx context.Context, opened int64) (string, error) {
	return one(collect(ctx, s.readers, scanColumn[string],
		`SELECT id FROM tables WHERE id NOT IN (SELECT id FROM games) AND iif(json_valid(state), state ->> 'opened', NULL) < ? LIMIT 1`, opened))
}

// CountTables implements online.Store.
func (s *Store) CountTables(ctx context.Context) (int, error) {
	return one(collect(ctx, s.readers, scanColumn[int], `SELECT count(*) FROM tables`))
}

// IsUpload implements online.Store.
func (s *Store) IsUpload(ctx context.Context, id string) (bool, error) {
	return one(collect(ctx, s.readers, scanColumn[bool], `SELECT EXISTS (`+waitingUploads+` AND game = ?)`, id))
}

// Messages implements online.Store.
func (s *Store) Messages(ctx context.Context, id string, seats realm.Set, after, upTo, limit int) ([]online.Message, error) {
	messages, err := collect(ctx, s.readers, func(rows *sql.Rows, m *online.Message) error {
		return rows.Scan(&m.ID, &m.At, &m.Name, &m.From, &m.To, &m.Text)
	}, `SELECT n, at, name, sender, recipient, text FROM messages
		WHERE game = ?1 AND n > ?2 AND n <= ?3 AND (recipient < 0 OR ?4 & (1 << recipient) OR sender >= 0 AND ?4 & (1 << sender))
		ORDER BY n DESC LIMIT ?5`, id, after, upTo, int(seats), limit)
	slices.Reverse(messages)
	return messages, err
}

func scanColumn[T any](rows *sql.Rows, value *T) error { return rows.Scan(value) }
