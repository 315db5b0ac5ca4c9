package cartridge

import (
	"fmt"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// The size and offsets of file.snes-ram.
const (
	snesMemorySize   = 131_072
	atDumpYear       = 0x2001
	atDumpDifficulty = 0x2D63
	atDumpFiefCount  = 0x2D9C
	atDumpLords      = 0x2F7E
	atDumpOwners     = 0x3160
	atDumpFiefs      = 0x340F
)

// readSNESDump is file.snes-ram.
func readSNESDump(data []byte) (*File, error) {
	builtins, err := loadBuiltins()
	if err != nil {
		return nil, err
	}
	p, file := page(data), &File{Kind: SNESDump}
	tables := []fiefTable{{atDumpFiefs, int(p[atDumpFiefCount])}}
	if t := tables[0]; t.fiefs != len(builtins[0].Fiefs) && t.fiefs != realm.MaxFiefs || !p.holdsFiefs(t, false) {
		tables = p.addRuns(nil, false, func(v realm.Values, koku int) bool {
			return realm.Range{1200, 2000}.Holds(koku) && realm.Range{0, 100}.Holds(v.Dams)
		})
	}
	if len(tables) == 0 {
		return nil, unrelated("it has the size of the SNES's work memory, but no table of fiefs. Take the dump after play has begun")
	}
	for _, t := range tables {
		if game, ok := p.readDumpedGame(t, builtins); ok {
			file.addTable(game)
		} else {
			file.addFiefsOnly(p, t, false, builtins, "an SNES memory dump")
		}
	}
	return file, nil
}

// readDumpedGame reads the lords, owners, year and difficulty that go with a table of fiefs, if they are at their reported addresses.
func (p page) readDumpedGame(t fiefTable, builtins []*scenario.Scenario) (game Table, ok bool) {
	// The scenarios that the game may have begun as.
	if t.fiefs == realm.MaxFiefs {
		builtins = builtins[1:]
	} else {
		builtins = builtins[:1]
	}
	s, year, difficulty := copyWithoutTies(builtins[0]), p.word(atDumpYear), int(p[atDumpDifficulty])
	if t.at != atDumpFiefs || !(realm.Range{1559, 9999}).Holds(year) || !(realm.Range{1, 5}).Holds(difficulty) {
		return Table{}, false
	}
	if err := p.readLords(s, atDumpLords, atDumpOwners); err != nil {
		return Table{}, false
	}
	p.readFiefs(s, t.at, false)
	s.Land.FirstYear, s.Base.Year, s.Base.Difficulty = year, year, difficulty
	for capital := range s.Starts().All() {
		if number := s.Base.Fiefs[capital].Owner; number < t.fiefs {
			s.Lords[number] = nameByBirth(number, year-s.Base.Lords[number].Age, year, builtins, s.Fiefs[capital])
		}
	}
	assignRoles(s)
	s.Name, s.Title = "snes-"+builtins[0].Name, fmt.Sprintf("An SNES game in %d, at difficulty %d (unverified)", year, difficulty)
	s.About = unverified + "The fiefs' figures, lords, owners, year and difficulty are from the file. Names, borders, unit mixes, tax rates " +
		"and battlefields are from scenario " + builtins[0].Name + " instead. The season, the capitals and who plays are not known."
	s.Source = s.TOML()
	return Table{Offset: t.at, Scenario: s, Year: year, Difficulty: difficulty, NoMap: true}, true
}

// nameByBirth names a lord after the built-in lord with his number and the nearest year of birth.
// If none is near, he is a new lord, and is named after his fief.
func nameByBirth(number, born, year int, builtins []*scenario.Scenario, capital scenario.Place) scenario.Name {
	name, nearest := lordOfFief(capital), maxYearsApart+1
	for _, s := range builtins {
		builtinBirth := s.Land.FirstYear - s.Base.Lords[number].Age
		if apart := yearsApart(born, builtinBirth); s.Base.Year <= year && s.Starts().Has(number) && apart < nearest {
			name, nearest = s.Lords[number], apart
		}
	}
	return name
}
