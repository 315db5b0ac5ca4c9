// Package memory is a service.Store that keeps everything in memory, for tests and for a host with storage of its own.
package memory

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/service"
)

// Store holds games and files until it is dropped. Its zero value is empty, and it is safe for concurrent use.
type Store struct {
	lock  sync.Mutex
	games map[string]game
	files map[string]string
}

// game is never changed once it is stored, so readers may keep its lists.
type game struct {
	service.Stored
	history match.History
}

func (s *Store) find(id string) (game, bool) {
	s.lock.Lock()
	defer s.lock.Unlock()
	g, found := s.games[id]
	return g, found
}

// List implements service.Store.
func (s *Store) List(context.Context) ([]service.Entry, error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	entries := []service.Entry{}
	for _, g := range s.games {
		entries = append(entries, g.Entry)
	}
	slices.SortFunc(entries, func(a, b service.Entry) int {
		return cmp.Or(cmp.Compare(b.UpdatedAt, a.UpdatedAt), cmp.Compare(a.ID, b.ID))
	})
	return entries, nil
}

// Load implements service.Store.
func (s *Store) Load(_ context.Context, id string) (service.Stored, error) {
	g, found := s.find(id)
	if !found {
		return service.Stored{}, service.ErrNotFound
	}
	return g.Stored, nil
}

// LoadAll implements service.Store.
func (s *Store) LoadAll(_ context.Context, id string) (service.Stored, match.History, error) {
	g, found := s.find(id)
	if !found {
		return service.Stored{}, match.History{}, service.ErrNotFound
	}
	h := g.history // the caller may apply progress to it, which writes to its lists
	return g.Stored, match.History{Answers: tail(h.Answers, 0), Events: tail(h.Events, 0), Seasons: tail(h.Seasons, 0)}, nil
}

// tail returns a copy of a list from an index on. It is never nil.
func tail[T any](list []T, from int) []T { return append([]T{}, list[min(from, len(list)):]...) }

// Seasons implements service.Store.
func (s *Store) Seasons(_ context.Context, id string, from, limit int) ([]match.Snapshot, error) {
	g, _ := s.find(id)
	return tail(g.history.Seasons[:min(from+limit, len(g.history.Seasons))], from), nil
}

// Answers implements service.Store.
func (s *Store) Answers(_ context.Context, id string, from int) ([]match.RecordedAnswer, error) {
	g, _ := s.find(id)
	return tail(g.history.Answers, from), nil
}

// Events implements service.Store.
func (s *Store) Events(_ context.Context, id string, page service.Page) ([]service.Event, error) {
	g, _ := s.find(id)
	events := []service.Event{}
	for n := max(0, page.From); n < min(page.Before, len(g.history.Events)); n++ {
		e := &g.history.Events[n]
		wanted := (len(page.Only) == 0 || slices.Contains(page.Only, e.Kind)) && !slices.Contains(page.Except, e.Kind)
		if wanted && (page.Everything || service.IsToldTo(e, page.Seat)) {
			events = append(events, service.EventOf(n, e))
		}
	}
	if page.Earliest {
		return events[:min(page.Limit, len(events))], nil
	}
	return events[max(0, len(events)-page.Limit):], nil
}

// Commit implements service.Store.
func (s *Store) Commit(c *service.Change) error {
	s.lock.Lock()
	defer s.lock.Unlock()
	g, found := s.games[c.ID]
	switch {
	case c.Saved != nil && c.Saved.Version != g.Version+1:
		return service.ErrStale
	case c.Saved != nil:
		h := g.history
		g = game{*c.Saved, match.History{
			Answers: slices.Concat(h.Answers[:c.Keep.Answers], c.Added.Answers),
			Events:  slices.Concat(h.Events[:c.Keep.Events], c.Added.Events),
			Seasons: slices.Concat(h.Seasons[:c.Keep.Seasons], c.Added.Seasons),
		}}
	case c.Name == nil && !c.Delete:
		return nil
	case !found:
		return service.ErrNotFound
	}
	if c.Name != nil {
		g.Name = *c.Name
	}
	if s.games == nil {
		s.games = map[string]game{}
	}
	s.games[c.ID] = g
	if c.Delete {
		delete(s.games, c.ID)
	}
	return nil
}

// ListFiles implements service.Store.
func (s *Store) ListFiles(folder string) []string {
	s.lock.Lock()
	defer s.lock.Unlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.files)), func(file string) bool { return path.Dir(file) != folder })
}

// ReadFile implements service.Store.
func (s *Store) ReadFile(file string) ([]byte, error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	content, found := s.files[file]
	if !found {
		return nil, fs.ErrNotExist
	}
	return []byte(content), nil
}

// WriteFile implements service.Store.
func (s *Store) WriteFile(file, content string) error {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.files == nil {
		s.files = map[string]string{}
	}
	s.files[file] = content
	return nil
}

// RemoveFile implements service.Store.
func (s *Store) RemoveFile(file string) error {
	s.lock.Lock()
	defer s.lock.Unlock()
	delete(s.files, file)
	return nil
}
