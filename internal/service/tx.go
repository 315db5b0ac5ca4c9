package service

import (
	"context"
	"errors"
	"sync"

	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
)

const (
	// maxUpdates bounds the updates under way. Each holds copies of its game and a deep stack, so a backlog waits without them.
	// It also bounds those that share a sync, so a low limit would let a slow disk fall behind for good.
	maxUpdates = 128
	// busyUpdates is several times the updates that are under way at 500 a second, while the server keeps up.
	busyUpdates = 10
)

// Permissions say what a caller may do in one game.
type Permissions struct {
	// Seats are those that he may see and play. A host may rename and delete the game.
	Seats realm.Set
	Host  bool
	// OwnsSave lets him undo, copy, and export before the end.
	OwnsSave bool
	// ReadsAllAtEnd gives him every seat's events once the game is over.
	ReadsAllAtEnd bool
}

// Caller says who makes a request, by setting the permissions of its transaction. It runs first, with the game locked.
type Caller func(*Tx) error

// Owner is the caller who may do everything, as at one screen.
func Owner(tx *Tx) error {
	tx.Permissions = Permissions{Seats: 1<<realm.MaxSeats - 1, Host: true, OwnsSave: true}
	return nil
}

// Tx is one request's use of one game, with that game locked. A [Caller] sets its exported fields.
type Tx struct {
	Permissions
	// Paused stops all play.
	Paused bool
	// NoGame says why there is no game to load, as in a lobby.
	NoGame error
	// Write stores a change. A caller replaces it to add writes of its own to the same commit.
	Write func(*Change) error

	ctx    context.Context
	cache  *cachedGame
	game   *Game
	change Change
	// written says that some change may have been stored.
	written bool
	// job has a core while a bot or a steward thinks.
	job *fair.Job
	// limited says that it counts against the limit of updates.
	limited bool
	// hasNewDice says that it starts a game on a fresh seed, which no other game has.
	hasNewDice bool
}

// Read runs work with a game locked.
func (s *Service) Read(ctx context.Context, id string, work func(*Tx) error) (err error) {
	c := s.acquire(id)
	defer c.Release()
	c.Lock()
	defer c.Unlock()
	tx := &Tx{Write: s.store.Commit, ctx: ctx, cache: c, change: Change{ID: id}}
	defer func() { err = describe(err, tx.written) }()
	defer Recover(&err)
	return work(tx)
}

// Update is Read for work that changes a game. Unless work fails, it returns once the change is stored.
func (s *Service) Update(ctx context.Context, id string, work func(*Tx) error) error {
	return s.Read(ctx, id, func(tx *Tx) error {
		// A change goes on even if its caller hangs up. The game is locked first, so one slow game cannot use up the limit.
		lasting := context.WithoutCancel(ctx)
		_ = s.updateLimiter.Acquire(lasting, 1) // the context cannot end
		s.updates.Add(1)
		tx.limited, tx.job = true, fair.Begin(lasting)
		defer tx.leaveLimit()
		defer tx.job.End()
		if err := work(tx); err != nil || tx.written && tx.change.IsEmpty() {
			return err
		}
		return tx.Commit()
	})
}

// updateWithRetry starts again if the store has a newer game. On the site, one worker may note help while the other stores a move.
func (s *Service) updateWithRetry(ctx context.Context, id string, work func(*Tx) error) (err error) {
	for range 3 {
		isRefused := false
		err = s.Update(ctx, id, func(tx *Tx) error {
			err := work(tx)
			isRefused = err != nil
			return err
		})
		if isRefused || !errors.Is(err, ErrStale) {
			break
		}
	}
	return err
}

func (tx *Tx) leaveLimit() {
	if s := tx.cache.service; tx.limited {
		tx.limited = false
		s.updates.Add(-1)
		s.updateLimiter.Release(1)
	}
}

// yield waits for a core to think on. A slow game is no backlog, so it first stops counting as an update.
func (tx *Tx) yield() {
	tx.leaveLimit()
	_ = tx.job.Yield() // its context cannot end
}

// ID returns the game's id.
func (tx *Tx) ID() string { return tx.change.ID }

// Context returns the request's context.
func (tx *Tx) Context() context.Context { return tx.ctx }

// Attachment is a place for what a caller keeps in memory beside the game. The game's lock guards it.
func (tx *Tx) Attachment() *any { return &tx.cache.attachment }

// Hold is a game's lock, which keeps its attachment in memory until it is released.
type Hold interface {
	sync.Locker
	Release()
}

// Hold returns a hold on the game, for use after the transaction.
func (tx *Tx) Hold() Hold { return tx.cache.service.acquire(tx.ID()) }

// Game returns the game as it stands in this transaction. It must only be read.
func (tx *Tx) Game() (game *Game, err error) {
	if tx.game != nil || tx.NoGame != nil {
		return tx.game, tx.NoGame
	}
	if game = tx.cache.game; game == nil {
		if game, err = tx.cache.service.load(tx.ctx, tx.ID()); err != nil {
			return nil, err
		}
	}
	tx.game = game
	tx.cache.keep(game)
	return game, nil
}

// Play changes a copy of the game. After an error, the transaction must fail.
func (tx *Tx) Play(move func(*Game) (*match.Progress, error)) error {
	if tx.change.Saved != nil { // a change holds one step
		if err := tx.Commit(); err != nil {
			return err
		}
	}
	game, err := tx.Game()
	if err != nil {
		return err
	}
	game = game.clone()
	game.Yield = tx.yield
	progress, err := move(game)
	if err != nil {
		return err
	}
	game.Yield = nil // the game outlives the transaction
	game.advance(progress, tx.cache.service.now(), &tx.change)
	tx.game = game
	return nil
}

// create stores a whole game under the transaction's id.
func (tx *Tx) create(name string, isSave bool, record *match.Record) error {
	m, err := record.Open()
	if err != nil {
		return err
	}
	tx.game, tx.NoGame = &Game{Entry: Entry{ID: tx.ID(), Name: name, IsSave: isSave}, Match: m}, nil
	tx.game.advance(&match.Progress{Added: record.History, Head: record.Head}, tx.cache.service.now(), &tx.change)
	return nil
}

// Commit stores what has been changed so far. That then stands, even if the rest of the transaction fails.
func (tx *Tx) Commit() error {
	tx.job.End()
	tx.addEarnedRecords()
	change := tx.change
	tx.change, tx.written = Change{ID: change.ID}, true
	err := tx.Write(&change)
	switch {
	case err != nil || change.Delete:
		tx.cache.forget() // after a failure, only the store knows how things stand
	case tx.game != nil:
		tx.cache.keep(tx.game)
	}
	return err
}
