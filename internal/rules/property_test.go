package rules

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"github.com/tenka/tenka/internal/realm"
)

// drawGame returns a game after set-up, with a random player in 1 to 8 seats.
func drawGame(t *rapid.T) (*Game, *randomPlayer) {
	g := baseGame(t,
		rapid.SampledFrom([]string{"17", "50"}).Draw(t, "scenario"),
		rapid.SampledFrom([]string{"nes", "snes", "pc98", "snes+pc98"}).Draw(t, "rules"),
		rapid.SliceOfN(rapid.SampledFrom([]string{"truce", "open", "no-assassins"}), 0, 2).Draw(t, "house rules")...)
	seed := rapid.Uint64().Draw(t, "seed")
	fiefs := rapid.SliceOfNDistinct(rapid.IntRange(0, g.Land.FiefCount-1), 1, realm.MaxSeats, rapid.ID).Draw(t, "seats")
	choices := seatedChoices(rapid.IntRange(1, 5).Draw(t, "difficulty"), fiefs...)
	choices.Watch = rapid.Bool().Draw(t, "watch")
	player := newRandomPlayer(t, g, seed)
	g.Dice, g.Player = realm.NewDice(seed), player
	g.SetUp(choices)
	// A random player needs a head start to live long enough to conquer, grant and move.
	headStart := rapid.SampledFrom([]int{300, 0, 1000}).Draw(t, "head start")
	for _, i := range fiefs {
		for _, value := range g.Fiefs[i].Each() {
			*value += player.roll(headStart)
		}
	}
	return g, player
}

func TestRandomPlay(t *testing.T) {
	seen := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		g, player := drawGame(t)
		player.wildness, player.seen = 25, seen
		g.Sink = sinkFunc(func(event realm.Event, _ realm.Set) { seen[event.EventKind()]++ })
		for !g.Over && g.Year < 1572 {
			g.Step()
			checkCapitals(t, g)
			checkSeats(t, g)
		}
		checkForm(t, g)
	})

	wanted := []string{
		"refusal", "bid ", "appease ", "pay ", "price ", "pact-offer ", "deploy ",
		"unit move", "unit attack", "unit bribe", "unit flee", "unit pass", "lord_rose", "rested", "game_ended",
	}
	for _, order := range realm.Orders {
		wanted = append(wanted, "order "+string(order))
	}
	for _, name := range wanted {
		if seen[name] == 0 {
			t.Errorf("no game came to %q, so these games are too tame to prove much", name)
		}
	}
}

// checkCapitals checks state.fief: a lord who has land has one capital, and is a player's in all his fiefs or none.
func checkCapitals(t testingT, g *Game) {
	var capitals [realm.MaxLords]int
	for i, f := range g.InPlay() {
		if f.Capital {
			capitals[f.Owner]++
			if f.Policy != realm.Computer && f.Policy != realm.Direct {
				t.Fatalf("capital %d has policy %s", i, f.Policy)
			}
		}
	}
	for i, f := range g.InPlay() {
		switch {
		case f.Policy == realm.Vacant:
		case capitals[f.Owner] != 1:
			t.Fatalf("lord %d holds fief %d and has %d capitals", f.Owner, i, capitals[f.Owner])
		case f.IsPlayers() != g.Fiefs[g.CapitalOf(f.Owner)].IsPlayers():
			t.Fatalf("fief %d is %s, unlike its lord's capital", i, f.Policy)
		}
	}
	for _, lord := range g.Pool[:g.PoolSize] {
		if capitals[lord] != 0 {
			t.Fatalf("lord %d is alive and in the pool", lord)
		}
	}
}

func checkSeats(t testingT, g *Game) {
	if want := realm.MaxSeats - g.SeatCount + g.SeatsOut.Len(); g.SeatsEmpty != want || g.Lost() && !g.Over {
		t.Fatalf("seats_empty is %d, want %d; over is %t", g.SeatsEmpty, want, g.Over)
	}
	if g.Lost() {
		return // the last player to quit keeps his policies
	}
	var seated, ruling realm.Set
	for seat, lord := range g.Seats[:g.SeatCount] {
		if !g.SeatsOut.Has(seat) {
			seated.Add(lord)
		}
	}
	for _, f := range g.InPlay() {
		if f.IsPlayersCapital() {
			ruling.Add(f.Owner)
		}
	}
	if seated != ruling || g.Truce&^seated != 0 {
		t.Fatalf("lords %v are seated, %v rule as players and %v have a truce", seated.List(), ruling.List(), g.Truce.List())
	}
}

// checkForm checks that a state reached in play survives a round trip through JSON.
func checkForm(t testingT, g *Game) {
	var form realm.StateForm
	written := stateJSON(t, &g.State, g.Land)
	if err := json.Unmarshal([]byte(written), &form); err != nil {
		t.Fatalf("%v", err)
	}
	state, err := form.State(g.Land)
	if err != nil || stateJSON(t, state, g.Land) != written {
		t.Fatalf("the state does not come back from JSON (error: %v)", err)
	}
}

func stateJSON(t testingT, s *realm.State, land *realm.Land) string {
	data, err := json.Marshal(s.Form(land))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(data)
}

func TestListeningAndReloadingChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		straight, player := drawGame(t)
		state, dice, twin := straight.State, straight.Dice, *player
		for !straight.Over && straight.Year < 1563 {
			straight.Step()
			g := &Game{World: realm.World{Land: straight.Land, Rules: straight.Rules, Player: &twin}}
			g.Sink, twin.game = sinkFunc(func(realm.Event, realm.Set) {}), g
			g.Load(&state, dice)
			g.Step()
			state, dice = g.State, g.Dice
			if state != straight.State || dice != straight.Dice {
				t.Fatalf("the games part in season %d of %d, at turn %d", g.Season, g.Year, g.Turn)
			}
		}
	})
}
