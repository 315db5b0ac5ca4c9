package service

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/records"
)

// Store keeps games, and the user's records and scenario files. It must be safe for concurrent use. Package storetest checks one.
type Store interface {
	// List returns every game, the latest played first. One that cannot be read is marked, and stops no other.
	List(ctx context.Context) ([]Entry, error)
	// Load returns a game without its history, or ErrNotFound.
	Load(ctx context.Context, id string) (Stored, error)
	// LoadAll returns a game with its history, both as they stood at one moment.
	LoadAll(ctx context.Context, id string) (Stored, match.History, error)
	// Seasons returns at most so many of a game's snapshots, from an index on.
	Seasons(ctx context.Context, id string, from, limit int) ([]match.Snapshot, error)
	// Answers returns a game's answers from an index on.
	Answers(ctx context.Context, id string, from int) ([]match.RecordedAnswer, error)
	// Events returns a page of a game's events, in the order they happened.
	Events(ctx context.Context, id string, page Page) ([]Event, error)
	// Commit stores all of a change or none of it. It cannot be cancelled, so that its caller always learns the outcome.
	Commit(change *Change) error

	// Records returns the user's records, in the order of their keys.
	Records(ctx context.Context) ([]records.Row, error)
	// PutRecords stores all of some rows or none. Each replaces any that has its key.
	PutRecords(rows ...records.Row) error
	// RemoveRecord does nothing if there is no such row.
	RemoveRecord(key string) error

	// ListFiles returns the paths of the files in a folder, in order. Paths are separated by slashes.
	ListFiles(folder string) []string
	ReadFile(path string) ([]byte, error)
	// WriteFile leaves the old content or the new after a crash, and never a part.
	WriteFile(path, content string) error
	RemoveFile(path string) error
}

// The folders of a store's files.
const (
	ScenariosFolder = "scenarios"
	CartridgeFolder = "cartridge"
)

// Entry is a game as the list shows it.
type Entry struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// IsSave marks a named save, which is copied and never played itself.
	IsSave bool `json:"is_save"`
	// Revision rises with every change, and so names the prompt that the game waits on.
	Revision  int           `json:"revision"`
	UpdatedAt int64         `json:"updated_at" doc:"Unix milliseconds"`
	Summary   match.Summary `json:"summary"`
	Damaged   bool          `json:"damaged,omitempty"`
}

// Stored is all that is needed to play on in a game.
type Stored struct {
	Entry
	// Version rises with every change, even one that leaves the prompt as it is.
	Version int
	Setup   match.Setup
	Head    match.Head
}

// Change is what one commit does to one game.
type Change struct {
	ID string
	// Saved, if set, is the game after the change. Version 1 creates it. Any other must follow the stored one, or ErrStale is the result.
	Saved *Stored
	// Added is appended to the history after Keep. Rewinds says that the stored history goes on beyond Keep, and must be cut.
	Keep    match.Counts
	Rewinds bool
	Added   match.History
	// Name, if set, renames the game, even a damaged one.
	Name   *string
	Delete bool
	// Records are what the game has earned. They are put with the rest of the change, and outlive the game.
	Records []records.Row
}

// IsEmpty reports whether a change does nothing.
func (c *Change) IsEmpty() bool { return c.Saved == nil && c.Name == nil && !c.Delete }

// Event is an event as a seat is told it.
type Event struct {
	ID     int             `json:"id"`
	Year   int             `json:"year"`
	Season int             `json:"season"`
	Kind   string          `json:"kind"`
	Data   json.RawMessage `json:"data"`
}

// Page chooses some of the events that one seat was told.
type Page struct {
	// Seat is None for an onlooker.
	Seat int
	// Everything also takes the events that the seat was not told.
	Everything bool
	// The events are those from From on and before Before. Past Limit, the latest are kept unless Earliest is set.
	From, Before, Limit int
	Earliest            bool
	// Only, if not empty, lists the kinds wanted, and Except those not wanted.
	Only, Except []string
}

// Takes reports whether an event is of a kind that is wanted, and was told to the page's seat.
func (p *Page) Takes(e *match.Event) bool {
	told := p.Everything || e.Seats == match.Public || realm.Set(e.Seats).Has(p.Seat)
	return told && (len(p.Only) == 0 || slices.Contains(p.Only, e.Kind)) && !slices.Contains(p.Except, e.Kind)
}

// EventOf gives a stored event its id.
func EventOf(id int, e *match.Event) Event { return Event{id, e.Year, e.Season, e.Kind, e.Data} }
