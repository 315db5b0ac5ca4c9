package server_test

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/server"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/service/storetest"
)

func (h *host) storedIDs() (ids []string) {
	for _, entry := range mt.Must(h.store.List(h.t.Context())) {
		ids = append(ids, entry.ID)
	}
	return slices.Sorted(slices.Values(ids))
}

func TestImportsWithNoTableAreBoundedAndKeepNoTableFromOpening(t *testing.T) {
	h, g := newHost(t, func(h *server.Hosting) { h.MaxGames, h.Imports = 2, true }), mt.Rich(t)
	// The folder also has games of "tenka play": one that began there, and an import that was played there.
	local := storetest.Add(t, h.store, "", g.Record)
	played := h.upload(g)
	(&client{t, h.folder, server.New(service.New(h.store, service.Options{}))}).play(played, object{"answer": pass})
	adopted := h.open(online.OpenTableRequest{Game: path.Base(h.upload(g))})

	var uploads []string
	for range 5 {
		uploads = append(uploads, path.Base(h.upload(g)))
	}
	want := slices.Sorted(slices.Values([]string{local, path.Base(played), adopted.id, uploads[3], uploads[4]}))
	if got := h.storedIDs(); !slices.Equal(got, want) {
		t.Errorf("it keeps %v, want %v", got, want)
	}
	h.fails("404 no_game", request("POST /tables", online.OpenTableRequest{Game: uploads[0]}))

	lobby := h.open(online.OpenTableRequest{})
	h.fails("429 too_many_games", request("POST /tables", online.OpenTableRequest{Game: uploads[4]}))
	lobby.do(lobby.hostSecret, "DELETE ", nil)
	h.open(online.OpenTableRequest{Game: uploads[4]})
}

func TestWhoeverMayImportCanDeleteAnImportWithNoTable(t *testing.T) {
	h := newHost(t, func(h *server.Hosting) { h.Password, h.Imports = "sesame", true })
	asHost := func(line string, body any) *http.Request {
		r := request(line, body)
		r.Header.Set("Tenka-Password", "sesame")
		return r
	}
	upload := func() string {
		return decode[service.Entry](h.succeeds(asHost("POST /imports", mt.Rich(t).Export("")))).ID
	}
	waiting, seated, local := upload(), upload(), storetest.Add(t, h.store, "", mt.Rich(t).Record)
	h.succeeds(asHost("POST /tables", online.OpenTableRequest{Game: seated}))

	h.fails("401 bad_password", request("DELETE /games/"+waiting, nil))
	h.succeeds(asHost("DELETE /games/"+waiting, nil))
	h.fails("401 bad_secret", asHost("DELETE /games/"+seated, nil))
	h.fails("401 bad_secret", asHost("DELETE /games/"+local, nil))
	if got := h.storedIDs(); len(got) != 2 || slices.Contains(got, waiting) {
		t.Errorf("it keeps %v", got)
	}
}

func TestOneScenarioTooManyIsToldAStepThatWorks(t *testing.T) {
	file := func(n int) []byte {
		return []byte(strings.Replace(mt.Must(scenario.Builtin("17")).Source, `name = "17"`, fmt.Sprintf(`name = "mine %d"`, n), 1))
	}
	h, home := newHost(t, withImports), newClient(t)
	for c, want := range map[*client]string{&h.client: "too_many_hosted_scenarios", home: "too_many_scenarios"} {
		for n := range 40 {
			c.ok("POST /files", file(n))
		}
		got := c.fails("422 bad_file", request("POST /files", file(40)))
		if got.Cause != want || got.Values["most"] != "40" || strings.Contains(got.Detail, "operator") != (c != home) {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
	home.ok("DELETE /scenarios/mine%200", nil)
	home.ok("POST /files", file(40))
	setup := newGame(mt.Echigo)
	setup.Scenario = "mine 40"
	exported := home.ok("GET "+home.create(setup)+"/export", nil).Body.Bytes()
	p := h.open(online.OpenTableRequest{Game: decode[service.Entry](h.ok("POST /imports", exported)).ID})
	if got := p.table(p.hostSecret).Settings.Scenario; got != "mine 40" {
		t.Errorf("the table plays %q", got)
	}
}
