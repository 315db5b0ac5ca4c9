package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
)

func (c *Change) cutHistory(id string, keep match.Counts) {
	c.add(nil, `DELETE FROM answers WHERE game = ? AND n >= ?`, id, keep.Answers)
	c.add(nil, `DELETE FROM events WHERE game = ? AND n >= ?`, id, keep.Events)
	c.add(nil, `DELETE FROM seasons WHERE game = ? AND n >= ?`, id, keep.Seasons)
}

func (c *Change) appendHistory(id string, from match.Counts, added *match.History) {
	for i := range added.Answers {
		c.add(nil, `INSERT INTO answers VALUES (?, ?, ?)`, id, from.Answers+i, asJSON{&added.Answers[i]})
	}
	for i, e := range added.Events {
		c.add(nil, `INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)`, id, from.Events+i, e.Year, e.Season, e.Kind, e.Seats, string(e.Data))
	}
	for i := range added.Seasons {
		c.add(nil, `INSERT INTO seasons VALUES (?, ?, ?)`, id, from.Seasons+i, asGzip{&added.Seasons[i]})
	}
}

// Past reads one game's history. It implements match.HistoryReader.
type Past struct {
	ctx context.Context
	db  querier
	id  string
}

// Past returns a reader of a game's history, for the life of one request.
func (s *Store) Past(ctx context.Context, id string) Past { return Past{ctx, s.readers, id} }

func scanSeason(rows *sql.Rows, s *match.Snapshot) error { return rows.Scan(asGzip{s}) }

// Season returns one season's snapshot.
func (p Past) Season(index int) (match.Snapshot, error) {
	season, err := one(collect(p.ctx, p.db, scanSeason, `SELECT data FROM seasons WHERE game = ? AND n = ?`, p.id, index))
	if errors.Is(err, ErrNotFound) {
		return season, markDamaged(fmt.Errorf("season %d is missing", index))
	}
	return season, err
}

// Seasons returns every season's snapshot.
func (p Past) Seasons() ([]match.Snapshot, error) {
	return collect(p.ctx, p.db, scanSeason, `SELECT data FROM seasons WHERE game = ? ORDER BY n`, p.id)
}

// AnswersFrom returns the answers from an index on.
func (p Past) AnswersFrom(index int) ([]match.RecordedAnswer, error) {
	return collect(p.ctx, p.db, func(rows *sql.Rows, a *match.RecordedAnswer) error { return rows.Scan(asJSON{a}) },
		`SELECT data FROM answers WHERE game = ? AND n >= ? ORDER BY n`, p.id, index)
}

// Event is an event with its place in the history.
type Event struct {
	ID int
	match.Event
}

func scanEvent(rows *sql.Rows, e *Event) error {
	return rows.Scan(&e.ID, &e.Year, &e.Season, &e.Kind, &e.Seats, asJSON{&e.Data})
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

// Events returns a page of events, in the order they happened.
func (p Past) Events(page Page) ([]Event, error) {
	direction := "DESC"
	if page.Earliest {
		direction = "ASC"
	}
	events, err := collect(p.ctx, p.db, scanEvent, `
		SELECT n, year, season, kind, seats, data FROM events
		WHERE game = ? AND n >= ? AND n < ? AND (? OR seats = ? OR seats & ?)
			AND (? OR kind IN (SELECT value FROM json_each(?))) AND kind NOT IN (SELECT value FROM json_each(?))
		ORDER BY n `+direction+` LIMIT ?`,
		p.id, page.From, page.Before, page.Everything, match.Public, int(realm.SetOf(page.Seat)),
		len(page.Only) == 0, asJSON{page.Only}, asJSON{append([]string{}, page.Except...)}, page.Limit)
	if !page.Earliest {
		slices.Reverse(events)
	}
	return events, err
}

// keptEvents is about two seasons' worth, which is as far behind as an open page falls.
const keptEvents = 100

func (g *Game) remember(added []match.Event) {
	added = added[max(0, len(added)-keptEvents):]
	g.latest = slices.Concat(g.latest[max(0, len(g.latest)+len(added)-keptEvents):], added)
}

// News returns the latest events, up to a limit, that a seat was told from one id on. It reads the disk only for old ones.
func (s *Store) News(ctx context.Context, g *Game, seat, from, limit int) ([]Event, error) {
	first := g.stored.Events - len(g.latest)
	if from < first {
		return s.Past(ctx, g.ID).Events(Page{Seat: seat, From: from, Before: g.stored.Events, Limit: limit})
	}
	var events []Event
	for id := from; id < g.stored.Events; id++ {
		if e := g.latest[id-first]; e.Seats == match.Public || realm.Set(e.Seats).Has(seat) {
			events = append(events, Event{id, e})
		}
	}
	return events[max(0, len(events)-limit):], nil
}

// Record returns a whole game, as it stood at one moment, and that game at its prompt.
func (s *Store) Record(ctx context.Context, id string) (*match.Record, *Game, error) {
	record, game := new(match.Record), new(Game)
	err := transact(ctx, s.readers, func(tx *sql.Tx) error {
		r, err := readRow(ctx, tx, id)
		if err != nil {
			return err
		}
		record.Setup, record.Head, game.Entry = r.setup, r.head, r.Entry
		past := Past{ctx, tx, id}
		if record.Answers, err = past.AnswersFrom(0); err != nil {
			return err
		}
		if record.Seasons, err = past.Seasons(); err != nil {
			return err
		}
		events, err := collect(ctx, tx, scanEvent, `SELECT n, year, season, kind, seats, data FROM events WHERE game = ? ORDER BY n`, id)
		for _, event := range events {
			record.Events = append(record.Events, event.Event)
		}
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	if err = record.CheckCounts(); err == nil {
		game.Match, err = record.Open()
	}
	return record, game, markDamaged(err)
}
