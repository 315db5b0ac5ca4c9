package rules

import "github.com/tenka/tenka/internal/realm"

// auctions is season.auction.
func (g *Game) auctions() {
	for i := range g.InPlay() {
		if g.Fiefs[i].Policy == realm.Vacant {
			g.auction(i)
		}
	}
}

func (g *Game) auction(i int) {
	bidders, count := g.bidders(i)
	if count < 2 {
		g.newLord(i)
		return
	}
	var leader *realm.Fief
	last, best := 0, 0
	for _, capital := range bidders[:count] {
		last = g.bid(capital, i, last)
		if last > best {
			best, leader = last, &g.Fiefs[capital]
		}
	}
	if leader == nil {
		g.newLord(i)
		return
	}
	handOver(&g.Fiefs[i], leader)
	// Quirk: the winner pays the last bid made, not his own.
	leader.Gold -= last
	realm.Announce(&g.World, realm.AuctionWon{Fief: i, Person: g.PersonIn(i)})
	realm.TellOwner(&g.World, leader, realm.AuctionPaid{Fief: i, Gold: last})
}

// bidders returns the capitals of the lords around fief i, as they first appear among its neighbours.
func (g *Game) bidders(i int) (capitals [realm.MaxFiefs]int, count int) {
	var listed realm.Set
	for n := range g.Land.Neighbours[i].All() {
		f := &g.Fiefs[n]
		if f.Policy == realm.Vacant || listed.Has(f.Owner) {
			continue
		}
		listed.Add(f.Owner)
		if capital := g.CapitalOf(f.Owner); capital != realm.None {
			capitals[count] = capital
			count++
		}
	}
	return capitals, count
}

// bid returns one lord's bid for a fief, or last if he passes.
func (g *Game) bid(capital, offered, last int) int {
	switch f := &g.Fiefs[capital]; {
	case f.Policy == realm.Computer:
		if f.Gold > last {
			return g.Roll(f.Gold, "season.auction")
		}
	case f.Gold > 0 && !g.LordOf(f).Resting():
		prompt := realm.Prompt{Kind: realm.AskBid, Lord: f.Owner, Fief: capital, Other: offered, Gold: f.Gold}
		if gold := g.ask(prompt).Gold; gold > 0 {
			return gold
		}
	}
	return last
}
