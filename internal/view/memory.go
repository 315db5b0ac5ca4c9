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
	// Wars and Upheavals are only ever replaced, so clones can share them.
	Wars      []PastWar  `json:"wars,omitempty"`
	Upheavals []Upheaval `json:"upheavals,omitempty"`
	// HeldSince holds the date on which each fief last changed hands.
	HeldSince map[int]Date `json:"held_since,omitempty"`
	// Garrisons is only ever replaced too.
	Garrisons []Garrison `json:"garrisons,omitempty"`
}

// Garrison is the men that one of the seat's border fiefs had as a recent season began.
type Garrison struct {
	Date Date `json:"date"`
	Fief int  `json:"fief"`
	Men  int  `json:"men"`
}

// Upheaval is what everyone is told of a riot or a revolt that was put down, or of a new lord.
type Upheaval struct {
	Date Date `json:"date"`
	Fief int  `json:"fief"`
	// Kind is empty for a new lord, and Lord is then his number.
	Kind realm.WarKind `json:"kind,omitempty"`
	Lord int           `json:"lord,omitempty"`
	// Men is the garrison before the rising.
	Men int `json:"men,omitempty"`
}

// PastWar is what everyone is told of an invasion.
type PastWar struct {
	Date   Date       `json:"date"`
	Source int        `json:"source"`
	Target int        `json:"target"`
	Winner realm.Side `json:"winner"`
	Men    int        `json:"men,omitempty" doc:"The invading army, if the seat met it on the field"`
}

// These limit the size of a memory in a long game. Where wars are frequent, more of them are kept while they are recent.
const (
	maxRemembered = 50
	maxRecentWars = 120
	recentSeasons = 12
)

// remember returns a new list of at most so many items, which ends with the given one.
func remember[T any](list []T, item T, most int) []T {
	return append(slices.Clip(list[max(0, len(list)-most+1):]), item)
}

// FiefReport holds the last seen figure for each of a fief's values.
type FiefReport struct {
	Values realm.Values `json:"values"`
	Dates  [12]Date     `json:"dates"`
	// LaterWars counts the invasions of the fief, or from it, that came after its men were seen and in the same season.
	LaterWars int `json:"later_wars,omitempty"`
}

// LordReport is a lord as he was last seen.
type LordReport struct {
	Age int `json:"age"`
	realm.Abilities
	Sick bool `json:"sick"`
	Date Date `json:"date"`
}

// Clone returns a memory that shares nothing mutable with m.
func (m Memory) Clone() Memory {
	m.Fiefs, m.Lords, m.HeldSince = maps.Clone(m.Fiefs), maps.Clone(m.Lords), maps.Clone(m.HeldSince)
	return m
}

const (
	loyaltyValue = 6
	menValue     = 8
)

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
			m.noteWar(g, lord, event)
		}
	case realm.SeasonBegan:
		m.noteGarrisons(g, lord)
	case realm.Rising:
		m.noteRising(&g.State, event)
	case realm.LordRose:
		m.noteNewLord(&g.State, event.Fief)
	case realm.FiefTaken:
		m.noteNewOwner(&g.State, event.Fief)
	case realm.AuctionWon:
		m.noteNewOwner(&g.State, event.Fief)
	case realm.BattleClosed:
		m.noteBattle(g, lord, event.Winner)
	}
}

func (m *Memory) noteGarrisons(g *rules.Game, lord int) {
	if g.Rules.Open {
		return
	}
	today, held := Today(&g.State), g.Holdings(lord)
	m.Garrisons = slices.DeleteFunc(slices.Clone(m.Garrisons), func(old Garrison) bool { return old.Date < today-weighedSeasons })
	for i := range held.All() {
		if g.Land.Neighbours[i]&^held != 0 {
			m.Garrisons = append(m.Garrisons, Garrison{today, i, g.Fiefs[i].Men})
		}
	}
}

func (m *Memory) noteWar(g *rules.Game, lord int, event realm.WarEnded) {
	war := PastWar{Date: Today(&g.State), Source: event.Source, Target: event.Target, Winner: event.Winner}
	fought := event.Ending != realm.Offscreen && event.Ending != realm.Undefended && event.Ending != realm.Unprovisioned
	if fought && g.Battle.Armies[realm.Defender].Lord == lord {
		war.Men = g.Battle.Army.Men
	}
	sawOutcome := fought && g.Battle.Armies[event.Winner.Other()].Lord == lord // see noteBattle
	if !sawOutcome {
		m.countLaterWar(war.Target, war.Date)
	}
	m.countLaterWar(war.Source, war.Date)
	recent := 1
	for _, earlier := range m.Wars {
		recent += realm.Bit(earlier.Date > war.Date-recentSeasons)
	}
	m.Wars = remember(m.Wars, war, min(max(recent, maxRemembered), maxRecentWars))
}

func (m *Memory) countLaterWar(i int, today Date) {
	if report := m.Fiefs[i]; report.Dates[menValue] == today {
		report.LaterWars++
		m.Fiefs[i] = report
	}
}

func (m *Memory) noteRising(s *realm.State, event realm.Rising) {
	if event.Prevailed { // a new lord or an auction follows
		return
	}
	men := event.Loyal
	if event.Kind == realm.Revolt {
		men += event.Rebels
	}
	m.Upheavals = remember(m.Upheavals, Upheaval{Date: Today(s), Fief: event.Fief, Kind: event.Kind, Men: men}, maxRemembered)
}

func (m *Memory) noteNewLord(s *realm.State, i int) {
	m.Upheavals = remember(m.Upheavals, Upheaval{Date: Today(s), Fief: i, Lord: s.Fiefs[i].Owner}, maxRemembered)
	m.noteNewOwner(s, i)
}

func (m *Memory) noteNewOwner(s *realm.State, i int) {
	if m.HeldSince == nil {
		m.HeldSince = map[int]Date{}
	}
	m.HeldSince[i] = Today(s)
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
			m.noteLoss(&g.State, i, was.Values)
		}
	}
}

// noteLoss remembers the figures that a fief had just before it was lost.
func (m *Memory) noteLoss(s *realm.State, i int, was realm.Values) {
	today := Today(s)
	if report := m.Fiefs[i]; report.Dates[menValue] == today && report.LaterWars == 0 {
		m.noteFief(s, i, was, allValues&^storeValues) // the battle showed the stores later
		return
	}
	m.noteFief(s, i, was, allValues)
	if last := len(m.Wars) - 1; last >= 0 && m.Wars[last].Date == today && m.Wars[last].Target == i && m.Wars[last].Winner == realm.Attacker {
		m.countLaterWar(i, today) // an army of unknown size has marched in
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
	if which.Has(menValue) {
		report.LaterWars = 0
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
