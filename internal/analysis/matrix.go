package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// Flags is the number of a fief's flags: as the computer's, then as a player's at difficulty 1 to 5.
const Flags = 6

// standingScale makes a standing read as men.
const standingScale = 100_000

// MatrixOptions describe an attack matrix. Games is the number of first seasons that are played
// to measure each fief's chance of being invaded, and may be 0.
type MatrixOptions struct {
	Start
	Run
	// Setups is the number of set-ups to roll. At 0 the matrix is that of the base state or the saved game.
	Setups int
}

// Validate returns the first fault in the options.
func (o *MatrixOptions) Validate() error {
	if o.Saved != nil && o.Setups != 0 {
		return faultf("setups", "a saved game is already set up; name a scenario in its place, or roll no set-ups")
	}
	return cmp.Or(o.Start.Validate(), inRange("setups", o.Setups, 0, MostGames),
		inRange("games", o.Games, 0, MostGames), inRange("workers", o.Workers, 0, MostWorkers))
}

// MatrixResult is the attack matrix of chapter 11. Over set-ups, a target is the commonest one,
// a flag is set if it was in most of them, and men and standings are means of those with that target.
type MatrixResult struct {
	Setting
	Setups int `json:"setups"`
	Games  int `json:"games" doc:"The first seasons played to measure invasions"`
	// Fiefs holds those that have an enemy.
	Fiefs        []MatrixRow    `json:"fiefs"`
	Favoured     [Flags]int     `json:"favoured"`
	MeanFavoured [Flags]float64 `json:"mean_favoured"`
	// Magnets has the most wanted first.
	Magnets []Magnet `json:"magnets"`
}

// MatrixRow is one fief against its target.
type MatrixRow struct {
	Fief           string         `json:"fief"`
	Index          int            `json:"index" doc:"The fief's number from 0"`
	Target         string         `json:"target"`
	TargetIndex    int            `json:"target_index"`
	Men            float64        `json:"men"`
	TargetMen      float64        `json:"target_men"`
	Standing       float64        `json:"standing" doc:"As a computer lord's, in men"`
	TargetStanding float64        `json:"target_standing"`
	Favoured       [Flags]bool    `json:"favoured"`
	FavouredShares [Flags]float64 `json:"favoured_shares"`
	// Targets has the commonest first.
	Targets []TargetShare `json:"targets"`
	Invaded *Estimate     `json:"invaded,omitempty" doc:"The chance of being invaded in the first season"`
}

// TargetShare is how often one enemy was the target.
type TargetShare struct {
	Fief  string  `json:"fief"`
	Index int     `json:"index"`
	Share float64 `json:"share"`
}

// Magnet is a fief that is the target of others.
type Magnet struct {
	Fief  string   `json:"fief"`
	Index int      `json:"index"`
	Of    []string `json:"of"`
	Mean  float64  `json:"mean" doc:"How many fiefs have it as their target, on average"`
}

// Matrix computes the attack matrix.
func Matrix(ctx context.Context, o MatrixOptions) (*MatrixResult, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	stages := bit(o.Setups > 0) + bit(o.Games > 0)
	survey, err := surveyTargets(ctx, &o, stages)
	if err != nil {
		return nil, err
	}
	result := survey.result(&o)
	if o.Games == 0 || o.state().Over {
		return result, nil
	}
	invaded, err := measureInvasions(ctx, &o.Start, o.stage(stages-1, stages))
	if err != nil {
		return nil, err
	}
	result.Games = o.Games
	for i := range result.Fiefs {
		row := &result.Fiefs[i]
		row.Invaded = new(Wilson(invaded[row.Index], o.Games))
	}
	return result, nil
}

// survey sums the matrices of some states.
type survey struct {
	table
	favoured [realm.MaxFiefs][Flags]int
	// pairs is indexed by the fief and then its target.
	pairs [realm.MaxFiefs][realm.MaxFiefs]pairing
}

type pairing struct{ times, men, targetMen, standing, targetStanding int }

func (p *pairing) add(o pairing) {
	*p = pairing{p.times + o.times, p.men + o.men, p.targetMen + o.targetMen, p.standing + o.standing, p.targetStanding + o.targetStanding}
}

func surveyTargets(ctx context.Context, o *MatrixOptions, stages int) (*survey, error) {
	hire := func() *survey { s := new(survey); s.seat(&o.Start); return s }
	total := hire()
	if o.Setups == 0 {
		total.Load(o.state(), realm.Dice{})
		total.look()
		return total, nil
	}
	run := o.stage(0, stages)
	run.Games = o.Setups
	workers, _, err := spread(ctx, run, job[*survey]{seasons: 1, hire: hire, play: func(s *survey, game int) {
		s.begin(o.Seed + uint64(game))
		s.look()
	}})
	for _, w := range workers {
		for i := range w.pairs {
			addEach(total.favoured[i][:], w.favoured[i][:])
			for target, p := range &w.pairs[i] {
				total.pairs[i][target].add(p)
			}
		}
	}
	return total, err
}

// look adds the matrix of the present state.
func (s *survey) look() {
	for i := range s.InPlay() {
		enemies := s.Enemies(i)
		if enemies == 0 || s.Fiefs[i].Policy == realm.Vacant {
			continue
		}
		target := enemies.First()
		for x := range enemies.All() {
			if s.Fiefs[x].Men < s.Fiefs[target].Men {
				target = x
			}
		}
		for flag, handicap := range handicaps {
			ours, theirs := rules.Standings(&s.State, i, target, handicap, 100)
			s.favoured[i][flag] += bit(ours > theirs)
			if flag == 0 {
				s.pairs[i][target].add(pairing{1, s.Fiefs[i].Men, s.Fiefs[target].Men, ours, theirs})
			}
		}
	}
}

// handicaps holds the handicap behind each flag.
var handicaps = func() (h [Flags]int) {
	h[0] = 100
	for d := 1; d < Flags; d++ {
		h[d] = (&realm.State{Difficulty: d}).Handicap()
	}
	return h
}()

func (s *survey) result(o *MatrixOptions) *MatrixResult {
	r := &MatrixResult{Setting: o.setting(o.Seed), Setups: o.Setups, Fiefs: []MatrixRow{}, Magnets: []Magnet{}}
	states, names := max(1, o.Setups), o.Scenario.FiefNames()
	var wantedBy [realm.MaxFiefs]realm.Set
	var wanted [realm.MaxFiefs]int
	var favoured [Flags]int
	for i, name := range names {
		row := MatrixRow{Fief: name, Index: i}
		for target, p := range s.pairs[i][:len(names)] {
			if wanted[target] += p.times; p.times > 0 {
				row.Targets = append(row.Targets, TargetShare{names[target], target, ratio(p.times, states)})
			}
		}
		if row.Targets == nil {
			continue
		}
		slices.SortStableFunc(row.Targets, func(a, b TargetShare) int { return cmp.Compare(b.Share, a.Share) })
		row.Target, row.TargetIndex = row.Targets[0].Fief, row.Targets[0].Index
		wantedBy[row.TargetIndex].Add(i)
		p := s.pairs[i][row.TargetIndex]
		row.Men, row.TargetMen = ratio(p.men, p.times), ratio(p.targetMen, p.times)
		row.Standing, row.TargetStanding = ratio(p.standing, p.times*standingScale), ratio(p.targetStanding, p.times*standingScale)
		for flag, times := range s.favoured[i] {
			row.Favoured[flag], row.FavouredShares[flag] = 2*times > states, ratio(times, states)
			r.Favoured[flag] += bit(row.Favoured[flag])
			favoured[flag] += times
			r.MeanFavoured[flag] = ratio(favoured[flag], states)
		}
		r.Fiefs = append(r.Fiefs, row)
	}
	for i, name := range names {
		if wantedBy[i] != 0 {
			r.Magnets = append(r.Magnets, Magnet{name, i, o.names(wantedBy[i]), ratio(wanted[i], states)})
		}
	}
	slices.SortStableFunc(r.Magnets, func(a, b Magnet) int { return cmp.Compare(len(b.Of), len(a.Of)) })
	return r
}

// lookout notes which fiefs are invaded.
type lookout struct {
	table
	targets realm.Set
	invaded [realm.MaxFiefs]int
}

func (l *lookout) Report(event realm.Event, _ realm.Set) {
	if war, ok := event.(realm.WarBegan); ok && war.Kind == realm.Invasion {
		l.targets.Add(war.Target)
	}
}

// measureInvasions counts, for each fief, the games in whose first season it is invaded.
func measureInvasions(ctx context.Context, start *Start, run Run) (invaded [realm.MaxFiefs]int, err error) {
	workers, _, err := spread(ctx, run, job[*lookout]{
		seasons: 2,
		hire:    func() *lookout { l := new(lookout); l.seat(start); l.Sink = l; return l },
		play: func(l *lookout, game int) {
			l.begin(run.Seed + uint64(game))
			l.targets = 0
			l.PlaySeason()
			for i := range l.targets.All() {
				l.invaded[i]++
			}
		},
	})
	for _, l := range workers {
		addEach(invaded[:], l.invaded[:])
	}
	return invaded, err
}
