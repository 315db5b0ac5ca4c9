package service

import (
	"context"

	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/view"
)

// Rivals ranks the houses, as a seat can judge them.
func (s *Service) Rivals(ctx context.Context, r Request) ([]view.Rival, error) {
	return readGame(ctx, s, r, func(at seatRequest) ([]view.Rival, error) {
		return whenCoreIsFree(ctx, 0, func(*fair.Job) ([]view.Rival, error) {
			guesser := at.Guesser(at.seat)
			defer guesser.Release()
			return guesser.Rivals(), nil
		})
	})
}
