package view

import (
	"slices"
	"sync"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// guessCount is the number of whole states that are sampled in place of the unknown one.
const guessCount = 50

// Guesser is the one estimate of what a seat cannot see. It answers from the seat's View, and from nothing else.
// Its zero value is ready for [Guesser.Update]. It is not safe for use by several goroutines.
type Guesser struct {
	view *View
	base *realm.State
	// game plays the trials, and scratch the history that leads to a guess.
	game, scratch rules.Game
	// simulated holds games played up to today's turnover, and samples the same with this season and all that is known applied.
	// Both grow as they are needed. The guesses are drawn from the samples.
	simulated, samples []sample
	guesses            []realm.State
	history            history
	// ownFiefsOnly, if set, is used in place of every guess.
	ownFiefsOnly *realm.State
}

// A guesser takes three megabytes, so they are pooled.
var guesserPool = sync.Pool{New: func() any { return new(Guesser) }}

// Guesser returns a guesser for what the seat knows now.
func (s Seat) Guesser() *Guesser {
	q := guesserPool.Get().(*Guesser)
	q.Update(s)
	return q
}

// Release returns the guesser to a pool. It is optional, and the guesser must not be used afterwards.
func (q *Guesser) Release() { guesserPool.Put(q) }

// Update turns the guesser to what a seat knows now. Its answers are those of a new guesser,
// but come far sooner if the seat has learnt nothing about earlier seasons.
func (q *Guesser) Update(s Seat) {
	v, land, ruleSet := s.View(), s.Game.Land, s.Game.Rules
	if q.base != s.base() || q.game.Land != land || q.game.Rules != ruleSet || !sameHistory(q.view, v) {
		q.simulated = q.simulated[:0]
	}
	q.view, q.base, q.samples, q.guesses, q.ownFiefsOnly = v, s.base(), q.samples[:0], q.guesses[:0], nil
	q.game.Land, q.game.Rules, q.scratch.Land, q.scratch.Rules = land, ruleSet, land, ruleSet
	q.game.Player, q.game.Sink = nil, nil
}

// guessOwnFiefsOnly makes trials far cheaper, for questions that do not depend on any other lord's figures.
func (q *Guesser) guessOwnFiefsOnly() {
	state := q.setUp(0).State
	q.applyReports(&state, 0)
	q.applyKnownFacts(&state)
	q.ownFiefsOnly = &state
}

func (q *Guesser) today() Date { return q.view.today() }

func (v *View) today() Date { return Date(4*v.Year + v.Season) }

// trial puts the guesser's own game in one of the guessed states, with fresh dice.
func (q *Guesser) trial(n int) *rules.Game {
	state := q.ownFiefsOnly
	if state == nil {
		state = q.Guess(n)
	}
	q.game.Load(state, trialDice(n))
	return &q.game
}

func trialDice(n int) realm.Dice { return realm.NewDice(uint64(guessCount + n)) }

// LoadTrial puts a game in the nth guessed state, at the turn of one of the seat's fiefs, with dice that are not the game's.
// The fiefs that have yet to act follow in a random order.
func (q *Guesser) LoadTrial(g *rules.Game, n, fief int) {
	g.Land, g.Rules = q.game.Land, q.game.Rules
	g.Load(q.Guess(n), trialDice(n))
	order := append(g.Order[:0], q.view.Acted...)
	if !slices.Contains(order, fief) {
		order = append(order, fief)
	}
	g.Turn = len(order) - 1
	for i := range (g.Land.AllFiefs() &^ realm.SetOf(order...)).All() {
		order = append(order, i)
		last := len(order) - 1
		other := last - g.Roll(last-g.Turn, "season.shuffle")
		order[last], order[other] = order[other], order[last]
	}
}

// Guess returns the nth guessed state. The guesses repeat after a while.
// The state must not be changed, and holds until the guesser is updated.
func (q *Guesser) Guess(n int) *realm.State {
	if len(q.guesses) == 0 {
		q.drawGuesses()
	}
	return &q.guesses[n%guessCount]
}

// Samples returns a copy of every guess, for playing on from what the seat knows.
func (q *Guesser) Samples() []realm.State {
	q.Guess(0)
	return slices.Clone(q.guesses)
}

// firstSamples returns so many simulated games, each overwritten with all that is known for certain.
func (q *Guesser) firstSamples(count int) []sample {
	if len(q.simulated) == 0 {
		q.history.plan(q.view, q.game.Land)
	}
	for n := len(q.simulated); n < count; n++ {
		q.simulated = slices.Grow(q.simulated, 1)[:n+1]
		q.simulateToToday(&q.simulated[n], n)
	}
	for n := len(q.samples); n < count; n++ {
		q.samples = slices.Grow(q.samples, 1)[:n+1]
		s := &q.samples[n]
		q.playThisSeason(s, n)
		q.applyReports(&s.State, s.outdated)
		q.applyKnownFacts(&s.State)
	}
	return q.samples[:count]
}

func (q *Guesser) applyKnownFacts(s *realm.State) {
	v := q.view
	s.Year, s.Season, s.Market, s.Watch, s.Over = v.Year, v.Season, v.Market, v.Watch, false
	s.Truce = 0
	v.applyTies(s)

	for _, lord := range v.Lords {
		s.Lords[lord.Number].Person, s.Lords[lord.Number].Rest = lord.Person, lord.Rest
	}
	var players realm.Set
	s.SeatCount, s.SeatsEmpty = len(v.Players), 0 // no trial ends because a player is out
	for seat, player := range v.Players {
		lord := int(player.Person)
		s.Seats[seat] = lord
		if player.Out {
			s.SeatsOut.Add(seat)
			continue
		}
		players.Add(lord)
		if player.Truce {
			s.Truce.Add(lord)
		}
	}
	for i := range v.Fiefs {
		known, f := &v.Fiefs[i], &s.Fiefs[i]
		f.Owner, f.Capital, f.Policy = known.Number, known.Capital, realm.Computer
		switch {
		case known.Person == realm.Nobody:
			f.Policy = realm.Vacant
		case known.Own != nil:
			own := known.Own
			f.Koku, f.Tax, f.Policy, f.Mix, f.Marks = own.Koku, own.Tax, own.Policy, own.Mix, own.Marks
		case players.Has(f.Owner):
			f.Policy = realm.Direct
		}
		if known.Own == nil { // its koku is hidden, but has room for what was seen
			for _, value := range f.Each() {
				f.Koku = max(f.Koku, *value)
			}
		}
	}
}

func (v *View) applyTies(s *realm.State) {
	s.Pacts, s.Marriages = realm.Ties{}, realm.Ties{}
	for _, tie := range v.Pacts {
		s.Pacts.Set(tie[0], tie[1], tie[2])
	}
	for _, tie := range v.Marriages {
		other := slices.IndexFunc(v.Lords, func(l Lord) bool { return l.Person == realm.Person(tie[1]) })
		s.Marriages.Set(tie[0], v.Lords[other].Number, tie[2])
	}
}
