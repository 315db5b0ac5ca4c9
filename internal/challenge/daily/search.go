package main

import (
	"context"
	"slices"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/challenge"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// The two lists have lengths with no common factor, so every goal meets every scenario.
var (
	kinds     = []match.GoalKind{match.HoldFiefs, match.TakeFief, match.Survive, match.HoldFiefs, match.TakeFief, match.HoldFiefs, match.Survive}
	scenarios = []string{"17", "50", "1571", "17", "1582"}
)

// A guess of the seconds that a person takes over each answer, and the length of game that is wanted.
const (
	orderSeconds, otherSeconds            = 15, 3
	minSeconds, enoughSeconds, maxSeconds = 6 * 60, 10 * 60, 12 * 60
	minSeasons, maxSeasons                = 4, 20
)

// repeatDays is how long a start stays away once it has had its day.
const repeatDays = 14

// findDay tries random starts until one gives the next day's kind of goal.
func findDay(earlier []challenge.Day) challenge.Day {
	index := len(earlier)
	kind, land := kinds[index%len(kinds)], must(scenario.Builtin(scenarios[index%len(scenarios)]))
	dice, starts := realm.NewDice(uint64(index)), land.Starts().List()
	for {
		day := challenge.Day{
			Scenario: land.Name, Difficulty: 1 + dice.Roll(3, "daily") + realm.Bit(kind == match.Survive),
			Fief: starts[dice.Roll(len(starts), "daily")], Seed: uint64(dice.Roll(100000, "daily")),
			Goal: match.Goal{Kind: match.Survive, Seasons: maxSeasons},
		}
		recent := slices.ContainsFunc(earlier[max(0, index-repeatDays):], func(d challenge.Day) bool {
			return d.Scenario == day.Scenario && d.Fief == day.Fief
		})
		if !recent && (kind != match.Survive || isBesieged(day)) && setGoal(&day, kind) {
			return day
		}
	}
}

// playPlain returns a day's game as a bot that does not think ends it.
func playPlain(day challenge.Day, name string) *match.Match {
	m, _, err := match.New(day.Setup())
	for player := must(bot.New(name, 1)); err == nil && !m.Finished(); {
		prompt, _ := m.Prompt()
		_, err = m.Answer(player.Decide(m.Game(), prompt))
	}
	return must(m, err)
}

func isTrivial(day challenge.Day) bool {
	return playPlain(day, bot.Pass).Outcome() == match.Won || playPlain(day, bot.Caretaker).Outcome() == match.Won
}

// isBesieged reports whether plain play dies within four years, but not before a player has had time to prepare.
func isBesieged(day challenge.Day) bool {
	day.Goal.Seasons = 16
	return !slices.ContainsFunc([]string{bot.Pass, bot.Caretaker}, func(name string) bool {
		m := playPlain(day, name)
		return m.Outcome() == match.Won || m.Seasons() < 3
	})
}

// milestone is a goal that the strategist met after so many answers.
type milestone struct {
	goal    *match.Goal
	answers int
}

// observer notes the last goal that a game meets while it has the right length.
type observer struct {
	kind             match.GoalKind
	seconds, seasons int
	fought           bool
	// reached holds the fiefs held so far, and those beside the first ones. first and most count fiefs.
	reached     realm.Set
	first, most int
	found       *milestone
}

func (o *observer) see(m *match.Match) (goOn bool) {
	g := m.Game()
	held := g.Holdings(g.Seats[0])
	if o.first == 0 {
		o.first = held.Len()
		for fief := range held.All() {
			o.reached |= g.Land.Neighbours[fief]
		}
	}
	if o.fought && o.seconds >= minSeconds && m.Seasons() >= minSeasons && !g.SeatsOut.Has(0) {
		if goal := o.goalMet(m.Seasons(), held); goal != nil {
			o.found = &milestone{goal, m.Head().Counts.Answers}
		}
	}
	prompt, _ := m.Prompt()
	o.reached, o.most, o.seasons = o.reached|held, max(o.most, held.Len()), m.Seasons()
	o.fought = o.fought || prompt.Kind == realm.AskUnit
	o.seconds += otherSeconds + (orderSeconds-otherSeconds)*realm.Bit(prompt.Kind == realm.AskOrder)
	return o.seconds <= maxSeconds && (o.found == nil || o.seconds <= enoughSeconds)
}

// goalMet returns a goal that has been met since the last prompt, or nil. It leaves a player half as long again.
func (o *observer) goalMet(seasons int, held realm.Set) *match.Goal {
	limit := seasons + seasons/2
	switch {
	case o.kind == match.HoldFiefs && held.Len() > o.most && held.Len() >= o.first+2:
		return challenge.NewGoal(o.kind, held.Len(), limit)
	case o.kind == match.TakeFief && held&^o.reached != 0:
		return challenge.NewGoal(o.kind, (held &^ o.reached).First(), limit)
	case o.kind == match.Survive && seasons > o.seasons && o.seasons >= 8 && o.seasons%4 == 0:
		return challenge.NewGoal(o.kind, 0, o.seasons)
	}
	return nil
}

// setGoal has the strategist play a start, and makes a goal of something that it did and plain play does not.
// The strategist is never told a goal, so its answers are the same in the game that has one.
func setGoal(day *challenge.Day, kind match.GoalKind) bool {
	watcher := observer{kind: kind}
	record := must(challenge.PlayModel(context.Background(), day.Setup(), 0, watcher.see))
	if watcher.found == nil {
		return false
	}
	day.Goal = *watcher.found.goal
	shortened, err := match.FromAnswers(day.Setup(), record.Answers[:watcher.found.answers], match.PlayStats{})
	if err != nil { // the goal was met earlier, between two prompts
		return false
	}
	m := must(shortened.Open())
	day.Par = m.Score()
	return m.Outcome() == match.Won && !isTrivial(*day)
}
