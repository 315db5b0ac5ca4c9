package view

import (
	"cmp"
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

const previewTrials = 10 * guessCount

// Preview is what an order would do, summed up over many trials with different dice.
type Preview struct {
	Changes   []Change      `json:"changes"`
	Chances   []Chance      `json:"chances" doc:"Of each result, the likeliest first"`
	Price     *Estimate     `json:"price,omitempty" doc:"What a computer lord would ask, if he agrees to talk"`
	Harvests  []Harvest     `json:"harvests" doc:"This fief's next harvest without the order, then with it"`
	War       *War          `json:"war,omitempty"`
	Suggested *realm.Answer `json:"suggested,omitempty" doc:"The order that was previewed, if the request asked for an army to be chosen"`
	// Rival says that another player decides, so that there are no chances.
	Rival bool `json:"rival,omitempty"`
}

// Change is a figure that the order can move.
type Change struct {
	Of     string      `json:"of" enum:"fief,lord,target,market"`
	Figure string      `json:"figure"`
	Before int         `json:"before"`
	After  realm.Range `json:"after"`
}

// Chance is the chance of one result.
type Chance struct {
	Result realm.Result `json:"result"`
	Chance float64      `json:"chance"`
}

// trackedFigure is one figure that a preview follows.
type trackedFigure struct {
	of, figure string
	at         *int
	before     int
	after      tally
}

// trackFigures lists the figures that the seat knows exactly, and an order in this fief can move.
func (q *Guesser) trackFigures(fief int, a realm.Answer) []*trackedFigure {
	g := q.trial(0)
	var list []*trackedFigure
	add := func(of string, names []string, figures []*int) {
		for i, at := range figures {
			list = append(list, &trackedFigure{of: of, figure: names[i], at: at, before: *at})
		}
	}
	f, m := &g.Fiefs[fief], &g.Market
	values, abilities := f.Each(), g.LordOf(f).Each()
	add("fief", realm.ValueNames[:], values[:])
	add("fief", []string{"tax"}, []*int{&f.Tax})
	add("lord", realm.AbilityNames[:], abilities[:])
	if a.NamesFief() {
		for v, at := range g.Fiefs[a.To].Each() {
			if q.view.Fiefs[a.To].Dates[v] == q.today() {
				add("target", realm.ValueNames[v:], []*int{at})
			}
		}
	}
	add("market", []string{"loan", "rice", "arms", "men", "ninja"}, []*int{&m.Loan, &m.Rice, &m.Arms, &m.Men, &m.Ninja})
	return list
}

// Preview tries an order that the rules allow.
func (q *Guesser) Preview(turn rules.Turn, a realm.Answer) Preview {
	if !a.NamesFief() || q.view.Fiefs[a.To].Mine {
		q.guessOwnFiefsOnly()
		defer func() { q.ownFiefsOnly = nil }()
	}
	preview := Preview{Changes: []Change{}, Chances: []Chance{}, Harvests: []Harvest{q.Harvest(turn.Fief)}}
	figures := q.trackFigures(turn.Fief, a)
	var price tally
	var war warTally
	notePrice := price.add
	q.game.Player = playerFunc(func(p realm.Prompt) realm.Answer {
		if p.Kind == realm.AskPay {
			notePrice(p.Gold)
		}
		preview.Rival = preview.Rival || p.Kind == realm.AskPrice
		return realm.Answer{Prompt: p.Kind, Accept: true}
	})
	try := func(g *rules.Game) realm.Result {
		result := g.CarryOut(turn, a)
		for _, figure := range figures {
			figure.after.add(*figure.at)
		}
		return result
	}

	results := map[realm.Result]int{}
	for n := range previewTrials {
		g := q.trial(n)
		result := try(g)
		results[result]++
		if n == 0 {
			preview.Harvests = append(preview.Harvests, ForecastHarvest(g, turn.Fief, q.view.AtAuction))
		}
		if result == realm.Marched {
			war.fight(g, turn.Fief, a)
		}
	}
	if preview.Rival {
		return preview
	}
	notePrice = price.widen
	for g := range q.extremeTrials(turn.Fief, a) {
		try(g)
	}

	for _, result := range slices.Sorted(maps.Keys(results)) {
		preview.Chances = append(preview.Chances, Chance{result, chance(results[result], previewTrials)})
	}
	slices.SortStableFunc(preview.Chances, func(a, b Chance) int { return cmp.Compare(b.Chance, a.Chance) })
	for _, figure := range figures {
		if span := figure.after.span; span != (realm.Range{figure.before, figure.before}) {
			preview.Changes = append(preview.Changes, Change{figure.of, figure.figure, figure.before, span})
		}
	}
	if price.count > 0 {
		estimate := price.estimate()
		preview.Price = &estimate
	}
	preview.War = war.summary()
	return preview
}

// ChanceOf returns the chance that Preview gives for one result of an order that asks nobody anything.
func (q *Guesser) ChanceOf(turn rules.Turn, a realm.Answer, result realm.Result) float64 {
	times := 0
	for n := range previewTrials {
		times += realm.Bit(q.trial(n).CarryOut(turn, a) == result)
	}
	return chance(times, previewTrials)
}

// extremeTrials yields trials that only find the ends of each range. They use every mix of the lowest and highest rolls.
// Unless the target's lord was seen today, they also try the weakest and strongest that he could be.
func (q *Guesser) extremeTrials(fief int, a realm.Answer) iter.Seq[*rules.Game] {
	opponents := []*realm.Abilities{nil}
	if a.Order.Spec().Opposed && !q.seenToday(q.view.Fiefs[a.To].Person) {
		g := q.trial(0)
		weak, strong := realm.EvenAbilities(1), realm.EvenAbilities(realm.MaxAbility)
		charmer := weak // just within an assassin's reach, and the likeliest to turn him
		charmer.Charm = g.LordOf(&g.Fiefs[fief]).Charm + 1
		opponents = append(opponents, &weak, &strong, &charmer)
	}
	return func(yield func(*rules.Game) bool) {
		for _, opponent := range opponents {
			for pattern := range math.MaxUint8 + 1 {
				g := q.trial(pattern)
				g.Script = new(rollPattern(pattern))
				if opponent != nil {
					target := &g.Fiefs[a.To]
					g.LordOf(target).Abilities = *opponent
					if q.view.Fiefs[a.To].Dates[loyaltyValue] != q.today() {
						target.Loyalty = (opponent.Luck - 1) * target.Koku / realm.MaxAbility
					}
				}
				if !yield(g) {
					return
				}
			}
		}
	}
}

func (q *Guesser) seenToday(person realm.Person) bool {
	return slices.ContainsFunc(q.view.Lords, func(l Lord) bool { return l.Person == person && l.Report != nil && l.Report.Date == q.today() })
}

// rollPattern is a Script whose bits say, roll by roll, whether to roll the highest or the lowest.
type rollPattern uint8

func (c *rollPattern) Next(n int, rule string) int {
	high := extremeRolls(*c&1 == 1)
	*c = *c>>1 | *c<<7
	return high.Next(n, rule)
}
