package analysis

import (
	"context"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
)

// guests are the programs at one table, and the table's Player and Sink.
type guests struct {
	*table
	// programs has one for each seat, or nil where a built-in bot plays.
	programs []*bot.Program
	// asked is the program that gave the latest answer, if one did.
	asked *bot.Program
	// answers holds those that the rules have taken in this game.
	answers []realm.Answer
	failure *bot.Failure
}

func newGuests(ctx context.Context, t *table, terms bot.Terms) *guests {
	g := &guests{table: t, programs: make([]*bot.Program, len(t.cast.bots))}
	for seat, b := range t.cast.bots {
		if program, ok := b.(*bot.Program); ok {
			program.Engage(ctx, terms, seat)
			g.programs[seat] = program
		}
	}
	t.Player, t.witness.Next = g, g
	return g
}

// each yields the programs with their seats.
func (g *guests) each(yield func(int, *bot.Program) bool) {
	for seat, program := range g.programs {
		if program != nil && !yield(seat, program) {
			return
		}
	}
}

func (g *guests) welcome(game, years int) {
	g.answers, g.failure = nil, nil
	for _, program := range g.each {
		program.Begin(game, years)
	}
}

func (g *guests) Report(event realm.Event, told realm.Set) {
	for _, program := range g.each {
		program.Hear(&g.Game, event, told)
	}
}

func (g *guests) Decide(p realm.Prompt) realm.Answer {
	g.asked = nil
	if seat := g.SeatOf(p.Lord); seat != realm.None {
		g.asked = g.programs[seat]
	}
	answer := g.table.Decide(p)
	g.answers = append(g.answers, answer)
	return answer
}

func (g *guests) Refused(r realm.Refusal) {
	g.answers = g.answers[:len(g.answers)-1]
	if g.asked != nil {
		g.asked.Refused(r)
	}
	g.table.Refused(r)
}

// attempt does some work until a program fails in it, and keeps the game's first failure.
func (g *guests) attempt(work func()) {
	defer func() {
		switch found := recover().(type) {
		case nil:
		case *bot.Failure:
			if g.failure == nil {
				g.failure = found
			}
		default:
			panic(found)
		}
	}()
	work()
}

// playSeason plays one, and reports whether the game has ended. If it has, the programs have been told.
func (g *guests) playSeason(last bool) bool {
	g.attempt(g.PlaySeason)
	abandoned := g.failure
	if !last && !g.Over && abandoned == nil {
		return false
	}
	for seat, program := range g.each {
		outcome := bot.Survived
		switch unifier := g.Unifier(); {
		case abandoned != nil && abandoned.Seat == seat:
			continue
		case g.SeatsOut.Has(seat):
			outcome = bot.Lost
		case abandoned != nil:
			outcome = bot.Abandoned
		case unifier == g.Seats[seat]:
			outcome = bot.Won
		}
		g.attempt(func() { program.End(g.witness.Seat(seat), outcome) })
	}
	return true
}
