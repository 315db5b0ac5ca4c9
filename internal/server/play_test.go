package server_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/view"
)

const positions = "../../web/e2e/positions/"

func TestAnOrderIsPreviewedPlayedRepeatedAndUndone(t *testing.T) {
	c := newClient(t)
	game := c.upload(mt.Rich(t))
	before, grow := c.position(game), order("grow", object{"gold": 100})
	if len(before.Events) > 0 || before.CanUndo || before.Repeat != nil {
		t.Errorf("unasked, the first position has %d events, undo %v and repeat %v", len(before.Events), before.CanUndo, before.Repeat)
	}
	c.fails("409 nothing_to_undo", request("POST "+game+"/undo", object{"revision": 1}))
	preview := decode[view.Preview](c.ok("POST "+game+"/preview", object{"revision": 1, "answer": grow}))
	if want := (view.Change{Of: "fief", Figure: "gold", Before: 600, After: realm.Range{500, 500}}); preview.Changes[0] != want {
		t.Errorf("the preview begins with %+v", preview.Changes[0])
	}
	if outlook := decode[view.Outlook](c.ok("GET "+game+"/outlook", nil)); len(outlook.Forecasts) != 3 || len(outlook.Men) != 17 {
		t.Errorf("the outlook is %+v", outlook)
	}

	after := c.play(game, object{"answer": grow})
	if after.Revision != 2 || after.View.Fiefs[mt.Yamashiro].Values.Gold != 500 || len(after.Events) != after.EventCount {
		t.Errorf("revision %d has %d of %d events", after.Revision, len(after.Events), after.EventCount)
	}
	undone := decode[service.Position](c.ok("POST "+game+"/undo", object{"revision": 2}))
	if undone.Revision != 3 || mt.JSON([]any{undone.View, undone.Prompt, undone.EventCount}) != mt.JSON([]any{before.View, before.Prompt, before.EventCount}) {
		t.Error("undo gave another position")
	}

	after = c.play(game, object{"answer": grow})
	fief := after.Prompt.Fief
	if after = c.play(game, object{"answer": pass, "standing": true}); len(after.Standing) != 1 || after.Standing[0].Fief != fief {
		t.Errorf("the standing orders are %v", after.Standing)
	}
	c.fails("422 bad_target", request(fmt.Sprint("DELETE ", game, "/standing/", mt.Owari), nil))
	if after = decode[service.Position](c.ok(fmt.Sprint("DELETE ", game, "/standing/", fief), nil)); len(after.Standing) > 0 {
		t.Errorf("cancelled, the standing orders are %v", after.Standing)
	}
	for after.Prompt.Fief != mt.Yamashiro {
		after = c.play(game, object{"answer": pass})
	}
	if after.Repeat == nil || after.Repeat.Gold != 100 {
		t.Errorf("the order to repeat is %v", after.Repeat)
	}
}

func TestTheLastWarEndsTheGame(t *testing.T) {
	c := newClient(t)
	game := c.upload(mt.Read(t, positions+"last-war.tenka"))
	war := order("war", object{"to": mt.Iga, "men": 300, "rice": 300})
	if odds := decode[view.Preview](c.ok("POST "+game+"/preview", object{"revision": 1, "answer": war})).War; odds == nil || odds.Win < 0.9 {
		t.Errorf("the odds are %+v", odds)
	}
	p := c.play(game, object{"answer": war})
	c.fails("422 bad_cell", request("POST "+game+"/moves", object{"revision": 2, "answer": object{"prompt": "deploy"}}))
	c.fails("422 malformed", request("POST "+game+"/preview", object{"revision": 2, "answer": pass}))
	c.play(game, object{"answer": object{"prompt": "deploy", "to": p.Prompt.Unit.Cells[0]}})
	if p = c.play(game, object{"auto": "deploy"}); p.Prompt.Kind != realm.AskUnit || p.View.Battle == nil {
		t.Fatalf("once deployed, it asks %+v", p.Prompt)
	}
	p = c.play(game, object{"auto": "battle"})
	if p.Result == nil || p.Result.Winner != mt.Yamashiro || p.Result.Orders != 1 || p.Result.Reloads != 1 || p.Awaited != realm.None {
		t.Fatalf("the result is %+v", p.Result)
	}
	c.fails("409 finished", request("POST "+game+"/moves", object{"revision": p.Revision, "answer": pass}))
	c.fails("409 finished", request("DELETE "+game+"/standing/1", nil))
	c.create(p.Result.Again)

	kinds := func(query string) string {
		var list []string
		for _, e := range decode[[]service.Event](c.ok("GET "+game+"/events?"+query, nil)) {
			list = append(list, e.Kind)
		}
		return strings.Join(list, " ")
	}
	for query, want := range map[string]string{
		"limit=2": "fief_taken game_ended", "from=0&limit=1": "season", "before=1": "season", "before=0": "",
		"only=war_began,lord_died": "war_began lord_died", "limit=1&except=game_ended": "fief_taken",
		"only=ordered": "ordered", "only=ordered&seat=-1": "",
	} {
		if got := kinds(query); got != want {
			t.Errorf("%s gives %q, want %q", query, got, want)
		}
	}
	moments := decode[[]view.Moment](c.ok("GET "+game+"/timeline", nil))
	if len(moments) != 3 || len(moments[0].Realms) != 2 || moments[1].Owners[mt.Iga] != mt.Iga || moments[2].Owners[mt.Iga] != mt.Yamashiro {
		t.Errorf("the timeline is %+v", moments)
	}
}

func TestEveryPromptAndALongHistoryFitTheDescription(t *testing.T) {
	c := newClient(t)
	files := mt.Must(filepath.Glob(positions + "prompts/*.tenka"))
	for _, path := range files {
		entry := decode[service.Entry](c.ok("POST /imports", mt.Must(os.ReadFile(path))))
		if p := c.position("/games/" + entry.ID + "?from=0"); string(p.Prompt.Kind) != entry.Name {
			t.Errorf("%s asks %s", path, p.Prompt.Kind)
		}
		c.ok("GET /games/"+entry.ID+"/outlook", nil)
	}
	late := c.upload(mt.Read(t, positions+"late-50.tenka"))
	events := decode[[]service.Event](c.ok("GET "+late+"/events?limit=400&except=ordered,unit_moved,day_ended,clashed,deployed,harvest", nil))
	if len(files) < 5 || len(events) < 300 {
		t.Errorf("only %d prompts and %d events were checked", len(files), len(events))
	}
}

func TestAMoveSentManyTimesIsPlayedOnce(t *testing.T) {
	c := newClient(t)
	game := c.upload(mt.Rich(t))
	move, statuses := object{"revision": 1, "answer": order("loan", object{"gold": 10})}, make([]int, 8)
	var sending sync.WaitGroup
	for i := range statuses {
		sending.Go(func() { statuses[i] = c.send(request("POST "+game+"/moves", move)).Code })
	}
	sending.Wait()
	if slices.Sort(statuses); statuses[0] != http.StatusOK || statuses[1] != http.StatusConflict || statuses[7] != http.StatusConflict {
		t.Errorf("the statuses are %v", statuses)
	}
	for _, route := range []string{"/moves", "/preview"} {
		c.fails("409 stale", request("POST "+game+route, move))
	}
	c.fails("409 stale", request("POST "+game+"/undo", object{"revision": 1}))
	if p := c.position(game); p.Revision != 2 || p.View.Fiefs[mt.Yamashiro].Values.Gold != 610 {
		t.Errorf("revision %d has %+v", p.Revision, p.View.Fiefs[mt.Yamashiro].Values)
	}
}

func TestEachSeatIsSentOnlyItsOwn(t *testing.T) {
	c := newClient(t)
	game := c.upload(twoSeats(t))
	c.fails("409 not_your_turn", request("POST "+game+"/moves?seat=0", object{"revision": 1, "answer": pass}))
	c.fails("409 not_your_turn", request("POST "+game+"/preview?seat=0", object{"revision": 1, "answer": pass}))
	c.fails("422 no_seat", request("GET "+game+"?seat=2", nil))
	if p := c.play(game, object{"answer": pass}); p.View.Seat != 1 || p.Awaited != 0 || p.Prompt != nil {
		t.Errorf("seat %d is sent %+v while seat %d is awaited", p.View.Seat, p.Prompt, p.Awaited)
	}
	for seat := -1; seat <= 1; seat++ {
		p := c.position(fmt.Sprint(game, "?from=0&seat=", seat))
		told := slices.ContainsFunc(p.Events, func(e service.Event) bool { return e.Kind == "ordered" })
		if told != (seat == 1) || p.View.Fiefs[mt.Echigo].Live != (seat == 1) || (p.Prompt != nil) != (seat == 0) {
			t.Errorf("seat %d: told of the order %v, Echigo %+v", seat, told, p.View.Fiefs[mt.Echigo])
		}
		c.ok(fmt.Sprint("GET ", game, "/outlook?seat=", seat), nil)
	}
}

func TestTheSeedIsWithheldUntilTheEnd(t *testing.T) {
	const seed = 1234567890123
	ironman, several := mt.Setup("17", seed, mt.Echigo), mt.Setup("17", seed, mt.Echigo, mt.Shinano)
	ironman.Ironman = true
	for _, setup := range []match.Setup{ironman, several} {
		c := newClient(t)
		setup.House = []string{"truce"}
		game := c.upload(mt.New(t, setup))
		c.fails("403 no_export", request("GET "+game+"/export", nil))
		c.fails("403 no_rewind", request("POST "+game+"/undo", object{"revision": 1}))
		c.fails(map[bool]string{true: "403 ironman", false: "403 no_rewind"}[setup.Ironman], request("POST "+game+"/copies", object{"season": 0}))
		for _, route := range []string{"/games", game + "?from=0", game + "/timeline"} {
			if body := c.ok("GET "+route, nil).Body.String(); strings.Contains(body, fmt.Sprint(seed)) || strings.Contains(body, `"dice"`) {
				t.Errorf("%s gives the dice away", route)
			}
		}
		for range setup.Seats {
			c.play(game, object{"answer": order("quit", object{})})
		}
		if p := c.position(game); !p.CanExport || p.Result.Seed != fmt.Sprint(seed) || p.Result.Again.Seed != "" {
			t.Errorf("the result is %+v", p.Result)
		}
		if _, err := mt.Must(match.Read(c.ok("GET "+game+"/export", nil).Body)).Replay(); err != nil {
			t.Error(err)
		}
	}
}

func TestABriefPositionLacksOnlyTheScenario(t *testing.T) {
	c := newClient(t)
	game := c.create(newGame(1))
	whole, brief := c.position(game), c.position(game+"?brief=true")
	if len(whole.Scenario.Fiefs) != 17 || brief.Scenario != nil {
		t.Fatalf("the scenarios are %v and %v", whole.Scenario, brief.Scenario)
	}
	if brief.Scenario = whole.Scenario; mt.JSON(brief) != mt.JSON(whole) {
		t.Errorf("it is %s", mt.JSON(brief))
	}
}
