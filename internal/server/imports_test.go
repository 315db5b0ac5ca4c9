package server_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	ct "github.com/tenka/tenka/internal/cartridge/cartridgetest"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/view"
)

func TestAGameCarriesItsCartridgesBattlefields(t *testing.T) {
	c, setup := newClient(t), newGame(mt.Echigo)
	setup.Battlefields = "cartridge"
	c.fails("422 no_cartridge", request("POST /games", setup))
	c.ok("POST /files", ct.Program())
	if list := decode[[]view.Scenario](c.ok("GET /scenarios", nil)); !list[0].CartridgeFields {
		t.Error("the battlefields are not offered")
	}
	elsewhere := newClient(t)
	entry := decode[service.Entry](elsewhere.ok("POST /imports", c.ok("GET "+c.create(setup)+"/export", nil).Body.Bytes()))
	for _, fief := range elsewhere.position("/games/" + entry.ID).Scenario.Fiefs {
		if want := ct.Field(fief.Provinces[0]); fief.Field != want {
			t.Errorf("%s has the battlefield %s, want %s", fief.Name, fief.Field, want)
		}
	}
}

func TestAUsersScenarioIsKeptUntilRemoved(t *testing.T) {
	c := newClient(t)
	source := strings.Replace(string(mt.Must(os.ReadFile("../scenario/testdata/isles.toml"))), `"isles"`, `"../a/島"`, 1)
	const address = "/scenarios/..%2Fa%2F%E5%B3%B6"
	if faulty := decode[service.FileResult](c.ok("POST /files", []byte(source+"colour = 1"))); len(faulty.Faults) != 1 || faulty.Scenarios != nil {
		t.Errorf("a faulty scenario gives %+v", faulty)
	}
	c.fails("422 no_scenario", request("GET "+address+"/starts", nil))
	c.ok("POST /files", []byte(source))
	if starts := decode[service.Starts](c.ok("GET "+address+"/starts", nil)).Starts; len(starts) != 4 || starts[1].WithTruce != starts[0].WithTruce {
		t.Errorf("a lord's two fiefs are rated apart: %+v", starts)
	}
	setup := newGame(1)
	setup.Scenario = "../a/島"
	game := c.create(setup)
	c.ok("DELETE "+address, nil)
	c.fails("404 no_scenario", request("DELETE "+address, nil))
	c.fails("404 no_scenario", request("DELETE /scenarios/17", nil))
	if fiefs := c.position(game).Scenario.Fiefs; fiefs[3].Name != "Ünter" || fiefs[3].Region == nil {
		t.Errorf("the game has lost its scenario: %+v", fiefs[3])
	}
}

func TestBothRoutesSayThatABattleIsCalledOff(t *testing.T) {
	c, page := newClient(t), ct.InBattle(ct.Live(ct.Campaign("17", 1)), mt.Owari, mt.Ise, 10, 10, 10)
	for _, route := range []string{"POST /files", "POST /imports"} {
		battle := decode[service.ImportedGame](c.ok(route, page)).CalledOff
		if battle == nil || battle.Kind != "invasion" || battle.Source.Name != "Owari" || battle.Target.Name != "Ise-Shima" {
			t.Errorf("%s calls off %+v", route, battle)
		}
	}
}

func TestAnEmptyFileIsCalledEmpty(t *testing.T) {
	c := newClient(t)
	for _, route := range []string{"POST /files", "POST /imports"} {
		if problem := c.fails("422 bad_file", request(route, []byte{})); !strings.Contains(problem.Detail, "the file is empty") {
			t.Errorf("%s says %q", route, problem.Detail)
		}
	}
}

func TestASuperFamicomScenarioIsKeptAndPlayed(t *testing.T) {
	const etchu, omi = 16, 26
	c := newClient(t)
	result := decode[service.FileResult](c.ok("POST /files", ct.SuperFamicom()))
	if mt.JSON(result.Scenarios) != `["snes-17","snes-50","snes-1571","snes-1582"]` || !result.Unverified || result.Tables[3].Year != 1582 {
		t.Fatalf("the image gives %+v", result.ImportResult)
	}
	setup := newGame(omi, etchu)
	setup.Scenario = "snes-1582"
	p := c.position(c.create(setup))
	if clans := mt.JSON(clansOf(p)); clans != `["Oda ","Etchū "]` || p.Summary.Year != 1582 || p.Scenario.Fiefs[omi].Field != ct.Field(omi) {
		t.Errorf("the game has %s in %d, and the battlefield %s", clans, p.Summary.Year, p.Scenario.Fiefs[omi].Field)
	}
}

func TestACartridgesScenariosAreKeptAllOrNone(t *testing.T) {
	c, isles := newClient(t), string(mt.Must(os.ReadFile("../scenario/testdata/isles.toml")))
	for n := range service.MaxScenarios - 3 {
		c.ok("POST /files", []byte(strings.Replace(isles, `"isles"`, fmt.Sprintf(`"isles %d"`, n), 1)))
	}
	if problem := c.fails("422 bad_file", request("POST /files", ct.SuperFamicom())); !strings.Contains(problem.Detail, "remove 1 of yours") {
		t.Errorf("it says %q", problem.Detail)
	}
	c.fails("404 no_scenario", request("DELETE /scenarios/snes-17", nil))
}
