package cartridge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// An SNES lord's record has his age, five abilities, a person's number and a zero.
const (
	snesLordSize   = 8
	snesLordPerson = 6
)

type snesLord struct {
	age, person int
	realm.Abilities
}

func (p page) snesLord(table, number int) snesLord {
	b := p[table+snesLordSize*number:]
	return snesLord{int(b[0]), int(b[snesLordPerson]), realm.Abilities{Health: int(b[1]), Drive: int(b[2]), Luck: int(b[3]), Charm: int(b[4]), IQ: int(b[5])}}
}

// readLords gives a scenario the lords and owners of two tables. Without a table of owners, it keeps its own.
// No table of capitals is known: a lord's is the fief of his number, or else his first.
func (p page) readLords(s *scenario.Scenario, lords, owners int) error {
	for number := range s.Lords {
		// Honno-ji's three keep the built-in figures where the table has none.
		if lord := p.snesLord(lords, number); lord.age > 0 || number < len(s.Fiefs) {
			s.Base.Lords[number].Age, s.Base.Lords[number].Abilities = lord.age, lord.Abilities
		}
	}
	if owners == 0 {
		return nil
	}
	var holdings [realm.MaxLords]realm.Set
	for i, lord := range p.bytes(owners, len(s.Fiefs)) {
		if lord >= len(s.Lords) || p.snesLord(lords, lord).age == 0 {
			return fmt.Errorf("%s belongs to lord %d, who does not exist", s.Fiefs[i].Name, lord)
		}
		s.Base.Fiefs[i].Owner, s.Base.Fiefs[i].Capital = lord, false
		holdings[lord].Add(i)
	}
	s.Base.PoolSize = 0
	for lord, held := range holdings {
		switch {
		case held.Has(lord):
			s.Base.Fiefs[lord].Capital = true
		case held != 0:
			s.Base.Fiefs[held.First()].Capital = true
		case lord < len(s.Fiefs):
			s.Base.Pool[s.Base.PoolSize] = uint8(lord)
			s.Base.PoolSize++
		}
	}
	return nil
}

// lordsOf1560 names the lords of a later scenario who were already lords in 1560.
// They have the same person number, and have aged by the years between.
func (p page) lordsOf1560(s *scenario.Scenario, table, table1560 int, builtin1560 *scenario.Scenario) map[int]scenario.Name {
	names, years := map[int]scenario.Name{}, s.Land.FirstYear-builtin1560.Land.FirstYear
	for number := range s.Lords {
		for earlier, name := range builtin1560.Lords {
			now, then := p.snesLord(table, number), p.snesLord(table1560, earlier)
			if now.person == then.person && now.person != 0 && yearsApart(now.age, then.age+years) <= 1 {
				names[number] = name
			}
		}
	}
	return names
}

// maxYearsApart is how far the ages of two lords may differ, for them to count as the same man.
const maxYearsApart = 5

func yearsApart(a, b int) int { return max(a-b, b-a) }

// nameLaterLords names the lords of 1571 or 1582. A lord who is not known yet takes the name of the built-in lord
// with the same capital, or of one of about his age whose capital he holds, or else of his fief.
func nameLaterLords(s, builtin *scenario.Scenario, known map[int]scenario.Name) {
	taken := slices.Collect(maps.Values(known))
	for capital := range s.Starts().All() {
		number := s.Base.Fiefs[capital].Owner
		if number >= len(s.Fiefs) {
			continue // one of Honno-ji's three, who is named already
		}
		name := lordOfFief(s.Fiefs[capital])
		for builtinLord := range builtin.Starts().All() {
			if s.Base.Fiefs[builtinLord].Owner != number || slices.Contains(taken, builtin.Lords[builtinLord]) {
				continue
			}
			if builtinLord == capital {
				name = builtin.Lords[builtinLord]
				break
			}
			if yearsApart(s.Base.Lords[number].Age, builtin.Base.Lords[builtinLord].Age) <= maxYearsApart {
				name = builtin.Lords[builtinLord]
			}
		}
		s.Lords[number] = cmp.Or(known[number], name)
	}
	assignRoles(s)
}

func lordOfFief(fief scenario.Place) scenario.Name {
	return scenario.Name{Clan: fief.Name, Name: "Lord of " + fief.Name, Kanji: fief.Kanji + "国主"}
}

// assignRoles gives the roles of Oda and Honganji to the lords of those names, wherever they are.
func assignRoles(s *scenario.Scenario) {
	hasHonnoji := s.Land.Oda != realm.None
	s.Land.Oda, s.Land.Honganji = realm.None, realm.None
	for capital := range s.Starts().All() {
		switch number := s.Base.Fiefs[capital].Owner; {
		case number >= len(s.Fiefs):
			hasHonnoji = false // Honno-ji cannot happen once one of its lords is on the map
		case s.Lords[number].Clan == "Oda":
			s.Land.Oda = number
		case s.Lords[number].Clan == "Honganji":
			s.Land.Honganji = number
		}
	}
	if !hasHonnoji {
		s.Land.Oda = realm.None
	}
}
