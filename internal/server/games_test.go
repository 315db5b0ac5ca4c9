package server_test

import (
	"bytes"
	"database/sql"
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/sqlite"
	"github.com/tenka/tenka/internal/view"
)

func TestSettingUp(t *testing.T) {
	c := newClient(t)
	if list := decode[[]view.Scenario](c.ok("GET /scenarios", nil)); len(list) != 4 || len(list[0].Fiefs) != 17 || len(list[1].Fiefs) != 50 {
		t.Errorf("there are %d scenarios", len(list))
	}
	if got := decode[realm.Abilities](c.ok("POST /abilities", object{"total": 545})); got != realm.EvenAbilities(109) {
		t.Errorf("the best abilities are %+v", got)
	}
	race := newGame(mt.Echigo)
	race.Seed = " 1560 "
	if first, second := c.position(c.create(race)), c.position(c.create(race)); first.ID == second.ID || mt.JSON(first.View) != mt.JSON(second.View) {
		t.Error("one seed gave two different games")
	}
}

func TestSavesAndBranches(t *testing.T) {
	c := newClient(t)
	game := c.upload(mt.Rich(t))
	copyOf := func(game string, body object) string {
		return "/games/" + decode[service.Entry](c.ok("POST "+game+"/copies", body)).ID
	}
	start, summer := c.position(game), c.play(game, object{"auto": "season"})
	save := copyOf(game, object{"as_save": true, "name": "Summer"})
	c.fails("409 is_save", request("POST "+save+"/moves", object{"revision": 1, "answer": pass}))
	c.fails("422 no_season", request("POST "+game+"/copies", object{"season": 3}))
	if branch := c.position(copyOf(game, object{"season": 1})); mt.JSON(branch.View) != mt.JSON(start.View) {
		t.Error("the branch is not as the first season was")
	}
	c.ok("DELETE "+game, nil)
	c.fails("404 no_game", request("GET "+game, nil))
	if taken := c.position(copyOf(save, object{})); taken.Name != "Summer" || taken.IsSave || mt.JSON(taken.View) != mt.JSON(summer.View) {
		t.Errorf("the save is taken up as %+v", taken.Entry)
	}
	if list := decode[[]service.Entry](c.ok("GET /games", nil)); len(list) != 3 {
		t.Errorf("%d games are listed", len(list))
	}
}

func TestNamesStayText(t *testing.T) {
	c := newClient(t)
	game := c.upload(mt.Rich(t))
	for name, want := range map[string]string{
		`"; DROP TABLE games`: "---DROP-TABLE-games", "a\r\nX-Evil: 1": "a--X-Evil--1", "<b>../x</b>": "-b----x--b-", "天下": "天下", "": path.Base(game),
	} {
		c.storeName(game, name)
		w := c.ok("GET "+game+"/export", nil)
		disposition := w.Header().Get("Content-Disposition")
		if _, params, err := mime.ParseMediaType(disposition); err != nil || params["filename"] != want+".tenka" {
			t.Errorf("%q is exported as %s", name, disposition)
		}
		if got := decode[service.Entry](c.ok("POST /imports", w.Body.Bytes())).Name; got != strings.ReplaceAll(name, "\r\n", " ") || c.position(game).Name != name {
			t.Errorf("%q came back as %q", name, got)
		}
	}
}

func TestFaultsAreProblems(t *testing.T) {
	c := newClient(t)
	game := c.upload(mt.Rich(t))
	creating := func(change func(*service.NewGame)) *http.Request {
		n := newGame(mt.Echigo)
		change(&n)
		return request("POST /games", n)
	}
	moving := func(answer object) *http.Request {
		return request("POST "+game+"/moves", object{"revision": 1, "answer": answer})
	}
	for want, requests := range map[string][]*http.Request{
		"404 no_game": {
			request("GET /games/x", nil), request("DELETE /games/x", nil), request("PATCH /games/x", object{"name": ""}),
			request("GET /games/x/export", nil), request("POST /games/x/copies", object{}), request("GET /games/x/timeline", nil),
		},
		"404 not_found":    {request("GET /nothing", nil)},
		"405 wrong_method": {request("PUT /games", nil), request("GET "+game+"/moves", nil)},
		"400 bad_request":  {request("POST /games", []byte("{")), request("POST /games", nil)},
		"413 too_large":    {request("POST /games", bytes.Repeat([]byte(" "), 65<<10)), request("POST /imports", make([]byte, 65<<20))},
		"422 bad_request": {
			creating(func(n *service.NewGame) { n.Difficulty = 6 }), creating(func(n *service.NewGame) { n.Name = strings.Repeat("x", 81) }),
			request("POST "+game+"/moves", object{"revision": 1}), request("GET "+game+"?seat=x", nil),
			moving(order("dance", object{})), moving(order("view", object{"to": "Owari"})), moving(object{"prompt": "pay"}),
		},
		"422 no_scenario": {creating(func(n *service.NewGame) { n.Scenario = "../go.mod" }), request("GET /scenarios/18/starts", nil)},
		"422 bad_rules":   {creating(func(n *service.NewGame) { n.House = []string{"peace"} })},
		"422 bad_seed": {
			creating(func(n *service.NewGame) { n.Seed = "-1" }), creating(func(n *service.NewGame) { *n = newGame(1, 2); n.Seed = "1" }),
		},
		"422 bad_setup": {
			request("POST /games", newGame(17)), request("POST /games", newGame(-1)), request("POST /games", newGame(1, 1)),
			creating(func(n *service.NewGame) { n.Players[0].IQ = 110 }),
		},
		"422 bad_file":     {request("POST /imports", []byte("hello")), request("POST /imports", []byte{})},
		"422 bad_target":   {moving(order("view", object{})), moving(order("view", object{"to": 64 + mt.Owari}))},
		"422 malformed":    {moving(object{"prompt": "bid", "gold": 0}), request("POST "+game+"/moves", object{"revision": 1, "auto": "battle"})},
		"422 cannot_stand": {request("POST "+game+"/moves", object{"revision": 1, "answer": pass, "standing": true})},
	} {
		for _, r := range requests {
			c.fails(want, r)
		}
	}
	if p := c.fails("422 bad_amount", moving(order("grow", object{"gold": 601}))); p.Field != "gold" || *p.Range != (realm.Range{1, 600}) {
		t.Errorf("too much gold gives %+v", p)
	}
	if list := decode[[]service.Entry](c.ok("GET /games", nil)); len(list) != 1 || list[0].Revision != 1 {
		t.Errorf("after all that, the games are %+v", list)
	}
}

// These requests go straight to the handler; nothing is sent to the hosts that they name.
func TestOnlyThisMachinesPageIsAnswered(t *testing.T) {
	c := newClient(t)
	from := func(host, header, value string) *http.Request {
		r := request("POST /abilities", object{})
		r.Host = host
		r.Header.Set(header, value)
		return r
	}
	for _, host := range []string{"tenka.example", "localhost.example:1560", "127.0.0.1.example", "192.0.2.1:1560", ""} {
		c.fails("403 foreign_host", from(host, "Origin", "http://"+host))
	}
	for _, origin := range []string{"http://tenka.example", "null", "http://localhost:1561"} {
		c.fails("403 foreign_origin", from("localhost:1560", "Origin", origin))
	}
	c.fails("403 foreign_origin", from("localhost:1560", "Sec-Fetch-Site", "cross-site"))
	for _, host := range []string{"localhost:1560", "127.0.0.1:1560", "[::1]:1560"} {
		if w := c.send(from(host, "Origin", "http://"+host)); w.Code != http.StatusOK {
			t.Errorf("%s is refused: %s", host, w.Body)
		}
	}
	for _, page := range []string{"/", "/healthz", "/api/v1/games"} {
		w := c.send(httptest.NewRequest(http.MethodGet, "http://localhost"+page, nil))
		if policy := w.Header().Get("Content-Security-Policy"); w.Code != http.StatusOK || !strings.HasPrefix(policy, "default-src 'self';") {
			t.Errorf("%s: %d, with the policy %q", page, w.Code, policy)
		}
	}
}

func TestOneDamagedGameStopsNoOther(t *testing.T) {
	c := newClient(t)
	rich := mt.Rich(t)
	sound, db := c.upload(rich), mt.Must(sql.Open("sqlite", filepath.Join(c.folder, sqlite.FileName)))
	defer db.Close()
	for damage, routes := range map[string][]string{
		`UPDATE heads SET head = '{', summary = '' WHERE game = ?`: {"", "/export"},
		`UPDATE heads SET head = '{}' WHERE game = ?`:              {"", "/export"},
		`UPDATE games SET format = 2 WHERE id = ?`:                 {"", "/export"},
		`UPDATE seasons SET data = x'00' WHERE game = ?`:           {"/timeline", "/export"},
		`UPDATE events SET data = '{' WHERE game = ?`:              {"/events", "/export"},
		`DELETE FROM seasons WHERE game = ?`:                       {"/export"},
	} {
		game := c.upload(rich)
		mt.Must(db.Exec(damage, path.Base(game)))
		for _, route := range routes {
			c.fails("422 damaged", request("GET "+game+route, nil))
		}
		c.fails("422 damaged", request("POST "+game+"/copies", object{"season": 1}))
		if list := decode[[]service.Entry](c.ok("GET /games", nil)); len(list) != 2 || c.position(sound).Prompt == nil {
			t.Errorf("after %s, %d games are listed", damage, len(list))
		}
		c.ok("DELETE "+game, nil)
	}
}

func TestTheDescriptionIsWhole(t *testing.T) {
	w := newClient(t).send(request("GET /openapi.json", nil))
	schemas := decode[struct{ Components struct{ Schemas object } }](w).Components.Schemas
	references := regexp.MustCompile(`"\$ref":"#/components/schemas/([^"]*)"`).FindAllStringSubmatch(w.Body.String(), -1)
	for _, reference := range references {
		if schemas[reference[1]] == nil {
			t.Errorf("%s is named and not described", reference[1])
		}
	}
	if len(references) < 100 {
		t.Errorf("it has only %d references", len(references))
	}
}
