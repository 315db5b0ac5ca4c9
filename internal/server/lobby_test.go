package server_test

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/server"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/sqlite"
)

func TestALobbyBecomesItsGame(t *testing.T) {
	h := newHost(t, nil)
	p := h.open(online.OpenTableRequest{Name: "<b>Friday</b>", Settings: &online.Settings{Scenario: "17", Difficulty: 2, MaxTotal: 500}})
	p.refuses("422 bad_setup", p.hostSecret, "POST /start", nil)
	p.join("Leaver", 5)
	p.join("<script>", 1)
	p.join("Undecided", realm.None)
	p.refuses("409 fief_taken", p.seats[2], "PATCH /seats/2", object{"fief": 1})
	p.refuses("422 bad_setup", p.seats[2], "PATCH /seats/2", object{"fief": 17})
	p.refuses("422 bad_name", p.invitation, "POST /seats", object{"name": "  "})
	p.refuses("422 bad_name", p.invitation, "POST /seats", object{"name": "a\nb"})
	p.refuses("422 bad_name", p.invitation, "POST /seats", object{"name": " LEAVER"})
	p.refuses("422 bad_total", p.seats[1], "PATCH /seats/1", object{"name": "Lost", "roll": object{"total": 501}})
	p.refuses("403 not_your_seat", p.seats[0], "PATCH /seats/1", object{"fief": 3})
	p.refuses("403 not_your_seat", p.hostSecret, "PATCH /seats/1", object{"fief": 3})
	p.refuses("403 not_your_seat", p.seats[0], "DELETE /seats/1", nil)
	p.refuses("403 host_only", p.invitation, "POST /seats", object{"name": "Bot", "bot": match.Opponents[0]})
	p.refuses("422 bad_setup", p.hostSecret, "POST /seats", object{"name": "Bot", "bot": "oracle"})
	p.refuses("403 host_only", p.seats[0], "POST /start", nil)
	p.refuses("409 not_ready", p.hostSecret, "POST /start", nil)
	p.refuses("409 not_started", p.seats[0], "GET ", nil)

	p.do(p.hostSecret, "DELETE /seats/0", nil)
	p.refuses("401 bad_secret", p.seats[0], "GET /table", nil)
	p.seats = p.seats[1:]
	p.do(p.seats[1], "PATCH /seats/1", object{"fief": 5, "ready": true})
	p.do(p.hostSecret, "POST /seats", object{"name": "", "fief": 8, "bot": match.Opponents[0]})
	rolled := decode[online.Table](p.do(p.seats[0], "PATCH /seats/0", object{"roll": object{"total": 500}}))
	if s := rolled.Seats; s[0].Abilities.Total() < 500 || s[0].Name != "<script>" || s[1].Abilities != nil || s[2].Abilities != nil || rolled.Invitation != "" {
		t.Errorf("a seat is shown %s", mt.JSON(rolled))
	}

	h.stop()
	h.start()
	for secret, want := range map[string]string{
		p.hostSecret: `{"role":"host","host":true,"seats":[]}`, p.invitation: `{"role":"invitation","host":false,"seats":[]}`,
		p.seats[1] + ", stale," + p.seats[0]: `{"role":"seat","host":false,"seats":[0,1]}`,
	} {
		if got := mt.JSON(p.table(secret).You); !strings.HasPrefix(got, strings.TrimSuffix(want, "}")+`,"secrets":`) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	started := decode[online.Table](p.do(p.hostSecret, "POST /start", nil))
	setup := mt.Must(h.store.Load(t.Context(), p.id)).Setup
	if setup.Seats[0] != (rules.Seat{Fief: 1, Abilities: *rolled.Seats[0].Abilities}) || setup.Seats[1].Fief != 5 || setup.Difficulty != 2 ||
		started.Invitation != p.invitation || !slices.Equal(p.position(1).Bots, []string{"", "", match.Opponents[0]}) || p.position(0).Name != "<b>Friday</b>" {
		t.Errorf("it began as %+v", setup.Choices)
	}
	p.refuses("409 started", p.invitation, "POST /seats", object{"name": "Late"})
	p.refuses("409 started", p.seats[0], "PATCH /seats/0", object{"roll": object{}})
	p.refuses("409 started", p.hostSecret, "DELETE /seats/0", nil)
	p.refuses("409 started", p.hostSecret, "POST /start", nil)
	p.refuses("422 no_seat", p.hostSecret, "POST /seats/2/secret", nil)
	p.refuses("422 bad_name", p.seats[0], "PATCH /seats/0", object{"name": "Undecided"})
	p.do(p.seats[0], "PATCH /seats/0", object{"name": "Renamed"})
}

func TestALordOfSeveralFiefsHasOnePlayer(t *testing.T) {
	p := newHost(t, nil).open(online.OpenTableRequest{Settings: &online.Settings{Scenario: "1582", Difficulty: 1}})
	land := mt.Must(scenario.Builtin("1582"))
	fief := func(name string) int {
		return slices.IndexFunc(land.Fiefs, func(place scenario.Place) bool { return place.Name == name })
	}
	p.join("Oda", fief("Owari"))
	p.refuses("409 fief_taken", p.invitation, "POST /seats", object{"name": "Also Oda", "fief": fief("Mino")})
	p.do(p.seats[0], "PATCH /seats/0", object{"fief": fief("Mino")})
	p.join("Mōri", fief("Aki"))
	for range 2 {
		p.do(p.hostSecret, "POST /seats", object{"name": "Bot", "bot": match.Opponents[0]})
	}
}

func TestAHostedSoloGameCannotGoBack(t *testing.T) {
	p := newHost(t, withImports).seat(mt.Rich(t), 0)
	if at := p.answer(0, pass); at.CanUndo || at.CanRewind || at.CanExport {
		t.Errorf("it offers undo %v, branches %v, export %v", at.CanUndo, at.CanRewind, at.CanExport)
	}
	everything := p.hostSecret + "," + p.seats[0]
	p.refuses("403 hosted", everything, "POST /undo", object{"revision": 2})
	p.refuses("403 hosted", everything, "POST /copies", object{})
	p.refuses("403 no_export", everything, "GET /export", nil)
	p.fails("403 hosted", request("GET /games", nil))
	p.fails("403 hosted", request("POST /games", newGame(1)))
	p.fails("404 no_game", request("POST /tables", online.OpenTableRequest{Game: p.id}))
	newClient(t).fails("403 not_hosted", request("POST /tables", online.OpenTableRequest{Game: p.id}))
}

func TestManyCopiesOfAnAnswerPlayOnce(t *testing.T) {
	p := newHost(t, withImports).seat(mt.Rich(t), 0)
	var tabs sync.WaitGroup
	var played, stale atomic.Int32
	for range 12 {
		tabs.Go(func() {
			if w := p.send(p.request(p.seats[0], "POST /moves", object{"revision": 1, "answer": pass})); w.Code == 200 {
				played.Add(1)
			} else if decode[server.Problem](w).Code == "stale" {
				stale.Add(1)
			}
			p.send(p.request(p.seats[0], "GET ", nil))
			p.send(p.request(p.seats[0], "GET /outlook", nil))
		})
	}
	tabs.Wait()
	if answers := mt.Must(p.store.Load(t.Context(), p.id)).Head.Counts.Answers; played.Load() != 1 || stale.Load() != 11 || answers != 1 {
		t.Errorf("%d were played, %d were stale, and %d are stored", played.Load(), stale.Load(), answers)
	}
}

func TestAPlanIsPlayedAndMakesNoAnswerStale(t *testing.T) {
	g := twoSeats(t)
	p, fief := newHost(t, withImports).seat(g, 0), "/plans/"+mt.JSON(mt.Shinano)
	before, grow := p.position(1), order("grow", object{"gold": 3})
	p.refuses("422 not_yours", p.seats[1], "PUT "+fief, object{"answer": grow})
	p.refuses("422 bad_amount", p.seats[0], "PUT "+fief, object{"answer": order("grow", object{"gold": 9999})})
	p.do(p.seats[0], "GET "+fief+"/menu", nil)
	p.do(p.seats[0], "POST /preview", object{"revision": 0, "fief": mt.Shinano, "answer": grow})
	p.do(p.seats[0], "PUT "+fief, object{"answer": pass})
	if cancelled := decode[service.Position](p.do(p.seats[0], "DELETE "+fief, nil)); len(cancelled.Plans) != 0 {
		t.Errorf("%+v was not cancelled", cancelled.Plans)
	}
	planned := decode[service.Position](p.do(p.seats[0], "PUT "+fief, object{"answer": grow}))
	p.do(p.seats[0], "POST /chat", object{"text": "hurry"})
	if len(planned.Plans) != 1 || len(p.position(1).Plans) != 0 || planned.Version != before.Version+3 {
		t.Errorf("the plans are %+v at version %d", planned.Plans, planned.Version)
	}
	p.do(p.seats[1], "POST /moves", object{"revision": before.Revision, "answer": pass})
	if given := mt.Must(p.store.Answers(t.Context(), p.id, 1)); len(given) == 0 || given[0].Answer.Order != realm.Grow || given[0].Answer.Gold != 3 {
		t.Errorf("the next answers are %+v", given)
	}
}

func TestADamagedGameOrTableStopsNoOther(t *testing.T) {
	h := newHost(t, withImports)
	badGame, badTable, sound := h.seat(twoSeats(t), 60), h.seat(twoSeats(t), 60), h.seat(twoSeats(t), 60)
	h.stop()
	db := mt.Must(sql.Open("sqlite", filepath.Join(h.folder, sqlite.FileName)))
	mt.Must(db.Exec(`UPDATE heads SET head = substr(head, 1, 900) WHERE game = ?`, badGame.id))
	mt.Must(db.Exec(`UPDATE tables SET state = '{' WHERE id = ?`, badTable.id))
	db.Close()
	h.start()
	badGame.refuses("422 damaged", badGame.seats[0], "GET ", nil)
	badTable.refuses("422 damaged", badTable.seats[0], "GET ", nil)
	if stage := badGame.table(badGame.invitation).Stage; stage != "damaged" {
		t.Errorf("its stage is %s", stage)
	}
	badGame.do(badGame.hostSecret, "DELETE ", nil)
	badGame.refuses("401 bad_secret", badGame.hostSecret, "GET /table", nil)
	sound.answer(1, pass)
}

func TestLimitsOnSizesAndGames(t *testing.T) {
	h := newHost(t, func(h *server.Hosting) { h.MaxGames = 2 })
	p := h.open(online.OpenTableRequest{})
	for fief := range online.MaxSeats {
		p.join(fmt.Sprint(strings.Repeat("名", online.MaxNameLength-1), fief), fief)
	}
	p.refuses("409 table_full", p.invitation, "POST /seats", object{"name": "Ninth"})
	p.refuses("422 bad_request", p.seats[0], "PATCH /seats/0", object{"name": strings.Repeat("名", online.MaxNameLength+1)})
	p.do(p.seats[0], "POST /chat", object{"text": strings.Repeat("字", online.MaxMessageLength)})
	p.refuses("422 bad_request", p.seats[0], "POST /chat", object{"text": strings.Repeat("字", online.MaxMessageLength+1)})
	p.refuses("422 bad_text", p.seats[0], "POST /chat", object{"text": "\x1b[2J"})
	p.refuses("413 too_large", p.seats[0], "POST /chat", object{"text": strings.Repeat("x", 70_000)})
	unannounced := p.request(p.seats[0], "POST /chat", object{"text": strings.Repeat("x", 70_000)})
	unannounced.ContentLength = -1
	p.fails("413 too_large", unannounced)
	p.refuses("422 bad_clock", p.hostSecret, "PATCH /table", object{"clock": 59})
	p.refuses("422 bad_clock", p.hostSecret, "PATCH /table", object{"clock": 31 * 24 * 3600})

	h.open(online.OpenTableRequest{})
	h.fails("429 too_many_games", request("POST /tables", object{"settings": object{"scenario": "17", "difficulty": 1}}))
	p.do(p.hostSecret, "DELETE ", nil)
	h.open(online.OpenTableRequest{})
}

func TestAnAbandonedLobbyGivesWayOnAFullServer(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		h := newHost(t, func(h *server.Hosting) { h.MaxGames, h.Imports = 2, true })
		playing, abandoned := h.seat(twoSeats(t), 0), h.open(online.OpenTableRequest{})
		time.Sleep(15 * 24 * time.Hour)
		h.open(online.OpenTableRequest{})
		abandoned.refuses("401 bad_secret", abandoned.hostSecret, "GET /table", nil)
		h.fails("429 too_many_games", request("POST /imports", nil))
		playing.answer(1, pass)
	})
}

func TestWhatAnOperatorTurnsOn(t *testing.T) {
	file, opening := mt.Rich(t).Export(""), object{"settings": object{"scenario": "17", "difficulty": 1}}
	shut := newHost(t, nil)
	for _, line := range []string{"POST /imports", "POST /files", "GET /lab", "POST /lab/sim"} {
		shut.fails("403 turned_off", request(line, nil))
	}
	shut.fails("403 turned_off", request("POST /tables", object{"game": "abc"}))
	shut.ok("GET /scenarios", nil)
	if about := decode[server.About](shut.ok("GET /server", nil)); !about.Hosted || about.Password || about.Imports || about.Lab || about.Limits.Games != 100 {
		t.Errorf("it says %+v", about)
	}

	h := newHost(t, func(h *server.Hosting) { h.Password, h.Imports, h.Lab = "天下 1", true, true })
	h.ok("GET /lab", nil)
	for line, body := range map[string]any{"POST /tables": opening, "POST /imports": file} {
		r := request(line, body)
		h.fails("401 bad_password", r)
		r.Header.Set("Tenka-Password", "guess")
		h.fails("401 bad_password", r)
		r.Header.Set("Tenka-Password", "%E5%A4%A9%E4%B8%8B%201")
		h.succeeds(r)
	}
	foreign := request("POST /tables", opening)
	foreign.Header.Set("Origin", "https://elsewhere.example")
	h.fails("403 foreign_origin", foreign)
}

// Run with -race: requests share whatever Clone does not copy, and a battle points into the game that began it.
func TestRequestsAtOnceSeeWholePositionsOfABattle(t *testing.T) {
	g, player := mt.Rich(t), mt.NewConqueror(1)
	if !g.PlayUntil(player, 200, func(p realm.Prompt) bool { return p.Kind == realm.AskUnit }) {
		t.Fatal("no battle came")
	}
	p := newHost(t, withImports).seat(g, 0)
	for n := 0; n < 6 && !g.Finished(); n++ {
		answer := player.Decide(g.Game(), g.Asked())
		var pages sync.WaitGroup
		var seen [3]service.Position
		for i := range seen {
			pages.Go(func() {
				seen[i] = decode[service.Position](p.send(p.request(p.seats[0], "GET ", nil)))
				p.send(p.request(p.seats[0], "GET /advice", nil))
				p.send(p.request(p.seats[0], "GET /timeline", nil))
			})
		}
		want := map[int]string{n + 1: mt.JSON(g.Seat(0).View())}
		p.answer(0, answer)
		g.Give(answer)
		want[n+2] = mt.JSON(g.Seat(0).View())
		pages.Wait()
		for _, at := range seen {
			if mt.JSON(at.View) != want[at.Revision] {
				t.Fatalf("revision %d was shown with another view", at.Revision)
			}
		}
	}
}
