package server_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	ct "github.com/tenka/tenka/internal/cartridge/cartridgetest"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

// finishedSave returns an NES save of a game that is over, in which each player holds some fiefs, the first his capital.
func finishedSave(scenario string, holdings map[int][]int, seats ...int) []byte {
	form := ct.Campaign(scenario, 1)
	for i := range form.Fiefs {
		form.Fiefs[i].Owner, form.Fiefs[i].Policy, form.Fiefs[i].Capital = i, realm.Computer, true
	}
	for lord, fiefs := range holdings {
		form.Lords[lord].Abilities = realm.Abilities{Health: 12, Drive: 80, Luck: 90, Charm: 130, IQ: 100}
		for n, i := range fiefs {
			form.Fiefs[i].Owner, form.Fiefs[i].Policy, form.Fiefs[i].Capital = lord, realm.Direct, n == 0
		}
	}
	form.Seats, form.Over = seats, true
	return ct.Signed(ct.Live(form))
}

func (c *client) importSave(save []byte) service.Position {
	c.t.Helper()
	return c.position("/games/" + decode[service.Entry](c.ok("POST /imports", save)).ID)
}

// playOut plays a set-up for one season, which is all that it lasts.
func playOut(t *testing.T, setup match.Setup) *mt.Game {
	t.Helper()
	setup.Seasons = 1
	g := mt.New(t, setup)
	for !g.Finished() {
		g.Give(mt.Bot("pass", 1).Decide(g.Game(), g.Asked()))
	}
	return g
}

func clansOf(p service.Position) (clans []string) {
	for _, player := range p.Summary.Players {
		clans = append(clans, player.Clan+" "+player.Bot)
	}
	return clans
}

func TestAnNESGameStartsAgainAsItsClans(t *testing.T) {
	const tokugawa, oda, mikawa = 7, 16, 7
	c := newClient(t)
	for want, save := range map[string][]byte{
		`["Oda "]`:             finishedSave("17", map[int][]int{oda: {mt.Owari, mikawa}}, oda),
		`["Tokugawa "]`:        finishedSave("17", map[int][]int{tokugawa: {mt.Iga, mikawa}}, oda, tokugawa),
		`["Oda ","Tokugawa "]`: finishedSave("17", map[int][]int{oda: {mikawa}, tokugawa: {mt.Owari}}, oda, tokugawa),
	} {
		again := c.importSave(save).Result.Again
		if p := c.position(c.create(again)); mt.JSON(clansOf(p)) != want || p.Summary.Year != 1560 {
			t.Errorf("it starts %q in %d, want %s", clansOf(p), p.Summary.Year, want)
		}
		if got, want := again.Players[0].Abilities, (realm.Abilities{Health: 60, Drive: 80, Luck: 90, Charm: 109, IQ: 100}); got != want {
			t.Errorf("the abilities are %v, want the nearest that can be rolled, %v", got, want)
		}
	}
}

func TestHideyoshiHasNoStartToTryAgain(t *testing.T) {
	const hideyoshi, kyoto = 51, 30
	c := newClient(t)
	id := decode[service.Entry](c.ok("POST /imports", finishedSave("50", map[int][]int{hideyoshi: {kyoto}}, hideyoshi))).ID
	if players := decode[service.Position](c.send(request("GET /games/"+id, nil))).Result.Again.Players; len(players) != 0 {
		t.Errorf("it offers %v", players)
	}
}

func TestSeveralPlayersAndBotsStartAgain(t *testing.T) {
	const owari, aki, echigo = 24, 38, 9
	c := newClient(t)
	for _, scenario := range []string{"1571", "1582"} {
		setup := mt.Setup(scenario, 5, owari, aki, echigo)
		setup.SeedChosen, setup.Bots = true, []string{"", "", match.Opponents[0]}
		got := clansOf(c.position(c.create(c.position(c.upload(playOut(t, setup))).Result.Again)))
		if want := []string{"Oda ", "Mōri ", "Uesugi " + match.Opponents[0]}; !slices.Equal(got, want) {
			t.Errorf("%s starts %q, want %q", scenario, got, want)
		}
	}
}

func TestAGameStartsAgainInTheScenarioThatItCarries(t *testing.T) {
	isles := string(mt.Must(os.ReadFile("../scenario/testdata/isles.toml")))
	replaced := strings.ReplaceAll(isles, "Sigrún", "Another")
	for what, c := range map[string]struct {
		carried, kept string
		byName        bool
	}{
		"kept":                   {carried: isles, kept: isles, byName: true},
		"removed, or never kept": {carried: isles},
		"replaced":               {carried: isles, kept: replaced},
		"named as a built-in":    {carried: strings.Replace(isles, `"isles"`, `"17"`, 1)},
		"without a name":         {carried: strings.Replace(isles, `name = "isles"`, "", 1)},
	} {
		client, setup := newClient(t), mt.Setup("17", 5, 3)
		if setup.Scenario = c.carried; c.kept != "" {
			client.ok("POST /files", []byte(c.kept))
		}
		finished := client.position(client.upload(playOut(t, setup)))
		again := client.position(client.create(finished.Result.Again))
		if mt.JSON(again.Scenario) != mt.JSON(finished.Scenario) || !slices.Equal(clansOf(again), clansOf(finished)) {
			t.Errorf("%s: it starts %q in another scenario", what, clansOf(again))
		}
		if byName := finished.Result.Again.ScenarioOf == ""; byName != c.byName {
			t.Errorf("%s: it is asked for by name: %v", what, byName)
		}
	}
}

func TestAGameStartsAgainOnItsCartridgesBattlefields(t *testing.T) {
	c := newClient(t)
	c.ok("POST /files", ct.Program())
	again := c.importSave(finishedSave("17", map[int][]int{mt.Owari: {mt.Owari}}, mt.Owari)).Result.Again
	for _, fief := range c.position(c.create(again)).Scenario.Fiefs {
		if want := ct.Field(fief.Provinces[0]); fief.Field != want {
			t.Errorf("%s has the battlefield %s, want %s", fief.Name, fief.Field, want)
		}
	}
	again.Scenario = "50"
	if p := c.position(c.create(again)); len(p.Scenario.Fiefs) != 50 {
		t.Error("a program cannot choose another scenario by its name")
	}
}
