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

func ifHigher(ours, theirs, weight int) int { return weight * realm.Bit(ours > theirs) }

// Modifiers are the part of battle.strength that all of a side's units share.
type Modifiers struct {
	Figures
	Led, Human bool

	// The rest is worked out by Compare.

	Edge int
	// leads holds its leads in morale, skill and arms, in whole hundreds.
	leads    [3]int
	doubled  bool
	handicap int
}

// Compare works out each side's edge over the other. Call it again after any change to their figures.
func Compare(w *realm.World, attacker, defender *Modifiers) {
	edge := Edge(&attacker.Figures, &defender.Figures)
	attacker.compareWith(w, edge, defender)
	defender.compareWith(w, 100-edge, attacker)
}

func (m *Modifiers) compareWith(w *realm.World, edge int, enemy *Modifiers) {
	m.Edge = edge
	m.leads = [3]int{
		max(0, m.Morale-enemy.Morale) / 100, max(0, m.Skill-enemy.Skill) / 100, max(0, m.Arms-enemy.Arms) / 100,
	}
	m.doubled, m.handicap = m.Led && w.Rules.Leader, w.Handicap()
}

// weight is that of battle.edge.
func (m *Modifiers) weight(men int) int { return men + realm.SmallPct(roundPct(men, 40), m.Edge) }

// roundPct is the book's pct for a multiple of 10 percent, where its quirk loses nothing and one division is enough.
func roundPct(men, percent int) int { return int(uint32(men*percent) / 100) }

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
func (m *Modifiers) Strength(u Fighter, e int, hits *[Units]int) (t Terms) {
	m.strength(u, e, hits, &t)
	return t
}

// Total is the sum of the terms of [Modifiers.Strength], for less work.
func (m *Modifiers) Total(u Fighter, e int, hits *[Units]int) int { return m.strength(u, e, hits, nil) }

// strength is battle.strength. It also fills in terms, unless that is nil. Battles pass nil, for speed.
//
// Quirk: striker and struck both read the striking side's hits.
func (m *Modifiers) strength(u Fighter, e int, hits *[Units]int, terms *Terms) int {
	men := u.Men
	edge := m.weight(men) - men
	cover := 3 * roundPct(men, u.Cover)
	outrank := men * realm.Bit(rank[u.Unit] > rank[e])
	quality := 0
	if m.leads[0]|m.leads[1]|m.leads[2] != 0 {
		quality = 3 * (realm.SmallPct(men, m.leads[0]) + realm.SmallPct(men, m.leads[1]) + realm.SmallPct(men, m.leads[2]))
	}
	hit := roundPct(men, 20*hits[e])
	sum := 2*men + edge + cover + outrank + quality + hit

	led := men * realm.Bit(m.Led)
	if m.doubled { // pc98.leader
		led = sum
	}
	sum += led
	total := sum
	if m.Human {
		total = realm.Pct(sum, m.handicap)
	}
	if terms != nil {
		*terms = Terms{
			Men: 2 * men, Edge: edge, Led: led, Cover: cover, Rank: outrank, Quality: quality, Hits: hit,
			Handicap: total - sum, Total: total,
		}
	}
	return total
}

// Odds returns the odds of unit u against enemy unit e, from 0 to 100.
func Odds(ours, theirs *Modifiers, u, e Fighter, hits *[Units]int) int {
	return realm.Share(ours.strength(u, e.Unit, hits, nil), theirs.strength(e, u.Unit, hits, nil))
}
