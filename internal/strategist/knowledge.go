package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// knowledge is what the seat knows besides the picture.
type knowledge struct {
	// mine are the lord's fiefs, and run those of them that the strategist runs.
	mine, run realm.Set
	// acted are the fiefs that have had this season's turn.
	acted realm.Set
	// stale counts the seasons since each fief's men were seen.
	stale [realm.MaxFiefs]int
	// forgetful says that the seat came with no scenario or memory, so that spying is of no use.
	forgetful bool
	// field is the battle in which the seat is asked to act.
	field position
}

// learn paints the picture from what chapter 11 lets a seat know. Nothing else reads the game.
func (m *mind) learn(seat view.Seat) {
	g, lord := seat.Game, m.prompt.Lord
	m.Land, m.Rules = g.Land, g.Rules
	m.Difficulty, m.Year, m.Season, m.Market, m.Truce = g.Difficulty, g.Year, g.Season, g.Market, g.Truce
	m.mine, m.acted, m.forgetful = g.Holdings(lord), 0, seat.Scenario == nil
	if m.run = m.mine; m.options.Fiefs != 0 {
		m.run &= m.options.Fiefs | realm.SetOf(m.prompt.Fief)
	}
	if !g.TurnoverIsNext() {
		m.acted = realm.SetOf(g.Order[:g.Turn]...)
	}
	for i := range g.InPlay() {
		m.learnFief(seat, i)
	}
	m.learnLords(seat)
	if m.prompt.Kind == realm.AskDeploy || m.prompt.Kind == realm.AskUnit {
		m.learnBattle(&g.Battle)
	}

	m.Pacts, m.Marriages = realm.Ties{}, realm.Ties{}
	for i := range m.mine.All() {
		for other := range (g.Pacts.Partners(i) & g.Land.AllFiefs()).All() {
			m.Pacts.Set(i, other, g.Pacts.Between(i, other))
		}
	}
	for other := range g.Marriages.Partners(lord).All() {
		m.Marriages.Set(lord, other, g.Marriages.Between(lord, other))
	}
}

func (m *mind) learnFief(seat view.Seat, i int) {
	actual, f := &seat.Game.Fiefs[i], &m.Fiefs[i]
	if m.stale[i] = 0; m.mine.Has(i) {
		*f = *actual
		return
	}
	*f = realm.Fief{Owner: actual.Owner, Capital: actual.Capital, Koku: usualKoku, Tax: usualTax, Mix: usualMix}
	switch {
	case actual.Policy == realm.Vacant:
		f.Policy = realm.Vacant
	case seat.Game.SeatOf(actual.Owner) != realm.None:
		f.Policy, f.Mix = realm.Direct, oneUnit
	}
	if m.Rules.Open {
		f.Values = actual.Values
	} else {
		m.guessValues(i, &baseOf(seat).Fiefs[i].Values, seat.Memory.Fiefs[i])
	}
}

func (m *mind) learnLords(seat view.Seat) {
	g := seat.Game
	for number := range g.Land.LordCount {
		m.Lords[number] = realm.Lord{Grudge: realm.None}
	}
	for i := range g.InPlay() {
		number := g.Fiefs[i].Owner
		if !g.Fiefs[i].Capital && number != m.prompt.Lord {
			continue
		}
		actual, l := &g.Lords[number], &m.Lords[number]
		if m.Rules.Open || number == m.prompt.Lord {
			l.Age, l.Abilities, l.Sick = actual.Age, actual.Abilities, actual.Sick
		} else if report, seen := seat.Memory.Lords[actual.Person]; seen {
			l.Abilities = report.Abilities
		} else {
			l.Abilities = m.guessAbilities(baseOf(seat).Lords[number].Abilities, int(actual.Person) != number)
		}
	}
}

// learnBattle copies the field, on which nothing is hidden but the quality of rebels. It assumes the best that they can have.
func (m *mind) learnBattle(b *battle.Battle) {
	m.field.note(b, m.prompt.Side, m.prompt.Unit)
	if rebels := &m.field.armies[realm.Attacker]; b.ByRebels() {
		best := m.MaxRebelSkill()
		rebels.Quality = realm.Quality{Morale: rules.RebelMorale(m.Fiefs[b.Target].Koku, 0), Skill: best, Arms: best}
		m.field.attack.Rebels = rebels.Quality
		battle.Compare(&m.World, &rebels.Might, &m.field.armies[realm.Defender].Might)
	}
}
