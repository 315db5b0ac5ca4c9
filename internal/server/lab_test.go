package server_test

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/tenka/tenka/internal/analysis"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/server"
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
	limits := decode[server.LabLimits](c.ok("GET /lab", nil))
	c.fails("422 lab_limit", request("POST /lab/sim", lab(object{"games": limits.Seasons/100 + 1, "years": 25})))
	c.fails("422 bad_request", request("POST /lab/sim", lab(object{"games": 1, "years": 0})))
	for _, fief := range []int{-1, 17} {
		c.fails("422 bad_option", request("POST /lab/sim", lab(object{"games": 1, "years": 1, "seats": []object{{"fief": fief, "bot": "pass"}}})))
		c.fails("422 bad_option", request("POST /lab/odds", lab(object{"attacker": object{"fief": fief}, "defender": object{"fief": 1}, "battles": 1})))
	}
}

func TestALongJobShowsProgressKeepsTheLabAndCanBeCancelled(t *testing.T) {
	c := newClient(t)
	listening := httptest.NewServer(c.server)
	defer listening.Close()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	body := mt.JSON(object{"scenario": "50", "difficulty": 1, "games": 40_000, "years": 25, "watch": true})
	r := mt.Must(http.NewRequestWithContext(ctx, http.MethodPost, listening.URL+"/api/v1/lab/sim", bytes.NewBufferString(body)))
	response, err := listening.Client().Do(r)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var line server.LabLine[object]
	for decoder := json.NewDecoder(response.Body); line.Progress == 0; {
		if err := decoder.Decode(&line); err != nil || line.Result != nil {
			t.Fatalf("the job showed no progress: %v", err)
		}
	}
	c.fails("429 lab_busy", request("POST /lab/matrix", lab(object{})))
	c.play(c.upload(mt.Rich(t)), object{"answer": pass})

	cancel()
	for deadline := time.Now().Add(5 * time.Second); c.send(request("POST /lab/matrix", lab(object{}))).Code != http.StatusOK; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the cancelled job still keeps the Lab")
		}
	}
}
