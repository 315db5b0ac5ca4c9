package store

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
}

// Create stores a whole game under a new id.
func (s *Store) Create(ctx context.Context, name string, isSave bool, record *match.Record) (*Game, error) {
	m, err := record.Open()
	if err != nil {
		return nil, err
	}
	const idLength = 10
	g := &Game{Entry{ID: strings.ToLower(rand.Text()[:idLength]), Name: name, IsSave: isSave}, m}
	g.touch()
	return g, transact(ctx, s.writer, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `INSERT INTO games VALUES (?, ?, ?)`, g.ID, match.Format, asJSON{record.Setup})
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `INSERT INTO heads VALUES (?, ?, ?, ?, ?, ?, ?)`,
			g.ID, g.Name, g.IsSave, g.Revision, g.UpdatedAt, asJSON{g.Entry.Summary}, asJSON{record.Head})
		if err != nil {
			return err
		}
		return appendHistory(ctx, tx, g.ID, match.Counts{}, &record.History)
	})
}

func (g *Game) touch() {
	g.Revision++
	g.UpdatedAt, g.Entry.Summary = time.Now().UnixMilli(), g.Match.Summary()
}

// Save stores the progress that a game has made since it was loaded, or returns ErrStale if another came first.
func (s *Store) Save(ctx context.Context, g *Game, progress *match.Progress) error {
	g.touch()
	return transact(ctx, s.writer, func(tx *sql.Tx) error {
		result, err := tx.ExecContext(ctx,
			`UPDATE heads SET revision = ?, updated_at = ?, summary = ?, head = ? WHERE game = ? AND revision = ?`,
			g.Revision, g.UpdatedAt, asJSON{g.Entry.Summary}, asJSON{progress.Head}, g.ID, g.Revision-1)
		if err := expectRow(result, err, ErrStale); err != nil {
			return err
		}
		return appendHistory(ctx, tx, g.ID, progress.Keep, &progress.Added)
	})
}

func expectRow(result sql.Result, err, missing error) error {
	if err != nil {
		return err
	}
	if n, err := result.RowsAffected(); err != nil || n > 0 {
		return err
	}
	return missing
}

type row struct {
	Entry
	format int
	setup  match.Setup
	head   match.Head
}

func readRow(ctx context.Context, db querier, id string) (row, error) {
	r, err := one(collect(ctx, db, func(rows *sql.Rows, r *row) error {
		return rows.Scan(&r.ID, &r.Name, &r.IsSave, &r.Revision, &r.UpdatedAt, &r.format, asJSON{&r.setup}, asJSON{&r.head})
	}, `SELECT id, name, is_save, revision, updated_at, format, setup, head FROM games JOIN heads ON game = id WHERE id = ?`, id))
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
	g := &Game{r.Entry, m}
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
func (s *Store) Rename(ctx context.Context, id, name string) error {
	result, err := s.writer.ExecContext(ctx, `UPDATE heads SET name = ? WHERE game = ?`, name, id)
	return expectRow(result, err, ErrNotFound)
}

// Delete removes a game and its history.
func (s *Store) Delete(ctx context.Context, id string) error {
	result, err := s.writer.ExecContext(ctx, `DELETE FROM games WHERE id = ?`, id)
	return expectRow(result, err, ErrNotFound)
}
