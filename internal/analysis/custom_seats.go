package analysis

import (
	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
)

// customSeats looks after the custom bots of one runner. It replaces the runner as the game's Player and Sink.
type customSeats struct {
	*runner
	// custom has an entry for each seat, which is nil where a built-in bot plays.
	custom []*bot.CustomPlayer
	// answers holds those that the rules have accepted in this game.
	answers []realm.Answer
	failure *bot.Failure
}

func newCustomSeats(r *runner) *customSeats {
	c := &customSeats{runner: r, custom: make([]*bot.CustomPlayer, len(r.players.bots))}
	for seat, b := range r.players.bots {
		c.custom[seat], _ = b.(*bot.CustomPlayer)
	}
	r.Player, r.memory.Next = c, c
	return c
}

// each yields the custom bots with their seats.
func (c *customSeats) each(yield func(int, *bot.CustomPlayer) bool) {
	for seat, player := range c.custom {
		if player != nil && !yield(seat, player) {
			return
		}
	}
}

func (c *customSeats) beginGame(game, years int) {
	c.answers, c.failure = nil, nil
	for seat, player := range c.each {
		player.Begin(game, seat, years)
	}
}

func (c *customSeats) Report(event realm.Event, told realm.Set) {
	for _, player := range c.each {
		player.Observe(&c.Game, event, told)
	}
}

func (c *customSeats) Decide(p realm.Prompt) realm.Answer {
	answer := c.runner.Decide(p)
	c.answers = append(c.answers, answer)
	return answer
}

// catchFailure does some work until a custom bot fails in it, and keeps the game's first failure.
func (c *customSeats) catchFailure(work func()) {
	defer func() {
		switch found := recover().(type) {
		case nil:
		case *bot.Failure:
			if c.failure == nil {
				c.failure = found
			}
		default:
			panic(found)
		}
	}()
	work()
}

// playSeason plays a season, and reports whether the game has ended. If it has, the custom bots have been told.
func (c *customSeats) playSeason(last bool) bool {
	c.catchFailure(c.PlaySeason)
	failure := c.failure
	if !last && !c.Over && failure == nil {
		return false
	}
	for seat, player := range c.each {
		outcome := bot.Survived
		switch {
		case failure != nil && failure.Seat == seat:
			continue
		case c.SeatsOut.Has(seat):
			outcome = bot.Lost
		case failure != nil:
			outcome = bot.Abandoned
		case c.Unifier() == c.Seats[seat]:
			outcome = bot.Won
		}
		c.catchFailure(func() { player.Finish(c.memory.Seat(seat), outcome) })
	}
	return true
}
