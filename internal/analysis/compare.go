package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
)

// CompareOptions describe a comparison of Rules with Other. Every measure plays Games games under each.
type CompareOptions struct {
	Start
	Other realm.RuleSet
	Run
	Years int
}

// Validate returns the first error in the options.
func (o *CompareOptions) Validate() error {
	if o.Saved != nil {
		return optionErrorf("from", "rule sets are compared from set-up; name a scenario in place of the saved game")
	}
	return cmp.Or(o.Start.Validate(), o.Run.Validate(), inRange("years", o.Years, 1, MaxYears))
}

// Comparison is the scorecard of two rule sets: a, which Setting names, and b.
type Comparison struct {
	Setting
	Other    string    `json:"other" doc:"Rule set b"`
	Games    int       `json:"games"`
	Years    int       `json:"years"`
	Sections []Section `json:"sections"`
	// Overall is the effect of all the differences together.
	Overall Effect `json:"overall"`
	// Watching has one entry for a and one for b.
	Watching []Watching `json:"watching"`
}

// Section is one of the scorecard's five parts.
type Section struct {
	Name        string       `json:"name" enum:"set-up,economy,events,computer,combat"`
	Same        []string     `json:"same"`
	Differences []Difference `json:"differences"`
}

// Difference is one rule that the two sets do not share.
type Difference struct {
	Rule   string `json:"rule"`
	Switch string `json:"switch"`
	A      string `json:"a"`
	B      string `json:"b"`
	// Effect compares a with a, changed in this switch alone.
	Effect Effect `json:"effect"`
}

// Effect is what changes between two runs of the same seeds.
type Effect struct {
	Changed     Estimate  `json:"changed" doc:"The share of games whose final state differs"`
	RandomSeats int       `json:"random_seats,omitempty" doc:"Seats given to the random bot, because only players meet this rule"`
	Measures    []Measure `json:"measures"`
}

// Measure is the mean of one figure a game. The interval of its change is that of the paired differences.
type Measure struct {
	Name   string   `json:"name"`
	A      float64  `json:"a"`
	B      float64  `json:"b"`
	Change Estimate `json:"change"`
}

// Watching says in how many games watching the battles changes the final state.
type Watching struct {
	Rules   string `json:"rules"`
	Changed int    `json:"changed"`
}

// experiment is two starts to be played on the same seeds. Its effect is passed to onResult.
type experiment struct {
	a, b     Start
	metrics  []metric
	onResult func(effect Effect, changed int)
}

// Compare lists where two rule sets agree and differ, and measures each difference.
func Compare(ctx context.Context, o CompareOptions) (*Comparison, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	c := &Comparison{Setting: o.setting(o.Seed), Other: o.Other.Name(), Games: o.Games, Years: o.Years}
	c.Bases = Bases(o.Rules, o.Other)
	experiments := c.listDifferences(&o)
	other := o.Start
	other.Rules = o.Other
	overall := []metric{wars, lordsLeft, startsLeft, newLords, battleDeaths, naturalDeaths}
	if len(o.Seats) > 0 {
		overall = append(overall, seatsLeft)
	}
	experiments = append(experiments, experiment{o.Start, other, overall, func(e Effect, _ int) { c.Overall = e }})
	for _, start := range []Start{o.Start, other} {
		t := experiment{a: start, b: start, onResult: func(_ Effect, changed int) {
			c.Watching = append(c.Watching, Watching{start.Rules.Name(), changed})
		}}
		t.a.Watch, t.b.Watch = false, true
		experiments = append(experiments, t)
	}
	for n := range experiments {
		if err := experiments[n].play(ctx, o.part(n, len(experiments)), o.Years); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// listDifferences fills in the sections, and returns the experiments that will measure their differences.
func (c *Comparison) listDifferences(o *CompareOptions) (experiments []experiment) {
	c.Sections = make([]Section, len(sections))
	for n, part := range sections {
		section := &c.Sections[n]
		*section = Section{Name: part.name, Same: slices.Clone(part.fixed), Differences: []Difference{}}
		for _, s := range realm.Switches {
			if s.Section != part.name {
				continue
			}
			wasOn := s.IsOn(&o.Rules)
			if wasOn == s.IsOn(&o.Other) {
				section.Same = append(section.Same, s.Topic)
				continue
			}
			t, randomSeats := experiment{a: o.Start, metrics: metricsOf(s.Name)}, 0
			if s.NeedsPlayers && len(o.Seats) == 0 {
				t.a.Seats = evenlySpacedSeats(o.Scenario.Land.FiefCount)
				randomSeats = len(t.a.Seats)
			}
			t.b = t.a
			s.Set(&t.b.Rules, !wasOn)
			d := Difference{Rule: s.Topic, Switch: s.Name, A: s.Off, B: s.On}
			if wasOn {
				d.A, d.B = d.B, d.A
			}
			t.onResult = func(e Effect, _ int) {
				d.Effect = e
				d.Effect.RandomSeats = randomSeats
				section.Differences = append(section.Differences, d)
			}
			experiments = append(experiments, t)
		}
	}
	return experiments
}

// evenlySpacedSeats seats the random bot, which rests and sends assassins, at even steps through the fiefs.
func evenlySpacedSeats(fiefs int) []Seat {
	seats := make([]Seat, min(realm.MaxSeats, fiefs/2))
	for n := range seats {
		seats[n] = Seat{Fief: (2*n + 1) * fiefs / (2 * len(seats)), Bot: bot.Random}
	}
	return seats
}

// gamePair is one worker's pair of games.
type gamePair struct {
	changed    int
	sums       [metricCount]int
	difference [metricCount]moments
	a, b       runner
}

func (t *experiment) play(ctx context.Context, run Run, years int) error {
	workers, _, err := runParallel(ctx, run, job[*gamePair]{
		seasons: 8 * years,
		newWorker: func(int) *gamePair {
			w := new(gamePair)
			w.a.init(&t.a)
			w.b.init(&t.b)
			return w
		},
		play: func(w *gamePair, game int) {
			a, b := w.a.measure(run.Seed+uint64(game), years), w.b.measure(run.Seed+uint64(game), years)
			w.changed += bit(FingerprintOf(&w.a.State, w.a.Land) != FingerprintOf(&w.b.State, w.b.Land))
			for m := range metricCount {
				w.sums[m] += a[m]
				w.difference[m].add(b[m] - a[m])
			}
		},
	})
	if err != nil {
		return err
	}
	total := workers[0]
	for _, w := range workers[1:] {
		total.changed += w.changed
		for m := range metricCount {
			total.sums[m] += w.sums[m]
			total.difference[m].merge(w.difference[m])
		}
	}
	effect := Effect{Changed: Wilson(total.changed, run.Games)}
	for _, m := range t.metrics {
		a, difference := total.sums[m], total.difference[m]
		effect.Measures = append(effect.Measures,
			Measure{metricNames[m], ratio(a, run.Games), ratio(a+difference.sum, run.Games), difference.mean(run.Games)})
	}
	t.onResult(effect, total.changed)
	return nil
}
