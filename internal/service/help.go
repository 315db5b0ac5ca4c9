package service

import (
	"context"
	"errors"
	"slices"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/records"
)

// noteHelp records help before it is given, unless the game is over. It is the seat's, or everyone's for an onlooker.
func (s *Service) noteHelp(ctx context.Context, caller Caller, at seatRequest, help match.Help) error {
	seats, stats := at.Setup.HumanSeats(), at.Head().PlayStats
	if at.seat != realm.None {
		seats = realm.SetOf(at.seat)
	}
	switch {
	case at.Finished():
		return nil
	case at.IsSave: // it is never played itself, but the game that it was saved from is
		twins, err := s.twinsOf(ctx, at.Entry)
		return errors.Join(err, s.noteHelpInAll(ctx, twins, help))
	case !slices.ContainsFunc(seats.List(), func(seat int) bool { return !stats.Has(seat, help) }):
		return nil
	}
	_, err := s.storeHelp(ctx, caller, at.ID, seats, help)
	return err
}

// storeHelp records help for those of some seats that people play.
func (s *Service) storeHelp(ctx context.Context, caller Caller, id string, seats realm.Set, help match.Help) (entry Entry, err error) {
	err = s.updateWithRetry(ctx, id, func(tx *Tx) error {
		if err := caller(tx); err != nil {
			return err
		}
		var playedAt int64
		err := tx.Play(func(game *Game) (*match.Progress, error) {
			playedAt = game.UpdatedAt
			return game.NoteHelp(seats&game.Setup.HumanSeats(), help), nil
		})
		if err == nil {
			// Help is not a move, so the game keeps its place in the list.
			tx.game.UpdatedAt, tx.change.Saved.UpdatedAt = playedAt, playedAt
			entry = tx.game.Entry
		}
		return err
	})
	return entry, err
}

// twinsOf returns the other solo games with the same start and dice, the latest played first.
func (s *Service) twinsOf(ctx context.Context, game Entry) ([]Entry, error) {
	if game.Summary.Start == nil {
		return nil, nil
	}
	entries, err := s.List(ctx)
	return slices.DeleteFunc(entries, func(other Entry) bool {
		return other.Damaged || other.ID == game.ID || other.Summary.Start == nil || other.Summary.Start.Key != game.Summary.Start.Key
	}), err
}

// noteHelpInAll records help in those of some solo games that are still played.
func (s *Service) noteHelpInAll(ctx context.Context, games []Entry, help match.Help) error {
	for _, game := range games {
		if had := game.Summary.Help; game.IsSave || game.Summary.Finished || had != nil && slices.Contains(had.Used, help) {
			continue
		}
		_, err := s.storeHelp(ctx, Owner, game.ID, realm.Everyone, help)
		if err != nil && !errors.Is(err, ErrNotFound) && !errors.Is(err, ErrDamaged) {
			return err
		}
	}
	return nil
}

// noteForesight follows the making of a game whose dice are not new. What happens in it tells of its twins, and the other way round.
func (s *Service) noteForesight(ctx context.Context, game Entry) (Entry, error) {
	if game.IsSave {
		return game, nil
	}
	twins, err := s.twinsOf(ctx, game)
	if err == nil {
		err = s.noteHelpInAll(ctx, twins, match.HelpForesight)
	}
	had := game.Summary.Help
	if err != nil || game.Summary.Finished || had == nil || slices.Contains(had.Used, match.HelpReload) {
		return game, err
	}
	if len(twins) == 0 && !s.hasPlayed(ctx, game.Summary.Daily) {
		return game, nil
	}
	return s.storeHelp(ctx, Owner, game.ID, realm.Everyone, match.HelpForesight)
}

// hasPlayed reports whether a daily challenge is in the records, which outlast a deleted game.
func (s *Service) hasPlayed(ctx context.Context, daily *match.Daily) bool {
	if daily == nil {
		return false
	}
	all, _ := s.Records(ctx) // without them, the game is no worse off
	return slices.ContainsFunc(all.Days, func(day records.Daily) bool { return day.Date == daily.Date })
}
