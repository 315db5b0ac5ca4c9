// Package review tells a player how a game went: the winning chance by season, the costliest decisions, and the luck.
//
// Start with [Run]. An order is judged on states guessed from what the seat knew, with dice that are not the game's,
// so neither hidden figures nor luck count for or against it. Work is counted in decisions and never in time,
// so a game always gets the same review. docs/review.md explains the method, and has the measurements.
package review

import (
	"errors"
	"fmt"
	"math"
	"sort"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// Review is one seat's game, as far as it has been reviewed.
type Review struct {
	Seat     int       `json:"seat"`
	Start    float64   `json:"start" doc:"The winning chance as the game began"`
	Seasons  []Season  `json:"seasons"`
	Mistakes []Mistake `json:"mistakes" doc:"The costliest first"`
	Luck     []Luck    `json:"luck" doc:"The largest swings that no decision explains, in order of time"`
	Orders   int       `json:"orders" doc:"How many of the player's own orders were judged"`
	Battles  int       `json:"battles" doc:"How many of his battles were"`
	Skipped  int       `json:"skipped" doc:"Seasons whose answers do not replay under these rules, and so are not judged"`
	Done     bool      `json:"done" doc:"False while more results are to come"`
}

// Season is one point of the graph.
type Season struct {
	Year   int     `json:"year"`
	Season int     `json:"season"`
	Chance float64 `json:"chance" doc:"The chance that the strategist, taking over as the season ends, unites the land"`
}

// Mistake is a decision for which there was a better one.
type Mistake struct {
	Year   int          `json:"year"`
	Season int          `json:"season"`
	Fief   int          `json:"fief" doc:"Where the order was given, or the battle fought"`
	At     int          `json:"at" doc:"The number of answers given before it"`
	Played realm.Answer `json:"played"`
	Better realm.Answer `json:"better"`
	Chance float64      `json:"chance" doc:"The winning chance after the better answer"`
	Cost   float64      `json:"cost" doc:"How much lower it is after the one played"`
	Grade  string       `json:"grade" enum:"inaccuracy,mistake,blunder"`
	Why    Why          `json:"why"`
	Battle *BattleMove  `json:"battle,omitempty"`
}

// BattleMove is the field as a unit was asked to deploy or act.
type BattleMove struct {
	Field view.Battle `json:"field"`
	Side  realm.Side  `json:"side"`
	Unit  int         `json:"unit"`
}

// Options say whose game to review, and who is told meanwhile.
type Options struct {
	Seat int
	// Progress, if set, is told how much is done, from 0 to 1. It is given the review whenever that has grown, and nil otherwise.
	Progress func(done float64, soFar *Review)
	// Yield, if set, is called every millisecond or so. If it returns an error, the review stops with that error.
	Yield func() error
}

// ErrInPlay is the error for a game that may not be reviewed yet.
var ErrInPlay = errors.New("a review shows what the players cannot see, so an ironman game, an online game " +
	"or one with several players can be reviewed only when it is over; play it to the end first")

// FirstSeat returns the seat that is reviewed unless another is named: the first that a person plays, if there is one.
func FirstSeat(setup *match.Setup) int {
	if people := setup.HumanSeats(); people != 0 {
		return people.First()
	}
	return 0
}

// CheckSeat says why a seat cannot be reviewed, if it cannot.
func CheckSeat(setup *match.Setup, seat int) error {
	switch seats := len(setup.Seats); {
	case seats == 0:
		return errors.New("only the computer played in this game, so there is nothing to review; name a game with a player")
	case seat < 0 || seat >= seats:
		return fmt.Errorf("this game has no seat %d; choose from 0 to %d", seat, seats-1)
	}
	return nil
}

// maxListed is the most orders, and the most battles, among a review's mistakes.
const maxListed = 8

// reviewer holds one review as it is worked out.
type reviewer struct {
	Options
	review  Review
	record  *match.Record
	replay  *replay
	playout playout
	guesser view.Guesser
	// replayable lists the stored seasons whose answers still lead to the next one.
	replayable []int
	// ordersToJudge counts the orders in them.
	ordersToJudge int
	// screened is the work that the first look at them has taken.
	screened int
	// percent is the progress that was last reported.
	percent int

	suspects            []*suspect
	badOrders, badMoves []Mistake
	luck                []Luck
}

// stopped is the panic that unwinds a review whose Yield has failed.
type stopped struct{ err error }

// Run reviews a game. Its results come in stages: the graph, then battles season by season, then orders and luck.
func Run(record *match.Record, o Options) (review *Review, err error) {
	m, err := record.Open()
	if err != nil {
		return nil, err
	}
	if !m.CanAnalyse() {
		return nil, ErrInPlay
	}
	if err := CheckSeat(&record.Setup, o.Seat); err != nil {
		return nil, err
	}
	defer func() {
		if found := recover(); found != nil {
			stop, is := found.(stopped)
			if !is {
				panic(found)
			}
			review, err = nil, stop.err
		}
	}()
	r := &reviewer{Options: o, record: record, review: Review{Seat: o.Seat, Seasons: []Season{}}}
	r.playout.init(m, o.Seat, r.yield)
	if r.replay, err = newReplay(record, m); err != nil {
		return nil, err
	}
	r.drawGraph()
	r.publish(graphShare)
	r.judgeSeasons()
	r.examineSuspects()
	r.review.Done = true
	return r.result(), nil
}

// The shares of the work that are done once the graph is drawn, and once every season has been gone through.
const graphShare, seasonsShare = 0.03, 0.5

func (r *reviewer) judgeSeasons() {
	for n, index := range r.replayable {
		found := len(r.badMoves)
		r.replay.season(index, r.screenOrder, func(s *step) {
			if !r.judgeBattles(s) {
				r.weighLuck(s)
			}
		})
		done := graphShare + (seasonsShare-graphShare)*float64(n+1)/float64(len(r.replayable))
		if len(r.badMoves) > found {
			r.publish(done)
		} else {
			r.report(done, nil)
		}
	}
}

func (r *reviewer) yield() {
	if r.Yield == nil {
		return
	}
	if err := r.Yield(); err != nil {
		panic(stopped{err})
	}
}

func (r *reviewer) report(done float64, soFar *Review) {
	if percent := int(100 * done); r.Progress != nil && (soFar != nil || percent > r.percent) {
		r.percent = percent
		r.Progress(done, soFar)
	}
}

func (r *reviewer) publish(done float64) { r.report(done, r.result()) }

// result returns a copy of the review as it stands. Luck waits for the end, since a mistake may yet explain it.
func (r *reviewer) result() *Review {
	review := r.review
	review.Mistakes, review.Luck = append(costliest(r.badOrders), costliest(r.badMoves)...), []Luck{}
	sortByCost(review.Mistakes)
	if review.Done {
		review.Luck = r.largestLuck()
	}
	return &review
}

func sortByCost(mistakes []Mistake) {
	sort.SliceStable(mistakes, func(i, j int) bool { return mistakes[i].Cost > mistakes[j].Cost })
}

func costliest(mistakes []Mistake) []Mistake {
	sorted := append([]Mistake{}, mistakes...)
	sortByCost(sorted)
	return sorted[:min(len(sorted), maxListed)]
}

// The least costs of the higher grades.
const mistakeCost, blunderCost = 0.07, 0.15

// price sets a mistake's chance, cost and grade.
func (m *Mistake) price(chance, cost float64) {
	m.Chance, m.Cost, m.Grade = rounded(chance), rounded(min(cost, chance)), "inaccuracy"
	if m.Cost >= blunderCost {
		m.Grade = "blunder"
	} else if m.Cost >= mistakeCost {
		m.Grade = "mistake"
	}
}

func rounded(chance float64) float64 { return math.Round(chance*1e4) / 1e4 }

// minSeverity is the least severity worth telling: a cost of 4 points in an even game.
const minSeverity = 0.04

// severity is a cost, scaled up where the game is nearly won or lost, since a fall from 99% to 96% is no small thing.
func severity(chance, cost float64) float64 {
	middle := min(max(chance-cost/2, 0), 1)
	return cost / max(2*math.Sqrt(middle*(1-middle)), 0.1)
}
