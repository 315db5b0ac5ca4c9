package keyvalue

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/service"
)

// Format is the version of the keys and values, which each game's entry records.
const Format = 1

const entryPrefix = "entry/"

func gameKey(id, part string) string { return "game/" + id + "/" + part }

// entry is a game's record in the list. Every commit rewrites it, so it is also what a commit is conditional on.
type entry struct {
	Format int `json:"format"`
	// GameFormat is that of the game's setup, head and history.
	GameFormat int `json:"game_format"`
	Version    int `json:"version"`
	service.Entry
}

// List implements service.Store.
func (s *Store) List(context.Context) ([]service.Entry, error) {
	records, err := s.read(under(entryPrefix))
	entries := make([]service.Entry, len(records))
	for i, record := range records {
		if decode(record.Value, &entries[i]) != nil {
			summary := match.Summary{House: []string{}, Players: []match.PlayerSummary{}}
			entries[i] = service.Entry{ID: strings.TrimPrefix(record.Key, entryPrefix), Summary: summary, Damaged: true}
		}
	}
	slices.SortStableFunc(entries, func(a, b service.Entry) int { return cmp.Compare(b.UpdatedAt, a.UpdatedAt) })
	return entries, err
}

// load reads a game, and some more ranges at the same moment.
func (s *Store) load(id string, more ...Range) (stored service.Stored, rest [][]Record, err error) {
	found, err := s.backend.Read(append([]Range{only(entryPrefix + id), only(gameKey(id, "setup")), only(gameKey(id, "head"))}, more...)...)
	if err != nil || len(found[0]) == 0 {
		return stored, nil, cmp.Or[error](err, service.ErrNotFound)
	}
	var e entry
	for i, part := range []any{&e, &stored.Setup, &stored.Head} {
		if len(found[i]) == 0 {
			return stored, nil, service.Damaged(errors.New("a part of it is missing"))
		}
		if err := decode(found[i][0].Value, part); err != nil {
			return stored, nil, err
		}
		if e.Format > Format || e.GameFormat > match.Format {
			return stored, nil, service.ErrNewerGame
		}
	}
	stored.Entry, stored.Version = e.Entry, e.Version
	return stored, found[3:], nil
}

// Load implements service.Store.
func (s *Store) Load(_ context.Context, id string) (service.Stored, error) {
	stored, _, err := s.load(id)
	return stored, err
}

// LoadAll implements service.Store.
func (s *Store) LoadAll(_ context.Context, id string) (stored service.Stored, h match.History, err error) {
	stored, pages, err := s.load(id, answers.pages(id, 0, noLimit), events.pages(id, 0, noLimit), seasons.pages(id, 0, noLimit))
	if err != nil {
		return stored, h, err
	}
	var errs [3]error
	h.Answers, errs[0] = answers.items(pages[0], 0, noLimit)
	h.Events, errs[1] = events.items(pages[1], 0, noLimit)
	h.Seasons, errs[2] = seasons.items(pages[2], 0, noLimit)
	return stored, h, cmp.Or(errs[:]...)
}

// Commit implements service.Store.
func (s *Store) Commit(c *service.Change) error {
	if c.IsEmpty() {
		return nil
	}
	key, keep := entryPrefix+c.ID, c.Keep
	found, err := s.backend.Read(only(key), answers.lastPage(c.ID, keep.Answers), events.lastPage(c.ID, keep.Events))
	if err != nil {
		return err
	}
	batch := &Batch{If: Record{Key: key}}
	batch.putRecords(c.Records)
	var e entry
	if len(found[0]) > 0 {
		batch.If = found[0][0]
		err = decode(batch.If.Value, &e)
	} else if c.Saved == nil {
		return service.ErrNotFound
	}
	switch g := c.Saved; {
	case c.Delete:
		batch.Delete = []Range{only(key), under(gameKey(c.ID, ""))}
		return s.backend.Write(batch)
	case err != nil:
		return err
	case g == nil:
	case g.Version != e.Version+1:
		return service.ErrStale
	default:
		e = entry{Format, match.Format, g.Version, g.Entry}
		if g.Version == 1 {
			err = batch.putJSON(gameKey(c.ID, "setup"), g.Setup)
		}
		err = cmp.Or(err, batch.putJSON(gameKey(c.ID, "head"), g.Head),
			answers.write(batch, c, found[1], keep.Answers, c.Added.Answers),
			events.write(batch, c, found[2], keep.Events, c.Added.Events),
			seasons.write(batch, c, nil, keep.Seasons, c.Added.Seasons))
	}
	if c.Name != nil {
		e.Name = *c.Name
	}
	if err := cmp.Or(err, batch.putJSON(key, e)); err != nil {
		return err
	}
	return s.backend.Write(batch)
}

func (b *Batch) putJSON(key string, value any) error {
	text, err := json.Marshal(value)
	b.Put = append(b.Put, Record{key, string(text)})
	return err
}
