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
	c := &players{choices: rules.Choices{Difficulty: s.difficulty(), Watch: s.Watch}, abilities: s.Abilities}
	for _, seat := range s.seating() {
		b, err := seat.newBot()
		if err != nil {
			panic(err)
		}
		c.bots = append(c.bots, b)
		c.choices.Seats = append(c.choices.Seats, rules.Seat{Fief: seat.Fief})
	}
	c.reseed(seed)
	return c
}

func (s Seat) newBot() (bot.Bot, error) {
	if s.New != nil {
		return new(bot.CustomPlayer), nil
	}
	return bot.New(s.Bot, 0)
}

func (c *players) reseed(seed uint64) {
	dice := realm.NewDice(^realm.Scramble(seed))
	for n, b := range c.bots {
		c.choices.Seats[n].Abilities = rules.RollAbilitiesTotalling(&dice, c.abilities)
		b.Reseed(realm.Scramble(seed) + uint64(n))
	}
}

// botOf returns a seat's bot. The first bot also plays any player's fief whose lord has no seat.
func (c *players) botOf(seat int) bot.Bot { return c.bots[max(0, seat)] }

func (c *players) decideAt(seat view.Seat, p realm.Prompt) realm.Answer {
	return bot.Ask(c.botOf(seat.Number), seat, p)
}

func (c *players) useMemory() bool {
	return slices.ContainsFunc(c.bots, func(b bot.Bot) bool { _, seated := b.(bot.Seated); return seated })
}

// runner is one worker's game, played again and again without allocating.
type runner struct {
	rules.Game
	start   *Start
	players *players
	// ordered says that a seat has been asked for an order in this game.
	ordered bool
	// memory is nil unless a bot uses its seat's memory.
	memory *bot.MemoryTracker
}

func (t *runner) seat(s *Start) {
	t.start, t.players = s, s.newPlayers(0)
	t.Land, t.Rules, t.Player = &s.Scenario.Land, s.Rules, t
}

// begin readies the game of a seed for its first season.
func (t *runner) begin(seed uint64) {
	t.players.reseed(seed)
	t.Load(t.start.state(), realm.NewDice(seed))
	t.Wars, t.ordered = 0, false
	if t.memory != nil {
		t.memory.Forget()
	} else if t.players.useMemory() {
		t.memory = bot.NewMemoryTracker(&t.Game, t.start.Scenario)
	}
	if t.start.Saved == nil {
		t.SetUp(t.players.choices)
	} else {
		t.Watch = t.start.Watch
	}
}

// PlaySeason is the game's, before the witness if there is one.
func (t *runner) PlaySeason() {
	if t.memory != nil {
		t.memory.PlaySeason()
	} else {
		t.Game.PlaySeason()
	}
}

// playOn plays for at most so many years.
func (t *runner) playOn(years int) {
	for season := 0; season < 4*years && !t.Over; season++ {
		t.PlaySeason()
	}
}

func (t *runner) Decide(p realm.Prompt) realm.Answer {
	t.ordered = t.ordered || p.Kind == realm.AskOrder
	if t.memory != nil {
		return t.players.decideAt(t.memory.SeatAt(t.SeatOf(p.Lord), p), p)
	}
	return t.players.botOf(t.SeatOf(p.Lord)).Decide(&t.Game, p)
}

// Refused panics, because a bot that is asked again would give the same answer for ever.
func (t *runner) Refused(r realm.Refusal) {
	panic(fmt.Sprintf("a bot's answer was refused: %s %s", r.Reason, r.Field))
}

// headOf returns the man who stands for a start: its first lord, or his heir after Honno-ji.
func (t *runner) headOf(start int) realm.Person {
	if t.Fates[start].Cause == realm.Betrayed {
		return realm.Person(t.Land.Hideyoshi())
	}
	return realm.Person(start)
}

// startsOfSeats returns the start that each seat plays, or None. The game must have just begun.
func (t *runner) startsOfSeats() []int {
	var starts []int
	for _, seat := range t.start.seating() {
		start := realm.None
		if seat.Fief != realm.None {
			start = t.startOf(t.PersonIn(seat.Fief))
		}
		starts = append(starts, start)
	}
	return starts
}

// census counts the lords in the land, and returns the starts whose head is among them.
func (t *runner) census() (lords int, starts realm.Set) {
	for i := range t.InPlay() {
		if t.Fiefs[i].Capital {
			lords++
			starts.Add(t.startOf(t.PersonIn(i)))
		}
	}
	return lords, starts
}

// startOf returns the start that a living man stands for, or None for a new lord.
func (t *runner) startOf(person realm.Person) int {
	switch {
	case int(person) < t.Land.FiefCount:
		return int(person)
	case t.Land.Oda != realm.None && person == t.headOf(t.Land.Oda):
		return t.Land.Oda
	}
	return realm.None
}
