package sqlite

import (
	"context"
	"database/sql"
	"slices"

	"github.com/tenka/tenka/internal/realm"
)

// PutTable stores the table of an online game, and when its clock runs out: Unix milliseconds, or 0.
func (c *Change) PutTable(id string, due int64, table any) {
	c.add(nil, `INSERT INTO tables VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET due = excluded.due, state = excluded.state`, id, due, asJSON{table})
}

// DeleteTable removes a lobby and its chat.
func (c *Change) DeleteTable(id string) { c.add(ErrNotFound, `DELETE FROM tables WHERE id = ?`, id) }

// ReadTable fills in a table, and returns the id of its latest message.
func (s *Store) ReadTable(ctx context.Context, id string, table any) (int, error) {
	return one(collect(ctx, s.readers, func(rows *sql.Rows, latest *int) error { return rows.Scan(asJSON{table}, latest) },
		`SELECT state, (SELECT coalesce(max(n), 0) FROM messages WHERE game = id) FROM tables WHERE id = ?`, id))
}

// Clock is a table's running clock.
type Clock struct {
	ID  string
	Due int64
}

// Clocks returns every running clock, without reading any table.
func (s *Store) Clocks(ctx context.Context) ([]Clock, error) {
	return collect(ctx, s.readers, func(rows *sql.Rows, c *Clock) error { return rows.Scan(&c.ID, &c.Due) },
		`SELECT id, due FROM tables WHERE due > 0`)
}

// LobbyBefore returns a table without a game, whose key "opened" is before a time.
func (s *Store) LobbyBefore(ctx context.Context, opened int64) (string, error) {
	return one(collect(ctx, s.readers, func(rows *sql.Rows, id *string) error { return rows.Scan(id) },
		`SELECT id FROM tables WHERE id NOT IN (SELECT id FROM games) AND iif(json_valid(state), state ->> 'opened', NULL) < ? LIMIT 1`, opened))
}

// Message is one line of chat.
type Message struct {
	ID   int    `json:"id"`
	At   int64  `json:"at" doc:"Unix milliseconds"`
	Name string `json:"name" doc:"The sender's, or empty for a host without a seat"`
	From int    `json:"from" doc:"A seat, or -1 for the host and in the lobby"`
	To   int    `json:"to" doc:"A seat, or -1 for everyone"`
	Text string `json:"text"`
}

// KeptMessages is how many of its latest messages a game keeps.
const KeptMessages = 2000

// Say adds a message to a table's chat.
func (c *Change) Say(id string, m Message) {
	c.add(nil, `INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?, ?)`, id, m.ID, m.At, m.Name, m.From, m.To, m.Text)
	c.add(nil, `DELETE FROM messages WHERE game = ? AND n <= ?`, id, m.ID-KeptMessages)
}

// Messages returns, in order, the latest messages that the given seats may read, after one id and up to another.
func (s *Store) Messages(ctx context.Context, id string, seats realm.Set, after, upTo, limit int) ([]Message, error) {
	messages, err := collect(ctx, s.readers, func(rows *sql.Rows, m *Message) error {
		return rows.Scan(&m.ID, &m.At, &m.Name, &m.From, &m.To, &m.Text)
	}, `SELECT n, at, name, sender, recipient, text FROM messages
		WHERE game = ?1 AND n > ?2 AND n <= ?3 AND (recipient < 0 OR ?4 & (1 << recipient) OR sender >= 0 AND ?4 & (1 << sender))
		ORDER BY n DESC LIMIT ?5`, id, after, upTo, int(seats), limit)
	slices.Reverse(messages)
	return messages, err
}
