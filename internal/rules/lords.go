package rules

import "github.com/tenka/tenka/internal/realm"

// die records and announces the death of fief i's lord. The caller deals with his fiefs, ties and seat.
func (g *Game) die(i int, cause realm.Cause) {
	person := g.PersonIn(i)
	if int(person) < g.Land.LordCount {
		g.Fates[person] = realm.Fate{Cause: cause, Year: g.Year}
	}
	realm.Announce(&g.World, realm.LordDied{Person: person, Fief: i, Cause: cause})
}

// retire is lord.retire.
func (g *Game) retire(lord int) {
	switch {
	case lord >= g.Land.FiefCount:
		// Quirk: Honno-ji's lords take a number out of the pool. Departure: not out of an empty one.
		realm.Lower(&g.PoolSize, 1)
	case g.PoolSize < len(g.Pool):
		g.Pool[g.PoolSize] = uint8(lord)
		g.PoolSize++
	}
	g.clearGrudgesAgainst(lord)
}

func (g *Game) clearGrudgesAgainst(lord int) {
	for i := range g.Land.LordCount {
		if g.Lords[i].Grudge == lord {
			g.Lords[i].Grudge = realm.None
		}
	}
}

// clearTies is lord.clear-ties.
//
// Quirk: the marriages removed are those of the lord who has the fief's number.
func (g *Game) clearTies(i int) {
	for partner := range g.Pacts.Partners(i).All() {
		g.Pacts.Set(i, partner, 0)
	}
	for partner := range (g.Marriages.Partners(i) & g.Land.AllFiefs()).All() {
		g.Marriages.Set(i, partner, 0)
	}
}

// vacate is lord.vacate.
func (g *Game) vacate(i int) {
	if f := &g.Fiefs[i]; f.Policy != realm.Vacant {
		f.Policy, f.Capital, f.Tax, f.Mix = realm.Vacant, false, realm.BaseTax, realm.EvenMix
		realm.Announce(&g.World, realm.Vacated{Fief: i})
	}
}

func (g *Game) vacateAll(lord int) {
	for i := range g.Holdings(lord).All() {
		g.vacate(i)
	}
	g.clearGrudgesAgainst(lord)
}

func (g *Game) newLord(i int) { g.RaiseLord(i, g.takeLordNumber(i)) }

// RaiseLord is lord.new, once the lord's number is known.
//
// Quirk: he keeps the sickness, rest and marriages of the last lord of his number.
func (g *Game) RaiseLord(i, number int) {
	const rule = "lord.new"
	inherit := func(value *int, spread, least int) {
		*value = pct(*value, g.Roll(spread, rule)+50)
		if *value < least {
			*value += least
		}
	}
	f := &g.Fiefs[i]
	f.Owner, f.Policy, f.Capital, f.Tax = number, realm.Computer, true, realm.BaseTax

	lord := g.LordOf(f)
	lord.Age = g.Roll(20, rule) + 20
	for _, ability := range lord.Each() {
		inherit(ability, 20, 30)
	}
	values := f.Each()
	for _, value := range values[:11] { // Quirk: that includes a debt of 10.
		inherit(value, 20, 10)
	}
	inherit(&f.Arms, 31, 50)
	f.Loyalty += 50
	f.Morale += 50
	g.rollLifespan(lord)

	lord.Person = realm.Person(g.Land.LordCount + g.Risen)
	g.Risen++
	realm.Announce(&g.World, realm.LordRose{Person: lord.Person, Fief: i})
}

func (g *Game) takeLordNumber(i int) int {
	if g.PoolSize > 0 {
		g.PoolSize--
		return int(g.Pool[g.PoolSize])
	}
	// Departure: the original reads a meaningless number from an empty pool.
	lord := 0
	for g.Holdings(lord)&^realm.SetOf(i) != 0 {
		lord++
	}
	return lord
}
