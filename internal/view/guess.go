package view

import (
	"sync"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// guessCount is the number of whole states that stand in for the unknown one.
const guessCount = 20

// Guesser answers questions about the future from a View, and from nothing else.
type Guesser struct {
	view     *View
	scenario *scenario.Scenario
	game     rules.Game
	*workings
	// agedCount and guessedCount say how many of the workings' states are made.
	agedCount, guessedCount int
	// home, if set, stands for every guess.
	home *realm.State
}

// workings are most of a megabyte, and so are used again.
type workings struct {
	spare, spareWar rules.Game
	// aged holds games played up to today's turnover, and guesses the same with the view laid over them.
	aged, guesses [guessCount]realm.State
}

var idleWorkings = sync.Pool{New: func() any { return new(workings) }}

// NewGuesser returns a guesser for a view of a game under the given scenario and rules.
func NewGuesser(v *View, s *scenario.Scenario, ruleSet realm.RuleSet) *Guesser {
	game := rules.Game{World: realm.World{Land: &s.Land, Rules: ruleSet}}
	return &Guesser{view: v, scenario: s, game: game, workings: idleWorkings.Get().(*workings)}
}

// Release ends the guesser's use, and spares the next one its memory. It is optional.
func (q *Guesser) Release() {
	idleWorkings.Put(q.workings)
	q.workings = nil
}

// atHome returns a far cheaper guesser, for questions that no other lord's figures bear on.
func (q *Guesser) atHome() *Guesser {
	state := q.setUp(0).State
	q.layReports(&state, q.today(), q.today())
	q.layCertainties(&state)
	return &Guesser{view: q.view, scenario: q.scenario, game: q.blankGame(), home: &state}
}

func (q *Guesser) blankGame() rules.Game {
	return rules.Game{World: realm.World{Land: q.game.Land, Rules: q.game.Rules}}
}

// Update gives the guesser a later view from the same seat. Within a season, that is far cheaper than a new one.
func (q *Guesser) Update(v *View) {
	if v.Year != q.view.Year || v.Season != q.view.Season {
		q.agedCount = 0
	}
	q.view, q.guessedCount = v, 0
}

func (q *Guesser) today() Date { return Date(4*q.view.Year + q.view.Season) }

// trial puts the game in one of the guessed states, with fresh dice.
func (q *Guesser) trial(n int) *rules.Game {
	state := q.home
	if state == nil {
		state = q.guess(n % guessCount)
	}
	q.game.Load(state, realm.NewDice(uint64(guessCount+n)))
	return &q.game
}

// guess lays all that is known for certain over one of the aged games.
func (q *Guesser) guess(n int) *realm.State {
	for ; q.agedCount <= n; q.agedCount++ {
		q.aged[q.agedCount] = *q.age(q.agedCount)
	}
	for ; q.guessedCount <= n; q.guessedCount++ {
		state := q.catchUp(&q.aged[q.guessedCount], q.guessedCount)
		q.layReports(state, q.today(), q.today())
		q.layCertainties(state)
		q.guesses[q.guessedCount] = *state
	}
	return &q.guesses[n]
}

func (q *Guesser) layCertainties(s *realm.State) {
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
		if s.Seats[seat] = int(player.Person); player.Out {
			s.SeatsOut.Add(seat)
		} else if players.Add(int(player.Person)); player.Truce {
			s.Truce.Add(int(player.Person))
		}
	}
	for i, known := range v.Fiefs {
		f := &s.Fiefs[i]
		switch f.Owner, f.Capital, f.Policy = known.Number, known.Capital, realm.Computer; {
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

// abandon unwinds a trial that has shown all that was wanted of it.
type abandon struct{}

// attempt runs a part of a trial, until it ends or is abandoned.
func attempt(play func()) {
	defer func() {
		if found := recover(); found != nil && found != (abandon{}) {
			panic(found)
		}
	}()
	play()
}

// listener is a Sink made of one function.
type listener func(realm.Event)

func (l listener) Report(event realm.Event, _ realm.Set) { l(event) }

// standIn is a Player made of one function. An answer that is refused ends the trial.
type standIn func(realm.Prompt) realm.Answer

func (s standIn) Decide(p realm.Prompt) realm.Answer { return s(p) }
func (standIn) Refused(realm.Refusal)                { panic(abandon{}) }

// extreme is a Script that rolls the lowest or the highest every time.
type extreme bool

const (
	lowest  extreme = false
	highest extreme = true
)

func (high extreme) Next(n int, _ string) int {
	if high {
		return n - 1
	}
	return 0
}
