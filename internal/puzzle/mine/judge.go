package main

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/tenka/tenka/internal/puzzle"
	"github.com/tenka/tenka/internal/realm"
)

// What makes a puzzle short and findable.
const (
	maxDays   = 4
	maxOrders = 12
	// findingTries is the number of the learner's tries in which a solution must turn up.
	findingTries  = 24
	measuredTries = 1500
	// maxRandom is the largest percentage of random tries that may solve a puzzle.
	maxRandom = 30
)

// gradeFloors holds, for each grade, the least percentage of his tries that the learner solves.
var gradeFloors = []float64{10, 5, 2, 0.8, 0.1}

// themeOf gives the theme of each kind of idea.
var themeOf = map[string]puzzle.Theme{
	"forest_attack": puzzle.Cover, "forest_stand": puzzle.Cover,
	"outrank": puzzle.Rank,
	"lead":    puzzle.Commander, "behead": puzzle.Commander, "withdraw": puzzle.Commander,
	"dodge": puzzle.Rice, "screen": puzzle.Rice, "blunt": puzzle.Rice,
	"buy":  puzzle.Bribes,
	"rout": puzzle.Flight, "escape": puzzle.Flight, "hold_out": puzzle.Flight,
	"storm": puzzle.Sieges, "seize": puzzle.Sieges, "retire": puzzle.Sieges, "breach": puzzle.Sieges,
}

// judge returns the lesson of a position that plain tactics lose, if it has a short solution with a proved idea that is wanted.
func judge(a *puzzle.Attempt, p *puzzle.Puzzle, wanted func(kind string) bool) (lesson puzzle.Lesson, found bool) {
	if p.EscapeFrom == p.Day && !wanted("escape") || p.EscapeFrom > p.Day && !wanted("hold_out") {
		return lesson, false
	}
	tries := newSampler(a, p)
	if p.Solution = tries.shortWin(findingTries, maxOrders); p.Solution == nil || tries.try(wait, never, puzzle.MaxAnswers) {
		return lesson, false
	}
	// Going straight for their command unit is an idea only under that theme, and a bribe only under its own.
	chargeWins := tries.try(charge, never, puzzle.MaxAnswers)
	isLesson := func(c claim) bool {
		theme, bribes := themeOf[c.Kind], slices.ContainsFunc(p.Solution, func(a realm.Answer) bool { return a.Action == realm.UnitBribe })
		return wanted(c.Kind) && (!chargeWins || theme == puzzle.Commander) && bribes == (theme == puzzle.Bribes) && c.isProved()
	}
	if !slices.ContainsFunc(claimsOf(p), isLesson) {
		return lesson, false
	}
	sampled, _ := p.Check()
	if p.Solution = bestSolution(p, sampled.Day); p.Solution == nil || len(p.Solution) > maxOrders || !works(p, true) {
		return lesson, false
	}
	claims := claimsOf(p)
	proved := slices.IndexFunc(claims, isLesson)
	if proved < 0 {
		return lesson, false
	}
	idea, measures := claims[proved].Idea, measure(p)
	grade := 1 + slices.IndexFunc(gradeFloors, func(floor float64) bool { return measures.Learner >= floor })
	theme := themeOf[idea.Kind]
	lesson = puzzle.Lesson{ID: idOf(theme, *p), Theme: theme, Grade: grade, Idea: idea, Measures: measures, Code: p.Code(), Puzzle: p}
	return lesson, grade > 0 && measures.Random <= maxRandom
}

func measure(p *puzzle.Puzzle) puzzle.Measures {
	tries := newSampler(new(puzzle.Attempt), p)
	return puzzle.Measures{Random: tries.percentSolved(always, measuredTries), Learner: tries.percentSolved(learner, measuredTries)}
}

// idOf names a puzzle for its position and goal, so that mining again can never give an id to another puzzle.
func idOf(theme puzzle.Theme, p puzzle.Puzzle) string {
	p.Solution = []realm.Answer{}
	hash := sha256.Sum256([]byte(p.Code()))
	return fmt.Sprintf("%s-%x", theme, hash[:2])
}
