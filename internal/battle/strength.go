package battle

import "github.com/tenka/tenka/internal/realm"

// Figures are the eight figures that battle.edge compares.
type Figures struct {
	realm.Abilities
	realm.Quality
}

// FiguresOf returns the figures of a fief and its lord.
func FiguresOf(s *realm.State, f *realm.Fief) Figures {
	return Figures{s.LordOf(f).Abilities, f.Quality()}
}

// Edge is the attacker's battle.edge. The defender has the rest of 100.
func Edge(attacker, defender *Figures) int {
	return ifHigher(attacker.Health, defender.Health, 5) +
		ifHigher(attacker.Drive, defender.Drive, 10) +
		ifHigher(attacker.Luck, defender.Luck, 10) +
		ifHigher(attacker.Charm, defender.Charm, 5) +
		ifHigher(attacker.IQ, defender.IQ, 20) +
		ifHigher(attacker.Morale, defender.Morale, 10) +
		ifHigher(attacker.Skill, defender.Skill, 25) +
		ifHigher(attacker.Arms, defender.Arms, 15)
}

func ifHigher(ours, theirs, weight int) int {
	if ours > theirs {
		return weight
	}
	return 0
}

// Might is the part of battle.strength that all of a side's units share.
type Might struct {
	Figures
	Led, Human bool

	// The rest is worked out by Compare.

	Edge int
	// leads holds its leads in morale, skill and arms, in whole hundreds.
	leads    [3]int
	doubled  bool
	handicap int
}

// Compare weighs two sides against each other. It must follow any change to their figures.
func Compare(w *realm.World, attacker, defender *Might) {
	edge := Edge(&attacker.Figures, &defender.Figures)
	attacker.weigh(w, edge, defender)
	defender.weigh(w, 100-edge, attacker)
}

func (m *Might) weigh(w *realm.World, edge int, enemy *Might) {
	m.Edge = edge
	m.leads = [3]int{
		max(0, m.Morale-enemy.Morale) / 100, max(0, m.Skill-enemy.Skill) / 100, max(0, m.Arms-enemy.Arms) / 100,
	}
	m.doubled, m.handicap = m.Led && w.Rules.Leader, w.Handicap()
}

func (m *Might) weight(men int) int { return men + realm.Pct(realm.Pct(men, 40), m.Edge) }

// Fighter is one unit as it meets another.
type Fighter struct {
	Unit, Men int
	// Cover is that of the unit's own cell, in percent.
	Cover int
}

// Terms are the parts of one unit's strength. They sum to Total.
type Terms struct {
	Men      int `json:"men" doc:"Twice the men"`
	Edge     int `json:"edge" doc:"What the better lord and troops add"`
	Led      int `json:"led"`
	Cover    int `json:"cover"`
	Rank     int `json:"rank" doc:"Rifles over cavalry over infantry"`
	Quality  int `json:"quality" doc:"Leads of 100 or more in morale, skill and arms"`
	Hits     int `json:"hits" doc:"Attacks made this turn"`
	Handicap int `json:"handicap" doc:"What the difficulty takes from a player: 0 or less"`
	Total    int `json:"total"`
}

var rank = [Units]int{realm.CavalryUnit: 1, realm.RifleUnit: 2}

// Strength is battle.strength, term by term, for unit u against the enemy unit numbered e.
//
// Quirk: striker and struck both read the striking side's hits.
func (m *Might) Strength(u Fighter, e int, hits *[Units]int) (t Terms) {
	t.Men = 2 * u.Men
	t.Edge = m.weight(u.Men) - u.Men
	t.Cover = 3 * realm.Pct(u.Men, u.Cover)
	if rank[u.Unit] > rank[e] {
		t.Rank = u.Men
	}
	for _, lead := range &m.leads {
		if lead > 0 {
			t.Quality += 3 * realm.Pct(u.Men, lead)
		}
	}
	t.Hits = realm.Pct(u.Men, 20*hits[e])
	t.Total = t.Men + t.Edge + t.Cover + t.Rank + t.Quality + t.Hits

	if m.doubled { // pc98.leader
		t.Led = t.Total
	} else if m.Led {
		t.Led = u.Men
	}
	t.Total += t.Led
	if m.Human {
		t.Handicap = realm.Pct(t.Total, m.handicap) - t.Total
	}
	t.Total += t.Handicap
	return t
}

// Odds returns the odds of unit u against enemy unit e, from 0 to 100.
func Odds(ours, theirs *Might, u, e Fighter, hits *[Units]int) int {
	return realm.Share(ours.Strength(u, e.Unit, hits).Total, theirs.Strength(e, u.Unit, hits).Total)
}
