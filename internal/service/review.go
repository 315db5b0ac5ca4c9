package service

import (
	"context"

	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/review"
)

// Review checks that a game may be reviewed, and returns the job that does it. It does not claim the Lab.
// Such a game has no secrets left, so any seat may be asked for. By default it is the first that a person plays.
func (s *Service) Review(ctx context.Context, r Request) (LabJob[review.Review], error) {
	// The cached game refuses cheaply. The check is made again on the record, which is what the review reads.
	allowed := func(may Permissions, game *Game) error {
		if may.canAnalyse(game) {
			return nil
		}
		return Describe(review.ErrInPlay, false)
	}
	onlooker := Request{Caller: r.Caller, ID: r.ID, Seat: realm.None}
	_, err := readGame(ctx, s, onlooker, func(at seatRequest) (bool, error) {
		if err := allowed(at.may, at.Game); err != nil {
			return false, err
		}
		return true, s.noteHelp(ctx, r.Caller, at, match.HelpAnalysis)
	})
	if err != nil {
		return nil, err
	}
	record, game, may, err := s.record(ctx, r)
	if err == nil {
		err = allowed(may, game)
	}
	if err != nil {
		return nil, err
	}
	options := review.Options{Seat: r.Seat}
	if r.Seat < 0 {
		options.Seat = review.FirstSeat(&record.Setup)
	}
	if err := review.CheckSeat(&record.Setup, options.Seat); err != nil {
		return nil, invalid("no_seat", err)
	}
	return func(ctx context.Context, report LabReport[review.Review]) (*review.Review, error) {
		return described(whenCoreIsFree(ctx, 0, func(job *fair.Job) (*review.Review, error) {
			options.Progress, options.Yield = report, job.Yield
			return review.Run(record, options)
		}))
	}, nil
}
