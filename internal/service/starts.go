package service

import (
	"cmp"
	"context"
	"crypto/sha256"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/fair"
)

const (
	// ratedGames is the number of games behind each figure of a start: enough for about 7 points either way.
	ratedGames = 200
	// maxRatings bounds the cache. The built-in scenarios, rule sets and difficulties make 60, of up to 7 KB each.
	maxRatings = 256
)

// Starts says how the caretaker bot fares in each start.
type Starts struct {
	Games  int                    `json:"games" doc:"Played for each figure"`
	Starts []analysis.StartRating `json:"starts"`
}

// StartsRequest names a scenario, and how it is played.
type StartsRequest struct {
	Name       string `path:"name"`
	Rules      string `query:"rules" default:"nes"`
	Difficulty int    `query:"difficulty" default:"1" minimum:"1" maximum:"5"`
}

// ratingKey knows a scenario by its text, since a user's can change under one name.
type ratingKey struct {
	scenario   [sha256.Size]byte
	rules      string
	difficulty int
}

// RateStarts measures how each start fares.
func (s *Service) RateStarts(ctx context.Context, in *StartsRequest) (*Starts, error) {
	setting := LabSetting{Scenario: in.Name, Rules: in.Rules, Difficulty: in.Difficulty}
	start, err := setting.start(s)
	if err != nil {
		return nil, err
	}
	key := ratingKey{sha256.Sum256([]byte(start.Scenario.Source)), start.Rules.Name(), in.Difficulty}
	if starts, known := s.ratings.Get(key); known {
		return starts, nil
	}
	return described(whenCoreIsFree(ctx, 0, func(job *fair.Job) (*Starts, error) {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		ratings, err := analysis.RateStarts(ctx, analysis.StartsOptions{
			Scenario: start.Scenario, Rules: start.Rules, Difficulty: in.Difficulty,
			Run: analysis.Run{Games: ratedGames, Workers: 1 + fair.IdleCores(ctx), Progress: func(_, _ int) {
				if job.Yield() != nil || s.ratings.Contains(key) {
					stop()
				}
			}},
		})
		if starts, known := s.ratings.Get(key); known { // another request has finished it first
			return starts, nil
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		starts := &Starts{ratedGames, ratings}
		s.ratings.Add(key, starts)
		return starts, nil
	}))
}
