package analysis

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
)

// The defaults and limits of a what-if.
const (
	WhatIfGames = 50
	WhatIfYears = 30
	WhatIfBot   = bot.QuickStrategist
	// MaxOwnAnswers is the most answers that the user can add to the strategist's.
	MaxOwnAnswers = 6
)

// WhatIfOptions describe a comparison of answers to one prompt. Games is for each answer.
type WhatIfOptions struct {
	// Match waits at the prompt. It is only read.
	Match *match.Match
	// Answers are the user's own, and Played is the one given in the game, if any.
	Answers []realm.Answer
	Played  *realm.Answer
	// Bot plays on for at most Years.
	Bot   string
	Years int
	Run
	// Partial, if it is set, is given the result so far after each seed. Its calls never overlap.
	Partial func(*WhatIfResult)
	// Playouts, if it is set, keeps the games for a later comparison with the same prompt, bot and years.
	Playouts *Playouts
}

// Playouts holds games that have been played, so that adding an answer costs only its own.
type Playouts struct{ byKey sync.Map }

type playoutKey struct {
	answer string
	seed   uint64
}

// Validate returns the first error in the options.
func (o *WhatIfOptions) Validate() error {
	prompt, waiting := o.Match.Prompt()
	if !waiting {
		return match.ErrFinished
	}
	if len(o.Answers) > MaxOwnAnswers {
		return optionErrorf("order", "%d are too many; compare up to %d of your own", len(o.Answers), MaxOwnAnswers)
	}
	for _, answer := range o.Answers {
		if refusal := o.Match.Game().CheckAnswer(prompt, answer); refusal.Reason != realm.Allowed {
			return match.RefusedError{Refusal: refusal}
		}
	}
	if _, err := bot.New(o.Bot, 0); err != nil {
		return &OptionError{"bot", err}
	}
	return cmp.Or(o.Run.Validate(), inRange("years", o.Years, 1, MaxYears))
}

// WhatIf plays on from each answer with the same seeds. If the context ends first, it returns that error together
// with the result of the seeds that were finished, if there are any.
func WhatIf(ctx context.Context, o WhatIfOptions) (*WhatIfResult, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	options, from, playouts := o.options(), newFork(o.Match), cmp.Or(o.Playouts, new(Playouts))
	stopped := func() bool { return ctx.Err() != nil }
	type worker struct {
		*playout
		// row has a result for each option, or is nil if the seed was cut short.
		row []playoutResult
	}
	var rows [][]playoutResult
	cutShort := false
	report := func() {
		if o.Partial != nil {
			o.Partial(o.result(options, rows))
		}
	}
	report()
	_, _, err := runParallel(ctx, o.Run, job[*worker]{
		seasons:   batchSeasons, // one seed a batch
		newWorker: func(int) *worker { return &worker{playout: from.newPlayout(o.Bot, o.Yield)} },
		play: func(w *worker, game int) {
			w.row = nil
			for _, option := range options {
				key := playoutKey{option.Answer.Key(), o.Seed + uint64(game)}
				result, known := playouts.byKey.Load(key)
				if !known {
					result = w.play(option.Answer, key.seed, o.Years, stopped)
				}
				if stopped() {
					w.row = nil
					return
				}
				playouts.byKey.Store(key, result)
				w.row = append(w.row, result.(playoutResult))
			}
		},
		afterBatch: func(w *worker) error {
			cutShort = cutShort || w.row == nil
			if !cutShort {
				rows = append(rows, w.row)
				report()
			}
			return nil
		},
	})
	if len(rows) < o.Games {
		err = cmp.Or(err, ctx.Err())
	}
	if len(rows) == 0 || err != nil && !stopped() {
		return nil, err
	}
	return o.result(options, rows), err
}

// options lists the answers to compare, each once: the strategist's, the one played, the user's, and doing nothing.
func (o *WhatIfOptions) options() []WhatIfOption {
	var options []WhatIfOption
	add := func(answer realm.Answer) *WhatIfOption {
		i := slices.IndexFunc(options, func(other WhatIfOption) bool { return other.Answer.Key() == answer.Key() })
		if i < 0 {
			i, options = len(options), append(options, WhatIfOption{Answer: answer})
		}
		return &options[i]
	}
	prompt, _ := o.Match.Prompt()
	for _, advice := range strategist.Advise(o.Match.Seat(o.Match.Awaited()), prompt, strategist.Options{}) {
		add(advice.Answer).Advice = &advice
	}
	if o.Played != nil && o.Match.Game().CheckAnswer(prompt, *o.Played).Reason == realm.Allowed {
		add(*o.Played).Played = true
	}
	for _, answer := range o.Answers {
		add(answer).Yours = true
	}
	nothing, _ := o.Match.AskBot(bot.Pass) // the game waits, and the bot exists
	add(nothing)
	if nothing.IsYesOrNo() {
		add(realm.Answer{Prompt: prompt.Kind, Accept: true})
	}
	return options
}
