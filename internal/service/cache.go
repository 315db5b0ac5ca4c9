package service

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/tenka/tenka/internal/match"
)

// cachedGame is one game's lock, and what is kept of it in memory.
type cachedGame struct {
	service *Service
	id      string
	// refs counts the requests and holds that use it, and 1 while game is set. The service's cacheLock guards it.
	refs int

	// The lock is held from reading a game until its change is stored. What game points to is never changed.
	sync.Mutex
	game       *Game
	idle       *time.Timer
	attachment any
}

// acquire returns a game's entry, which stays in the cache until it is released.
func (s *Service) acquire(id string) *cachedGame {
	s.cacheLock.Lock()
	defer s.cacheLock.Unlock()
	c := s.cache[id]
	if c == nil {
		c = &cachedGame{service: s, id: id}
		s.cache[id] = c
	}
	c.refs++
	return c
}

// Release gives up one reference.
func (c *cachedGame) Release() {
	s := c.service
	s.cacheLock.Lock()
	defer s.cacheLock.Unlock()
	c.refs--
	if c.refs == 0 {
		delete(s.cache, c.id)
	}
}

// keep caches a game until it has been idle for a while.
func (c *cachedGame) keep(game *Game) {
	s := c.service
	if s.options.IdleTime == 0 {
		return
	}
	if c.game == nil {
		s.acquire(c.id)
		s.loaded.Add(1)
	}
	c.game = game
	if c.idle != nil {
		c.idle.Reset(s.options.IdleTime)
		return
	}
	c.idle = time.AfterFunc(s.options.IdleTime, func() {
		c.Lock()
		defer c.Unlock()
		c.forget()
	})
}

func (c *cachedGame) forget() {
	if c.game != nil {
		c.game = nil
		c.idle.Stop()
		c.service.loaded.Add(-1)
		c.Release()
	}
}

// LoadedGames counts the games in memory.
func (s *Service) LoadedGames() int64 { return s.loaded.Load() }

// Game is a stored game, brought to its prompt. One that several requests share must only be read.
type Game struct {
	Entry
	*match.Match
	// Version rises with every change, even one that leaves the prompt as it is.
	Version int
	// stored are the lengths of the history in the store.
	stored match.Counts
	// latest are the last of the stored events, if this process wrote them.
	latest []match.Event
}

// clone returns a game that can be played while others read this one. A match replaces its lists and maps, and never writes to them.
func (g *Game) clone() *Game {
	clone, m := *g, *g.Match
	clone.Match = &m
	return &clone
}

// keptEvents is about two seasons' worth, which is as far behind as an open page falls.
const keptEvents = 100

// advance counts a game's progress, and adds it to a change. If that is not committed, the game must be dropped.
func (g *Game) advance(progress *match.Progress, now int64, change *Change) {
	change.Keep, change.Rewinds, change.Added = progress.Keep, progress.Keep != g.stored, progress.Added
	if change.Rewinds || progress.Head.Counts != g.stored {
		g.Revision++
	}
	if change.Rewinds {
		g.latest = nil
	}
	added := progress.Added.Events[max(0, len(progress.Added.Events)-keptEvents):]
	g.latest = slices.Concat(g.latest[max(0, len(g.latest)+len(added)-keptEvents):], added)
	g.Version++
	g.UpdatedAt, g.Entry.Summary, g.stored = now, g.Match.Summary(), progress.Head.Counts
	change.Saved = &Stored{g.Entry, g.Version, g.Setup, progress.Head}
}

// load returns a game at its prompt. It reads none of the history, so it costs the same in any year.
func (s *Service) load(ctx context.Context, id string) (*Game, error) {
	stored, err := s.store.Load(ctx, id)
	if err != nil {
		return nil, err
	}
	m, progress, err := match.Resume(stored.Setup, stored.Head)
	if err != nil {
		return nil, Damaged(err)
	}
	g := &Game{Entry: stored.Entry, Match: m, Version: stored.Version, stored: stored.Head.Counts}
	g.Entry.Summary = m.Summary()
	if progress == nil {
		return g, nil
	}
	change := &Change{ID: id}
	g.advance(progress, s.now(), change)
	err = s.store.Commit(change)
	if errors.Is(err, ErrStale) {
		return s.load(ctx, id) // another process has brought it up to date
	}
	return g, err
}
