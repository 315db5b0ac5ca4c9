package main

import (
	"slices"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/puzzle"
)

// The page's sentences are made from each idea, so a change to the rules must not leave one untrue.
func TestEveryIdeaOfTheCourseIsStillProved(t *testing.T) {
	for _, lesson := range mt.Must(puzzle.Course()) {
		claims := claimsOf(lesson.Puzzle)
		i := slices.IndexFunc(claims, func(c claim) bool { return c.Idea == lesson.Idea })
		if i < 0 || !claims[i].isProved() || themeOf[lesson.Idea.Kind] != lesson.Theme {
			t.Errorf("%s: its solution does not prove %+v", lesson.ID, lesson.Idea)
		}
		if (trial{Puzzle: lesson.Puzzle}).isLost() {
			t.Errorf("%s: the search misses its solution", lesson.ID)
		}
		if id := idOf(lesson.Theme, *lesson.Puzzle); id != lesson.ID {
			t.Errorf("%s: its position is that of %s", lesson.ID, id)
		}
	}
}

func TestASeedAlwaysGivesTheSamePuzzles(t *testing.T) {
	first, again := mt.Must(mine(4, 1)), mt.Must(mine(4, 1))
	if len(first) == 0 || mt.JSON(first) != mt.JSON(again) {
		t.Errorf("first %s, then %s", mt.JSON(first), mt.JSON(again))
	}
}
