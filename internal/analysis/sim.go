package analysis

import (
	"cmp"
	"context"
	"time"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
)

// SimOptions describe a simulation of whole campaigns.
type SimOptions struct {
	Start
	Run
	// Years is the longest that a game lasts. A year has four seasons.
	Years int
	// ByYear also reports what each start holds at the end of every year.
	ByYear bool
	// EachGame, if it is set, is given every game in order. Its error ends the run.
	EachGame func(*Ending) error
}

// Validate returns the first error in the options.
func (o *SimOptions) Validate() error {
	if o.Saved != nil && o.Saved.Over {
		return optionErrorf("from", "that game is over; name one that is still in play")
	}
	return cmp.Or(o.validate(true), o.Run.Validate(), inRange("years", o.Years, 1, MaxYears))
}

// Ending is how one game ended. It is valid only during the call that it is given to.
type Ending struct {
	Game                   int
	Seed                   uint64
	Seasons, Battles, Year int
	// Lords counts all who are left. Survivors holds the starts that are still alive.
	Lords     int
	Survivors realm.Set
	// Unified says that one lord holds the whole land. Unifier is his start, or None.
	Unified bool
	Unifier int
	// Lost says that every seat died.
	Lost        bool
	Fingerprint Fingerprint
	// Failure is set if a custom bot's failure ended the game.
	Failure *bot.Failure
	// Answers holds every seat's, if any seat has a custom bot. The slice may be kept.
	Answers []realm.Answer
}

// Simulate plays the games. If the context ends first, it returns that error together with
// the result of the games played so far, which are the first ones.
func Simulate(ctx context.Context, o SimOptions) (*SimResult, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	if o.HasCustomBots() {
		return simulateCustom(ctx, &o)
	}
	j := job[*simulator]{seasons: 4 * o.Years, newWorker: func(int) *simulator { return newSimulator(&o) }, play: (*simulator).simulate}
	if o.ThinkingSeats() > 0 {
		j.seasons = batchSeasons // one such game takes as long as a batch of others
	}
	if o.EachGame != nil {
		j.afterBatch = (*simulator).reportEndings
	}
	began := time.Now()
	workers, played, err := runParallel(ctx, o.Run, j)
	if workers == nil {
		return nil, err
	}
	seconds := time.Since(began).Seconds()
	for _, w := range workers[1:] {
		workers[0].merge(&w.tally)
	}
	result := workers[0].result(&o, played)
	result.Seconds, result.Workers = seconds, len(workers)
	return result, err
}

// causeSlots has room for every realm.Cause.
const causeSlots = 16

// tally is the sum of some games.
type tally struct {
	seasons, battles, unified, lost int
	fingerprint                     Fingerprint
	clans                           [realm.MaxFiefs]clanTally
	// years has one entry for each calendar year of the run.
	years []yearTally
}

type clanTally struct {
	survived, unified, fiefs, failed int
	// causes counts deaths. The slot of realm.Living counts lords who are gone with no death on record.
	causes [causeSlots]int
}

type yearTally struct {
	games, lords, starts, unified int
	deaths                        [realm.MaxFiefs]int
	// holdings has an entry for each start, or is nil unless the options ask for it.
	holdings []holdingsTally
}

func newTally(o *SimOptions) tally {
	_, season := o.firstSeason()
	t := tally{years: make([]yearTally, o.Years+min(season, 1))}
	if o.ByYear {
		for i := range t.years {
			t.years[i].holdings = make([]holdingsTally, o.Scenario.Land.FiefCount)
		}
	}
	return t
}

func (t *tally) merge(other *tally) {
	t.seasons += other.seasons
	t.battles += other.battles
	t.unified += other.unified
	t.lost += other.lost
	t.fingerprint += other.fingerprint
	for i := range t.clans {
		c, o := &t.clans[i], &other.clans[i]
		c.survived, c.unified, c.fiefs = c.survived+o.survived, c.unified+o.unified, c.fiefs+o.fiefs
		c.failed += o.failed
		addEach(c.causes[:], o.causes[:])
	}
	for i := range t.years {
		y, o := &t.years[i], &other.years[i]
		y.games, y.lords, y.starts, y.unified = y.games+o.games, y.lords+o.lords, y.starts+o.starts, y.unified+o.unified
		addEach(y.deaths[:], o.deaths[:])
		for start := range y.holdings {
			y.holdings[start].merge(&o.holdings[start])
		}
	}
}

// simulator is one worker of a simulation.
type simulator struct {
	tally
	runner
	options   *SimOptions
	firstYear int
	// alive holds the starts that were living at the last count.
	alive, aliveAtFirst realm.Set
	endings             []Ending
	// custom is nil unless a seat has a custom bot.
	custom *customSeats
	// seatStarts holds each seat's start, or None.
	seatStarts []int
}

func newSimulator(o *SimOptions) *simulator {
	s := &simulator{options: o, tally: newTally(o)}
	s.init(&o.Start)
	s.yield = o.Yield
	s.firstYear, _ = o.firstSeason()
	s.begin(0)
	_, s.aliveAtFirst = s.countLords()
	s.seatStarts = s.startsOfSeats()
	return s
}

func (s *simulator) simulate(game int) {
	if e := s.play(game); s.options.EachGame != nil {
		s.endings = append(s.endings, e)
	}
}

func (s *simulator) play(game int) Ending {
	e := Ending{Game: game, Seed: s.options.Seed + uint64(game), Unifier: realm.None}
	s.begin(e.Seed)
	s.alive = s.aliveAtFirst
	var forfeited realm.Set
	for last := false; !last; {
		e.Seasons++
		last = e.Seasons == 4*s.options.Years
		if s.custom == nil {
			s.PlaySeason()
		} else if last = s.custom.playSeason(last); s.custom.failure != nil {
			e.Failure, forfeited = s.custom.failure, s.forfeit(s.custom.failure.Seat)
		}
		if last = last || s.Over; last || s.Season == realm.Winter {
			e.Lords = s.countYear(s.Year - s.firstYear)
		}
	}
	e.Battles, e.Year, e.Survivors, e.Lost = s.Wars, s.Year, s.alive, s.Lost()
	e.Fingerprint = FingerprintOf(&s.State, s.Land)
	// The rules notice unification only when the next turn starts, which may be after the game's last season.
	if lord := s.Unifier(); lord != realm.None && e.Failure == nil {
		e.Unified, e.Unifier = true, s.startOf(s.Lords[lord].Person)
	}
	s.record(&e, forfeited)
	return e
}

// forfeit keeps a failed bot's start from counting as a survivor, which would reward a crash.
// It returns that start, unless he had died already.
func (s *simulator) forfeit(seat int) realm.Set {
	start := s.seatStarts[seat]
	if start == realm.None {
		return 0
	}
	s.clans[start].failed++
	_, living := s.countLords()
	forfeited := living & realm.SetOf(start)
	s.alive &^= forfeited
	return forfeited
}

// countYear notes who is left as a year ends, and returns the number of lords.
func (s *simulator) countYear(year int) int {
	y := &s.years[year]
	lords, alive := s.countLords()
	for start := range (s.alive &^ alive).All() {
		y.deaths[start]++
	}
	s.alive &= alive
	y.games, y.lords, y.starts = y.games+1, y.lords+lords, y.starts+s.alive.Len()
	if y.holdings != nil {
		s.countHoldings(y.holdings)
	}
	return lords
}

func (s *simulator) record(e *Ending, forfeited realm.Set) {
	s.seasons += e.Seasons
	s.battles += e.Battles
	s.lost += bit(e.Lost)
	s.fingerprint += e.Fingerprint
	for i := range s.InPlay() {
		if e.Survivors.Has(i) {
			s.clans[i].survived++
		} else if !forfeited.Has(i) {
			s.clans[i].causes[s.Fates[s.leaderOf(i)].Cause]++
		}
		if holder := s.startOf(s.PersonIn(i)); e.Survivors.Has(holder) && s.Fiefs[i].Policy != realm.Vacant {
			s.clans[holder].fiefs++
		}
	}
	if !e.Unified {
		return
	}
	s.unified++
	s.years[e.Year-s.firstYear].unified++
	if e.Unifier != realm.None {
		s.clans[e.Unifier].unified++
	}
	// A unified land keeps its one lord for the years that are left.
	for year := e.Year - s.firstYear + 1; year < len(s.years); year++ {
		s.countYear(year)
	}
}

func (s *simulator) reportEndings() error {
	for i := range s.endings {
		if err := s.options.EachGame(&s.endings[i]); err != nil {
			return err
		}
	}
	s.endings = s.endings[:0]
	return nil
}
