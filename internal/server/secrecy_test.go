package server_test

import (
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/view"
)

// gameRoute is an operation on one game.
type gameRoute struct {
	method, path string
	takesSeat    bool
}

// gameRoutes come from the API's description, so that a new route cannot be left out.
func gameRoutes(api *huma.OpenAPI) (routes []gameRoute) {
	for _, path := range slices.Sorted(maps.Keys(api.Paths)) {
		item := api.Paths[path]
		for _, op := range []*huma.Operation{item.Get, item.Post, item.Put, item.Patch, item.Delete} {
			if rest, isGames := strings.CutPrefix(path, "/api/v1/games/{id}"); op != nil && isGames {
				takesSeat := slices.ContainsFunc(op.Parameters, func(p *huma.Param) bool { return p.Name == "seat" })
				routes = append(routes, gameRoute{op.Method, rest, takesSeat})
			}
		}
	}
	return routes
}

func (r gameRoute) line(seat, fief int) string {
	path := strings.NewReplacer("{seat}", strconv.Itoa(seat), "{fief}", strconv.Itoa(fief)).Replace(r.path)
	return fmt.Sprintf("%s %s?seat=%d&from=0&limit=5000&opening=0", r.method, path, seat)
}

// body fits the route, so that a refusal is for who sends it.
func (r gameRoute) body(revision int) any {
	return map[string]any{
		"/moves": object{"revision": revision, "answer": pass}, "/preview": object{"revision": revision, "answer": pass},
		"/undo": object{"revision": revision}, "/plans/{fief}": object{"answer": pass}, "/steward": object{"fiefs": []int{}},
		"/chat": object{"text": "x"}, "/seats/{seat}": object{"name": "x"}, "/seats": object{"name": "x"},
		"/table": object{"paused": true}, "": object{"name": "x"},
		"/battle/again": object{"revision": revision, "opening": 0},
		"/subscribe":    online.Subscription{}, "/unsubscribe": online.UnsubscribeRequest{},
	}[r.path]
}

// checkNobodyGetsIn tries every route for one seat, with every secret but its own.
func (p *testTable) checkNobodyGetsIn(stranger *testTable, seat, fief int) {
	p.t.Helper()
	before := p.table(p.hostSecret)
	others := strings.Join(append(slices.Delete(slices.Clone(p.seats), seat, seat+1), p.invitation), ",")
	for _, route := range gameRoutes(p.server.OpenAPI()) {
		line, body := route.line(seat, fief), route.body(before.Revision)
		tries := map[string][]int{"": {401}, stranger.hostSecret + "," + stranger.seats[0]: {401}}
		switch {
		case route.path == "/undo" || route.path == "/copies":
			tries = map[string][]int{"": {403}, p.hostSecret + "," + p.seats[seat]: {403}}
		case strings.HasPrefix(route.path, "/seats/") && route.method != http.MethodPatch: // the host's to do
			tries[others] = []int{403}
		case strings.HasSuffix(route.path, "subscribe"): // they name no seat, and act on those whose secrets are sent
			tries[p.hostSecret+","+p.invitation] = []int{403}
		case route.takesSeat:
			tries[others+","+p.hostSecret] = []int{403}
		case route.method != http.MethodGet:
			tries[others] = []int{403, 409}
		}
		for secrets, want := range tries {
			if w := p.send(p.request(secrets, line, body)); !slices.Contains(want, w.Code) {
				p.t.Fatalf("%s answered %d, want %v: %.200s", line, w.Code, want, w.Body)
			}
		}
	}
	if after := p.table(p.hostSecret); after.Version != before.Version || mt.JSON(after.Seats) != mt.JSON(before.Seats) || after.Paused {
		p.t.Fatalf("a refused request changed the table to %+v", after)
	}
}

var incidental = regexp.MustCompile(`"(id|invitation)":"\w+"|"(updated_at|now|version|revision)":\d+`)

// readableBy returns all that one seat, or a spectator, can read, less what differs between two copies of one game.
func (p *testTable) readableBy(seat, fief int) map[string]string {
	secret, seen := p.hostSecret, map[string]string{}
	if seat != realm.None {
		secret = p.seats[seat]
	}
	for _, route := range gameRoutes(p.server.OpenAPI()) {
		switch line := route.line(seat, fief); {
		case route.path == "/stream":
			stream := p.follow(secret, "")
			_, seen[line] = stream.next()
			stream.close()
		case route.method == http.MethodGet:
			seen[line] = p.send(p.request(secret, line, nil)).Body.String()
		case route.path == "/preview":
			seen[line] = p.send(p.request(secret, line, object{"revision": 0, "fief": fief, "answer": order("grow", object{"gold": 1})})).Body.String()
		}
	}
	for line, body := range seen {
		seen[line] = incidental.ReplaceAllString(body, "")
	}
	return seen
}

// withSecretsChanged returns a copy of a game that differs in what a seat may not know: the seed, the dice, the past figures,
// others' events, and the figures of other fiefs and their lords. The game must wait at the start of a fief's turn.
func withSecretsChanged(t *testing.T, g *mt.Game, seat int) *mt.Game {
	record, now := mt.Reread(*g.Record), g.Game()
	record.Setup.Seed++
	for i, e := range record.Events {
		if e.Seats != match.Public && !realm.Set(e.Seats).Has(seat) {
			record.Events[i].Data = []byte(`{"changed":true}`)
		}
	}
	disguise := func(snapshot *match.Snapshot) {
		state := mt.Must(snapshot.State.State(now.Land))
		for i := range now.Land.FiefCount {
			if f := &state.Fiefs[i]; seat == realm.None || f.Owner != now.Seats[seat] {
				f.Gold, f.Rice, f.Men, f.Town, f.Skill, f.Tax = f.Gold/2+1, f.Rice/2+1, f.Men/2+1, f.Town/2+1, f.Skill/2+1, f.Tax/2+1
				state.Lords[f.Owner].Charm = state.Lords[f.Owner].Charm/2 + 1
			}
		}
		snapshot.State = state.Form(now.Land)
	}
	for i := range record.Seasons {
		disguise(&record.Seasons[i])
		record.Seasons[i].Dice++
	}
	disguise(&record.Head.Step)
	if g.Awaited() != seat { // the dice have already said whether his merchant is here
		record.Head.Step.Dice++
	}
	return mt.Open(t, &record)
}

func TestWholeRandomGamesKeepTheirSecrets(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			setup := mt.Setup("17", realm.Scramble(seed), 1, 2, 8)
			setup.House, setup.Seasons = []string{"truce"}, 24
			h, g := newHost(t, withImports), mt.New(t, setup)
			p, stranger := h.seat(g, 0), h.seat(g, 0)
			players := []bot.Bot{mt.Bot(bot.Random, seed), mt.NewConqueror(seed), mt.Bot(bot.Random, seed+9)}
			heard, unread, compared := make([][]service.Event, len(p.seats)), make([]int, len(p.seats)), 0
			for n := 0; !g.Finished(); n++ {
				prompt, awaited := g.Asked(), g.Awaited()
				if n%25 == 0 {
					p.checkNobodyGetsIn(stranger, awaited, prompt.Fief)
				}
				if seat := compared%4 - 1; n >= 6*compared && prompt.Kind == realm.AskOrder && len(g.Head().Pending) == 0 {
					if other := withSecretsChanged(t, g, seat); other.Awaited() == awaited {
						compareReadable(t, p, h.seat(other, 0), g, seat)
						compared++
					}
				}
				answer := mt.Reread(players[awaited].Decide(g.Game(), prompt))
				g.Give(answer)
				move := object{"revision": n + 1, "answer": answer}
				checkNoDice(t, g, p.send(p.request(p.seats[awaited], "POST /moves?from=0", move)).Body.String())

				seat := n % len(p.seats)
				w := p.send(p.request(p.seats[seat], fmt.Sprint("GET ?from=", unread[seat]), nil))
				at := decode[service.Position](w)
				checkNoDice(t, g, w.Body.String())
				checkPosition(t, g, &at, seat, n+2)
				heard[seat], unread[seat] = append(heard[seat], at.Events...), at.EventCount
			}
			if t.Logf("%d answers, %d comparisons", g.Head().Counts.Answers, compared); compared < 4 {
				t.Errorf("only %d positions were compared", compared)
			}
			for seat := range heard {
				checkHeard(t, g, seat, heard[seat], unread[seat])
			}
			checkAllIsShown(t, p, g)
		})
	}
}

func compareReadable(t *testing.T, p, other *testTable, g *mt.Game, seat int) {
	t.Helper()
	fief := 0
	if seat != realm.None && !g.Game().SeatsOut.Has(seat) {
		fief = g.Game().Holdings(g.Game().Seats[seat]).First()
	}
	theirs := other.readableBy(seat, fief)
	for line, body := range p.readableBy(seat, fief) {
		if checkNoDice(t, g, body); body != theirs[line] || body == "" {
			at := 0
			for at < min(len(body), len(theirs[line])) && body[at] == theirs[line][at] {
				at++
			}
			t.Fatalf("%s depends on what is hidden:\n%.300s\n%.300s", line, body[max(0, at-150):], theirs[line][max(0, at-150):])
		}
	}
}

func checkNoDice(t *testing.T, g *mt.Game, body string) {
	t.Helper()
	for _, number := range []uint64{g.Setup.Seed, g.Head().Step.Dice, g.Game().Dice.State} {
		if !g.Finished() && strings.Contains(body, fmt.Sprint(number)) {
			t.Fatalf("the seed or the dice are in %.200s", body)
		}
	}
}

// checkPosition holds at every prompt, in battles and bargains too.
func checkPosition(t *testing.T, g *mt.Game, at *service.Position, seat, revision int) {
	t.Helper()
	if at.Revision != revision || at.View.Seat != seat || (at.Prompt != nil) != (g.Awaited() == seat) || (at.Result != nil) != g.Finished() {
		t.Fatalf("seat %d is shown seat %d at revision %d, with %+v", seat, at.View.Seat, at.Revision, at.Prompt)
	}
	for i, f := range at.View.Fiefs {
		own := !g.Game().SeatsOut.Has(seat) && g.Game().Fiefs[i].Owner == g.Game().Seats[seat]
		if !own && !g.Finished() && (f.Live || f.Own != nil) {
			t.Fatalf("seat %d sees into fief %d", seat, i)
		}
	}
}

// checkHeard wants each event that a seat was told, once, and no other.
func checkHeard(t *testing.T, g *mt.Game, seat int, heard []service.Event, upTo int) {
	t.Helper()
	var want []service.Event
	for id, e := range g.Record.Events[:upTo] {
		if e.Seats == match.Public || e.Seats&(1<<seat) != 0 {
			want = append(want, service.Event{ID: id, Year: e.Year, Season: e.Season, Kind: e.Kind, Data: e.Data})
		}
	}
	if mt.JSON(heard) != mt.JSON(want) {
		t.Errorf("seat %d heard %d events, and was told %d", seat, len(heard), len(want))
	}
}

func checkAllIsShown(t *testing.T, p *testTable, g *mt.Game) {
	t.Helper()
	events := decode[[]service.Event](p.send(p.request(p.invitation, "GET /events?from=0&limit=5000", nil)))
	timeline := decode[[]view.Moment](p.do(p.invitation, "GET /timeline", nil))
	if len(events) != min(5000, len(g.Record.Events)) || len(timeline[0].Realms) != 17 || decode[online.Table](p.do(p.invitation, "GET /table", nil)).Stage != "finished" {
		t.Errorf("a spectator is shown %d of %d events, and %d realms", len(events), len(g.Record.Events), len(timeline[0].Realms))
	}
	file := mt.Must(match.Read(bytes.NewReader(p.do(p.invitation, "GET /export", nil).Body.Bytes())))
	if _, err := file.Replay(); err != nil || file.Setup.Seed != g.Setup.Seed {
		t.Errorf("the export is of another game, or %v", err)
	}
}
