package online

import (
	"context"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

// Store keeps tables and their chat beside the games.
type Store interface {
	service.Store
	// CommitTable stores a change to a game and one to its table: both or neither. Deleting a game deletes its table.
	CommitTable(game *service.Change, table TableChange) error
	// ReadTable decodes a table, and returns the id of its latest message, or service.ErrNotFound.
	ReadTable(ctx context.Context, id string, table any) (latestMessage int, err error)
	// Deadlines returns those of every clock that is running.
	Deadlines(ctx context.Context) ([]Deadline, error)
	// LobbyBefore returns a table with no game that was opened before a time, or service.ErrNotFound.
	LobbyBefore(ctx context.Context, opened int64) (id string, err error)
	CountTables(ctx context.Context) (int, error)
	// IsUpload reports whether a game was imported through a hosted server, and has no table yet.
	// The same store may hold games of "tenka play", which have no table either and must never be dropped.
	IsUpload(ctx context.Context, id string) (bool, error)
	// Messages returns, in order, the latest messages that some seats may read, after one id and up to another.
	Messages(ctx context.Context, id string, seats realm.Set, after, upTo, limit int) ([]Message, error)
}

// TableChange is what one commit does to one table.
type TableChange struct {
	// Table, if set, is stored as JSON, with the time at which its clock runs out, or 0.
	Table    any
	Deadline int64
	Message  *Message
	// DeleteLobby removes a table that has no game.
	DeleteLobby bool
	// KeepUploads, if above 0, lists the game as an upload, and deletes all but that many of the latest.
	KeepUploads int
	// ClaimsGame keeps the game for good, upload or not. The result is service.ErrNotFound if it has just been dropped.
	ClaimsGame bool
}

// Deadline is when a table's clock runs out, in Unix milliseconds.
type Deadline struct {
	ID  string
	Due int64
}
