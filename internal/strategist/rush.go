package strategist

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// Rush answers a prompt as speedrunners play: kill a neighbouring lord whenever the odds are good,
// buy his empty land with the gold of the whole realm, and man the border. It starts a war only when
// no murder could lead to an auction. Housekeeping, bids and battles are the quick strategist's.
func Rush(seat view.Seat, p realm.Prompt, seed uint64) realm.Answer {
	m := ponder(seat, p, Options{Effort: Quick, Seed: seed, Weights: &rushing})
	defer minds.Put(m)
	if p.Kind == realm.AskOrder {
		if a, found := m.rush(); found {
			a.Prompt = p.Kind
			return a
		}
		m.options.NoWar = !m.Rules.NoAssassins && m.auctionsRemain()
	}
	m.think()
	return m.ideas[0].Answer
}

// rushing values the garrisons of the border above the harvest.
var rushing = func() Weights {
	w := tuned
	w.Rear, w.Harvest = w.Rear/2, w.Harvest*0.8
	return w
}()

// auctionsRemain reports whether a fief on the border has a lord who can be killed and a rival to bid for it.
func (m *mind) auctionsRemain() bool { return m.victim(0) != realm.None }

// victim returns the capital of the neighbour who is best killed by a bidder with so much gold, or None.
// At 0 gold, the rivals' purses are not considered.
func (m *mind) victim(gold int) int {
	const goodOdds = 0.7
	best, most := realm.None, 0.0
	for i := range m.mine.All() {
		for t := range m.Enemies(i).All() {
			lord := m.Fiefs[t].Owner
			capital := m.CapitalOf(lord)
			purse, rivals := m.rivalPurse(t, lord)
			if capital == realm.None || rivals == 0 || gold > 0 && 3*gold < 2*purse {
				continue
			}
			kills, _ := m.AssassinOdds(m.here(), &m.Fiefs[capital], m.assassins(capital).Ninja)
			if worth := kills / float64(purse+50); kills >= goodOdds && worth > most {
				best, most = capital, worth
			}
		}
	}
	return best
}

// rush murders if the capital can bid, and otherwise sends it gold.
func (m *mind) rush() (realm.Answer, bool) {
	capital, f := m.CapitalOf(m.prompt.Lord), m.here()
	if capital == realm.None || m.Rules.NoAssassins || m.LordOf(f).Health <= 2*frail || m.risk(m.prompt.Fief) > 0.3 {
		return realm.Answer{}, false
	}
	// Each fief that is empty already will take its share of the gold.
	auctions := 1
	for i := range m.InPlay() {
		auctions += realm.Bit(m.Fiefs[i].Policy == realm.Vacant && m.Land.Neighbours[i]&m.mine != 0)
	}
	purse := &m.Fiefs[capital]
	if t := m.victim(max(1, purse.Gold/auctions)); t != realm.None && m.allows(m.assassins(t)) {
		return m.assassins(t), true
	}
	send := realm.Answer{Order: realm.Send, To: capital, Gold: min(f.Gold-f.Men/4, purse.Koku-purse.Gold)}
	return send, send.Gold >= 30 && (auctions > 1 || m.auctionsRemain()) && m.allows(send)
}
