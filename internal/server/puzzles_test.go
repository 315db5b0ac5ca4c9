package server_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

const attemptPuzzle = "POST /puzzles/attempt"

func TestPuzzlesArePlayedWithNothingStored(t *testing.T) {
	c := newClient(t)
	for _, entry := range decode[service.PuzzleList](c.ok("GET /puzzles", nil)).Puzzles {
		start := decode[service.PuzzleAttempt](c.ok(attemptPuzzle, object{"id": entry.ID}))
		if start.Outcome != nil || start.Position.Prompt == nil || start.Position.Forecast == nil || *start.Puzzle.Entry != entry {
			t.Fatalf("%s starts as %s", entry.ID, mt.JSON(start))
		}
		end := decode[service.PuzzleAttempt](c.ok(attemptPuzzle, object{"code": start.Puzzle.Code, "answers": start.Puzzle.Solution}))
		if events := end.Position.Events; end.Outcome == nil || !end.Outcome.Solved || events[len(events)-1].Kind != "battle_closed" {
			t.Errorf("%s ends as %s", entry.ID, mt.JSON(end.Outcome))
		}
		if end.Puzzle.Entry == nil || *end.Puzzle.Entry != entry || end.Puzzle.Idea == nil {
			t.Errorf("the code of %s opens it as %s, and not as a puzzle of the course", entry.ID, mt.JSON(end.Puzzle.Entry))
		}
	}
	if games := decode[[]service.Entry](c.ok("GET /games", nil)); len(games) > 0 {
		t.Errorf("the saved games are %v", games)
	}
}

func TestWhatAPuzzleRefuses(t *testing.T) {
	c := newClient(t)
	id := decode[service.PuzzleList](c.ok("GET /puzzles", nil)).Puzzles[0].ID
	p := decode[service.PuzzleAttempt](c.ok(attemptPuzzle, object{"id": id})).Puzzle
	c.fails("404 no_puzzle", request(attemptPuzzle, object{"id": "cover-0"}))
	c.fails("422 bad_code", request(attemptPuzzle, object{}))
	c.fails("422 bad_code", request(attemptPuzzle, object{"code": p.Code[:len(p.Code)-9]}))
	c.fails("422 bad_request", request(attemptPuzzle, object{"id": id, "code": p.Code}))
	c.fails("422 puzzle_over", request(attemptPuzzle, object{"id": id, "answers": slices.Concat(p.Solution, p.Solution)}))
	c.fails("422 bad_cell", request(attemptPuzzle, object{"id": id, "answers": []object{{"prompt": "unit", "action": "move", "to": []int{40, 40}}}}))
	c.fails("422 malformed", request(attemptPuzzle, object{"id": id, "answers": []object{{"prompt": "order", "order": "pass"}}}))
}

func TestABattleBecomesAPuzzleOnlyIfItsGameKeepsNoSecrets(t *testing.T) {
	c, g := newClient(t), mt.Embattled(t, 3)
	g.PlayUntil(mt.Bot(bot.Caretaker, 1), 200, func(p realm.Prompt) bool { return p.Kind == realm.AskOrder })
	query := fmt.Sprint("/puzzle?opening=", slices.IndexFunc(g.Record.Events, func(e match.Event) bool { return e.Kind == "battle_opened" }))
	game := c.upload(g)
	own := decode[service.OwnPuzzle](c.ok("GET "+game+query, nil))
	if shown := decode[service.PuzzleAttempt](c.ok(attemptPuzzle, object{"code": own.Puzzle.Code})); shown.Position.View.Battle.Day != 1 {
		t.Errorf("the puzzle opens as %s", mt.JSON(shown.Position.View.Battle))
	}
	c.fails("422 cannot_keep", request("GET "+game+"/puzzle?opening=0", nil))

	ironman := newGame(0)
	ironman.Ironman = true
	c.fails("403 puzzle_secret", request("GET "+c.create(ironman)+query, nil))
	c.fails("403 puzzle_secret", request("GET "+c.create(newGame(0, 1))+query, nil))
	table := newHost(t, withImports).seat(g, 0)
	table.refuses("403 puzzle_secret", table.seats[0], "GET "+query, nil)
	table.ok("GET /puzzles", nil)
	table.ok(attemptPuzzle, object{"code": own.Puzzle.Code})
}
