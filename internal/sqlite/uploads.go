package sqlite

import (
	"context"
	"database/sql"
)

// An upload is a game that was imported through a hosted server, and has no table yet. Uploads are listed apart
// because the same folder may hold games of "tenka play", which have no table either and must never be dropped.

// waitingUploads leaves out one that has since been played at one screen.
const waitingUploads = `SELECT game FROM uploads JOIN heads USING (game) WHERE version = 1`

// SetHosted makes the store a hosted server's, which keeps only so many of the latest uploads. Call it before any import.
func (s *Store) SetHosted(maxUploads int) { s.maxUploads = maxUploads }

func (s *Store) isHosted() bool { return s.maxUploads > 0 }

// addUpload lists a game as an upload, and deletes the oldest beyond a number.
func (c *Change) addUpload(id string, keep int) {
	c.add(nil, `INSERT INTO uploads (game) VALUES (?)`, id)
	c.add(nil, `DELETE FROM games WHERE id IN (`+waitingUploads+` ORDER BY n DESC LIMIT -1 OFFSET ?)`, keep)
}

// KeepForTable keeps a game for good, whether it was an upload or not. It fails if the game has just been dropped.
func (c *Change) KeepForTable(id string) {
	c.add(ErrNotFound, `UPDATE heads SET version = version WHERE game = ?`, id)
	c.add(nil, `DELETE FROM uploads WHERE game = ?`, id)
}

// IsUpload reports whether a game is an upload.
func (s *Store) IsUpload(ctx context.Context, id string) (bool, error) {
	return one(collect(ctx, s.readers, scanColumn[bool], `SELECT EXISTS (`+waitingUploads+` AND game = ?)`, id))
}

// DeleteUpload deletes a game that is an upload, or returns ErrNotFound.
func (s *Store) DeleteUpload(id string) error {
	var change Change
	change.add(ErrNotFound, `DELETE FROM games WHERE id IN (`+waitingUploads+` AND game = ?)`, id)
	return s.Commit(&change)
}

// CountTables returns the number of online games and lobbies.
func (s *Store) CountTables(ctx context.Context) (int, error) {
	return one(collect(ctx, s.readers, scanColumn[int], `SELECT count(*) FROM tables`))
}

func scanColumn[T any](rows *sql.Rows, value *T) error { return rows.Scan(value) }
