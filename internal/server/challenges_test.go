package server_test

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tenka/tenka/internal/challenge"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

// open returns the path of a code's game.
func (c *client) open(body object) string {
	c.t.Helper()
	return "/games/" + decode[service.Entry](c.ok("POST /challenges", body)).ID
}

func (c *client) gameCount() int { return len(decode[[]service.Entry](c.ok("GET /games", nil))) }

func (c *client) export(game string) *match.File {
	return mt.Must(match.Read(bytes.NewReader(c.ok("GET "+game+"/export", nil).Body.Bytes())))
}

// helpIn returns a game's help as JSON, with a "?" before it if it is unknown.
func (c *client) helpIn(game string) string {
	help := c.position(game).Summary.Help
	if help.Unaided != (help.Known && len(help.Used) == 0) {
		c.t.Errorf("%+v contradicts itself", help)
	}
	return strings.Repeat("?", realm.Bit(!help.Known)) + mt.JSON(help.Used)
}

var quit = order("quit", object{})

func TestACodeStartsTheSameGameForAFriendAndOnlyOnce(t *testing.T) {
	mine, friend := newClient(t), newClient(t)
	game := mine.create(newGame(mt.Echigo))
	code := mine.position(game).Code
	var tabs sync.WaitGroup
	for range 4 {
		tabs.Go(func() { friend.open(object{"code": "http://127.0.0.1:1560/#/c/" + strings.ToLower(code)}) })
	}
	tabs.Wait()
	theirs := friend.open(object{"code": code})
	if mt.JSON(friend.export(theirs).Head.Step) != mt.JSON(mine.export(game).Head.Step) || friend.gameCount() != 1 || friend.helpIn(theirs) != "[]" {
		t.Errorf("the friend has %d games, with the help %s, or another start", friend.gameCount(), friend.helpIn(theirs))
	}
	if mine.open(object{"code": code}) != game || mine.helpIn(game) != "[]" {
		t.Error("his own code does not lead a player to his own game")
	}

	friend.play(theirs, object{"answer": quit})
	again := friend.open(object{"code": code, "again": true})
	if again == theirs || friend.open(object{"code": code, "again": true}) != again || friend.open(object{"code": code}) != again {
		t.Error("trying again does not give exactly one new game")
	}
	if friend.helpIn(theirs) != "[]" || friend.helpIn(again) != `["foresight"]` {
		t.Errorf("the first try has %s, and the second %s", friend.helpIn(theirs), friend.helpIn(again))
	}
	if problem := friend.fails("422 bad_code", request("POST /challenges", object{"code": code[:len(code)-1]})); problem.Cause != "damaged" {
		t.Errorf("a code cut short gives %+v", problem)
	}
}

func TestSeveralPlayersGetACodeOnlyAtTheEnd(t *testing.T) {
	c := newClient(t)
	game := c.upload(twoSeats(t))
	if p := c.position(game); p.Code != "" || p.NoCode != "secret" || p.Summary.Start != nil || p.Summary.Help != nil {
		t.Errorf("while they play it has the code %q, and the summary %s", p.Code, mt.JSON(p.Summary))
	}
	c.fails("409 no_link", request("GET "+game+"/link", nil))
	helped := c.position(game).Awaited
	c.ok("GET "+game+"/advice", nil)
	c.play(game, object{"answer": quit})
	c.play(game, object{"answer": quit})
	for seat, query := range []string{"?seat=0", "?seat=1"} {
		if help := c.position(game + query).Result.Help; slices.Contains(help.Used, match.HelpAdviser) != (seat == helped) {
			t.Errorf("seat %d has %+v, and seat %d asked the adviser", seat, help, helped)
		}
	}
	code := object{"code": c.position(game).Code}
	if first := c.open(code); first != c.open(code) || len(c.position(first).Bots) != 2 {
		t.Error("their code does not give one game for two")
	}
}

func TestEachKindOfHelpIsRecordedAndStays(t *testing.T) {
	copyOf := func(c *client, game string, body object) string {
		return "/games/" + decode[service.Entry](c.ok("POST "+game+"/copies", body)).ID
	}
	id := func(game string) string { return strings.TrimPrefix(game, "/games/") }
	undo := func(c *client, game string) {
		c.ok("POST "+game+"/undo", object{"revision": c.position(game).Revision})
	}
	for name, test := range map[string]struct {
		act  func(c *client, game string)
		want string
	}{
		"forecasts, a save and an export": {func(c *client, game string) {
			c.ok("GET "+game+"/outlook", nil)
			c.export(copyOf(c, game, object{"as_save": true}))
		}, `[]`},
		"advice":               {func(c *client, game string) { c.ok("GET "+game+"/advice", nil) }, `["adviser"]`},
		"advice on a save":     {func(c *client, game string) { c.ok("GET "+copyOf(c, game, object{"as_save": true})+"/advice", nil) }, `["adviser"]`},
		"the steward, undone":  {func(c *client, game string) { c.play(game, object{"auto": "steward-peace"}); undo(c, game) }, `["undo","steward"]`},
		"a look in the Lab":    {func(c *client, game string) { c.ok("POST /lab/position", object{"game": id(game)}) }, `["analysis"]`},
		"a review":             {func(c *client, game string) { c.ok("GET "+game+"/review", nil) }, `["analysis"]`},
		"a branch beside it":   {func(c *client, game string) { copyOf(c, game, object{"season": 0}) }, `["foresight"]`},
		"a save taken up":      {func(c *client, game string) { copyOf(c, copyOf(c, game, object{"as_save": true}), object{}) }, `["foresight"]`},
		"its own file as well": {func(c *client, game string) { c.ok("POST /imports", c.ok("GET "+game+"/export", nil).Body.Bytes()) }, `["foresight"]`},
	} {
		c, elsewhere := newClient(t), newClient(t)
		game := c.open(object{"code": quietStart})
		test.act(c, game)
		c.play(game, object{"answer": quit})
		c.ok("GET "+game+"/review", nil) // once it is over, nothing counts
		imported := elsewhere.upload(mt.Open(t, &c.export(game).Record))
		if c.helpIn(game) != test.want || elsewhere.helpIn(imported) != test.want {
			t.Errorf("%s: got %s, and after an import %s, want %s", name, c.helpIn(game), elsewhere.helpIn(imported), test.want)
		}
		if retried := copyOf(c, game, object{"at": 0}); !strings.Contains(c.helpIn(retried), "reload") {
			t.Errorf("%s: a retry has %s", name, c.helpIn(retried))
		}
	}
}

// quietStart is Oda's, with the seed 1560. Its first two prompts are orders.
const quietStart = "S1M9-M5PV-DPV8-0001-GRG4-KZ"

func TestAnOlderGameHasUnknownHelpAndGainsWhatItHasInBattle(t *testing.T) {
	c := newClient(t)
	game := c.upload(mt.Read(t, "../match/testdata/format-1.tenka"))
	expect := func(want string) {
		t.Helper()
		if got := c.helpIn(game); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	expect(`?["reload"]`)
	c.ok("GET "+game+"/battle/advice", nil)
	expect(`?["reload","adviser"]`)
	c.play(game, object{"auto": "battle"})
	expect(`?["reload","adviser","steward"]`)
}

func TestTheSuggestedDeploymentIsNoHelp(t *testing.T) {
	c, g := newClient(t), mt.Rich(t)
	g.Give(mt.Invade(&g.Game().Fiefs[mt.Yamashiro], mt.Omi))
	game := c.upload(g)
	c.ok("GET "+game+"/battle/advice", nil)
	if p := c.play(game, object{"auto": "deploy"}); p.Prompt.Kind != realm.AskUnit || c.helpIn(game) != `?["reload"]` {
		t.Errorf("at %s it has %s", p.Prompt.Kind, c.helpIn(game))
	}
}

func TestAFinishedGameTravelsAsALink(t *testing.T) {
	mine, friend := newClient(t), newClient(t)
	game := mine.open(object{"code": quietStart})
	mine.play(game, object{"auto": "steward-peace"})
	mine.play(game, object{"answer": quit})
	link := object{"code": decode[service.GameLink](mine.ok("GET "+game+"/link", nil)).Code}
	theirs := friend.open(link)
	p := friend.position(theirs)
	if !p.Summary.Shared || p.CanUndo || friend.helpIn(theirs) != `["steward"]` || mt.JSON(p.View) != mt.JSON(mine.position(game).View) {
		t.Errorf("the friend is shown %s", mt.JSON(p.Summary))
	}
	if friend.open(link) != theirs || mine.open(link) != game {
		t.Error("the link makes a second game")
	}
	if own := friend.open(object{"code": p.Code}); own == theirs || friend.helpIn(own) != `["foresight"]` {
		t.Errorf("after watching it, the friend's own try has %s", friend.helpIn(own))
	}
}

func TestADailyChallengeIsPlayedAndThenItsModelIsShown(t *testing.T) {
	c := newClient(t)
	day := decode[challenge.Description](c.ok("GET /daily?date=2026-12-01", nil))
	c.fails("422 bad_date", request("GET /daily?date=2027-02-29", nil))
	game := c.open(object{"code": day.Code})
	model := object{"game": strings.TrimPrefix(game, "/games/"), "model": true, "at": 1 << 20}
	c.fails("409 no_model", request("POST /lab/position", model))
	if c.helpIn(game) != "[]" {
		t.Errorf("a refusal counts as %s", c.helpIn(game))
	}
	end := c.play(game, object{"answer": quit})
	if end.Summary.Outcome != match.Lost || end.Summary.Daily.Date != day.Date || end.Code != day.Code {
		t.Errorf("it ends as %s", mt.JSON(end.Summary))
	}
	model["at"] = *decode[service.LabPosition](c.ok("POST /lab/position", model)).Next
	if shown := decode[service.LabPosition](c.ok("POST /lab/position", model)); shown.Position.Summary.VersusPar != "equal" || c.gameCount() != 1 {
		t.Errorf("the strategist ends with %s", mt.JSON(shown.Position.Summary))
	}
}

func TestASeedRollsTheSameLords(t *testing.T) {
	roll := func(body object) string { return newClient(t).ok("POST /abilities", body).Body.String() }
	first := roll(object{"seed": "1560"})
	if first != roll(object{"seed": "1560"}) || first == roll(object{"seed": "1561"}) || first == roll(object{"seed": "1560", "rerolls": 1}) {
		t.Error("the lord does not follow from the seed and the rerolls alone")
	}
}
