package puzzle_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/puzzle"
	"github.com/tenka/tenka/internal/realm"
)

func course() []puzzle.Lesson { return mt.Must(puzzle.Course()) }

func TestEverySolutionWorksAndPlainTacticsFail(t *testing.T) {
	for _, lesson := range course() {
		if _, err := lesson.Puzzle.Check(); err != nil {
			t.Errorf("%s: %v", lesson.ID, err)
		}
		if plain := lesson.Puzzle.Plain(); plain.Solved || plain.Winner == lesson.Puzzle.Side {
			t.Errorf("%s: plain tactics end with %+v", lesson.ID, plain)
		}
	}
}

// The puzzle's dice are a script. Here they are a game's, and the solutions must hold all the same.
func TestNoSolutionNeedsALuckyRoll(t *testing.T) {
	for _, lesson := range course() {
		for seed := range uint64(40) {
			a := lesson.Puzzle.Start(nil)
			a.Game.Dice = realm.NewDice(seed)
			if err := a.Play(lesson.Puzzle.Solution...); a.Status() != puzzle.Solved {
				t.Errorf("%s, seed %d: %s (%v)", lesson.ID, seed, a.Status(), err)
				break
			}
		}
	}
}

func TestTheCourseIsGradedAndCoversEveryTheme(t *testing.T) {
	themes, rank := map[puzzle.Theme]int{}, 0
	for _, lesson := range course() {
		themes[lesson.Theme]++
		next := lesson.Grade * realm.Bit(!lesson.Tutorial)
		if next < rank {
			t.Errorf("%s is out of order", lesson.ID)
		}
		rank = next
	}
	for _, theme := range puzzle.Themes {
		if themes[theme] < 6 {
			t.Errorf("%s has %d puzzles", theme, themes[theme])
		}
	}
	if len(course()) < 60 || !course()[2].Tutorial || rank != 5 {
		t.Errorf("the course has %d puzzles, and ends at grade %d", len(course()), rank)
	}
}

// Players' progress is stored by id. Add the ids of new puzzles to the file, and never take one out.
func TestReleasedPuzzlesStayInTheCourse(t *testing.T) {
	var ids []string
	for _, lesson := range course() {
		ids = append(ids, lesson.ID)
	}
	slices.Sort(ids)
	if released := strings.Fields(string(mt.Must(os.ReadFile("testdata/released.txt")))); !slices.Equal(ids, released) {
		t.Errorf("the course has\n%v\nbut these were released:\n%v", ids, released)
	}
}

func TestCheckRefusesWhatIsNoSolution(t *testing.T) {
	p := *course()[0].Puzzle
	solution, pass := p.Solution, realm.Answer{Prompt: realm.AskUnit, Action: realm.UnitPass}
	var waits []realm.Answer
	for a := p.Start(nil); a.Status() == puzzle.Playing; a.Obey(&pass) {
		waits = append(waits, pass)
	}
	for want, answers := range map[string][]realm.Answer{
		"ends before":       solution[:len(solution)-1],
		"battle is over":    append(slices.Clip(solution), pass),
		"bad_target":        {{Prompt: realm.AskUnit, Action: realm.UnitAttack, Target: 9}},
		"not meet the goal": waits,
	} {
		p.Solution = answers
		if _, err := p.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestAFlightMeetsOnlyAGoalOfEscapeAndOnlyFromItsDay(t *testing.T) {
	p := *course()[slices.IndexFunc(course(), func(l puzzle.Lesson) bool { return l.Idea.Kind == "escape" })].Puzzle
	for from, want := range map[int]puzzle.Status{0: puzzle.Failed, p.Day: puzzle.Solved, p.Day + 1: puzzle.Failed} {
		p.EscapeFrom = from
		a := p.Start(nil)
		if err := a.Play(p.Solution...); err != nil || a.Status() != want {
			t.Errorf("a flight on day %d, with an escape from day %d: %s (%v), want %s", p.Day, from, a.Status(), err, want)
		}
	}
}
