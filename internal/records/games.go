package records

import (
	"time"

	"github.com/tenka/tenka/internal/match"
)

// graceTime lets a daily challenge that was begun on its day count for the streak if it ends just after midnight.
const graceTime = time.Hour

// EarnedBy returns what a game has earned its player: nothing, unless it is his own solo game and is over.
// The result follows from the game alone, so a copy of it or a restored one earns the same row.
func EarnedBy(game match.Summary, stats match.PlayStats) []Row {
	if !game.Finished || game.Start == nil || game.Help == nil || game.Shared || game.Imported {
		return nil
	}
	won, result := game.Outcome == match.Won, resultOf(game, stats)
	switch {
	case game.Daily != nil:
		daily := Daily{game.Daily.Date, won, isOnTime(game.Daily.Date, stats), game.Players[0].Fiefs, game.VersusPar, result}
		return []Row{Record{Daily: &daily}.Row()}
	case won && game.Goal == nil && game.Start.BuiltIn:
		win := Win{game.Scenario, game.Start.Fief, game.Difficulty, game.Rules, game.House, game.Start.Key, result}
		return []Row{Record{Win: &win}.Row()}
	}
	return nil
}

func resultOf(game match.Summary, stats match.PlayStats) Result {
	result := Result{Seasons: game.Seasons, Aid: Unknown, Help: game.Help.Used}
	if game.Help.Unaided {
		result.Aid = Unaided
	} else if len(result.Help) > 0 {
		result.Aid = Aided
	}
	if stats.PlayedAt > 0 {
		result.On = DateOf(time.UnixMilli(stats.PlayedAt))
	}
	return result
}

func isOnTime(date string, stats match.PlayStats) bool {
	began, ended := time.UnixMilli(stats.StartedAt), time.UnixMilli(stats.PlayedAt)
	return DateOf(ended) == date || DateOf(began) == date && DateOf(ended.Add(-graceTime)) == date
}
