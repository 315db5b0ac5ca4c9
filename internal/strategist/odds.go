package strategist

import (
	"math"
	"slices"
	"sync"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// oddsTrials is the number of trials behind a chance that is shown.
const oddsTrials = 100

// Preview is the guesser's preview of an order that the rules allow, with the steward's odds if it is a war.
func Preview(q *view.Guesser, turn rules.Turn, a realm.Answer) view.Preview {
	preview := q.Preview(turn, a)
	if preview.War != nil {
		preview.War.StewardOdds = warOdds(q, turn.Fief, a, oddsTrials)
	}
	return preview
}

// WinChance returns the WinSteward of a War order's preview, for less work.
func WinChance(q *view.Guesser, fief int, a realm.Answer) float64 {
	r := rehearsalPool.Get().(*rehearsal)
	defer rehearsalPool.Put(r)
	wins := 0
	for n := range oddsTrials {
		r.load(q, n, fief)
		r.minPlans = 1
		wins += realm.Bit(r.invade(fief, a))
	}
	return float64(wins) / oddsTrials
}

func warOdds(q *view.Guesser, fief int, a realm.Answer, trials int) view.StewardOdds {
	r := rehearsalPool.Get().(*rehearsal)
	defer rehearsalPool.Put(r)
	var wins, held, lost int
	for n := range trials {
		r.load(q, n*(oddsTrials/trials), fief) // fewer trials are spread over the guesses
		won := r.invade(fief, a)
		kept := r.playThroughNextSeason()
		wins += realm.Bit(won)
		held += realm.Bit(won && kept.Has(a.To))
		lost += realm.Bit(!kept.Has(fief))
	}
	return view.StewardOdds{
		WinSteward: float64(wins) / float64(trials), Hold: float64(held) / float64(max(1, wins)), LoseHome: float64(lost) / float64(trials),
	}
}

// LossChance returns the chance that one of the seat's fiefs is lost by the end of next season,
// if the fief whose turn it is passes, no other gives an order, and the steward fights every battle.
func LossChance(q *view.Guesser, turn rules.Turn, fief int) float64 {
	r := rehearsalPool.Get().(*rehearsal)
	defer rehearsalPool.Put(r)
	lost := 0
	for n := range oddsTrials {
		r.load(q, n, turn.Fief)
		lost += realm.Bit(!r.playThroughNextSeason().Has(fief))
	}
	return float64(lost) / oddsTrials
}

// withShownChance gives an order's advice the chance that previews show. The planner's own chances are rougher, and only rank orders.
func (pl *planner) withShownChance(advice Advice) Advice {
	if pl.options.NoChances {
		return advice
	}
	turn := rules.TurnOf(pl.prompt)
	switch advice.Reason {
	case Conquer, StarveOut:
		advice.Chance = percent(WinChance(pl.guesses(), turn.Fief, advice.Answer))
	case Assassinate:
		advice.Chance = percent(pl.guesses().ChanceOf(turn, advice.Answer, realm.Killed))
	case Defend:
		advice.Chance = percent(LossChance(pl.guesses(), turn, advice.Fief))
		if advice.Chance == 0 { // it is a precaution against no present danger
			advice.Reason = Muster
		}
	default:
	}
	return advice
}

// SuggestArmy returns a War order with the army that best balances taking and holding its target against losing the fief left behind.
// It keeps the order's target and leader, and leaves a garrison. The fief must be able to go to war.
func SuggestArmy(q *view.Guesser, fief int, a realm.Answer) realm.Answer {
	const (
		trials = 14
		// homeWorth is the worth of the fief left behind, where the conquest's is 1.
		homeWorth = 1.5
		// An army must be better than an earlier one by more than margin, which is about the luck of one trial.
		margin = 0.05
	)
	var g rules.Game
	q.LoadTrial(&g, 0, fief)
	f, best, bestWorth := &g.Fiefs[fief], a, math.Inf(-1)
	var tried []int
	for _, share := range [...]int{65, 80, 50, 95, 30} {
		a.Men = max(1, min(g.MaxArmy(f), f.Men*share/100))
		a.Rice = riceFor(f, a.Men)
		if slices.Contains(tried, a.Men) {
			continue
		}
		tried = append(tried, a.Men)
		odds := warOdds(q, fief, a, trials)
		if worth := float64(odds.WinSteward*(1+odds.Hold)/2) - float64(homeWorth*odds.LoseHome); worth > bestWorth+margin {
			best, bestWorth = a, worth
		}
	}
	return best
}

var rehearsalPool = sync.Pool{New: func() any { return new(rehearsal) }}
