package view

import (
	"sync"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// guessCount is the number of whole states that are sampled in place of the unknown one.
const guessCount = 20

// Guesser answers questions about the future from a View, and from nothing else.
type Guesser struct {
	view     *View
	scenario *scenario.Scenario
	game     rules.Game
	*buffers
	// simulatedCount and guessedCount say how many of the states in buffers are filled in.
	simulatedCount, guessedCount int
	// ownFiefsOnly, if set, is used in place of every guess.
	ownFiefsOnly *realm.State
}

// buffers take nearly a megabyte, so they are pooled.
type buffers struct {
	scratch, scratchWar rules.Game
	// simulated holds games played up to today's turnover, and guesses the same with all that the view knows applied.
	simulated, guesses [guessCount]realm.State
}

var bufferPool = sync.Pool{New: func() any { return new(buffers) }}

// NewGuesser returns a guesser for a view of a game under the given scenario and rules.
func NewGuesser(v *View, s *scenario.Scenario, ruleSet realm.RuleSet) *Guesser {
	game := rules.Game{World: realm.World{Land: &s.Land, Rules: ruleSet}}
	return &Guesser{view: v, scenario: s, game: game, buffers: bufferPool.Get().(*buffers)}
}

// Release returns the guesser's memory to a pool. It is optional, and the guesser must not be used afterwards.
func (q *Guesser) Release() {
	bufferPool.Put(q.buffers)
	q.buffers = nil
}

// forOwnFiefs returns a far cheaper guesser, for questions that do not depend on any other lord's figures.
func (q *Guesser) forOwnFiefs() *Guesser {
	state := q.setUp(0).State
	q.applyReports(&state, q.today(), q.today())
	q.applyKnownFacts(&state)
	return &Guesser{view: q.view, scenario: q.scenario, game: q.blankGame(), ownFiefsOnly: &state}
}

func (q *Guesser) blankGame() rules.Game {
	return rules.Game{World: realm.World{Land: q.game.Land, Rules: q.game.Rules}}
}

// Update gives the guesser a later view from the same seat. Within a season, that is far cheaper than a new one.
func (q *Guesser) Update(v *View) {
	if v.Year != q.view.Year || v.Season != q.view.Season {
		q.simulatedCount = 0
	}
	q.view, q.guessedCount = v, 0
}

func (q *Guesser) today() Date { return Date(4*q.view.Year + q.view.Season) }

// trial puts the game in one of the guessed states, with fresh dice.
func (q *Guesser) trial(n int) *rules.Game {
	state := q.ownFiefsOnly
	if state == nil {
		state = q.guess(n % guessCount)
	}
	q.game.Load(state, realm.NewDice(uint64(guessCount+n)))
	return &q.game
}

// guess returns the nth guessed state: a simulated game, overwritten with all that is known for certain.
func (q *Guesser) guess(n int) *realm.State {
	for ; q.simulatedCount <= n; q.simulatedCount++ {
		q.simulated[q.simulatedCount] = *q.simulateToToday(q.simulatedCount)
	}
	for ; q.guessedCount <= n; q.guessedCount++ {
		state := q.playThisSeason(&q.simulated[q.guessedCount], q.guessedCount)
		q.applyReports(state, q.today(), q.today())
		q.applyKnownFacts(state)
		q.guesses[q.guessedCount] = *state
	}
	return &q.guesses[n]
}

func (q *Guesser) applyKnownFacts(s *realm.State) {
	v := q.view
	s.Year, s.Season, s.Market, s.Watch, s.Over = v.Year, v.Season, v.Market, v.Watch, false
	s.Pacts, s.Marriages, s.Truce = realm.Ties{}, realm.Ties{}, 0

	numbers := map[realm.Person]int{}
	for _, lord := range v.Lords {
		numbers[lord.Person] = lord.Number
		s.Lords[lord.Number].Person, s.Lords[lord.Number].Rest = lord.Person, lord.Rest
	}
	var players realm.Set
	s.SeatCount = len(v.Players)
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
	for i, known := range v.Fiefs {
		f := &s.Fiefs[i]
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
	for _, tie := range v.Pacts {
		s.Pacts.Set(tie[0], tie[1], tie[2])
	}
	for _, tie := range v.Marriages {
		s.Marriages.Set(tie[0], numbers[realm.Person(tie[1])], tie[2])
	}
}
