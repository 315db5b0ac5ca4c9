package records

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// Summary is the best of a player's records.
type Summary struct {
	Today      string       `json:"today" doc:"In UTC"`
	Wins       []HouseWins  `json:"wins"`
	Days       []Daily      `json:"days" doc:"The best result of each daily challenge, by date. It is on time if any of that day's games was"`
	Streak     int          `json:"streak" doc:"The days in a row that were played on time, up to today or yesterday"`
	BestStreak int          `json:"best_streak"`
	Solved     []Solved     `json:"solved" doc:"Each puzzle once, with the least help that it has been solved with"`
	Kept       []KeptPuzzle `json:"kept" doc:"The newest first"`
}

// HouseWins are the wins of one house at one difficulty.
type HouseWins struct {
	Count   int  `json:"count"`
	Best    Win  `json:"best" doc:"The one in fewest seasons"`
	Unaided *Win `json:"unaided,omitempty" doc:"The best of those known to be unaided"`
}

// versusPar lists the values of Daily.VersusPar from the best to the worst, which is a loss.
var versusPar = []string{"better", "equal", "worse", ""}

// Summarize returns the best of some rows. One that is damaged, or from a newer Tenka, stops no other.
func Summarize(rows []Row, now time.Time) Summary {
	s := Summary{Today: DateOf(now), Kept: []KeptPuzzle{}}
	wins, days, solved := map[house][]Win{}, map[string][]Daily{}, map[string][]Solved{}
	for _, row := range rows {
		switch r, err := Parse(row.Value); {
		case err != nil:
		case r.Win != nil:
			key := house{r.Win.Scenario, r.Win.Fief, r.Win.Difficulty}
			wins[key] = append(wins[key], *r.Win)
		case r.Daily != nil:
			days[r.Daily.Date] = append(days[r.Daily.Date], *r.Daily)
		case r.Solved != nil:
			solved[r.Solved.Puzzle] = append(solved[r.Solved.Puzzle], *r.Solved)
		case r.Kept != nil:
			s.Kept = append(s.Kept, *r.Kept)
		}
	}
	s.Wins, s.Days, s.Solved = bestOfEach(wins, compareHouses, bestWins), bestOfEach(days, cmp.Compare, bestDaily), bestOfEach(solved, cmp.Compare, bestSolved)
	slices.SortStableFunc(s.Kept, func(a, b KeptPuzzle) int { return cmp.Compare(b.At, a.At) })
	s.Streak, s.BestStreak = streaks(s.Days, now)
	return s
}

type house struct {
	scenario         string
	fief, difficulty int
}

func compareHouses(a, b house) int {
	return cmp.Or(cmp.Compare(a.scenario, b.scenario), a.fief-b.fief, a.difficulty-b.difficulty)
}

func bestOfEach[Key comparable, Item, Best any](groups map[Key][]Item, compare func(a, b Key) int, best func([]Item) Best) []Best {
	bests := []Best{}
	for _, key := range slices.SortedFunc(maps.Keys(groups), compare) {
		bests = append(bests, best(groups[key]))
	}
	return bests
}

// compareRanks orders two values as a list does.
func compareRanks[T comparable](list []T, a, b T) int {
	return slices.Index(list, a) - slices.Index(list, b)
}

func compareResults(a, b Result) int {
	return cmp.Or(a.Seasons-b.Seasons, compareRanks(aids, a.Aid, b.Aid), cmp.Compare(a.On, b.On))
}

func bestWins(wins []Win) HouseWins {
	slices.SortStableFunc(wins, func(a, b Win) int { return compareResults(a.Result, b.Result) })
	best, games := HouseWins{Best: wins[0]}, map[string]bool{}
	for i, win := range wins {
		games[win.Game] = true
		if win.Aid == Unaided && best.Unaided == nil {
			best.Unaided = &wins[i]
		}
	}
	best.Count = len(games)
	return best
}

func bestDaily(tries []Daily) Daily {
	best := slices.MinFunc(tries, func(a, b Daily) int {
		return cmp.Or(compareRanks(versusPar, a.VersusPar, b.VersusPar), compareRanks(aids, a.Aid, b.Aid), compareResults(a.Result, b.Result), b.Fiefs-a.Fiefs)
	})
	best.OnTime = slices.ContainsFunc(tries, func(d Daily) bool { return d.OnTime })
	return best
}

func bestSolved(times []Solved) Solved {
	return slices.MinFunc(times, func(a, b Solved) int {
		return cmp.Or(compareRanks(puzzleHelps, a.Help, b.Help), cmp.Compare(a.On, b.On))
	})
}

// streaks returns the present run of days played on time, and the longest. Today does not break a run until it is over.
func streaks(days []Daily, now time.Time) (present, longest int) {
	runTo := map[string]int{}
	for _, day := range days {
		if date, err := time.Parse(time.DateOnly, day.Date); err == nil && day.OnTime {
			runTo[day.Date] = 1 + runTo[dayBefore(date)]
			longest = max(longest, runTo[day.Date])
		}
	}
	return cmp.Or(runTo[DateOf(now)], runTo[dayBefore(now)]), longest
}

func dayBefore(moment time.Time) string { return DateOf(moment.Add(-24 * time.Hour)) }
