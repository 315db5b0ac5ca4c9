package service

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/records"
)

// parallelRefreshes lets the writes of old games share their syncs of the disk.
const parallelRefreshes = 16

// addEarnedRecords makes a change carry what its game has earned, so that no crash can come between the two.
// A game that is deleted counts too, since an earlier release may have stored it and recorded nothing.
func (tx *Tx) addEarnedRecords() {
	if tx.cache.service.options.KeepsNoRecords || tx.change.Saved == nil && !tx.change.Delete {
		return
	}
	if game, err := tx.Game(); err == nil { // a damaged game earns nothing
		tx.change.Records = records.EarnedBy(game.Entry.Summary, game.Head().PlayStats)
	}
}

// restate stores a game as it stands, with a fresh summary and some statistics. It keeps its place in the list.
func (tx *Tx) restate(game *Game, stats match.PlayStats, updatedAt int64) error {
	head := game.Head()
	head.PlayStats = stats
	m, _, err := match.Resume(game.Setup, head)
	if err != nil {
		return err
	}
	tx.game = game.clone()
	tx.game.Match = m
	tx.game.advance(&match.Progress{Keep: head.Counts, Head: head}, updatedAt, &tx.change)
	return nil
}

// ListAndRefresh is List for the process that holds the store. A game from an earlier release gets the summary
// that this one gives it, and its win is recorded. That is stored, so only the first call takes longer.
func (s *Service) ListAndRefresh(ctx context.Context) ([]Entry, error) {
	s.refreshLock.Lock()
	defer s.refreshLock.Unlock()
	entries, err := s.List(ctx)
	var refreshes errgroup.Group
	refreshes.SetLimit(parallelRefreshes)
	for i := range entries {
		if entry := &entries[i]; entry.Summary.Outcome == "" && !entry.Damaged {
			refreshes.Go(func() error { return s.refresh(ctx, entry) })
		}
	}
	_ = refreshes.Wait() // a damaged game or a full disk must not hide the list, and the next call tries again
	return entries, err
}

func (s *Service) refresh(ctx context.Context, entry *Entry) error {
	return s.Update(ctx, entry.ID, func(tx *Tx) error {
		game, err := tx.Game()
		if err != nil {
			return err
		}
		entry.Summary, entry.Revision = game.Entry.Summary, game.Revision
		return tx.restate(game, game.Head().PlayStats, entry.UpdatedAt)
	})
}

// ClaimGame counts a game that was over when it was imported as the user's own. It does nothing to any other.
func (s *Service) ClaimGame(ctx context.Context, r Request) error {
	return s.updateAsHost(ctx, r, func(tx *Tx) error {
		game, err := tx.Game()
		if err != nil {
			return err
		}
		stats := game.Head().PlayStats
		stats.Imported = false
		return tx.restate(game, stats, game.UpdatedAt)
	})
}
