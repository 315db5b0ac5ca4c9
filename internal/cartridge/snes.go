package cartridge

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// The sizes and hashes of file.snes-rom and file.snes-ram.
const (
	snesImageSize  = 524_288
	snesMemorySize = 131_072
	usaSNES        = 0x49da3583
	japaneseSNES   = 0xa644416f
)

// The bounds of a search: an image four times the game's size, with twice its four scenarios.
const (
	mostSearched = 4 * snesImageSize
	mostTables   = 8
)

// Borrowed names what an SNES table takes from the built-in scenario, because its place in the file is unknown.
const Borrowed = "names, borders, owners, lords and their abilities, unit mixes, tax rates and battlefields"

// found is a table of fiefs: where the first one's gold is, and how many there are.
type found struct{ at, fiefs int }

func (t found) end() int { return t.at + fiefSize*t.fiefs }

func readSNESImage(data []byte) (*File, error) {
	const copierHeader = 512
	if len(data)%1024 == copierHeader {
		data = data[copierHeader:]
	}
	file := &File{Kind: SNESImage}
	switch crc32.ChecksumIEEE(data) {
	case japaneseSNES:
		return nil, japanese("Super Famicom")
	case usaSNES:
		file.Release = "USA"
	}
	p := page(data[:min(len(data), mostSearched)])
	known, kokuFirst, err := p.knownTables()
	if err != nil {
		return nil, err
	}
	// Tables of unknown figures count only beside a known one, or in an image of the right size.
	if len(known) > 0 || len(data) == snesImageSize {
		known = p.addRuns(known, kokuFirst, func(v realm.Values, koku int) bool {
			values := v.Each()
			return v.Debt == 0 && koku%100 == 0 && realm.Range{100, 9900}.Holds(koku) && v.Dams <= 100 &&
				!slices.ContainsFunc(values[:], func(n *int) bool { return n != &v.Debt && (*n < 1 || *n > koku) })
		})
	}
	switch {
	case len(known) > 0:
		return file, file.addTables(p, known, kokuFirst, "an SNES image")
	case file.Release != "":
		return nil, errors.New("this is the USA SNES release, but no table of fiefs was found in it; bring a 128 KB dump of its work memory instead")
	}
	return nil, foreignError{"it may be another game's image, since no table of fiefs was found in it. Check that it is the USA release"}
}

// readSNESDump is file.snes-ram.
func readSNESDump(data []byte) (*File, error) {
	p := page(data)
	tables := p.addRuns(nil, false, func(v realm.Values, koku int) bool {
		return realm.Range{1200, 2000}.Holds(koku) && realm.Range{0, 100}.Holds(v.Dams)
	})
	if len(tables) == 0 {
		return nil, foreignError{"it has the size of the SNES's work memory, but no table of fiefs. Take the dump after play has begun"}
	}
	file := &File{Kind: SNESDump}
	return file, file.addTables(p, tables, false, "an SNES memory dump")
}

// knownTables is file.locate, for the two scenarios of 1560.
func (p page) knownTables() (tables []found, kokuFirst bool, err error) {
	for _, name := range []string{"17", "50"} {
		s, err := scenario.Builtin(name)
		if err != nil {
			return nil, false, err
		}
		first, second := wordsOf(s.Base.Fiefs[0].Values), wordsOf(s.Base.Fiefs[1].Values)
		for at := 2; at+fiefSize*len(s.Fiefs) <= len(p); at++ {
			if p[at] == first[0] && bytes.HasPrefix(p[at:], first) && bytes.HasPrefix(p[at+fiefSize:], second) {
				const mikawa = 23
				tables = append(tables, found{at, len(s.Fiefs)})
				kokuFirst = len(s.Fiefs) > mikawa && p.word(at+fiefSize*mikawa-2) == s.Base.Fiefs[mikawa].Koku
				break
			}
		}
	}
	return tables, kokuFirst, nil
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

// addRuns adds the tables that are known only as 17 or 50 likely records in a row.
func (p page) addRuns(tables []found, kokuFirst bool, likely func(v realm.Values, koku int) bool) []found {
	const fewest, leastKoku, mostKoku = 17, 100, 9900
	isNew := func(record int) bool {
		koku := p.kokuOf(record, kokuFirst)
		return realm.Range{leastKoku, mostKoku}.Holds(koku) && likely(p.values(record), koku) &&
			!slices.ContainsFunc(tables, func(t found) bool { return t.at-fiefSize < record && record < t.end() })
	}
	for at := 2 * realm.Bit(kokuFirst); at < len(p) && len(tables) < mostTables; at++ {
		n := 0
		for n < realm.MaxFiefs && at+fiefSize*(n+1) <= len(p) && isNew(at+fiefSize*n) {
			n++
		}
		// On the NES, a small table runs on through the leftovers of a large one.
		leftovers := slices.ContainsFunc(tables, func(t found) bool { return t.fiefs == fewest && t.end() == at })
		switch {
		case n == realm.MaxFiefs:
			tables = append(tables, found{at, n})
		case n >= fewest && leftovers:
			at += fiefSize*n - 1
		case n >= fewest:
			tables = append(tables, found{at, fewest})
		}
	}
	return tables
}

// addTables makes a scenario of each table, with all but the fiefs' figures borrowed.
func (f *File) addTables(p page, tables []found, kokuFirst bool, source string) error {
	seen := map[int]int{}
	for _, t := range tables {
		builtin, err := scenario.Builtin(strconv.Itoa(t.fiefs))
		if err != nil {
			return err
		}
		s, label := *builtin, builtin.Name
		if n := seen[t.fiefs]; n > 0 {
			label += string(rune('a' + n))
		}
		seen[t.fiefs]++
		for i := range t.fiefs {
			record := t.at + fiefSize*i
			s.Base.Fiefs[i].Values, s.Base.Fiefs[i].Koku = p.values(record), p.kokuOf(record, kokuFirst)
		}
		s.Name, s.Title = "snes-"+label, fmt.Sprintf("Table %s of %s (unverified)", label, source)
		s.About = fmt.Sprintf("Unverified: this table was found by its content, and no SNES game was at hand to check the reading. "+
			"Only each fief's twelve values and koku are from the file. The %s are from scenario %s instead.", Borrowed, builtin.Name)
		s.Source = s.TOML()
		f.Tables = append(f.Tables, Table{label, t.at, &s})
	}
	return nil
}
