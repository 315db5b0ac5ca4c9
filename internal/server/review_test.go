package server_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/review"
	"github.com/tenka/tenka/internal/server"
	"github.com/tenka/tenka/internal/service"
)

// reviewIn checks that a response has a partial review before its result, and returns the result.
func reviewIn(t *testing.T, w *httptest.ResponseRecorder) *review.Review {
	t.Helper()
	var lines []server.LabLine[review.Review]
	for text := range bytes.Lines(w.Body.Bytes()) {
		var line server.LabLine[review.Review]
		if err := json.Unmarshal(text, &line); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	if len(lines) < 2 || lines[0].Partial == nil || lines[len(lines)-1].Result == nil {
		t.Fatalf("the response is %s", w.Body)
	}
	return lines[len(lines)-1].Result
}

func TestAReviewAndItsRetryWaitForTheEndOfAnIronmanOrSharedGame(t *testing.T) {
	ironman, several := mt.Setup("17", 1, mt.Echigo), mt.Setup("17", 1, mt.Echigo, mt.Shinano)
	ironman.Ironman = true
	for _, setup := range []match.Setup{ironman, several} {
		c := newClient(t)
		setup.House = []string{"truce"}
		game, quit := c.upload(mt.New(t, setup)), object{"answer": order("quit", object{})}
		for range setup.Seats { // the last time, one of two players is already out
			for seat := -1; seat < len(setup.Seats); seat++ {
				c.fails("403 no_review", request(fmt.Sprint("GET ", game, "/review?seat=", seat), nil))
			}
			c.fails(map[bool]string{true: "403 ironman", false: "403 no_rewind"}[setup.Ironman], request("POST "+game+"/copies", object{"at": 0}))
			c.play(game, quit)
		}
		c.fails("422 no_seat", request("GET "+game+"/review?seat=2", nil))
		r := reviewIn(t, c.send(request("GET "+game+"/review", nil)))
		if !slices.ContainsFunc(r.Mistakes, func(m review.Mistake) bool { return m.Why.Reason == review.Resigned }) {
			t.Fatalf("the review is %+v", r)
		}
		for _, at := range []int{-1, len(setup.Seats)} {
			c.fails("422 no_prompt", request("POST "+game+"/copies", object{"at": at}))
		}
		retry := c.position("/games/" + decode[service.Entry](c.ok("POST "+game+"/copies", object{"at": r.Mistakes[0].At})).ID)
		if retry.Summary.Ironman || retry.Prompt == nil || retry.Prompt.Fief != mt.Echigo || c.position(game).Result == nil {
			t.Errorf("the retry is %+v, and waits at %+v", retry.Summary, retry.Prompt)
		}
	}
}

func TestAHostedGameIsReviewedOnlyWhenItIsOver(t *testing.T) {
	p := newHost(t, withImports).seat(mt.Rich(t), 0)
	everything := p.hostSecret + "," + p.seats[0]
	p.refuses("403 no_review", everything, "GET /review", nil)
	p.answer(0, order("quit", object{}))
	if r := reviewIn(t, p.send(p.request(p.seats[0], "GET /review", nil))); !r.Done || r.Seasons[len(r.Seasons)-1].Chance != 0 {
		t.Errorf("the review is %+v", r)
	}
	if w := p.send(p.request("", "GET /review", nil)); w.Code != 401 {
		t.Errorf("a stranger is answered %d", w.Code)
	}
	p.refuses("403 hosted", everything, "POST /copies", object{"at": 0})
}
