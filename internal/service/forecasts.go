package service

import (
	"context"
	"runtime"
	"time"

	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/view"
)

const (
	// maxCallersJobs bounds the expensive work that one caller may have waiting. A move is never refused for it.
	maxCallersJobs = 32
	// The page requests a forecast after every move, and each costs more than several answers, so forecasts give way to other work.
	// maxForecasts bounds those that are being made or waiting. It is more than the pages of a full table ask for at once.
	maxForecasts  = 32
	forecastDelay = 200 * time.Millisecond
)

var errBusy = Errorf(Overloaded, "busy", "the server is too busy to work this out; play on, and ask again in a few seconds")

// whenCoreIsFree runs expensive work in its turn, after any other that arrives within the delay.
// Work that takes long should yield its job between pieces.
func whenCoreIsFree[T any](ctx context.Context, delay time.Duration, work func(*fair.Job) (T, error)) (result T, err error) {
	if fair.CallersJobs(ctx) >= maxCallersJobs {
		return result, errBusy
	}
	job := fair.Begin(ctx)
	job.Delay = delay
	defer job.End()
	if err := job.Yield(); err != nil {
		return result, err
	}
	// The last job handed its core straight to this one, ahead of any answer that is waiting.
	runtime.Gosched()
	defer Recover(&err)
	return work(job)
}

// PreviewRequest is an order that is not yet given.
type PreviewRequest struct {
	Revision
	Answer      realm.Answer `json:"answer"`
	Fief        *int         `json:"fief,omitempty" minimum:"0" doc:"Try it as a plan for this fief, at any revision"`
	SuggestArmy bool         `json:"suggest_army,omitempty" doc:"Choose the men and rice of a War order, and return it as suggested"`
}

// Preview shows what an order would do.
func (s *Service) Preview(ctx context.Context, r Request, p PreviewRequest) (view.Preview, error) {
	return copyGame(ctx, s, r, func(at seatRequest) (view.Preview, error) {
		if p.Fief == nil {
			if err := at.checkAwaited(p.Revision.Revision); err != nil {
				return view.Preview{}, err
			}
			prompt, _ := at.Prompt()
			if prompt.Kind != realm.AskOrder {
				return view.Preview{}, match.RefusedError{Refusal: realm.Refusal{Reason: realm.Malformed, Field: "prompt"}}
			}
			p.Fief = &prompt.Fief
		}
		return whenCoreIsFree(ctx, 0, func(*fair.Job) (view.Preview, error) { return at.preview(*p.Fief, p.Answer, p.SuggestArmy) })
	})
}

func (at seatRequest) preview(fief int, a realm.Answer, suggestArmy bool) (view.Preview, error) {
	if !suggestArmy {
		return at.Preview(at.seat, fief, a)
	}
	suggested, err := at.SuggestArmy(at.seat, fief, a)
	if err != nil {
		return view.Preview{}, err
	}
	preview, err := at.Preview(at.seat, fief, suggested)
	preview.Suggested = &suggested
	return preview, err
}

// Outlook forecasts a seat's harvests, unrest and attacks.
func (s *Service) Outlook(ctx context.Context, r Request) (view.Outlook, error) {
	return readGame(ctx, s, r, func(at seatRequest) (view.Outlook, error) {
		if !s.forecastLimiter.TryAcquire(1) {
			return view.Outlook{}, errBusy
		}
		defer s.forecastLimiter.Release(1)
		return whenCoreIsFree(ctx, forecastDelay, func(*fair.Job) (view.Outlook, error) {
			if s.updates.Load() >= busyUpdates {
				return view.Outlook{}, errBusy
			}
			guesser := at.Guesser(at.seat)
			defer guesser.Release()
			return guesser.Outlook(), nil
		})
	})
}

// Advise returns the strategist's best few answers to the prompt.
func (s *Service) Advise(ctx context.Context, r Request) ([]strategist.Advice, error) {
	return copyGame(ctx, s, r, func(at seatRequest) ([]strategist.Advice, error) {
		if err := at.checkAwaited(at.Revision); err != nil {
			return nil, err
		}
		if err := s.noteHelp(ctx, r.Caller, at, match.HelpAdviser); err != nil {
			return nil, err
		}
		return whenCoreIsFree(ctx, 0, func(*fair.Job) ([]strategist.Advice, error) { return at.Advise() })
	})
}
