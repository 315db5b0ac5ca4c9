package cartridge

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// The limits of a search: four times the size of the real image, and twice its four tables.
const (
	maxSearched = 4 * snesImageSize
	maxTables   = 8
)

// fiefTable is a table of fiefs: where the first one's gold is, and how many there are.
type fiefTable struct{ at, fiefs int }

func (t fiefTable) end() int { return t.at + fiefSize*t.fiefs }

// findFiefTables is file.locate. The tables of 1560 come first.
func (p page) findFiefTables(small, large *scenario.Scenario, hasRightSize bool) (tables []fiefTable, kokuFirst bool) {
	for _, s := range []*scenario.Scenario{small, large} {
		at := p.findFiefs(s)
		if at == 0 {
			continue
		}
		tables = append(tables, fiefTable{at, len(s.Fiefs)})
		if s == large {
			const mikawa = 23
			kokuFirst = p.word(at+fiefSize*mikawa-2) == s.Base.Fiefs[mikawa].Koku
			// Both must be there, or a table with another step would be read from its second record.
			second, third := fiefTable{at + fiefsStep, len(s.Fiefs)}, fiefTable{at + 2*fiefsStep, len(s.Fiefs)}
			if p.holdsFiefs(second, kokuFirst) && p.holdsFiefs(third, kokuFirst) {
				tables = append(tables, second, third)
			}
		}
	}
	// Guess at tables with unknown figures only if a known table was found, or the image has the right size.
	if len(tables) == 0 && !hasRightSize {
		return nil, false
	}
	return p.addRuns(tables, kokuFirst, func(v realm.Values, koku int) bool {
		values := v.Each()
		return v.Debt == 0 && koku%100 == 0 && v.Dams <= 100 &&
			!slices.ContainsFunc(values[:], func(n *int) bool { return n != &v.Debt && (*n < 1 || *n > koku) })
	}), kokuFirst
}

// findFiefs returns where a table begins with a scenario's first two fiefs, or 0.
func (p page) findFiefs(s *scenario.Scenario) int {
	first, second := wordsOf(s.Base.Fiefs[0].Values), wordsOf(s.Base.Fiefs[1].Values)
	for at := 2; at+fiefSize*len(s.Fiefs) <= len(p); at++ {
		if p[at] == first[0] && bytes.HasPrefix(p[at:], first) && bytes.HasPrefix(p[at+fiefSize:], second) {
			return at
		}
	}
	return 0
}

// holdsFiefs reports whether every figure of a table is one that a fief can have.
func (p page) holdsFiefs(t fiefTable, kokuFirst bool) bool {
	const maxFigure = 9999
	if t.end() > len(p) {
		return false
	}
	for record := t.at; record < t.end(); record += fiefSize {
		values, koku := p.values(record), p.kokuOf(record, kokuFirst)
		each := values.Each()
		if koku < 1 || koku > maxFigure || slices.ContainsFunc(each[:], func(n *int) bool { return *n < 0 || *n > maxFigure }) {
			return false
		}
	}
	return true
}

func wordsOf(values realm.Values) (words []byte) {
	for _, value := range values.Each() {
		words = binary.LittleEndian.AppendUint16(words, uint16(*value))
	}
	return words
}

func (p page) kokuOf(record int, kokuFirst bool) int {
	return p.koku(record - fiefSize*realm.Bit(kokuFirst))
}

// addRuns adds every run of 17 or 50 plausible records as a table.
func (p page) addRuns(tables []fiefTable, kokuFirst bool, likely func(v realm.Values, koku int) bool) []fiefTable {
	const smallTable, minKoku, maxKoku = 17, 100, 9900
	isNew := func(record int) bool {
		koku := p.kokuOf(record, kokuFirst)
		return realm.Range{minKoku, maxKoku}.Holds(koku) && likely(p.values(record), koku) &&
			!slices.ContainsFunc(tables, func(t fiefTable) bool { return t.at-fiefSize < record && record < t.end() })
	}
	for at := 2 * realm.Bit(kokuFirst); at < len(p) && len(tables) < maxTables; at++ {
		n := 0
		for n < realm.MaxFiefs && at+fiefSize*(n+1) <= len(p) && isNew(at+fiefSize*n) {
			n++
		}
		// On the NES, the 17 fiefs are followed by stale records from the 50-fief table.
		leftovers := slices.ContainsFunc(tables, func(t fiefTable) bool { return t.fiefs == smallTable && t.end() == at })
		switch {
		case n == realm.MaxFiefs:
			tables = append(tables, fiefTable{at, n})
		case n >= smallTable && leftovers:
			at += fiefSize*n - 1
		case n >= smallTable:
			tables = append(tables, fiefTable{at, smallTable})
		}
	}
	return tables
}

// locate is file.snes-locate: it looks for the Super Famicom's tables by their content.
func (p page) locate(small, large *scenario.Scenario, tables []fiefTable) (l layout) {
	var smallFiefs, largeFiefs []int
	for _, t := range tables {
		if t.fiefs == len(small.Fiefs) {
			smallFiefs = append(smallFiefs, t.at)
		} else {
			largeFiefs = append(largeFiefs, t.at)
		}
	}
	owners := p.findOwners()
	lords := p.findLords(large, func(at int) int {
		return p.sameAges(at, large) + realm.MaxFiefs*realm.Bit(p.lordsFitOwners(at, owners))
	})
	// The years of the other tables are known only from their order after 1560's.
	if len(largeFiefs) > 0 && largeFiefs[0] == p.findFiefs(large) {
		l.scenarios[1] = scenarioLayout{fiefs: largeFiefs[0], lords: lords}
		if len(largeFiefs) == len(l.scenarios)-1 && p.lordsFitOwners(lords, owners) {
			for n, fiefs := range largeFiefs {
				l.scenarios[1+n] = scenarioLayout{fiefs, lords + n*lordsStep, owners + n*ownersStep}
			}
		}
	}
	if len(smallFiefs) > 0 && smallFiefs[0] == p.findFiefs(small) {
		// The large game's tables are cleared in a copy, since any 17 of its lords would match as the small game's.
		rest := slices.Clone(p)
		clear(rest[lords:min(len(p), lords+3*lordsStep*realm.Bit(lords != 0))])
		clear(rest[owners : owners+3*ownersStep*realm.Bit(owners != 0)])
		l.scenarios[0] = scenarioLayout{fiefs: smallFiefs[0], lords: rest.findLords(small, func(at int) int {
			return max(p.sameAges(at, small), p.samePersons(at, small, lords))
		})}
	}
	l.fields = p.findFields()
	return l
}

// findOwners returns the offset of the three tables of owners, or 0. In the first (1560) each fief has its own lord.
func (p page) findOwners() int {
	ownLords := make([]byte, realm.MaxFiefs)
	for i := range ownLords {
		ownLords[i] = byte(i)
	}
	isLater := func(at int) bool {
		owners := p[at:][:realm.MaxFiefs]
		return !bytes.Equal(owners, ownLords) && slices.Min(owners) != slices.Max(owners) &&
			!slices.ContainsFunc(owners, func(lord byte) bool { return lord >= realm.MaxFiefs || owners[lord] != lord })
	}
	for at := 1; at+3*ownersStep <= len(p); at++ {
		if p[at] == 0 && bytes.HasPrefix(p[at:], ownLords) && isLater(at+ownersStep) && isLater(at+2*ownersStep) {
			return at
		}
	}
	return 0
}

// findLords returns the offset of the best-scoring table of lords, or 0.
// A score below half the number of lords is accepted only if the image has no other run of lords.
func (p page) findLords(s *scenario.Scenario, score func(at int) int) (best int) {
	lords, bestScore, runs := len(s.Fiefs), -1, 0
	for at := snesLordSize; at+snesLordSize*len(s.Lords) <= len(p); at++ {
		n := 0
		for n < lords && p.isLord(at+snesLordSize*n) {
			n++
		}
		if n < lords {
			continue
		}
		runs += realm.Bit(!p.isLord(at - snesLordSize))
		if points := score(at); points > bestScore {
			best, bestScore = at, points
		}
	}
	if runs > 1 && 2*bestScore < lords {
		return 0
	}
	return best
}

func (p page) isLord(record int) bool {
	const oldest = 99
	figures := p[record:][:snesLordPerson]
	return p[record+snesLordSize-1] == 0 && figures[0] <= oldest && slices.Min(figures) > 0 && slices.Max(figures) <= realm.MaxAbility
}

// sameAges counts the lords of a table who are as old as a scenario's.
func (p page) sameAges(at int, s *scenario.Scenario) (n int) {
	for number := range s.Fiefs {
		n += realm.Bit(p.snesLord(at, number).age == s.Base.Lords[number].Age)
	}
	return n
}

// samePersons counts the small game's lords who have the person's number of their province's lord in the large game.
func (p page) samePersons(at int, small *scenario.Scenario, largeLords int) (n int) {
	for number, place := range small.Fiefs {
		n += realm.Bit(largeLords != 0 && p.snesLord(at, number).person == p.snesLord(largeLords, place.Provinces[0]).person)
	}
	return n
}

// lordsFitOwners reports whether, in all three years, a lord exists exactly when he owns the fief of his number.
func (p page) lordsFitOwners(lords, owners int) bool {
	if lords == 0 || owners == 0 || lords+3*lordsStep > len(p) {
		return false
	}
	for year := range 3 {
		for number := range realm.MaxFiefs {
			if p.isLord(lords+year*lordsStep+snesLordSize*number) != (int(p[owners+year*ownersStep+number]) == number) {
				return false
			}
		}
	}
	return true
}

// findFields returns where the 50 battlefields begin, or 0. Neighbouring bytes may look like terrain too, so it takes
// the offset that has the NES battlefields' checksum, or else the only one at which every battlefield has one castle.
func (p page) findFields() int {
	const cells, nesFields, castle = hex.Rows * hex.Columns, 0x7965199d, 0x20
	const size = cells * realm.MaxFiefs
	var starts []int
	run := 0
	for end := 1; end <= len(p); end++ {
		if cell := p[end-1]; cell < 2 || cell&(cell-1) != 0 {
			run = 0
			continue
		}
		run++
		if run < size || run > size+2*cells {
			continue
		}
		fields := p[end-size : end]
		if crc32.ChecksumIEEE(fields) == nesFields {
			return end - size
		}
		if !slices.ContainsFunc(slices.Collect(slices.Chunk(fields, cells)), func(field page) bool { return bytes.Count(field, []byte{castle}) != 1 }) {
			starts = append(starts, end-size)
		}
	}
	if len(starts) != 1 {
		return 0
	}
	return starts[0]
}
