package server_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/server"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/sqlite"
)

// storeName names a game with no check, as the first release did.
func (c *client) storeName(game, name string) {
	c.t.Helper()
	games := mt.Must(sqlite.Open(c.t.Context(), c.folder))
	defer games.Close()
	if err := games.Commit(&service.Change{ID: path.Base(game), Name: &name}); err != nil {
		c.t.Fatal(err)
	}
}

func TestASeatCannotLookBlankOrLikeAnother(t *testing.T) {
	p := newHost(t, nil).open(online.OpenTableRequest{})
	for fief, name := range []string{"Hōjō", "織田", "❤\ufe0f", "👩🏽\u200d💻 🇯🇵"} {
		if p.join(name, fief); p.table(p.invitation).Seats[fief].Name != name {
			t.Errorf("%q was not kept", name)
		}
	}
	for name, want := range map[string]string{
		"Hōjō\u200b": "character U+200B", "Hō\u2060jō": "character U+2060", "Hōjō\ufe0f": "character U+FE0F", "\u3164": "character U+3164",
		"Ho\u0304jo\u0304": "taken Hōjō", "❤": "taken ❤\ufe0f", "the  HOST": "reserved The host", "主催者": "reserved 主催者", "\u3000": "blank ",
	} {
		for _, r := range []*http.Request{
			p.request(p.invitation, "POST /seats", object{"name": name}), p.request(p.seats[1], "PATCH /seats/1", object{"name": name}),
		} {
			if got := p.fails("422 bad_name", r); got.Cause+" "+got.Values["value"] != want {
				t.Errorf("%+q gives %+v, want %s", name, got, want)
			}
		}
	}
}

func TestEveryWayToNameAGameIsChecked(t *testing.T) {
	c, p := newClient(t), newHost(t, nil).open(online.OpenTableRequest{})
	game, setup := c.upload(mt.Rich(t)), newGame(mt.Echigo)
	for _, name := range []string{"\u202eyadirF", "a\nb", "\u3164"} {
		setup.Name = name
		c.fails("422 bad_name", request("POST /games", setup))
		c.fails("422 bad_name", request("PATCH "+game, object{"name": name}))
		c.fails("422 bad_name", request("POST "+game+"/copies", object{"name": name, "as_save": true}))
		p.fails("422 bad_name", request("POST /tables", online.OpenTableRequest{Name: name, Settings: &online.Settings{Scenario: "17", Difficulty: 1}}))
		p.refuses("422 bad_name", p.hostSecret, "PATCH /table", object{"name": name})
		p.refuses("422 bad_name", p.hostSecret, "PATCH ", object{"name": name})
	}
	if c.ok("PATCH "+game, object{"name": " Ho\u0304jo\u0304 ❤\ufe0f"}); c.position(game).Name != "Hōjō ❤\ufe0f" {
		t.Errorf("it is named %+q", c.position(game).Name)
	}
}

func TestAGameWithANameThatIsNowRefusedStillOpens(t *testing.T) {
	const stored, cleaned = "Fri\u202eday\n❤\ufe0f", "Friday ❤\ufe0f"
	c := newClient(t)
	game := c.upload(mt.Rich(t))
	c.storeName(game, stored)
	c.play(game, object{"answer": pass})
	copied := decode[service.Entry](c.ok("POST "+game+"/copies", object{}))
	imported := decode[service.Entry](c.ok("POST /imports", mt.Rich(t).Export(stored)))
	if copied.Name != cleaned || imported.Name != cleaned {
		t.Errorf("its copy is named %+q, and its import %+q", copied.Name, imported.Name)
	}
}

func TestAnImportedGamesClansCannotPassForTheHostOrEachOther(t *testing.T) {
	g := twoSeats(t)
	g.Record.Setup.Scenario = strings.NewReplacer(`clan = "Takeda"`, "clan = \"The host\u200b\"", `clan = "Uesugi"`, `clan = "The host"`).Replace(g.Setup.Scenario)
	h := newHost(t, withImports)
	p := h.open(online.OpenTableRequest{Game: path.Base(h.upload(g))})
	if seats := p.table(p.hostSecret).Seats; seats[0].Name != "The host 2" || seats[1].Name != "The host 3" {
		t.Errorf("the seats are named %+q and %+q", seats[0].Name, seats[1].Name)
	}
}

func TestNoMarkupInANameReachesTheWebhook(t *testing.T) {
	heard := make(chan object, 20)
	mock := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var body object
		_ = json.NewDecoder(r.Body).Decode(&body) // the test reads what came
		heard <- body
	}))
	defer mock.Close()
	p := newHost(t, func(h *server.Hosting) { h.Imports, h.Webhook = true, mock.URL }).seat(twoSeats(t), 0)
	<-heard
	for name, want := range map[string]string{
		"**a** _b_ ~~c~~ `d` ||e||": "＊＊a＊＊ ＿b＿ ～～c～～ ｀d｀ ｜｜e｜｜",
		`# a \ &lt;`:                "＃ a ＼ ＆lt;",
		"- www.example.org :smile:": "‐ www․example․org ：smile：",
		"1. Mr. Ōta-san, 20:00 🐉":   "1․ Mr. Ōta-san, 20:00 🐉",
	} {
		p.do(p.hostSecret, "PATCH /table", object{"paused": true, "name": name})
		p.do(p.seats[1], "PATCH /seats/1", object{"name": name})
		p.do(p.hostSecret, "PATCH /table", object{"paused": false})
		text := want + ": it is " + want + "'s turn."
		if body := <-heard; body["text"] != text || body["content"] != text || body["name"] != name || body["player"] != name {
			t.Errorf("it announced %v, want %s", body, text)
		}
	}
}
