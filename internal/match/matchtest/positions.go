package matchtest

import (
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// NewEdited starts a solo game whose state is changed just after set-up. Undo works in it, and Replay fails.
func NewEdited(t testing.TB, setup match.Setup, change func(*realm.State)) *Game {
	t.Helper()
	g := New(t, setup)
	first, land := &g.Record.Seasons[0], &g.Scenario.Land
	state := Must(first.State.State(land))
	change(state)
	first.State = state.Form(land)
	g.Keep(g.Branch(g.Record, 0))
	g.Record.Head.PlayStats = match.PlayStats{}
	return Open(t, g.Record)
}

// EditStep changes the state from which the current step is played, and returns the game resumed from it.
func (g *Game) EditStep(change func(*realm.State)) *Game {
	g.t.Helper()
	state := g.StepStart()
	change(&state)
	g.Record.Head.Step.State = state.Form(&g.Scenario.Land)
	return Open(g.t, g.Record)
}

// Plenty are the values of a fief that lacks nothing, and has room for more of everything.
var Plenty = realm.Values{
	Gold: 600, Debt: 20, Town: 200, Rice: 600, Output: 200, Dams: 60, Loyalty: 300, Wealth: 200, Men: 300, Morale: 200, Skill: 200, Arms: 200,
}

// GiveFiefs hands fiefs to the first seat, and gives Plenty to each. Their lords, if others, are gone.
func GiveFiefs(s *realm.State, fiefs ...int) {
	for _, i := range fiefs {
		f := &s.Fiefs[i]
		if f.Owner != s.Seats[0] {
			s.Pool[s.PoolSize] = uint8(f.Owner)
			s.PoolSize++
			f.Owner, f.Capital = s.Seats[0], false
		}
		f.Policy, f.Values = realm.Direct, Plenty
	}
}

// FirstSeed returns the game of the first seed that gives one.
func FirstSeed(t testing.TB, try func(seed uint64) (*Game, bool)) *Game {
	t.Helper()
	for seed := range uint64(2000) {
		if g, found := try(seed); found {
			return g
		}
	}
	t.Fatal("no seed gives the wanted position")
	return nil
}

// Rich returns a game at its first prompt, in a merchant town with two more fiefs beside it, where every order is open.
func Rich(t testing.TB) *Game {
	t.Helper()
	return FirstSeed(t, func(seed uint64) (*Game, bool) {
		g := NewEdited(t, Setup("17", seed, Yamashiro), func(s *realm.State) { GiveFiefs(s, Yamashiro, Settsu, Iga) })
		p := g.Asked()
		return g, p.Kind == realm.AskOrder && p.Fief == Yamashiro && g.Game().Fiefs[p.Fief].Values == Plenty && len(Told[realm.WarBegan](g)) == 0 &&
			!slices.ContainsFunc(g.Game().Menu(rules.TurnOf(p)), func(o rules.Option) bool { return o.Closed != "" && o.Policy != realm.Direct })
	})
}

// Invade returns a War with all the men that can go.
func Invade(f *realm.Fief, to int) realm.Answer {
	men := min(f.Men, f.Gold)
	return realm.Answer{Prompt: realm.AskOrder, Order: realm.War, To: to, Men: men, Rice: min(men, f.Rice)}
}

// Conqueror is a caretaker that peeks at its neighbours, and invades the weak.
type Conqueror struct{ bot.Bot }

// NewConqueror returns a Conqueror.
func NewConqueror(seed uint64) Conqueror { return Conqueror{Bot(bot.Caretaker, seed)} }

// Decide implements bot.Bot.
func (c Conqueror) Decide(g *rules.Game, p realm.Prompt) realm.Answer {
	if p.Kind == realm.AskOrder {
		for to := range g.Enemies(p.Fief).All() {
			war := Invade(&g.Fiefs[p.Fief], to)
			war.Men = min(war.Men, g.Fiefs[p.Fief].Men*2/3)
			war.Rice = min(war.Rice, war.Men)
			if refusal, _ := g.CheckOrder(rules.TurnOf(p), war); refusal.Reason == realm.Allowed && war.Men > g.Fiefs[to].Men*5/4+5 && 2*war.Rice > war.Men {
				return war
			}
		}
		kill := realm.Answer{Prompt: p.Kind, Order: realm.SendNinja, Mission: realm.Assassinate, Ninja: 1}
		for kill.To = range g.Enemies(p.Fief).All() {
			ours, theirs := g.Lords[p.Lord], g.LordOf(&g.Fiefs[kill.To])
			if refusal, _ := g.CheckOrder(rules.TurnOf(p), kill); refusal.Reason == realm.Allowed && g.Season == realm.Winter &&
				ours.Charm > theirs.Charm+10 && ours.IQ >= theirs.IQ && ours.Luck+30 > theirs.Luck {
				return kill
			}
		}
	}
	return c.Bot.Decide(g, p)
}
