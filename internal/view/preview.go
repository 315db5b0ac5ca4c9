package view

import (
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

const previewTrials = 25 * guessCount

// Preview is what an order would do, over trials with the luck of many dice.
type Preview struct {
	Changes  []Change  `json:"changes"`
	Chances  []Chance  `json:"chances" doc:"Of each result"`
	Price    *Estimate `json:"price,omitempty" doc:"What a computer lord would ask, if he agrees to talk"`
	Harvests []Harvest `json:"harvests" doc:"This fief's next harvest without the order, then with it"`
	War      *War      `json:"war,omitempty"`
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

// War is the prospect of a battle that both sides fight as the computer would.
type War struct {
	Win         float64  `json:"win"`
	LordDies    float64  `json:"lord_dies"`
	Starves     float64  `json:"starves" doc:"The chance of losing for want of rice"`
	OurLosses   Estimate `json:"our_losses"`
	TheirLosses Estimate `json:"their_losses"`
	TheirMen    Estimate `json:"their_men"`
	Days        Estimate `json:"days"`
}

// watched is one figure that a preview follows.
type watched struct {
	of, figure string
	at         *int
	before     int
	after      tally
}

// watch lists the figures that the seat knows exactly, and an order in this fief can move.
func (q *Guesser) watch(fief int, a realm.Answer) []*watched {
	g := q.trial(0)
	var list []*watched
	add := func(of string, names []string, figures []*int) {
		for i, at := range figures {
			list = append(list, &watched{of: of, figure: names[i], at: at, before: *at})
		}
	}
	f, m := &g.Fiefs[fief], &g.Market
	values, abilities := f.Each(), g.LordOf(f).Each()
	add("fief", realm.ValueNames[:], values[:])
	add("fief", []string{"tax"}, []*int{&f.Tax})
	add("lord", realm.AbilityNames[:], abilities[:])
	if a.NamesFief() && q.view.Fiefs[a.To].Dates[0] == q.today() {
		values := g.Fiefs[a.To].Each()
		add("target", realm.ValueNames[:], values[:])
	}
	add("market", []string{"loan", "rice", "arms", "men", "ninja"}, []*int{&m.Loan, &m.Rice, &m.Arms, &m.Men, &m.Ninja})
	return list
}

// Preview tries an order that the rules allow.
func (q *Guesser) Preview(turn rules.Turn, a realm.Answer) Preview {
	preview := Preview{Changes: []Change{}, Chances: []Chance{}, Harvests: []Harvest{q.Harvest(turn.Fief)}}
	figures := q.watch(turn.Fief, a)
	var price tally
	var war warTally
	q.game.Player = standIn(func(p realm.Prompt) realm.Answer {
		if p.Kind == realm.AskPay {
			price.add(p.Gold)
		}
		preview.Rival = preview.Rival || p.Kind == realm.AskPrice
		return realm.Answer{Prompt: p.Kind, Accept: true}
	})

	// The last two trials only stretch the ranges to their ends.
	for n := range previewTrials + 2 {
		g := q.trial(n)
		if n >= previewTrials {
			g.Script = extreme(n > previewTrials)
		}
		result := g.CarryOut(turn, a)
		for _, figure := range figures {
			figure.after.add(*figure.at)
		}
		if n == 0 {
			preview.Harvests = append(preview.Harvests, ForecastHarvest(g, turn.Fief))
		}
		if n < previewTrials {
			preview.count(result)
			if result == realm.Marched {
				war.fight(g, turn.Fief, a)
			}
		}
	}
	if preview.Rival {
		preview.Chances = []Chance{}
		return preview
	}
	for _, figure := range figures {
		if span := figure.after.span; span != (realm.Range{figure.before, figure.before}) {
			preview.Changes = append(preview.Changes, Change{figure.of, figure.figure, figure.before, span})
		}
	}
	if price.count > 0 {
		estimate := price.estimate()
		preview.Price = &estimate
	}
	preview.War = war.prospect()
	return preview
}

func (p *Preview) count(result realm.Result) {
	i := slices.IndexFunc(p.Chances, func(c Chance) bool { return c.Result == result })
	if i < 0 {
		i, p.Chances = len(p.Chances), append(p.Chances, Chance{Result: result})
	}
	p.Chances[i].Chance = min(1, p.Chances[i].Chance+1.0/previewTrials)
}

type warTally struct {
	won, died, starved                     int
	ourLosses, theirLosses, theirMen, days tally
}

func (t *warTally) fight(g *rules.Game, source int, a realm.Answer) {
	player, dice := g.Player, realm.NewDice(g.Dice.State)
	g.Player = standIn(func(p realm.Prompt) realm.Answer { return g.Battle.Advise(p, &dice) })
	defer func() { g.Player = player }()

	garrison := g.Fiefs[a.To].Men
	outcome := g.FightOnField(realm.Attack{
		Kind: realm.Invasion, Source: source, Target: a.To, Led: a.Lead,
		Army: realm.Stores{Men: a.Men, Gold: a.Men, Rice: a.Rice},
	})
	t.theirMen.add(garrison)
	t.ourLosses.add(max(0, a.Men-outcome.Left[realm.Attacker].Men))
	t.theirLosses.add(max(0, garrison-outcome.Left[realm.Defender].Men))
	t.days.add(outcome.Days)
	if outcome.Winner == realm.Attacker {
		t.won++
		return
	}
	if outcome.Led[realm.Attacker] {
		t.died++
	}
	if outcome.Ending == realm.Starved {
		t.starved++
	}
}

func (t *warTally) prospect() *War {
	n := float64(t.days.count)
	if n == 0 {
		return nil
	}
	return &War{
		Win: float64(t.won) / n, LordDies: float64(t.died) / n, Starves: float64(t.starved) / n,
		OurLosses: t.ourLosses.estimate(), TheirLosses: t.theirLosses.estimate(),
		TheirMen: t.theirMen.estimate(), Days: t.days.estimate(),
	}
}
