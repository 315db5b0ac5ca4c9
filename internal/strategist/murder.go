package strategist

import "github.com/tenka/tenka/internal/realm"

// assassins returns the order that sends as few ninja as will do.
func (m *mind) assassins(t int) realm.Answer {
	a := realm.Answer{Order: realm.SendNinja, Mission: realm.Assassinate, To: t, Ninja: 1}
	if m.Rules.Guards {
		a.Ninja = min(m.NinjaToPassGuards(&m.Fiefs[t]), realm.Afford(m.here().Gold, m.Market.Ninja, m.here().Koku))
	}
	return a
}

// considerMurder weighs killing each lord whose fiefs touch ours.
func (m *mind) considerMurder() {
	capital, health := m.CapitalOf(m.prompt.Lord), m.LordOf(m.here()).Health
	if m.Rules.NoAssassins || capital == realm.None {
		return
	}
	var border realm.Set
	for i := range m.mine.All() {
		border |= m.Land.Neighbours[i] &^ m.mine
	}
	for t := range m.Foreign(m.prompt.Fief).All() {
		if !m.Fiefs[t].Capital {
			continue
		}
		a, held := m.assassins(t), m.Holdings(m.Fiefs[t].Owner)
		kills, wounded := m.AssassinOdds(m.here(), &m.Fiefs[t], a.Ninja)
		if kills == 0 || held&border == 0 || !m.allows(a) {
			continue
		}
		gain, gold := 0.0, float64(m.Fiefs[capital].Gold)
		for i := range (held & border).All() {
			// With no rival to bid against, a new and weaker lord rises instead.
			share := 0.3
			if purse, rivals := m.rivalPurse(i, m.Fiefs[t].Owner); rivals > 0 {
				share = min(1, gold/float64(purse+1))
				gold -= share * float64(purse) / 2
				share = 2*share*share - 0.3
			}
			gain += share * m.w.Murder * (1 + float64(m.Fiefs[i].Men)/100)
		}
		// A turned assassin takes about a quarter of his master's health.
		worth := kills*gain - wounded*m.w.Life*10/float64(health+1) - float64(realm.Cost(m.Market.Ninja, a.Ninja))
		m.suggest(worth, Advice{a, Behead, t, percent(kills), held.Len()})
	}
}
