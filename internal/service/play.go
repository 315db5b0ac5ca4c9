package service

import (
	"cmp"
	"context"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// Revision names the position that a request was made from, so that a retry or a second tab cannot play twice.
type Revision struct {
	Revision int `json:"revision"`
}

// Move is an answer, or a run of them that is left to the game.
type Move struct {
	Revision
	Answer   *realm.Answer `json:"answer,omitempty"`
	Standing bool          `json:"standing,omitempty" doc:"Make the answer this fief's standing order"`
	Auto     match.Auto    `json:"auto,omitempty" doc:"In place of an answer: finish the battle, deploy, pass the rest of the season, or let the steward answer"`
}

func (at seatRequest) checkAwaited(revision int) error {
	switch {
	case at.Finished():
		return match.ErrFinished
	case revision != at.Revision:
		return ErrStale
	case at.seat != at.Awaited():
		return Errorf(Conflict, "not_your_turn", "another seat must answer first; wait for it")
	}
	return nil
}

// Move answers the prompt.
func (s *Service) Move(ctx context.Context, r Request, m Move) (*Position, error) {
	if (m.Answer == nil) == (m.Auto == "") {
		return nil, Errorf(Invalid, "bad_request", `a move has either "answer" or "auto"`)
	}
	return s.changeGame(ctx, r, func(tx *Tx, at seatRequest) (*match.Progress, error) {
		if err := at.checkAwaited(m.Revision.Revision); err != nil {
			return nil, err
		}
		if tx.Paused {
			return nil, ErrPaused
		}
		return at.Play(match.Move{Answer: *cmp.Or(m.Answer, new(realm.Answer)), Standing: m.Standing, Auto: m.Auto})
	})
}

// Undo takes back the last move of a solo game.
func (s *Service) Undo(ctx context.Context, r Request, from Revision) (*Position, error) {
	return s.goBack(ctx, r, from, (*match.Match).Undo)
}

func (s *Service) goBack(ctx context.Context, r Request, from Revision, back func(*match.Match, match.HistoryReader) (*match.Progress, error)) (*Position, error) {
	return s.changeGame(ctx, r, func(_ *Tx, at seatRequest) (*match.Progress, error) {
		switch {
		case !at.may.OwnsSave:
			return nil, match.ErrNoRewind
		case from.Revision != at.Revision:
			return nil, ErrStale
		}
		return back(at.Match, historyReader{ctx, s.store, at.ID})
	})
}

// CancelStanding takes a fief's standing order away.
func (s *Service) CancelStanding(ctx context.Context, r Request, fief int) (*Position, error) {
	return s.changeGame(ctx, r, func(_ *Tx, at seatRequest) (*match.Progress, error) {
		if at.Finished() {
			return nil, match.ErrFinished
		}
		if fiefs := at.Seat(at.seat).View().Fiefs; fief < 0 || fief >= len(fiefs) || !fiefs[fief].Mine {
			return nil, Errorf(Invalid, "bad_target", "that fief is not this seat's; name one of its own")
		}
		return at.CancelStanding(fief), nil
	})
}

// PlanMenu lists the orders that can be planned for a fief.
func (s *Service) PlanMenu(ctx context.Context, r Request, fief int) ([]rules.Option, error) {
	return copyGame(ctx, s, r, func(at seatRequest) ([]rules.Option, error) { return at.PlanMenu(at.seat, fief) })
}

// Plan leaves an order for a fief's next turn. Nil cancels the plan.
func (s *Service) Plan(ctx context.Context, r Request, fief int, order *realm.Answer) (*Position, error) {
	return s.changeGame(ctx, r, func(_ *Tx, at seatRequest) (*match.Progress, error) { return at.Plan(at.seat, fief, order) })
}

// Steward returns what a seat has handed to its steward.
func (s *Service) Steward(ctx context.Context, r Request) (match.Steward, error) {
	return readGame(ctx, s, r, func(at seatRequest) (match.Steward, error) { return at.Steward(at.seat), nil })
}

// SetSteward replaces what a seat has handed to its steward.
func (s *Service) SetSteward(ctx context.Context, r Request, steward match.Steward) (*Position, error) {
	return s.changeGame(ctx, r, func(_ *Tx, at seatRequest) (*match.Progress, error) { return at.SetSteward(at.seat, steward) })
}

// StartStandIn leaves a seat to its stand-in.
func (s *Service) StartStandIn(ctx context.Context, r Request) (*Position, error) {
	return s.changeGame(ctx, r, func(tx *Tx, at seatRequest) (*match.Progress, error) {
		if tx.Paused {
			return nil, ErrPaused
		}
		return at.StandIn(at.seat, true)
	})
}

// EndStandIn takes a seat back, as any change by that seat does.
func (s *Service) EndStandIn(ctx context.Context, r Request) (*Position, error) {
	return s.changeGame(ctx, r, nil)
}
