package view

import (
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// The number of trials from which each chance is estimated.
const (
	turnoverTrials = 20 * guessCount
	threatTrials   = 4 * guessCount
)

// Outlook is what the seat can expect.
type Outlook struct {
	Forecasts []Forecast `json:"forecasts" doc:"One for each of the seat's fiefs"`
	Threats   []Threat   `json:"threats"`
	Men       []Estimate `json:"men" doc:"The likely men of every fief"`
}

// Estimate is a figure's mean and range over the guessed states.
type Estimate struct {
	Mean  int         `json:"mean"`
	Range realm.Range `json:"range"`
}

// Forecast is the outlook of one of the seat's fiefs.
type Forecast struct {
	Fief    int     `json:"fief"`
	Harvest Harvest `json:"harvest"`
	Riot    float64 `json:"riot" doc:"The chance of a riot at the next turnover"`
	Revolt  float64 `json:"revolt" doc:"The chance of a revolt at the next turnover"`
}

// Harvest is the next harvest of a fief, if nothing is done until then.
type Harvest struct {
	Gold     realm.Range `json:"gold"`
	Rice     realm.Range `json:"rice"`
	Upkeep   int         `json:"upkeep" doc:"What the men are paid, in gold and again in rice"`
	Deserted realm.Range `json:"deserted"`
}

// Threat is a neighbour that can attack one of the seat's fiefs.
type Threat struct {
	From   int     `json:"from"`
	To     int     `json:"to"`
	Chance float64 `json:"chance" doc:"That a computer lord attacks on that fief's next turn"`
	Player bool    `json:"player" doc:"The neighbour is another player's, and has no chance"`
}

// Outlook works out the forecasts and threats of all the seat's fiefs.
func (q *Guesser) Outlook() Outlook {
	outlook := Outlook{Forecasts: []Forecast{}, Threats: []Threat{}}
	var mine realm.Set
	for i, f := range q.view.Fiefs {
		if f.Mine {
			mine.Add(i)
		}
	}
	if mine != 0 {
		riots, revolts := q.unrest()
		for i := range mine.All() {
			outlook.Forecasts = append(outlook.Forecasts, Forecast{i, q.Harvest(i), chance(riots[i], turnoverTrials), chance(revolts[i], turnoverTrials)})
		}
		outlook.Threats = q.Threats(mine)
	}
	men := make([]tally, len(q.view.Fiefs))
	for n := range guessCount {
		for i, f := range q.trial(n).InPlay() {
			men[i].add(f.Men)
		}
	}
	for _, t := range men {
		outlook.Men = append(outlook.Men, t.estimate())
	}
	return outlook
}

// Harvest forecasts the next harvest of one of the seat's fiefs.
func (q *Guesser) Harvest(i int) Harvest { return ForecastHarvest(q.trial(0), i, q.view.AtAuction) }

// ForecastHarvest plays fief i's part of the turnovers up to the next harvest, with the worst and the best of luck.
// At an auction, it begins with the rest of the present turnover. It leaves the game as it was.
func ForecastHarvest(g *rules.Game, i int, atAuction bool) Harvest {
	f := &g.Fiefs[i]
	fief, lord, dice, sink := *f, *g.LordOf(f), g.Dice, g.Sink
	harvestWith := func(luck extremeRolls) realm.Harvested {
		defer func() { *f, *g.LordOf(f), g.Dice, g.Sink = fief, lord, dice, sink }()
		g.Sink = nil
		for season, begun := g.Season, atAuction; ; begun = false {
			if !begun {
				season = (season + 1) % 4
				g.HeavyTax(f)
			}
			switch {
			case season == realm.Spring && f.IsPlayers():
				g.Script = !luck
				g.SpringWear(i)
			case season == realm.Summer:
				rules.NoteMarks(f)
			case season == realm.Fall:
				g.Script = luck
				return g.Harvest(i)
			}
			g.Settle(f)
		}
	}
	poor, rich := harvestWith(lowest), harvestWith(highest)
	return Harvest{
		Gold: realm.Range{poor.Gold, rich.Gold}, Rice: realm.Range{poor.Rice, rich.Rice},
		Upkeep: rich.Upkeep, Deserted: realm.Range{rich.Deserted, poor.Deserted},
	}
}

// unrest plays the next turnover many times, and counts the risings in each fief.
func (q *Guesser) unrest() (riots, revolts [realm.MaxFiefs]int) {
	q.game.Player = playerFunc(func(p realm.Prompt) realm.Answer { return realm.Answer{Prompt: p.Kind} })
	q.game.Sink = sinkFunc(func(event realm.Event) {
		switch event := event.(type) {
		case realm.Unrest:
			if event.Kind == realm.Riot {
				riots[event.Fief]++
			} else {
				revolts[event.Fief]++
			}
		case realm.Disaster:
			panic(stopTrial{})
		}
	})
	for n := range turnoverTrials {
		g := q.trial(n)
		g.Truce = 0           // it will have ended by then
		if q.view.AtAuction { // this turnover's unrest is still to come, so it is the one to play
			last := q.today() - 1
			g.Year, g.Season = int(last/4), int(last%4)
		}
		runUntilStopped(g.Turnover)
	}
	q.game.Sink = nil
	return riots, revolts
}

// Threats lists who can attack the given fiefs of the seat, and how likely that is.
func (q *Guesser) Threats(fiefs realm.Set) []Threat {
	return q.threatsAfter(fiefs, func(*rules.Game) {})
}

// threatsAfter is Threats, with a change made first in every trial.
func (q *Guesser) threatsAfter(fiefs realm.Set, change func(*rules.Game)) []Threat {
	threats := []Threat{}
	for from, known := range q.view.Fiefs {
		exposed := q.game.Land.Neighbours[from] & fiefs
		if exposed == 0 || known.Mine || known.Person == realm.Nobody {
			continue
		}
		player := q.trial(0).Fiefs[from].IsPlayers()
		var attacks [realm.MaxFiefs]int
		if !player {
			attacks = q.targetsOf(from, change)
		}
		for to := range exposed.All() {
			threats = append(threats, Threat{From: from, To: to, Chance: chance(attacks[to], threatTrials), Player: player})
		}
	}
	return threats
}

func (q *Guesser) targetsOf(from int, change func(*rules.Game)) (attacks [realm.MaxFiefs]int) {
	q.game.Sink = sinkFunc(func(event realm.Event) {
		if war, began := event.(realm.WarBegan); began {
			attacks[war.Target]++
			panic(stopTrial{})
		}
	})
	acted := slices.Contains(q.view.Acted, from)
	for n := range threatTrials {
		g := q.trial(n)
		g.Truce = 0
		change(g)
		if acted { // its next turn follows a turnover
			g.QuietTurnover(g.Land.Neighbours[from] | realm.SetOf(from))
		}
		runUntilStopped(func() { g.TakeTurn(from) })
	}
	q.game.Sink = nil
	return attacks
}

func chance(times, trials int) float64 { return float64(times) / float64(trials) }

// tally gathers the values that a figure takes over trials.
type tally struct {
	count, sum int
	span       realm.Range
}

func (t *tally) add(n int) {
	if t.count == 0 {
		t.span = realm.Range{n, n}
	}
	t.count, t.sum = t.count+1, t.sum+n
	t.widen(n)
}

// widen extends the range to include n, and does not change the mean.
func (t *tally) widen(n int) { t.span = realm.Range{min(t.span[0], n), max(t.span[1], n)} }

func (t *tally) estimate() Estimate {
	return Estimate{Mean: realm.Div(t.sum+t.count/2, t.count), Range: t.span}
}
