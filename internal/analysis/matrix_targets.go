package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// standingScale converts a standing to a number of men.
const standingScale = 100_000

// targetTally sums the matrices of some states.
type targetTally struct {
	runner
	plain targetCounts
	// handicapped is counted only if there are seats, and has only the first flag.
	handicapped targetCounts
}

// targetCounts sums each fief's targets and flags.
type targetCounts struct {
	favoured [realm.MaxFiefs][Flags]int
	// pairs is indexed by the fief and then its target.
	pairs [realm.MaxFiefs][realm.MaxFiefs]pairTotals
}

func (c *targetCounts) add(o *targetCounts) {
	for i := range o.pairs {
		addEach(c.favoured[i][:], o.favoured[i][:])
		for target, p := range &o.pairs[i] {
			c.pairs[i][target].add(p)
		}
	}
}

type pairTotals struct{ times, men, targetMen, standing, targetStanding int }

func (p *pairTotals) add(o pairTotals) {
	*p = pairTotals{p.times + o.times, p.men + o.men, p.targetMen + o.targetMen, p.standing + o.standing, p.targetStanding + o.targetStanding}
}

func tallyTargets(ctx context.Context, o *MatrixOptions, parts int) (*targetTally, error) {
	newTargetTally := func(int) *targetTally { s := new(targetTally); s.init(&o.Start); return s }
	total := newTargetTally(0)
	if o.Setups == 0 {
		total.Load(o.state(), realm.Dice{})
		total.addState()
		return total, nil
	}
	run := o.part(0, parts)
	run.Games = o.Setups
	workers, _, err := runParallel(ctx, run, job[*targetTally]{seasons: 1, newWorker: newTargetTally, play: func(s *targetTally, game int) {
		s.begin(o.Seed + uint64(game))
		s.addState()
	}})
	for _, w := range workers {
		total.plain.add(&w.plain)
		total.handicapped.add(&w.handicapped)
	}
	return total, err
}

// addState adds the matrix of the present state.
func (s *targetTally) addState() {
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
			s.plain.favoured[i][flag] += bit(ours > theirs)
			if flag == 0 {
				s.plain.pairs[i][target].add(pairTotals{1, s.Fiefs[i].Men, s.Fiefs[target].Men, ours, theirs})
			}
		}
	}
	if len(s.players.choices.Seats) > 0 {
		s.addHandicapped()
	}
}

func (s *targetTally) addHandicapped() {
	w := s.World
	// A truce would hide who attacks the player as soon as it ends.
	w.Difficulty, w.Truce = s.start.difficulty(), 0
	if w.SeatCount == 0 { // a base state, in which nobody is seated yet
		for _, seat := range s.start.Seats {
			for held := range w.Holdings(w.Fiefs[seat.Fief].Owner).All() {
				w.Fiefs[held].Policy = realm.Direct
			}
		}
	}
	for i := range w.InPlay() {
		if w.Enemies(i) == 0 || w.Fiefs[i].Policy == realm.Vacant {
			continue
		}
		target, ours, theirs := rules.TargetByStanding(&w, i)
		s.handicapped.favoured[i][0] += bit(ours > theirs)
		s.handicapped.pairs[i][target].add(pairTotals{1, w.Fiefs[i].Men, w.Fiefs[target].Men, ours, theirs})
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

func (s *targetTally) result(o *MatrixOptions) *MatrixResult {
	r := &MatrixResult{Setting: o.setting(o.Seed), Setups: o.Setups}
	r.Fiefs, r.Magnets = s.plain.rows(o)
	var favoured [Flags]int
	for _, row := range r.Fiefs {
		for flag, times := range s.plain.favoured[row.Index] {
			r.Favoured[flag] += bit(row.Favoured[flag])
			favoured[flag] += times
			r.MeanFavoured[flag] = ratio(favoured[flag], max(1, o.Setups))
		}
	}
	if len(r.Seats) == 0 {
		return r
	}
	rows, magnets := s.handicapped.rows(o)
	r.Handicapped = &HandicappedMatrix{Handicap: handicaps[r.Difficulty], Fiefs: []HandicappedRow{}, Magnets: magnets}
	for _, row := range rows {
		r.Handicapped.Fiefs = append(r.Handicapped.Fiefs, HandicappedRow{
			Fief: row.Fief, Index: row.Index, Target: row.Target, TargetIndex: row.TargetIndex, Targets: row.Targets,
			Standing: row.Standing, TargetStanding: row.TargetStanding, Favoured: row.Favoured[0], FavouredShare: row.FavouredShares[0],
		})
	}
	return r
}

// rows returns a row for each fief that has an enemy, and the magnets.
func (c *targetCounts) rows(o *MatrixOptions) ([]MatrixRow, []Magnet) {
	rows, magnets := []MatrixRow{}, []Magnet{}
	states, names := max(1, o.Setups), o.Scenario.FiefNames()
	var wantedBy [realm.MaxFiefs]realm.Set
	var wanted [realm.MaxFiefs]int
	for i, name := range names {
		row := MatrixRow{Fief: name, Index: i}
		for target, p := range c.pairs[i][:len(names)] {
			wanted[target] += p.times
			if p.times > 0 {
				row.Targets = append(row.Targets, TargetShare{names[target], target, ratio(p.times, states)})
			}
		}
		if row.Targets == nil {
			continue
		}
		slices.SortStableFunc(row.Targets, func(a, b TargetShare) int { return cmp.Compare(b.Share, a.Share) })
		row.Target, row.TargetIndex = row.Targets[0].Fief, row.Targets[0].Index
		wantedBy[row.TargetIndex].Add(i)
		p := c.pairs[i][row.TargetIndex]
		row.Men, row.TargetMen = ratio(p.men, p.times), ratio(p.targetMen, p.times)
		row.Standing, row.TargetStanding = ratio(p.standing, p.times*standingScale), ratio(p.targetStanding, p.times*standingScale)
		for flag, times := range c.favoured[i] {
			row.Favoured[flag], row.FavouredShares[flag] = 2*times > states, ratio(times, states)
		}
		rows = append(rows, row)
	}
	for i, name := range names {
		if wantedBy[i] != 0 {
			magnets = append(magnets, Magnet{name, i, o.names(wantedBy[i]), ratio(wanted[i], states)})
		}
	}
	slices.SortStableFunc(magnets, func(a, b Magnet) int { return cmp.Compare(len(b.Of), len(a.Of)) })
	return rows, magnets
}
