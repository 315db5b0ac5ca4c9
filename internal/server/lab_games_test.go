package server_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/bot"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/server"
	"github.com/tenka/tenka/internal/service"
)

// labRequests has a request for each route of the Lab that can read a stored game.
func labRequests(id string) map[string]object {
	return map[string]object{
		"POST /lab/position": {"game": id}, "POST /lab/outlook": {"game": id}, "POST /lab/events": {"game": id, "limit": 9},
		"POST /lab/preview": {"game": id, "answer": pass}, "POST /lab/whatif": {"game": id, "games": 1},
		"POST /lab/matrix": lab(object{"game": id}), "POST /lab/sim": lab(object{"game": id, "games": 1, "years": 1}),
		"POST /lab/odds": lab(object{"game": id, "attacker": object{"fief": mt.Owari}, "defender": object{"fief": mt.Mino}, "battles": 1}),
	}
}

func TestTheLabReadsNoGameWhoseSecretsStillMatter(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	ironman := newGame(mt.Owari)
	ironman.Ironman, ironman.House = true, []string{"truce"}
	for _, game := range []string{c.create(ironman), c.upload(twoSeats(t))} {
		if c.position(game).CanAnalyse {
			t.Errorf("%s offers an analysis", game)
		}
		for line, body := range labRequests(strings.TrimPrefix(game, "/games/")) {
			c.fails("403 no_analysis", request(line, body))
		}
	}

	h := newHost(t, func(h *server.Hosting) { h.Imports, h.Lab = true, true })
	alone := h.seat(mt.Rich(t), 0)
	for line, body := range labRequests(alone.id) {
		h.fails("403 no_analysis", withSecret(alone.hostSecret+","+alone.seats[0], request(line, body)))
	}
	alone.answer(0, order("quit", object{}))
	for line, body := range labRequests(alone.id) {
		if got := h.send(request(line, body)).Code; got != 401 {
			t.Errorf("%s of a finished game answers a stranger with %d", line, got)
		}
	}
	h.succeeds(withSecret(alone.seats[0], request("POST /lab/position", object{"game": alone.id})))
}

func TestAWhatIfStreamsItsResultAndLeavesTheGameAlone(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	game := c.upload(mt.Read(t, "../../web/e2e/positions/last-war.tenka"))
	id := strings.TrimPrefix(game, "/games/")
	present := decode[service.LabPosition](c.ok("POST /lab/position", object{"game": id}))
	if present.Revision == nil || present.Next != nil {
		t.Fatalf("the present prompt is shown as %+v", present)
	}
	after := c.play(game, object{"answer": pass})
	past := decode[service.LabPosition](c.ok("POST /lab/position", object{"game": id, "at": present.At}))
	if past.Revision != nil || past.Played.Order != "pass" || mt.JSON(past.Position.View) != mt.JSON(present.Position.View) {
		t.Errorf("the past prompt is shown as %+v", past)
	}

	body := object{"game": id, "at": present.At, "games": 3, "answers": []object{order("quit", object{})}}
	var games []int
	for text := range bytes.Lines(c.ok("POST /lab/whatif", body).Body.Bytes()) {
		var line server.LabLine[analysis.WhatIfResult]
		if err := json.Unmarshal(text, &line); err != nil {
			t.Fatal(err)
		}
		if line.Partial != nil {
			games = append(games, line.Partial.Games)
		}
	}
	if mt.JSON(games) != "[0,1,2,3]" || c.position(game).Version != after.Version {
		t.Errorf("it sent results of %v games, or changed the game", games)
	}
	body["answers"] = []object{order("grow", object{"gold": 99999})}
	c.fails("422 bad_amount", request("POST /lab/whatif", body))

	saved := labResult[analysis.SimResult](c, "sim", object{"game": id, "games": 2, "years": 1})
	if !saved.Saved || saved.Year != after.View.Year {
		t.Errorf("the simulation starts from %+v", saved.Setting)
	}
}

func TestTheLabSeatsTheStrategistWithinALimit(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	seats := []object{{"fief": mt.Echigo, "bot": bot.Strategist}, {"fief": mt.Owari, "bot": bot.Rush}}
	if got := labResult[analysis.SimResult](c, "sim", object{"games": 1, "years": 1, "seats": seats}).Seats; got[1].Bot != bot.Rush {
		t.Errorf("the seats are %v", got)
	}
	most := decode[service.LabLimits](c.ok("GET /lab", nil)).ThinkingSeasons / len(seats) / 4
	c.fails("422 lab_limit", request("POST /lab/sim", lab(object{"games": most + 1, "years": 1, "seats": seats})))
}

func TestAWinningGameHasAReasonForEachAnswerAndEndsInUnification(t *testing.T) {
	t.Parallel()
	won := labResult[service.WinSearch](newClient(t), "win", object{"fief": mt.Echigo, "seed": 1}).Won
	c := newClient(t) // it has not kept the game, and so must play it again
	look := func(at int) service.LabPosition {
		return decode[service.LabPosition](c.ok("POST /lab/position", object{"start": won, "at": at, "brief": true}))
	}
	seasons := look(0).Seasons
	place := look(seasons[len(seasons)-1].At)
	for ; place.Next != nil; place = look(*place.Next) {
		if place.Reason == nil {
			t.Fatalf("answer %d, %s, has no reason", place.At, place.Played.Key())
		}
	}
	if result := place.Position.Result; result == nil || result.Winner != mt.Echigo {
		t.Errorf("the game ends with %+v", result)
	}
}
