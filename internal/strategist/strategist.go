// Package strategist is the strongest built-in bot. It serves as an opponent, an adviser and a steward.
//
// Start with [Decide], or with [Advise] for the best few answers and their reasons. Both are
// pure functions of what the seat knows, the prompt and the [Options], and are safe for use by
// several goroutines. They change nothing, and never touch the game's dice.
//
// Only knowledge.go reads the game. Everything else works on the estimate that it builds, with the guesses of package view.
// A product that is then added is wrapped in float64, which stops arm64 from fusing the two steps and rounding otherwise.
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

// Effort is how much work goes into a decision. It is counted in simulated battles, never in time.
type Effort uint8

// The efforts.
const (
	Normal Effort = iota
	Quick
	Deep
)

// budget is what an effort allows.
type budget struct {
	// guesses is how many guesses at the hidden figures are averaged.
	guesses int
	// wars is how many wars are forecast for one order, and samples how often each is fought.
	wars, samples int
	// amounts are the percentages of a fief's gold and rice that an order is tried with.
	amounts []int
	// cells is how many places are tried for an attacker's command unit.
	cells int
	// rounds choose a defender's line-up, and roundsWhenTrapped do if the lord cannot flee.
	rounds, roundsWhenTrapped []searchRound
	// forecasts is how many tactics are tried in a battle that has not begun, and tactics in one that has.
	// Where those all lose, four times as many are.
	forecasts, tactics int
	// tacticsWhenTrapped is how many are tried if they all lose and the lord cannot flee.
	tacticsWhenTrapped int
	// refined is how many of the best tactics are tried after each of a unit's other moves. If all lose, one at least is.
	refined int
	// enough is the percentage of both armies' men that a win must leave for the search to stop.
	enough int
}

var budgets = [...]budget{
	Quick: {
		amounts: []int{100, 45}, guesses: 1, wars: 2, samples: 1, cells: 5, forecasts: 3, tactics: 2, tacticsWhenTrapped: 40, refined: 0, enough: 70,
		rounds: []searchRound{{2, 1, 3}}, roundsWhenTrapped: []searchRound{{12, 1, 4}, {3, 4, 6}},
	},
	Normal: {
		amounts: []int{100, 65, 40, 20}, guesses: 4, wars: 6, samples: 4, cells: 14, forecasts: 6, tactics: 20, tacticsWhenTrapped: 1000, refined: 2, enough: 100,
		rounds: []searchRound{{12, 1, 6}, {4, 3, 9}}, roundsWhenTrapped: []searchRound{{110, 1, 4}, {36, 2, 12}, {11, 6, 24}, {3, 16, 56}},
	},
	Deep: {
		amounts: []int{100, 65, 40, 20}, guesses: 8, wars: 10, samples: 8, cells: 24, forecasts: 12, tactics: 100, tacticsWhenTrapped: tacticCount, refined: 4, enough: 100,
		rounds: []searchRound{{30, 1, 12}, {10, 3, 12}, {3, 8, 24}}, roundsWhenTrapped: []searchRound{{220, 1, 6}, {70, 2, 12}, {22, 6, 24}, {5, 20, 64}},
	},
}

// Options say how the strategist plays. The zero value is the full game at normal effort.
type Options struct {
	Effort Effort
	// Seed starts the dice of the battles that it simulates. It must not come from the game's dice.
	Seed uint64
	// NoWar forbids it to start a war or to send an assassin.
	NoWar bool
	// Fiefs are those that it runs. If there are none, it runs all of the lord's. It moves no men,
	// stores or lord to the others, and does not rest him, since that would cost them their turns.
	Fiefs realm.Set
	// Rear says that it works behind a front that the player commands. It supplies his fiefs too, and leaves the lord where he is.
	Rear bool
	// Rally holds the fief in which it gathers the men and stores that the others can spare, or is empty.
	Rally realm.Set
	// NoChances makes Advise leave the chance of every order at 0. Working those out is most of its work.
	NoChances bool
	// Weights replace the tuned ones.
	Weights *Weights
}

// MaxAdvice is the most answers that Advise returns.
const MaxAdvice = 4

// Decide returns a legal answer to a prompt that is put to the seat.
func Decide(seat view.Seat, p realm.Prompt, o Options) realm.Answer {
	pl := newPlanner(seat, p, o)
	defer plannerPool.Put(pl)
	pl.chooseAnswers()
	return pl.candidates[0].Answer
}

// Advise returns from one to MaxAdvice legal answers, best first. The first is that of Decide.
// The chance of a war or an assassination is the one that [Preview] gives for that order.
func Advise(seat view.Seat, p realm.Prompt, o Options) []Advice {
	pl := newPlanner(seat, p, o)
	defer plannerPool.Put(pl)
	pl.advising = true
	pl.chooseAnswers()
	var advice []Advice
	for n, candidate := range pl.candidates {
		// An order that is worse than passing is left out, and so is a move that throws a win away.
		harmful := p.Kind == realm.AskOrder && candidate.worth < 0 || candidate.Reason == Resist && pl.candidates[0].Chance > 0
		if n == 0 || !harmful && len(advice) < MaxAdvice && !slices.ContainsFunc(advice, candidate.differsOnlyInAmounts) {
			advice = append(advice, pl.withShownChance(candidate.Advice))
		}
	}
	return advice
}

// planner holds the working state of one decision. It is pooled, but no decision depends on an earlier one.
type planner struct {
	// Game is the estimate: the game as the seat knows or guesses it.
	rules.Game
	knowledge
	prompt   realm.Prompt
	options  Options
	budget   budget
	w        *Weights
	advising bool

	candidates     []candidate
	trials         []trial
	lineUps        []lineUp
	plans          []warPlan
	stepsFromFront [realm.MaxFiefs]int
	stepsFromRally [realm.MaxFiefs]int
	// dominance is the ratio of our men to everyone else's.
	dominance float64
	sandbox   sandbox
	// decisions counts those made, so that no entry of oddsCache outlives its own.
	decisions uint64
	oddsCache [realm.MaxFiefs][realm.MaxFiefs]cachedOdds
}

// candidate is a possible answer and what it is worth.
type candidate struct {
	Advice
	worth float64
}

var plannerPool = sync.Pool{New: func() any { return new(planner) }}

func newPlanner(seat view.Seat, p realm.Prompt, o Options) *planner {
	pl := plannerPool.Get().(*planner)
	pl.prompt, pl.options, pl.advising, pl.candidates = p, o, false, pl.candidates[:0]
	pl.budget, pl.w = budgets[min(o.Effort, Deep)], cmp.Or(o.Weights, tunedFor(seat.Game.Difficulty))
	pl.decisions++
	pl.readGame(seat)
	return pl
}

// chooseAnswers fills in at least one candidate, and puts the best first.
func (pl *planner) chooseAnswers() {
	switch kind := pl.prompt.Kind; {
	case kind == realm.AskOrder:
		pl.chooseOrder()
	case kind == realm.AskDeploy && pl.prompt.Side == realm.Attacker:
		pl.deployAttacker()
	case kind == realm.AskDeploy:
		pl.deployDefender()
	case kind == realm.AskUnit:
		pl.command()
	default:
		pl.answerOffer()
	}
	if pl.advising {
		slices.SortStableFunc(pl.candidates, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
	} else {
		pl.candidates[0] = *pl.best()
	}
}

func (pl *planner) addCandidate(worth float64, advice Advice) {
	advice.Answer.Prompt = pl.prompt.Kind
	pl.candidates = append(pl.candidates, candidate{advice, worth})
}

// best returns the first of the candidates that are worth most.
func (pl *planner) best() *candidate {
	best := &pl.candidates[0]
	for i := range pl.candidates {
		if pl.candidates[i].worth > best.worth {
			best = &pl.candidates[i]
		}
	}
	return best
}

// dice returns the strategist's own dice for one of its samples.
func (pl *planner) dice(sample int) realm.Dice {
	return realm.NewDice(realm.Scramble(pl.options.Seed) + uint64(view.Today(&pl.State))<<16 + uint64(sample))
}
