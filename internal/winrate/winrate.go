// Package winrate says how often the strategist unites the land from each start, and what its games have in common.
//
// [Known] reads the committed table, and [Measure] plays the games of one start. Both describe ordinary play: the NES rules,
// the truce and no other house rule. After a change to the strategist or the rules, run "go generate ./internal/winrate".
package winrate

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

//go:generate go run ./measure -o rates.json

// Start is a house of a scenario, at one difficulty.
type Start struct {
	Scenario string `json:"scenario"`
	// Fief is the lord's capital.
	Fief       int `json:"fief" minimum:"0"`
	Difficulty int `json:"difficulty" minimum:"1" maximum:"5"`
}

// Rate is how the strategist fared in a start. Its games have the seeds from 0 up.
type Rate struct {
	Start
	Games int `json:"games"`
	Wins  int `json:"wins"`
	Falls int `json:"falls" doc:"The games in which its lord died. Any others ran out of years"`
	// These describe the wins. Each "commonest" value means nothing if its count of games is 0.
	Seasons         int         `json:"seasons" doc:"The median of the wins"`
	BestSeed        int         `json:"best_seed" doc:"The seed of the quickest win, as the Lab takes it"`
	BestSeasons     int         `json:"best_seasons"`
	FirstOrder      realm.Order `json:"first_order,omitempty" doc:"The commonest order to use the first turn of a win"`
	FirstOrderGames int         `json:"first_order_games"`
	FirstGain       int         `json:"first_gain" doc:"The commonest fief to be gained first in a win"`
	FirstGainGames  int         `json:"first_gain_games"`
	// These describe the falls.
	FallSeasons    int `json:"fall_seasons" doc:"The median of the falls"`
	Conqueror      int `json:"conqueror" doc:"The commonest of the scenario's lords to end a game by an invasion"`
	ConquerorGames int `json:"conqueror_games"`
}

// HouseRules are those that the games are played under.
var HouseRules = []string{"truce"}

// Measure plays so many games of a start. It calls yield before each decision, and afterGame with the rate so far.
func Measure(ctx context.Context, land *scenario.Scenario, start Start, games int, yield func(), afterGame func(Rate)) (Rate, error) {
	ruleSet, err := realm.ParseRules("nes", HouseRules)
	options := analysis.Start{
		Scenario: land, Rules: ruleSet, Difficulty: start.Difficulty, Abilities: analysis.DefaultAbilities,
		Seats: []analysis.Seat{{Fief: start.Fief, Bot: bot.Strategist}},
	}
	if err := cmp.Or(err, options.Validate()); err != nil {
		return Rate{}, err
	}
	var played []*game
	for seed := range uint64(games) {
		g := &game{lord: realm.Person(land.Base.Fiefs[start.Fief].Owner), lords: len(land.Fiefs), firstGain: realm.None, conqueror: realm.None}
		if g.seasons, g.won, g.fell, err = options.FollowOut(ctx, seed, g, yield); err != nil {
			return Rate{}, err
		}
		played = append(played, g)
		afterGame(tally(start, played))
	}
	return tally(start, played), nil
}

// game notes what a Rate needs of one game. What has not happened is None or empty.
type game struct {
	// lord is the strategist's, and lords is the number of the first lord to rise during the game.
	lord  realm.Person
	lords int

	won, fell                     bool
	seasons, firstGain, conqueror int
	firstOrder                    realm.Order
	// invader is the last to have attacked him.
	invader realm.Person
}

// Report implements realm.Sink.
func (g *game) Report(event realm.Event, told realm.Set) {
	switch e := event.(type) {
	case realm.Ordered:
		if told.Has(int(g.lord)) && e.Answer.Order.UsesTurn() {
			g.firstOrder = cmp.Or(g.firstOrder, e.Answer.Order)
		}
	case realm.WarBegan:
		if e.Defender == g.lord {
			g.invader = e.Attacker
		}
	case realm.FiefTaken:
		g.noteGain(e.To, e.Fief)
	case realm.AuctionWon:
		g.noteGain(e.Person, e.Fief)
	case realm.LordDied:
		if e.Person == g.lord && e.Cause == realm.Invaded && int(g.invader) < g.lords {
			g.conqueror = int(g.invader)
		}
	}
}

func (g *game) noteGain(by realm.Person, fief int) {
	if by == g.lord && g.firstGain == realm.None {
		g.firstGain = fief
	}
}

func tally(start Start, played []*game) Rate {
	r := Rate{Start: start, Games: len(played)}
	var winSeasons, fallSeasons, gains, conquerors []int
	var orders []realm.Order
	for seed, g := range played {
		switch {
		case g.won:
			if r.BestSeasons == 0 || g.seasons < r.BestSeasons {
				r.BestSeed, r.BestSeasons = seed, g.seasons
			}
			winSeasons, orders, gains = append(winSeasons, g.seasons), append(orders, g.firstOrder), append(gains, g.firstGain)
		case g.fell:
			fallSeasons, conquerors = append(fallSeasons, g.seasons), append(conquerors, g.conqueror)
		}
	}
	r.Wins, r.Seasons = len(winSeasons), median(winSeasons)
	r.FirstOrder, r.FirstOrderGames = commonest(orders, "")
	r.FirstGain, r.FirstGainGames = commonest(gains, realm.None)
	r.Falls, r.FallSeasons = len(fallSeasons), median(fallSeasons)
	r.Conqueror, r.ConquerorGames = commonest(conquerors, realm.None)
	return r
}

// median takes the lower of two middle values, so that at least half of the values are no greater.
func median(values []int) int {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[(len(values)-1)/2]
}

// commonest returns the value other than none that comes most often, and how often.
func commonest[T cmp.Ordered](values []T, none T) (common T, count int) {
	counts := map[T]int{}
	for _, value := range values {
		counts[value]++
	}
	delete(counts, none)
	for _, value := range slices.Sorted(maps.Keys(counts)) {
		if counts[value] > count {
			common, count = value, counts[value]
		}
	}
	return common, count
}
