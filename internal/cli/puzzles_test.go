package cli

import (
	"slices"
	"strings"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/puzzle"
)

func TestCheckingPuzzlesFailsOnASolutionThatDoesNotWork(t *testing.T) {
	course := slices.Clone(mt.Must(puzzle.Course())[:2])
	broken := *course[1].Puzzle
	broken.Solution, course[1].Puzzle = nil, &broken
	for asJSON, want := range map[bool]string{false: "1 solved, 1 failed", true: `"solved": false`} {
		var output strings.Builder
		cmd := newPuzzles()
		cmd.SetOut(&output)
		if err := listPuzzles(cmd, course, true, asJSON); err == nil || !strings.Contains(output.String(), want) {
			t.Errorf("it prints %s, and returns %v", output.String(), err)
		}
	}
}
