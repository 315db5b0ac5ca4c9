package cartridge

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// The size, hashes and label of file.snes-rom.
const (
	snesImageSize = 524_288
	usaSNES       = 0x49da3583
	japaneseSNES  = 0xa644416f
	atSNESLabel   = 0xFFC0
	japaneseLabel = "SUPER ZENKOKUBAN"
)

// The steps from a 50-fief table of 1560 to that of 1571, and again to 1582.
const (
	fiefsStep  = 0x52E
	lordsStep  = 0x1B0
	ownersStep = 0x33
)

// layout says where an image's tables are. An offset of 0 is a table that was not found.
type layout struct {
	// scenarios are in the order of scenario.BuiltinNames.
	scenarios                [4]scenarioLayout
	years, fields, provinces int
	kokuFirst                bool
}

// scenarioLayout may lack owners in 1560, when each fief has its own lord.
type scenarioLayout struct{ fiefs, lords, owners int }

var japaneseLayout = layout{
	scenarios: [4]scenarioLayout{
		{0x3C7A5, 0x398AF, 0x3C4F6},
		{0x39A5F, 0x38AFC, 0x39816},
		{0x39A5F + fiefsStep, 0x38AFC + lordsStep, 0x39816 + ownersStep},
		{0x39A5F + 2*fiefsStep, 0x38AFC + 2*lordsStep, 0x39816 + 2*ownersStep},
	},
	years: 0x38737, fields: 0x3AA88, provinces: 0x7B9DA,
}

const unverified = "Unverified: no SNES game was at hand to check the reading. "

// loadBuiltins returns the built-in scenarios, which supply what an SNES file lacks.
func loadBuiltins() (all []*scenario.Scenario, err error) {
	for _, name := range scenario.BuiltinNames {
		s, err := scenario.Builtin(name)
		if err != nil {
			return nil, err
		}
		all = append(all, s)
	}
	return all, nil
}

// readSNESImage is file.snes-rom.
func readSNESImage(data []byte) (*File, error) {
	const copierHeader = 512
	if len(data)%1024 == copierHeader {
		data = data[copierHeader:]
	}
	builtins, err := loadBuiltins()
	if err != nil {
		return nil, err
	}
	file := &File{Kind: SNESImage, Release: map[uint32]string{usaSNES: "USA", japaneseSNES: "Japanese"}[crc32.ChecksumIEEE(data)]}
	p := page(data[:min(len(data), maxSearched)])
	if file.Release == "Japanese" || bytes.HasPrefix(p[atSNESLabel:], []byte(japaneseLabel)) {
		return file, file.addJapaneseScenarios(p, builtins)
	}
	tables, kokuFirst := p.findFiefTables(builtins[0], builtins[1], len(data) == snesImageSize)
	switch {
	case len(tables) == 0 && file.Release != "":
		return nil, Errorf(CauseNoSNESTable, "this is the USA SNES release, but no table of fiefs was found in it; bring a 128 KB dump of its work memory instead")
	case len(tables) == 0:
		return nil, Errorf(CauseNoSNESTable, "%w; it may be another game's image, since no table of fiefs was found in it. "+
			"Check that it is the USA or the Super Famicom release", errUnrelated)
	}
	l := p.locate(builtins[0], builtins[1], tables)
	l.kokuFirst = kokuFirst
	for _, t := range tables {
		if n := slices.IndexFunc(l.scenarios[:], func(s scenarioLayout) bool { return s.fiefs == t.at && s.lords != 0 }); n >= 0 {
			// If the other tables turn out to be false matches, only the fiefs are shown.
			if s, err := p.readScenario(&l, n, builtins, "SNES"); err == nil {
				file.addTable(Table{Offset: t.at, Scenario: s, Year: s.Land.FirstYear, NoMap: l.fields == 0})
				continue
			}
		}
		file.addFiefsOnly(p, t, kokuFirst, builtins, "an SNES image")
	}
	return file, nil
}

func (f *File) addJapaneseScenarios(p page, builtins []*scenario.Scenario) error {
	const release = "this is the Japanese Super Famicom release"
	if len(p) < snesImageSize {
		return Errorf(CauseCutShort, "%s, cut short at %d of %d bytes; copy it again", release, len(p), snesImageSize)
	}
	for n, at := range japaneseLayout.scenarios {
		s, err := p.readScenario(&japaneseLayout, n, builtins, "Super Famicom")
		if err != nil {
			return Errorf(CauseDamagedImage, "%s, but damaged or patched beyond use: in its scenario %s, %w. Bring a clean copy", release, builtins[n].Name, err)
		}
		f.addTable(Table{Offset: at.fiefs, Scenario: s, Year: s.Land.FirstYear})
	}
	return nil
}

// readScenario combines an image's fiefs, lords, owners and battlefields with the borders and roles of the nth built-in scenario.
func (p page) readScenario(l *layout, n int, builtins []*scenario.Scenario, console string) (*scenario.Scenario, error) {
	at, s := l.scenarios[n], copyWithoutTies(builtins[n])
	if l.years != 0 && n > 0 {
		s.Land.FirstYear = p.word(l.years + 2*(n-1))
	}
	p.readFiefs(s, at.fiefs, l.kokuFirst)
	if err := p.readLords(s, at.lords, at.owners); err != nil {
		return nil, err
	}
	if n > 1 {
		nameLaterLords(s, builtins[n], p.lordsOf1560(s, at.lords, l.scenarios[1].lords, builtins[1]))
	}
	read, borrowed := "fiefs, lords, owners and battlefields", "Names, borders and the bonuses of set-up"
	if l.fields == 0 {
		read, borrowed = "fiefs, lords and owners", "Names, borders, battlefields and the bonuses of set-up"
	} else if err := p.readFields(s, l); err != nil {
		return nil, err
	}
	s.Name = "snes-" + builtins[n].Name
	s.Title = fmt.Sprintf("%s cartridge, %d fiefs in %d (unverified)", console, len(s.Fiefs), s.Land.FirstYear)
	s.About = unverified + fmt.Sprintf("The %s are from your cartridge. %s are from scenario %s, and a lord whom Tenka does not know is named after his fief.",
		read, borrowed, builtins[n].Name)
	return validated(s)
}

// copyWithoutTies copies a built-in scenario, to be filled from a file. Its pacts and marriages are Tenka's invention, so they are dropped.
func copyWithoutTies(builtin *scenario.Scenario) *scenario.Scenario {
	s := *builtin
	s.Lords, s.Base.Pacts, s.Base.Marriages = slices.Clone(s.Lords), realm.Ties{}, realm.Ties{}
	return &s
}

func (p page) readFiefs(s *scenario.Scenario, table int, kokuFirst bool) {
	for i := range s.Fiefs {
		record := table + fiefSize*i
		s.Base.Fiefs[i].Values, s.Base.Fiefs[i].Koku = p.values(record), p.kokuOf(record, kokuFirst)
	}
}

func (p page) readFields(s *scenario.Scenario, l *layout) (err error) {
	for i, place := range s.Fiefs {
		province := place.Provinces[0]
		if l.provinces != 0 && len(s.Fiefs) < realm.MaxFiefs {
			province = int(p[l.provinces+i])
		}
		if province >= realm.MaxFiefs {
			return fmt.Errorf("%s has a province that does not exist", place.Name)
		}
		if s.Land.Fields[i], err = readField(p[l.fields+hex.Rows*hex.Columns*province:]); err != nil {
			return fmt.Errorf("%s: %w", place.Name, err)
		}
	}
	return nil
}

// nextLabel returns the label of the file's next table of so many fiefs.
func (f *File) nextLabel(fiefs int) string {
	earlier := 0
	for _, t := range f.Tables {
		earlier += realm.Bit(len(t.Fiefs) == fiefs)
	}
	if earlier == 0 {
		return strconv.Itoa(fiefs)
	}
	return fmt.Sprintf("%d%c", fiefs, 'a'+earlier)
}

func (f *File) addTable(t Table) {
	t.Label = f.nextLabel(len(t.Fiefs))
	f.Tables = append(f.Tables, t)
}

// addFiefsOnly adds a table that takes all but the fiefs' figures from a built-in scenario.
func (f *File) addFiefsOnly(p page, t fiefTable, kokuFirst bool, builtins []*scenario.Scenario, source string) {
	builtin, label := builtins[realm.Bit(t.fiefs == realm.MaxFiefs)], f.nextLabel(t.fiefs)
	s := copyWithoutTies(builtin)
	p.readFiefs(s, t.at, kokuFirst)
	s.Name, s.Title = "snes-"+label, fmt.Sprintf("Table %s of %s (unverified)", label, source)
	s.About = unverified + "Only each fief's twelve values and koku are from the file. The names, borders, owners, lords and their abilities, " +
		"unit mixes, tax rates and battlefields are from scenario " + builtin.Name + " instead."
	s.Source = s.TOML()
	f.addTable(Table{Offset: t.at, Scenario: s, FiefsOnly: true, NoMap: true})
}
