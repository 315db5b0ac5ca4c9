package main

import (
	"cmp"
	"slices"

	"github.com/tenka/tenka/internal/puzzle"
	"github.com/tenka/tenka/internal/realm"
)

// perGrade is the number of puzzles of one theme in each grade.
const perGrade = 2

// tutorialKinds holds the idea of each lesson of the tutorial.
var tutorialKinds = []string{"behead", "forest_attack", "outrank", "dodge", "escape"}

// arranger picks the course from what was found.
type arranger struct {
	left, course []puzzle.Lesson
}

// arrange returns the tutorial, and then each grade with its themes in turn.
func arrange(found []puzzle.Lesson) []puzzle.Lesson {
	a := arranger{left: slices.Clone(found)}
	for _, kind := range tutorialKinds {
		a.take(func(l *puzzle.Lesson) bool { return l.Idea.Kind == kind }, tutorialCost)
	}
	for i := range a.course {
		a.course[i].Tutorial = true
	}
	for grade := range len(gradeFloors) {
		for range perGrade {
			for _, theme := range puzzle.Themes {
				// Fleeing at once is a lesson, but only the first time.
				a.take(func(l *puzzle.Lesson) bool { return l.Theme == theme && l.Grade == grade+1 && l.Idea.Kind != "escape" }, a.cost)
			}
		}
	}
	return a.course
}

// take moves the cheapest puzzle that fits, if there is one, to the course. It drops any others from that fief in that game.
func (a *arranger) take(fits func(*puzzle.Lesson) bool, cost func(*puzzle.Lesson) int) {
	fitting := slices.DeleteFunc(slices.Clone(a.left), func(l puzzle.Lesson) bool { return !fits(&l) })
	if len(fitting) == 0 {
		return
	}
	best := slices.MinFunc(fitting, func(x, y puzzle.Lesson) int { return cmp.Compare(cost(&x), cost(&y)) })
	a.course = append(a.course, best)
	a.left = slices.DeleteFunc(a.left, func(l puzzle.Lesson) bool {
		return l.ID == best.ID || l.Origin == best.Origin && l.Puzzle.Place == best.Puzzle.Place
	})
}

// tutorialCost prefers an easy puzzle of few orders and units, in which a unit moves and their command unit then falls.
func tutorialCost(l *puzzle.Lesson) int {
	p := l.Puzzle
	end, _ := p.Check()
	moves := slices.ContainsFunc(p.Solution, func(a realm.Answer) bool { return a.Action == realm.UnitMove })
	size := len(p.Solution) + unitsOf(p, p.Side) + unitsOf(p, p.Side.Other())
	return size + 4*l.Grade + 5*realm.Bit(!moves) + 8*realm.Bit(end.Ending != realm.CommanderFell)
}

func unitsOf(p *puzzle.Puzzle, side realm.Side) (units int) {
	for _, unit := range p.Forces[side].Units {
		units += realm.Bit(unit.Men > 0)
	}
	return units
}

// cost prefers a short solution, several units, and an idea, a side and a field that the course has had little of.
func (a *arranger) cost(l *puzzle.Lesson) int {
	cost := len(l.Puzzle.Solution) + 5*realm.Bit(unitsOf(l.Puzzle, l.Puzzle.Side) == 1)
	for _, earlier := range a.course {
		sameKind := realm.Bit(earlier.Idea.Kind == l.Idea.Kind)
		cost += 3*sameKind + 2*sameKind*realm.Bit(earlier.Puzzle.Side == l.Puzzle.Side) + 3*realm.Bit(earlier.Puzzle.Field == l.Puzzle.Field)
	}
	return cost
}
