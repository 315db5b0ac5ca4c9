package server_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/tenka/tenka/internal/analysis"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/server"
	"github.com/tenka/tenka/internal/service"
)

func lab(more object) object {
	more["scenario"], more["difficulty"] = "17", 1
	return more
}

func labResult[Result any](c *client, job string, body object) *Result {
	c.t.Helper()
	lines := bytes.Split(bytes.TrimSpace(c.ok("POST /lab/"+job, lab(body)).Body.Bytes()), []byte("\n"))
	var last server.LabLine[Result]
	if err := json.Unmarshal(lines[len(lines)-1], &last); err != nil || last.Result == nil || last.Progress != 1 {
		c.t.Fatalf("%s ends with %.300s: %v", job, lines[len(lines)-1], err)
	}
	return last.Result
}

func TestTheLabAnswers(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	// Source of truth: chapter 11, "matrix".
	if got := labResult[struct{ Favoured [6]int }](c, "matrix", object{}).Favoured; got != [6]int{12, 12, 12, 11, 10, 6} {
		t.Errorf("the favoured counts are %v", got)
	}
	sim := object{"games": 20, "years": 2, "seats": []object{{"fief": mt.Echigo, "bot": "caretaker"}}}
	if got := labResult[struct{ Games int }](c, "sim", sim).Games; got != 20 {
		t.Errorf("%d games were played", got)
	}
	war := object{"attacker": object{"fief": mt.Owari}, "defender": object{"fief": mt.Mino}, "battles": 30}
	if got := labResult[struct{ Battles int }](c, "odds", war).Battles; got != 30 {
		t.Errorf("%d battles were fought", got)
	}
	first, again := c.ok("GET /scenarios/17/starts", nil), c.ok("GET /scenarios/17/starts?rules=NES&difficulty=1", nil)
	if got := decode[struct{ Starts []analysis.StartRating }](first).Starts; len(got) != 17 || first.Body.String() != again.Body.String() {
		t.Errorf("%d starts are rated", len(got))
	}
}

func TestTheLabHasLimits(t *testing.T) {
	c := newClient(t)
	limits := decode[service.LabLimits](c.ok("GET /lab", nil))
	c.fails("422 lab_limit", request("POST /lab/sim", lab(object{"games": limits.Seasons/100 + 1, "years": 25})))
	c.fails("422 bad_request", request("POST /lab/sim", lab(object{"games": 1, "years": 0})))
	for _, fief := range []int{-1, 17} {
		c.fails("422 bad_option", request("POST /lab/sim", lab(object{"games": 1, "years": 1, "seats": []object{{"fief": fief, "bot": "pass"}}})))
		c.fails("422 bad_option", request("POST /lab/odds", lab(object{"attacker": object{"fief": fief}, "defender": object{"fief": 1}, "battles": 1})))
	}
}

// onFlush is a response that tells a test of each line as it is sent.
type onFlush struct {
	*httptest.ResponseRecorder
	flushed func()
}

func (w onFlush) Flush() { w.flushed() }

func TestALongJobShowsProgressKeepsTheLabAndCanBeCancelled(t *testing.T) {
	c := newClient(t)
	game := c.upload(mt.Rich(t))
	ctx, hangUp := context.WithCancel(t.Context())
	w := httptest.NewRecorder()
	long := request("POST /lab/sim", object{"scenario": "50", "difficulty": 1, "games": 40_000, "years": 25, "watch": true})
	c.server.ServeHTTP(onFlush{w, sync.OnceFunc(func() {
		c.fails("429 lab_busy", request("POST /lab/matrix", lab(object{})))
		c.play(game, object{"answer": pass})
		hangUp()
	})}, long.WithContext(ctx))

	var first, last server.LabLine[object]
	lines := bytes.Split(bytes.TrimSpace(w.Body.Bytes()), []byte("\n"))
	if err := errors.Join(json.Unmarshal(lines[0], &first), json.Unmarshal(lines[len(lines)-1], &last)); err != nil {
		t.Fatal(err)
	}
	if first.Progress <= 0 || first.Progress > 0.01 || last.Problem == nil || last.Problem.Code != "cancelled" {
		t.Errorf("it sent %.300s", w.Body)
	}
	c.ok("POST /lab/matrix", lab(object{}))
}
