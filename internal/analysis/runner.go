package analysis

import (
	"fmt"
	"slices"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// players holds what a seed decides besides the game's dice: the set-up choices and the bots' own dice.
type players struct {
	choices rules.Choices
	bots    []bot.Bot
	// abilities is the total that each seat rerolls for.
	abilities int
}

// newPlayers returns the players of the game of one seed. The start must be valid.
func (s *Start) newPlayers(seed uint64) *players {
	ps := &players{choices: rules.Choices{Difficulty: s.difficulty(), Watch: s.Watch}, abilities: s.Abilities}
	for _, seat := range s.seating() {
		b, err := seat.newBot()
		if err != nil {
			panic(err)
		}
		ps.bots = append(ps.bots, b)
		ps.choices.Seats = append(ps.choices.Seats, rules.Seat{Fief: seat.Fief})
	}
	ps.reseed(seed)
	return ps
}

func (s Seat) newBot() (bot.Bot, error) {
	if s.New != nil {
		return new(bot.CustomPlayer), nil
	}
	return bot.New(s.Bot, 0)
}

func (ps *players) reseed(seed uint64) {
	dice := realm.NewDice(^realm.Scramble(seed))
	for n, b := range ps.bots {
		ps.choices.Seats[n].Abilities = rules.RollAbilitiesTotalling(&dice, ps.abilities)
		b.Reseed(realm.Scramble(seed) + uint64(n))
	}
}

// botOf returns a seat's bot. The first bot also plays any player's fief whose lord has no seat.
func (ps *players) botOf(seat int) bot.Bot { return ps.bots[max(0, seat)] }

func (ps *players) decideAt(seat view.Seat, p realm.Prompt) realm.Answer {
	return bot.Ask(ps.botOf(seat.Number), seat, p)
}

func (ps *players) useMemory() bool {
	return slices.ContainsFunc(ps.bots, func(b bot.Bot) bool { _, seated := b.(bot.Seated); return seated })
}

// runner plays one worker's games, reusing one rules.Game so that it allocates nothing.
type runner struct {
	rules.Game
	start   *Start
	players *players
	// wasAsked says that a seat has been asked for an order in this game.
	wasAsked bool
	// memory is nil unless a bot uses its seat's memory.
	memory *bot.MemoryTracker
	// yield may be nil. It is called before such a bot decides.
	yield func()
}

func (r *runner) init(s *Start) {
	r.start, r.players = s, s.newPlayers(0)
	r.Land, r.Rules, r.Player = &s.Scenario.Land, s.Rules, r
}

// begin readies the game of a seed for its first season.
func (r *runner) begin(seed uint64) {
	r.players.reseed(seed)
	r.Load(r.start.state(), realm.NewDice(seed))
	r.Wars, r.wasAsked = 0, false
	if r.memory != nil {
		r.memory.Forget()
	} else if r.players.useMemory() {
		r.memory = bot.NewMemoryTracker(&r.Game, r.start.Scenario)
	}
	if r.start.Saved == nil {
		r.SetUp(r.players.choices)
	} else {
		r.Watch = r.start.Watch
	}
}

// PlaySeason plays a season, through the memory tracker if there is one.
func (r *runner) PlaySeason() {
	if r.memory != nil {
		r.memory.PlaySeason()
	} else {
		r.Game.PlaySeason()
	}
}

// playOn plays for at most so many years.
func (r *runner) playOn(years int) {
	for season := 0; season < 4*years && !r.Over; season++ {
		r.PlaySeason()
	}
}

func (r *runner) Decide(p realm.Prompt) realm.Answer {
	r.wasAsked = r.wasAsked || p.Kind == realm.AskOrder
	if r.memory != nil {
		if r.yield != nil {
			r.yield()
		}
		return r.players.decideAt(r.memory.SeatAt(r.SeatOf(p.Lord), p), p)
	}
	return r.players.botOf(r.SeatOf(p.Lord)).Decide(&r.Game, p)
}

// Refused panics, because a bot that is asked again would give the same answer for ever.
func (*runner) Refused(r realm.Refusal) {
	panic(fmt.Sprintf("a bot's answer was refused: %s %s", r.Reason, r.Field))
}

// leaderOf returns the man whose fate counts for a start: its first lord, or his heir after Honno-ji.
func (r *runner) leaderOf(start int) realm.Person {
	if r.Fates[start].Cause == realm.Betrayed {
		return realm.Person(r.Land.Hideyoshi())
	}
	return realm.Person(start)
}

// startsOfSeats returns the start that each seat plays, or None. The game must have just begun.
func (r *runner) startsOfSeats() []int {
	var starts []int
	for _, seat := range r.start.seating() {
		start := realm.None
		if seat.Fief != realm.None {
			start = r.startOf(r.PersonIn(seat.Fief))
		}
		starts = append(starts, start)
	}
	return starts
}

// countLords counts the lords in the land, and returns the starts whose leader is alive.
func (r *runner) countLords() (lords int, starts realm.Set) {
	for i := range r.InPlay() {
		if r.Fiefs[i].Capital {
			lords++
			starts.Add(r.startOf(r.PersonIn(i)))
		}
	}
	return lords, starts
}

// startOf returns the start that a living man leads, or None for a new lord.
func (r *runner) startOf(person realm.Person) int {
	switch {
	case int(person) < r.Land.FiefCount:
		return int(person)
	case r.Land.Oda != realm.None && person == r.leaderOf(r.Land.Oda):
		return r.Land.Oda
	}
	return realm.None
}
