package strategist

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// Rush answers a prompt as speedrunners play: kill a neighbouring lord whenever the odds are good,
// buy his empty land with the gold of the whole realm, and man the border. It starts a war only when
// no assassination could lead to an auction. The quick strategist gives all other answers.
func Rush(seat view.Seat, p realm.Prompt, seed uint64) realm.Answer {
	pl := newPlanner(seat, p, Options{Effort: Quick, Seed: seed, Weights: &rushWeights})
	defer plannerPool.Put(pl)
	if p.Kind == realm.AskOrder {
		if a, found := pl.rush(); found {
			a.Prompt = p.Kind
			return a
		}
		pl.options.NoWar = !pl.Rules.NoAssassins && pl.auctionsRemain()
	}
	pl.chooseAnswers()
	return pl.candidates[0].Answer
}

// rushWeights values the garrisons of the border above the harvest.
var rushWeights = func() Weights {
	w := tuned
	w.Rear, w.Harvest = w.Rear/2, w.Harvest*0.8
	return w
}()

// auctionsRemain reports whether a fief on the border has a lord who can be killed and a rival to bid for it.
func (pl *planner) auctionsRemain() bool { return pl.bestVictim(0) != realm.None }

// bestVictim returns the capital of the neighbour who is best killed by a bidder with so much gold, or None.
// At 0 gold, the rivals' purses are not considered.
func (pl *planner) bestVictim(gold int) int {
	const goodOdds = 0.7
	best, most := realm.None, 0.0
	for i := range pl.mine.All() {
		for t := range pl.Enemies(i).All() {
			lord := pl.Fiefs[t].Owner
			capital := pl.CapitalOf(lord)
			rivalGold, rivals := pl.richestRival(t, lord)
			if capital == realm.None || rivals == 0 || gold > 0 && 3*gold < 2*rivalGold {
				continue
			}
			kills, _ := pl.AssassinOdds(pl.here(), &pl.Fiefs[capital], pl.assassins(capital).Ninja)
			if worth := kills / float64(rivalGold+50); kills >= goodOdds && worth > most {
				best, most = capital, worth
			}
		}
	}
	return best
}

// rush sends an assassin if the capital can bid, and otherwise sends it gold.
func (pl *planner) rush() (realm.Answer, bool) {
	capital, f := pl.CapitalOf(pl.prompt.Lord), pl.here()
	if capital == realm.None || pl.Rules.NoAssassins || pl.LordOf(f).Health <= 2*lowHealth || pl.risk(pl.prompt.Fief) > 0.3 {
		return realm.Answer{}, false
	}
	// Each fief that is empty already will take its share of the gold.
	auctions := 1
	for i := range pl.InPlay() {
		auctions += realm.Bit(pl.Fiefs[i].Policy == realm.Vacant && pl.Land.Neighbours[i]&pl.mine != 0)
	}
	treasury := &pl.Fiefs[capital]
	if t := pl.bestVictim(max(1, treasury.Gold/auctions)); t != realm.None && pl.allows(pl.assassins(t)) {
		return pl.assassins(t), true
	}
	send := realm.Answer{Order: realm.Send, To: capital, Gold: min(f.Gold-f.Men/4, treasury.Koku-treasury.Gold)}
	return send, send.Gold >= 30 && (auctions > 1 || pl.auctionsRemain()) && pl.allows(send)
}
