package sqlite

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tenka/tenka/internal/match"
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

// Game is a stored game, brought to its prompt.
type Game struct {
	Entry
	*match.Match
	// Version rises with every change, even one that leaves the prompt as it is.
	Version int
	// stored are the lengths of the history on disk.
	stored match.Counts
	// latest are the last of the events on disk, if this process wrote them.
	latest []match.Event
}

// Clone returns a game that can be played while others read this one. A match replaces its lists and maps, and never writes to them.
func (g *Game) Clone() *Game {
	clone, m := *g, *g.Match
	clone.Match = &m
	return &clone
}

// NewID returns an id for a game.
func NewID() string {
	const length = 10
	return strings.ToLower(rand.Text()[:length])
}

// Create stores a whole game under a new id.
func (s *Store) Create(_ context.Context, name string, isSave bool, record *match.Record) (*Game, error) {
	var change Change
	g, err := change.Create(Entry{ID: NewID(), Name: name, IsSave: isSave}, record)
	if err != nil {
		return nil, err
	}
	return g, s.Commit(&change)
}

// Create adds a whole game, under the id and name of an entry.
func (c *Change) Create(entry Entry, record *match.Record) (*Game, error) {
	m, err := record.Open()
	if err != nil {
		return nil, err
	}
	g := &Game{Entry: entry, Match: m}
	g.Revision++
	g.touch(record.Head)
	c.add(nil, `INSERT INTO games VALUES (?, ?, ?)`, g.ID, match.Format, asJSON{record.Setup})
	c.add(nil, `INSERT INTO heads VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		g.ID, g.Name, g.IsSave, g.Revision, g.UpdatedAt, asJSON{g.Entry.Summary}, asJSON{record.Head}, g.Version)
	c.appendHistory(g.ID, match.Counts{}, &record.History)
	g.remember(record.Events)
	return g, nil
}

func (g *Game) touch(head match.Head) {
	g.Version++
	g.UpdatedAt, g.Entry.Summary, g.stored = time.Now().UnixMilli(), g.Match.Summary(), head.Counts
}

// Save stores the progress that a game has made since it was loaded, or returns ErrStale if another came first.
func (s *Store) Save(_ context.Context, g *Game, progress *match.Progress) error {
	var change Change
	change.Save(g, progress)
	return s.Commit(&change)
}

// Save adds a game's progress, and counts it in g. If the change is not committed, g must be dropped.
func (c *Change) Save(g *Game, progress *match.Progress) {
	rewinds := progress.Keep != g.stored
	if rewinds || progress.Head.Counts != g.stored {
		g.Revision++
	}
	g.touch(progress.Head)
	c.add(ErrStale, `UPDATE heads SET version = ?, revision = ?, updated_at = ?, summary = ?, head = ? WHERE game = ? AND version = ?`,
		g.Version, g.Revision, g.UpdatedAt, asJSON{g.Entry.Summary}, asJSON{progress.Head}, g.ID, g.Version-1)
	if rewinds {
		c.cutHistory(g.ID, progress.Keep)
		g.latest = nil
	}
	g.remember(progress.Added.Events)
	c.appendHistory(g.ID, progress.Keep, &progress.Added)
}

type row struct {
	Entry
	version, format int
	setup           match.Setup
	head            match.Head
}

func readRow(ctx context.Context, db querier, id string) (row, error) {
	r, err := one(collect(ctx, db, func(rows *sql.Rows, r *row) error {
		return rows.Scan(&r.ID, &r.Name, &r.IsSave, &r.Revision, &r.UpdatedAt, &r.version, &r.format, asJSON{&r.setup}, asJSON{&r.head})
	}, `SELECT id, name, is_save, revision, updated_at, version, format, setup, head FROM games JOIN heads ON game = id WHERE id = ?`, id))
	if err == nil && r.format > match.Format {
		return r, fmt.Errorf("%w: a newer Tenka saved it, so update Tenka", ErrDamaged)
	}
	return r, err
}

// Load returns a game at its prompt. It reads none of the history, so it costs the same in any year.
func (s *Store) Load(ctx context.Context, id string) (*Game, error) {
	r, err := readRow(ctx, s.readers, id)
	if err != nil {
		return nil, err
	}
	m, progress, err := match.Resume(r.setup, r.head)
	if err != nil {
		return nil, markDamaged(err)
	}
	g := &Game{Entry: r.Entry, Match: m, Version: r.version, stored: r.head.Counts}
	g.Entry.Summary = m.Summary()
	if progress == nil {
		return g, nil
	}
	if err = s.Save(ctx, g, progress); errors.Is(err, ErrStale) {
		return s.Load(ctx, id) // another request has brought it up to date
	}
	return g, err
}

// List returns every game, the latest played first. One that cannot be read is marked, and stops no other.
func (s *Store) List(ctx context.Context) ([]Entry, error) {
	return collect(ctx, s.readers, func(rows *sql.Rows, e *Entry) error {
		var summary string
		err := rows.Scan(&e.ID, &e.Name, &e.IsSave, &e.Revision, &e.UpdatedAt, &summary)
		if e.Damaged = (asJSON{&e.Summary}).Scan(summary) != nil; e.Damaged {
			e.Summary = match.Summary{House: []string{}, Players: []match.PlayerSummary{}}
		}
		return err
	}, `SELECT game, name, is_save, revision, updated_at, summary FROM heads ORDER BY updated_at DESC, game`)
}

// Rename gives a game another name.
func (c *Change) Rename(id, name string) {
	c.add(ErrNotFound, `UPDATE heads SET name = ? WHERE game = ?`, name, id)
}

// Delete removes a game with its history, and its table and chat if it is online.
func (c *Change) Delete(id string) {
	c.add(ErrNotFound, `DELETE FROM games WHERE id = ?`, id)
	c.add(nil, `DELETE FROM tables WHERE id = ?`, id)
}
