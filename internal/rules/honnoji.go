package rules

import "github.com/tenka/tenka/internal/realm"

// odaRealm returns Oda's fiefs other than Kyoto, the ring of those that neighbour it, and the ring's men.
func (g *Game) odaRealm() (fiefs, ring realm.Set, men int) {
	fiefs = g.Holdings(g.Land.Oda) &^ realm.SetOf(g.Land.Kyoto)
	ring = fiefs & g.Land.Neighbours[g.Land.Kyoto]
	for i := range ring.All() {
		men += g.Fiefs[i].Men
	}
	return fiefs, ring, men
}

func (g *Game) honnojiIsDue() bool {
	kyoto := &g.Fiefs[g.Land.Kyoto]
	if g.Honnoji != realm.HonnojiToCome || !kyoto.IsPlayersCapital() || kyoto.Owner != g.Land.Oda || g.LordOf(kyoto).Age < 40 {
		return false
	}
	fiefs, _, men := g.odaRealm()
	return men > kyoto.Men && fiefs.Len() >= 3
}

// honnoji is season.honnoji.
func (g *Game) honnoji() {
	oda, akechi, kyoto := g.Land.Oda, g.Land.Akechi(), g.Land.Kyoto
	fiefs, ring, men := g.odaRealm()
	g.Honnoji = realm.HonnojiFought
	g.announceTreachery("begun")
	g.replaceOwner(oda, akechi)
	g.Fiefs[kyoto].Owner = oda
	source := &g.Fiefs[ring.Last()]
	source.Policy = realm.Computer

	attack := realm.Attack{Kind: realm.Honnoji, Source: ring.Last(), Target: kyoto, Army: realm.Stores{Men: men, Gold: men, Rice: men}}
	g.announceWar(attack)
	outcome := g.FightOnField(attack)

	g.Honnoji, source.Policy = realm.HonnojiPast, realm.Direct
	if outcome.Winner == realm.Defender {
		g.replaceOwner(akechi, oda)
		g.announceTreachery("failed")
		return
	}
	g.die(kyoto, realm.Betrayed)
	g.divideRealm(fiefs, ring)
	g.announceTreachery("succeeded")
}

func (g *Game) announceTreachery(stage string) {
	realm.Announce(&g.World, realm.Treachery{
		Stage: stage, Lord: g.Lords[g.Land.Oda].Person,
		Traitor: g.Lords[g.Land.Akechi()].Person, Heir: g.Lords[g.Land.Hideyoshi()].Person,
	})
}

func (g *Game) replaceOwner(old, next int) {
	for i := range g.InPlay() {
		if f := &g.Fiefs[i]; f.Owner == old {
			f.Owner = next
		}
	}
}

// takeFirst removes up to n of the lowest-numbered fiefs that are both left and among, and returns them.
func takeFirst(left *realm.Set, among realm.Set, n int) (taken realm.Set) {
	for i := range (*left & among).All() {
		if taken.Len() < n {
			taken.Add(i)
		}
	}
	*left &^= taken
	return taken
}

func (g *Game) divideRealm(left, ring realm.Set) {
	heir, third := g.Land.Hideyoshi(), (left.Len()+1)/3
	inherited := takeFirst(&left, ring, third-1)
	inherited |= takeFirst(&left, left, third-1-inherited.Len())
	inherited.Add(g.Land.Kyoto)
	for i := range inherited.All() {
		g.Fiefs[i].Owner = heir
	}
	g.establish(g.Land.Shibata(), takeFirst(&left, left, third))
	g.establish(g.Land.Akechi(), left)
	for seat, lord := range g.Seats[:g.SeatCount] {
		if lord == g.Land.Oda {
			g.Seats[seat] = heir
		}
	}
}

func (g *Game) establish(lord int, fiefs realm.Set) {
	for i := range fiefs.All() {
		f := &g.Fiefs[i]
		f.Owner, f.Policy, f.Capital = lord, realm.Computer, i == fiefs.First()
	}
}
