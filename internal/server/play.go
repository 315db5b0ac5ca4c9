package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/sqlite"
	"github.com/tenka/tenka/internal/view"
)

func (s *Server) addPlayRoutes() {
	route(s, operation(http.MethodGet, "/games/{id}", "getGame", "Look at a game from one seat"), s.getGame)
	route(s, operation(http.MethodPost, "/games/{id}/moves", "move", "Answer the prompt"), s.move)
	route(s, operation(http.MethodPost, "/games/{id}/undo", "undo", "Take back the last move of a solo game"), s.undo)
	route(s, operation(http.MethodDelete, "/games/{id}/standing/{fief}", "cancelStanding", "Cancel a standing order"), s.cancelStanding)
	route(s, operation(http.MethodPost, "/games/{id}/preview", "preview", "See what an order would do"), s.preview)
}

func (s *Server) getGame(ctx context.Context, in *PositionQuery) (*Position, error) {
	at, err := s.glance(ctx, &in.SeatQuery)
	if err != nil {
		return nil, err
	}
	return s.position(ctx, at, in)
}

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

func (at sitting) checkRevision(r Revision) error {
	if r.Revision != at.Revision {
		return sqlite.ErrStale
	}
	return nil
}

func (at sitting) checkAwaited(r Revision) error {
	switch {
	case at.Finished():
		return match.ErrFinished
	case r.Revision == at.Revision && at.seat != at.Awaited():
		return newProblem(http.StatusConflict, "not_your_turn", "another seat must answer first; wait for it")
	}
	return at.checkRevision(r)
}

func (s *Server) move(ctx context.Context, in *struct {
	PositionQuery
	Body Move
},
) (*Position, error) {
	if (in.Body.Answer == nil) == (in.Body.Auto == "") {
		return nil, invalid("bad_request", errors.New(`a move has either "answer" or "auto"`))
	}
	return s.change(ctx, &in.PositionQuery, func(at sitting) (*match.Progress, error) {
		if err := cmp.Or(at.checkAwaited(in.Body.Revision), at.visit.CheckUnpaused()); err != nil {
			return nil, err
		}
		move := match.Move{Standing: in.Body.Standing, Auto: in.Body.Auto}
		if in.Body.Answer != nil {
			move.Answer = *in.Body.Answer
		}
		return at.Play(move)
	})
}

func (s *Server) undo(ctx context.Context, in *struct {
	PositionQuery
	Body Revision
},
) (*Position, error) {
	return s.change(ctx, &in.PositionQuery, func(at sitting) (*match.Progress, error) {
		if err := at.checkRevision(in.Body); err != nil {
			return nil, err
		}
		return at.Undo(s.store.Past(ctx, at.ID))
	})
}

func (s *Server) cancelStanding(ctx context.Context, in *struct {
	PositionQuery
	FiefPath
},
) (*Position, error) {
	return s.change(ctx, &in.PositionQuery, func(at sitting) (*match.Progress, error) {
		if at.Finished() {
			return nil, match.ErrFinished
		}
		if fiefs := at.Seat(at.seat).View().Fiefs; in.Fief >= len(fiefs) || !fiefs[in.Fief].Mine {
			return nil, invalid("bad_target", errors.New("that fief is not this seat's; name one of its own"))
		}
		return at.CancelStanding(in.Fief), nil
	})
}

// Proposal is an order that is not yet given.
type Proposal struct {
	Revision
	Answer realm.Answer `json:"answer"`
	Fief   *int         `json:"fief,omitempty" minimum:"0" doc:"Try it as a plan for this fief, at any revision"`
}

func (s *Server) preview(ctx context.Context, in *struct {
	SeatQuery
	Body Proposal
},
) (*view.Preview, error) {
	at, err := s.sit(ctx, &in.SeatQuery)
	if err != nil {
		return nil, err
	}
	fief := in.Body.Fief
	if fief == nil {
		prompt, _ := at.Prompt()
		if err := at.checkAwaited(in.Body.Revision); err != nil {
			return nil, err
		}
		if prompt.Kind != realm.AskOrder {
			return nil, match.RefusedError{Refusal: realm.Refusal{Reason: realm.Malformed, Field: "prompt"}}
		}
		fief = &prompt.Fief
	}
	preview, err := whenCoreIsFree(ctx, 0, func(*fair.Job) (view.Preview, error) { return at.Preview(at.seat, *fief, in.Body.Answer) })
	return &preview, err
}
