// Package strategist is a player that thinks: an opponent, an adviser and a steward.
//
// Start with [Decide], or with [Advise] for the best few answers and their reasons. Both are
// pure functions of what the seat knows, the prompt and the [Options], and are safe for use by
// several goroutines. They change nothing, and never touch the game's dice.
//
// Only knowledge.go reads the game. Everything else works on the picture that it paints.
// docs/strategist.md explains the play, and has the measurements.
package strategist

import (
	"cmp"
	"slices"
	"sync"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// Effort is how much work goes into a decision. It is counted in battles imagined, never in time.
type Effort uint8

// The efforts.
const (
	Normal Effort = iota
	Quick
	Deep
)

// budget is what an effort allows.
type budget struct {
	// wars is how many wars are forecast for one order, and samples how often each is fought.
	wars, samples int
	// cells is how many places are tried for the command unit.
	cells int
	// forecasts is how many tactics are tried in a battle that has not begun, and tactics in one that has.
	// Where those all lose, four times as many are.
	forecasts, tactics int
	// lastStand is how many are tried where they all lose the lord his life.
	lastStand int
	// refined is how many of the best tactics are tried after each of a unit's other moves.
	refined int
}

var budgets = [...]budget{
	Quick:  {wars: 2, samples: 2, cells: 3, forecasts: 4, tactics: 6, lastStand: 24, refined: 1},
	Normal: {wars: 6, samples: 4, cells: 8, forecasts: 6, tactics: 20, lastStand: 1000, refined: 2},
	Deep:   {wars: 10, samples: 8, cells: 14, forecasts: 12, tactics: 100, lastStand: len(playbook), refined: 4},
}

// Options say how the strategist plays. The zero value is the full game at normal effort.
type Options struct {
	Effort Effort
	// Seed starts the dice of the battles that it imagines. It must not come from the game's dice.
	Seed uint64
	// NoWar forbids it to start a war or to send an assassin.
	NoWar bool
	// Fiefs are those that it runs. If there are none, it runs all of the lord's. It moves no men,
	// stores or lord to the others, and does not rest him, since that would cost them their turns.
	Fiefs realm.Set
	// Weights replace the tuned ones.
	Weights *Weights
}

// MaxAdvice is the most answers that Advise returns.
const MaxAdvice = 4

// Decide returns a legal answer to a prompt that is put to the seat.
func Decide(seat view.Seat, p realm.Prompt, o Options) realm.Answer {
	m := ponder(seat, p, o)
	defer minds.Put(m)
	m.think()
	return m.ideas[0].Answer
}

// Advise returns from one to MaxAdvice legal answers, best first. The first is that of Decide.
func Advise(seat view.Seat, p realm.Prompt, o Options) []Advice {
	m := ponder(seat, p, o)
	defer minds.Put(m)
	m.advising = true
	m.think()
	var advice []Advice
	for n, idea := range m.ideas {
		// An order that is worse than passing is no advice, nor is a move that throws a win away.
		harmful := p.Kind == realm.AskOrder && idea.worth < 0 || idea.Reason == Resist && m.ideas[0].Chance > 0
		if n == 0 || !harmful && len(advice) < MaxAdvice && !slices.ContainsFunc(advice, idea.resembles) {
			advice = append(advice, idea.Advice)
		}
	}
	return advice
}

// mind is the room in which one decision is made. Nothing in it carries over to the next.
type mind struct {
	// Game is the picture: the game as the seat knows or guesses it.
	rules.Game
	knowledge
	prompt   realm.Prompt
	options  Options
	budget   budget
	w        *Weights
	advising bool

	ideas     []idea
	trials    []trial
	plans     []warPlan
	front     [realm.MaxFiefs]int
	dominance float64
	sandbox   sandbox
}

// idea is a piece of advice and what it is worth.
type idea struct {
	Advice
	worth float64
}

var minds = sync.Pool{New: func() any { return new(mind) }}

func ponder(seat view.Seat, p realm.Prompt, o Options) *mind {
	m := minds.Get().(*mind)
	m.prompt, m.options, m.advising, m.ideas = p, o, false, m.ideas[:0]
	m.budget, m.w = budgets[min(o.Effort, Deep)], cmp.Or(o.Weights, &tuned)
	m.learn(seat)
	return m
}

// think leaves at least one idea, and the best first.
func (m *mind) think() {
	switch m.prompt.Kind {
	case realm.AskOrder:
		m.govern()
	case realm.AskDeploy:
		m.deploy()
	case realm.AskUnit:
		m.command()
	default:
		m.bargain()
	}
	if m.advising {
		slices.SortStableFunc(m.ideas, func(a, b idea) int { return cmp.Compare(b.worth, a.worth) })
	} else {
		m.ideas[0] = *m.best()
	}
}

func (m *mind) suggest(worth float64, advice Advice) {
	advice.Answer.Prompt = m.prompt.Kind
	m.ideas = append(m.ideas, idea{advice, worth})
}

// best returns the first of the ideas that are worth most.
func (m *mind) best() *idea {
	best := &m.ideas[0]
	for i := range m.ideas {
		if m.ideas[i].worth > best.worth {
			best = &m.ideas[i]
		}
	}
	return best
}

// dice returns the strategist's own dice for one of its samples.
func (m *mind) dice(sample int) realm.Dice {
	return realm.NewDice(realm.Scramble(m.options.Seed) + uint64(view.Today(&m.State))<<16 + uint64(sample))
}
