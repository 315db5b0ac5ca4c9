package view

import (
	"maps"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// Date counts seasons: four times the year, plus the season.
type Date int

// Undated marks a figure that is only the scenario's base figure.
const Undated Date = 0

// Today returns the date of a state.
func Today(s *realm.State) Date { return Date(4*s.Year + s.Season) }

// Memory is what spies, battles and news of wars have shown one seat.
type Memory struct {
	Fiefs map[int]FiefReport          `json:"fiefs,omitempty"`
	Lords map[realm.Person]LordReport `json:"lords,omitempty"`
	// Wars is only ever replaced, so clones can share it.
	Wars []PastWar `json:"wars,omitempty"`
}

// PastWar is what everyone is told of an invasion.
type PastWar struct {
	Date   Date       `json:"date"`
	Source int        `json:"source"`
	Target int        `json:"target"`
	Winner realm.Side `json:"winner"`
}

// rememberedWars limits the size of a memory in a long game.
const rememberedWars = 50

// FiefReport holds the last seen figure for each of a fief's values.
type FiefReport struct {
	Values realm.Values `json:"values"`
	Dates  [12]Date     `json:"dates"`
}

// LordReport is a lord as he was last seen.
type LordReport struct {
	Age int `json:"age"`
	realm.Abilities
	Sick bool `json:"sick"`
	Date Date `json:"date"`
}

// Clone returns a memory that shares nothing mutable with m.
func (m Memory) Clone() Memory { return Memory{maps.Clone(m.Fiefs), maps.Clone(m.Lords), m.Wars} }

const loyaltyValue = 6

// Places in realm.Values.Each.
var (
	allValues     = realm.Set(1<<len(realm.ValueNames) - 1)
	storeValues   = realm.SetOf(0, 3, 8)
	qualityValues = realm.SetOf(9, 10, 11)
)

// Observe remembers what an event, at the moment it is reported, shows the player of a lord.
func (m *Memory) Observe(g *rules.Game, lord int, event realm.Event) {
	switch event := event.(type) {
	case realm.Viewed:
		if f := &g.Fiefs[event.Fief]; f.Policy != realm.Vacant {
			m.noteFief(&g.State, event.Fief, f.Values, allValues)
			m.noteLord(&g.State, f.Owner)
		}
	case realm.WarEnded:
		if event.Kind == realm.Invasion {
			kept := m.Wars[max(0, len(m.Wars)-rememberedWars+1):]
			m.Wars = append(slices.Clip(kept), PastWar{Today(&g.State), event.Source, event.Target, event.Winner})
		}
	case realm.BattleClosed:
		m.noteBattle(g, lord, event.Winner)
	}
}

func (m *Memory) noteBattle(g *rules.Game, lord int, winner realm.Side) {
	b := &g.Battle
	attacker, defender := &b.Armies[realm.Attacker], &b.Armies[realm.Defender]
	ours, enemy := attacker, defender
	if defender.Lord == lord {
		ours, enemy = defender, attacker
	}
	if ours.Lord != lord || b.Kind != realm.Invasion {
		return
	}
	m.noteLord(&g.State, enemy.Lord)
	m.noteFief(&g.State, enemy.Fief, g.Fiefs[enemy.Fief].Values, qualityValues)
	if winner == enemy.Side {
		// Everything that both sides had left stays in the fief (conquest.spoils).
		left := realm.Values{Men: attacker.Men + defender.Men, Gold: attacker.Gold + defender.Gold, Rice: attacker.Rice + defender.Rice}
		m.noteFief(&g.State, b.Target, left, storeValues)
	}
}

// NoteLosses remembers the fiefs that a seat held before a step, and holds no longer.
func (m *Memory) NoteLosses(g *rules.Game, before *realm.State, seat int) {
	held := g.Holdings(g.Seats[seat]) // after Honno-ji, those of another lord
	for i := range g.InPlay() {
		if was := &before.Fiefs[i]; was.Owner == before.Seats[seat] && was.IsPlayers() && !held.Has(i) {
			unseen := allValues
			if m.Fiefs[i].Dates[storeValues.First()] == Today(&g.State) {
				unseen &^= storeValues // the battle showed them later
			}
			m.noteFief(&g.State, i, was.Values, unseen)
		}
	}
}

func (m *Memory) noteFief(s *realm.State, i int, seen realm.Values, which realm.Set) {
	if m.Fiefs == nil {
		m.Fiefs = map[int]FiefReport{}
	}
	report := m.Fiefs[i]
	for v := range which.All() {
		*report.Values.Each()[v], report.Dates[v] = *seen.Each()[v], Today(s)
	}
	m.Fiefs[i] = report
}

func (m *Memory) noteLord(s *realm.State, lord int) {
	if m.Lords == nil {
		m.Lords = map[realm.Person]LordReport{}
	}
	m.Lords[s.Lords[lord].Person] = reportOn(s, lord)
}

func reportOn(s *realm.State, lord int) LordReport {
	l := &s.Lords[lord]
	return LordReport{Age: l.Age, Abilities: l.Abilities, Sick: l.Sick, Date: Today(s)}
}
