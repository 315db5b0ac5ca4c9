package service

import (
	"context"
	"errors"

	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
)

// AdviseBattle returns the strategist's deployment, or its best few moves with their reasons.
func (s *Service) AdviseBattle(ctx context.Context, r Request) (strategist.BattleAdvice, error) {
	return copyGame(ctx, s, r, func(at seatRequest) (strategist.BattleAdvice, error) {
		if err := at.checkAwaited(at.Revision); err != nil {
			return strategist.BattleAdvice{}, err
		}
		// The page suggests a deployment to everyone, so only advice on a move is help.
		if prompt, _ := at.Prompt(); prompt.Kind == realm.AskUnit {
			if err := s.noteHelp(ctx, r.Caller, at, match.HelpAdviser); err != nil {
				return strategist.BattleAdvice{}, err
			}
		}
		return whenCoreIsFree(ctx, 0, func(*fair.Job) (strategist.BattleAdvice, error) { return at.AdviseBattle() })
	})
}

// FightAgainRequest names a battle to go back to.
type FightAgainRequest struct {
	Revision
	Opening int `json:"opening" minimum:"0" doc:"The id of its battle_opened event"`
}

// FightAgain takes a solo game back to the start of a battle.
func (s *Service) FightAgain(ctx context.Context, r Request, from FightAgainRequest) (*Position, error) {
	return s.goBack(ctx, r, from.Revision, func(m *match.Match, past match.HistoryReader) (*match.Progress, error) {
		progress, err := m.FightAgain(past, from.Opening)
		if errors.Is(err, match.ErrNoSuchBattle) {
			return nil, Errorf(Invalid, "no_battle", "%v", err)
		}
		return progress, err
	})
}
