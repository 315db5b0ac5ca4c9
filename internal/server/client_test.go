package server_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/server"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/sqlite"
)

type object = map[string]any

// client calls a server that has a store of its own.
type client struct {
	t      testing.TB
	folder string
	server *server.Server
}

func newClient(t testing.TB) *client {
	folder := t.TempDir()
	games := mt.Must(sqlite.Open(t.Context(), folder))
	t.Cleanup(func() { games.Close() })
	return &client{t, folder, server.New(service.New(games, service.Options{}))}
}

// request makes one of a line such as "GET /games". A body of bytes is sent as it is, and any other as JSON.
func request(line string, body any) *http.Request {
	method, path, _ := strings.Cut(line, " ")
	data, raw := body.([]byte)
	if !raw && body != nil {
		data = []byte(mt.JSON(body))
	}
	r := httptest.NewRequest(method, "http://127.0.0.1:1560/api/v1"+path, bytes.NewReader(data))
	r.Header.Set("Content-Type", "application/json")
	if path == "/imports" {
		r.Header.Set("Content-Type", "application/octet-stream")
	}
	return r
}

func (c *client) send(r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	c.server.ServeHTTP(w, r)
	return w
}

// ok sends a request that must succeed, and holds its answer to the API's description.
func (c *client) ok(line string, body any) *httptest.ResponseRecorder {
	c.t.Helper()
	return c.succeeds(request(line, body))
}

func (c *client) succeeds(r *http.Request) *httptest.ResponseRecorder {
	c.t.Helper()
	line, w, api := r.Method+" "+r.URL.String(), c.send(r), c.server.OpenAPI()
	if w.Code >= 300 {
		c.t.Fatalf("%s: %d %s", line, w.Code, w.Body)
	}
	method, path, _ := strings.Cut(r.Pattern, " ")
	item := api.Paths[path]
	described := map[string]*huma.Operation{"GET": item.Get, "POST": item.Post, "PUT": item.Put, "PATCH": item.Patch, "DELETE": item.Delete}[method].Responses[strconv.Itoa(w.Code)]
	if described == nil {
		c.t.Fatalf("%s: the status %d is not described", line, w.Code)
	}
	kind := w.Header().Get("Content-Type")
	if w.Body.Len() > 0 && described.Content[kind] == nil {
		c.t.Fatalf("%s: the type %s is not described", line, kind)
	}
	for decoder := json.NewDecoder(bytes.NewReader(w.Body.Bytes())); strings.HasSuffix(kind, "json") && decoder.More(); {
		var value any
		var result huma.ValidateResult
		if err := decoder.Decode(&value); err != nil {
			c.t.Fatal(err)
		}
		huma.Validate(api.Components.Schemas, described.Content[kind].Schema, huma.NewPathBuffer(nil, 0), huma.ModeReadFromServer, value, &result)
		if len(result.Errors) > 0 {
			c.t.Fatalf("%s does not fit its description: %.600s", line, fmt.Sprint(result.Errors))
		}
	}
	return w
}

func decode[T any](w *httptest.ResponseRecorder) (value T) {
	if err := json.Unmarshal(w.Body.Bytes(), &value); err != nil {
		panic(fmt.Sprintf("%v in %d %.200s", err, w.Code, w.Body))
	}
	return value
}

// fails sends a request that must fail with a status and a code, such as "409 stale".
func (c *client) fails(want string, r *http.Request) server.Problem {
	c.t.Helper()
	w := c.send(r)
	problem := decode[server.Problem](w)
	if fmt.Sprint(w.Code, " ", problem.Code) != want || problem.Status != w.Code || problem.Detail == "" ||
		w.Header().Get("Content-Type") != "application/problem+json" {
		c.t.Errorf("%s %s: got %d %s %.300s, want %s", r.Method, r.URL, w.Code, w.Header().Get("Content-Type"), w.Body, want)
	}
	return problem
}

func newGame(fiefs ...int) service.NewGame {
	n := service.NewGame{Scenario: "17", Difficulty: 1, House: []string{"truce"}}
	for _, fief := range fiefs {
		n.Players = append(n.Players, rules.Seat{Fief: fief, Abilities: realm.EvenAbilities(100)})
	}
	return n
}

// create starts a game, and returns its path.
func (c *client) create(n service.NewGame) string {
	c.t.Helper()
	return "/games/" + decode[service.Entry](c.ok("POST /games", n)).ID
}

// upload imports a game, and returns its path.
func (c *client) upload(g *mt.Game) string {
	c.t.Helper()
	return "/games/" + decode[service.Entry](c.ok("POST /imports", g.Export(""))).ID
}

func (c *client) position(game string) service.Position {
	c.t.Helper()
	return decode[service.Position](c.ok("GET "+game, nil))
}

// play makes a move from the present revision, and returns the position with all its events.
func (c *client) play(game string, move object) service.Position {
	c.t.Helper()
	move["revision"] = c.position(game).Revision
	return decode[service.Position](c.ok("POST "+game+"/moves?from=0", move))
}

func order(kind string, more object) object {
	more["prompt"], more["order"] = "order", kind
	return more
}

var pass = order("pass", object{})

// twoSeats returns a game that waits for an order of the second seat, and will then wait for the first.
func twoSeats(t *testing.T) *mt.Game {
	return mt.FirstSeed(t, func(seed uint64) (*mt.Game, bool) {
		setup := mt.Setup("17", seed, mt.Shinano, mt.Echigo)
		setup.House = []string{"truce"}
		g := mt.New(t, setup)
		if g.Awaited() != 1 || g.Asked().Kind != realm.AskOrder {
			return g, false
		}
		g.Give(mt.Pass)
		return mt.New(t, setup), g.Awaited() == 0
	})
}
