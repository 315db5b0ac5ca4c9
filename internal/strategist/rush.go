package strategist

import (
	"iter"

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
	w := easy
	w.Rear, w.Harvest = w.Rear/2, w.Harvest*0.8
	return w
}()

// auctionsRemain reports whether a fief on the border has a lord who can be killed and a rival to bid for it.
func (pl *planner) auctionsRemain() bool { return pl.bestVictim(0) != realm.None }

// bestVictim returns the capital of the neighbour who is best killed by a bidder with so much gold, or None.
func (pl *planner) bestVictim(gold int) int {
	best, most := realm.None, 0.0
	for capital, worth := range pl.victims(gold) {
		if worth > most {
			best, most = capital, worth
		}
	}
	return best
}

// victims yields the capitals of the neighbours whom a bidder with so much gold could kill and buy out, with their worth.
// At 0 gold, the rivals' purses are not considered.
func (pl *planner) victims(gold int) iter.Seq2[int, float64] {
	const goodOdds = 0.7
	return func(yield func(int, float64) bool) {
		for i := range pl.mine.All() {
			for t := range pl.Enemies(i).All() {
				lord := pl.Fiefs[t].Owner
				capital := pl.CapitalOf(lord)
				rivalGold, rivals := pl.richestRival(t, lord)
				if capital == realm.None || rivals == 0 || gold > 0 && 3*gold < 2*rivalGold {
					continue
				}
				kills, _ := pl.AssassinOdds(pl.here(), &pl.Fiefs[capital], pl.assassins(capital).Ninja)
				if kills >= goodOdds && !yield(capital, kills/float64(rivalGold+50)) {
					return
				}
			}
		}
	}
}

// RushVictims returns the capitals of all the lords among whom Rush would choose, were the prompt's fief in no danger.
func RushVictims(seat view.Seat, p realm.Prompt) (capitals realm.Set) {
	pl := newPlanner(seat, p, Options{Effort: Quick, Weights: &rushWeights})
	defer plannerPool.Put(pl)
	if capital := pl.CapitalOf(p.Lord); capital != realm.None && pl.LordOf(pl.here()).Health > 2*lowHealth {
		for victim := range pl.victims(max(1, pl.Fiefs[capital].Gold/pl.auctionsToCome())) {
			capitals.Add(victim)
		}
	}
	return capitals
}

// auctionsToCome counts one more victim's fief, and each that is empty already and will take its share of the gold.
func (pl *planner) auctionsToCome() int {
	auctions := 1
	for i := range pl.InPlay() {
		auctions += realm.Bit(pl.Fiefs[i].Policy == realm.Vacant && pl.Land.Neighbours[i]&pl.mine != 0)
	}
	return auctions
}

// rush sends an assassin if the capital can bid, and otherwise sends it gold.
func (pl *planner) rush() (realm.Answer, bool) {
	capital, f := pl.CapitalOf(pl.prompt.Lord), pl.here()
	if capital == realm.None || pl.Rules.NoAssassins || pl.LordOf(f).Health <= 2*lowHealth || pl.risk(pl.prompt.Fief) > 0.3 {
		return realm.Answer{}, false
	}
	treasury, auctions := &pl.Fiefs[capital], pl.auctionsToCome()
	if t := pl.bestVictim(max(1, treasury.Gold/auctions)); t != realm.None && pl.allows(pl.assassins(t)) {
		return pl.assassins(t), true
	}
	send := realm.Answer{Order: realm.Send, To: capital, Gold: min(f.Gold-f.Men/4, treasury.Koku-treasury.Gold)}
	return send, send.Gold >= 30 && (auctions > 1 || pl.auctionsRemain()) && pl.allows(send)
}
