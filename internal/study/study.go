// Package study tests the claims about strategy that the published NES/SNES comparison makes.
//
// Start with [Run], or with [List] for what each study does and predicts. A study plays every seed
// several times with one thing changed, under nes and under snes. Its verdict comes from verdict.go alone.
// A result depends on the seed and never on the workers. docs/studies.md gives the methods.
package study

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/spelling"
)

// MaxGames is the most seeds that a study plays under one rule set. Every seed's figures are kept in memory.
const MaxGames = 100_000

// ruleSets are those that every study is run under.
var ruleSets = []string{"nes", "snes"}

// experiment is the definition of one study.
type experiment struct {
	name string
	// games is the default number of seeds, and seasons about how many seasons one seed plays in all.
	games, seasons int
	predictions    []Prediction
	// play measures one seed.
	play func(t *trial) sample
	// analyse returns the charts, and a figure for the key of each prediction.
	analyse func(s *scenario.Scenario, all samples) ([]*Chart, figures)
}

type figures map[string]analysis.Estimate

var experiments = []*experiment{&position, &magnet, &weakest, &edge, &placement, &turnOrder, &luckyFief, &rolledStart, &watching}

// Names lists the studies.
func Names() (names []string) {
	for _, e := range experiments {
		names = append(names, e.name)
	}
	return names
}

// List describes the studies.
func List() []Plan { return new(Options).Plans() }

// Plans describes the studies that the options choose.
func (o *Options) Plans() (plans []Plan) {
	for _, e := range o.chosen() {
		plans = append(plans, e.plan())
	}
	return plans
}

func (e *experiment) plan() Plan {
	return Plan{
		Name: e.name, Claim: texts[e.name+".claim"], Method: texts[e.name+".method"], Limits: texts[e.name+".limits"],
		Games: e.games, Predictions: e.predictions,
	}
}

// Options choose the studies and their size. Games is the number of seeds under each rule set, or 0 for each study's own.
type Options struct {
	// Name is that of one study, or empty for all.
	Name string
	analysis.Run
}

// Validate returns the first error in the options.
func (o *Options) Validate() error {
	if len(o.chosen()) == 0 {
		return &analysis.OptionError{Option: "name", Err: spelling.Unknown("study", o.Name, Names())}
	}
	if o.Games < 0 || o.Games > MaxGames {
		return &analysis.OptionError{Option: "games", Err: fmt.Errorf("%d is not from 1 to %d; leave it out for the study's own number", o.Games, MaxGames)}
	}
	return (&analysis.Run{Games: 1, Workers: o.Workers}).Validate()
}

func (o *Options) chosen() []*experiment {
	return slices.DeleteFunc(slices.Clone(experiments), func(e *experiment) bool {
		return o.Name != "" && spelling.Fold(o.Name) != spelling.Fold(e.name)
	})
}

// Run plays the studies.
func Run(ctx context.Context, o Options) (*Results, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	land, err := scenario.Builtin("17")
	if err != nil {
		return nil, err
	}
	chosen, results := o.chosen(), &Results{Seed: o.Seed}
	progress := &progress{ctx: ctx, report: o.Progress, parts: len(chosen) * len(ruleSets)}
	for _, e := range chosen {
		result := Result{Plan: e.plan()}
		result.Games = cmp.Or(o.Games, e.games)
		var tests []Test
		for _, name := range ruleSets {
			rules, err := realm.ParseRules(name, nil)
			if err != nil {
				return nil, err
			}
			run := analysis.Run{Games: result.Games, Seed: o.Seed, Workers: o.Workers}
			all, err := e.playSeeds(ctx, run, trial{scenario: land, rules: rules, progress: progress})
			if err != nil {
				return nil, err
			}
			finding := e.judge(name, land, all)
			result.Findings, tests = append(result.Findings, finding), append(tests, finding.Tests...)
		}
		result.Verdict = verdictOf(tests)
		results.Studies = append(results.Studies, result)
	}
	return results, nil
}

// playSeeds plays a copy of the trial for each seed of the run.
func (e *experiment) playSeeds(ctx context.Context, run analysis.Run, each trial) (samples, error) {
	all := make(samples, run.Games)
	each.progress.startPart(run.Games)
	run.Progress = each.progress.setPlayed
	err := analysis.EachSeed(ctx, run, e.seasons, func(game int, seed uint64) {
		t := each
		t.seed = seed
		all[game] = e.play(&t)
	})
	// A cancelled game stops short, so even a run that has begun every seed may be incomplete.
	return all, cmp.Or(err, ctx.Err())
}

// judge tests one rule set's samples against the predictions.
func (e *experiment) judge(rules string, s *scenario.Scenario, all samples) Finding {
	charts, measured := e.analyse(s, all)
	finding := Finding{Rules: rules}
	for _, chart := range charts {
		finding.Charts = append(finding.Charts, *chart)
	}
	for _, p := range e.predictions {
		if p.Rules != "" && p.Rules != rules {
			continue
		}
		figure, found := measured[p.Figure.Key]
		if !found {
			panic("study: nothing was measured for " + p.Figure.Key)
		}
		figure = p.Unit.clamp(figure)
		finding.Tests = append(finding.Tests, Test{p, figure, p.outcome(figure, len(all))})
	}
	finding.Verdict = verdictOf(finding.Tests)
	return finding
}
