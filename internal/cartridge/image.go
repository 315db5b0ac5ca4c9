package cartridge

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

var inesMagic = []byte("NES\x1a")

// The size, hashes and offsets of file.nes-rom.
const (
	programSize = 262_144
	usaNES      = 0x4642dda6
	atLabel     = 0x3FFE0
	atPositions = 0x0B0BA
	atProvinces = 0x3F70E
	atFields    = 0x1257E
)

var japaneseNES = []uint32{0x3f7ad415, 0x2b11e0b0}

var nesTables = []struct {
	label          string
	block, borders int
}{{"17", 0x0E004, 0x10300}, {"50", 0x0C004, 0x10004}}

var terrainByByte = map[byte]byte{0x02: '#', 0x04: '.', 0x08: 'T', 0x10: 'f', 0x20: 'C', 0x40: '~', 0x80: '^'}

// readImage reads an image without an NES header, which may be of either console.
func readImage(data []byte) (*File, error) {
	file, err := readNESImage(data)
	if errors.Is(err, errUnrelated) {
		return readSNESImage(data)
	}
	return file, err
}

// readNESImage is file.nes-rom.
func readNESImage(data []byte) (*File, error) {
	const headerSize, trainerSize, hasTrainer = 16, 512, 1 << 2
	if bytes.HasPrefix(data, inesMagic) && len(data) >= headerSize {
		data = data[min(len(data), headerSize+trainerSize*realm.Bit(data[6]&hasTrainer != 0)):]
	}
	program := data[:min(len(data), programSize)]
	sum := crc32.ChecksumIEEE(program)
	switch {
	case slices.Contains(japaneseNES, sum):
		return nil, Errorf(CauseJapaneseRelease, "this is the Japanese Famicom release, Nobunaga no Yabō: Zenkokuban, whose tables Tenka does not know; "+
			"bring the USA release, Nobunaga's Ambition")
	case len(program) < programSize:
		return nil, unrelated(fmt.Sprintf("it is another NES game, or is cut short: this one has %d bytes after its header", programSize))
	case sum != usaNES && !bytes.HasPrefix(program[atLabel:], []byte("NOBU-NES10")):
		return nil, unrelated("it may be another game's image, so check that it is the USA release")
	}
	file := &File{Kind: NESImage}
	if sum == usaNES {
		file.Release = "USA"
	}
	for _, t := range nesTables {
		s, err := readNESTable(program, t.label, page(program[t.block-1:]), program[t.borders:])
		if err != nil {
			return nil, Errorf(CauseDamagedImage, "this NES cartridge image is damaged, or patched beyond use: in its %s-fief scenario, %w. Bring a clean copy", t.label, err)
		}
		file.Tables = append(file.Tables, Table{Label: t.label, Offset: t.block - 1 + atFiefs, Scenario: s})
	}
	return file, nil
}

// readNESTable combines an image's figures, borders, positions and battlefields with a built-in scenario's names and roles.
func readNESTable(program []byte, label string, block page, borders []byte) (*scenario.Scenario, error) {
	builtin, err := scenario.Builtin(label)
	if err != nil {
		return nil, err
	}
	land, base := builtin.Land, builtin.Base
	for i, place := range builtin.Fiefs {
		province := i
		if land.FiefCount < realm.MaxFiefs {
			province = int(program[atProvinces+i])
		}
		list, _, _ := bytes.Cut(borders[8*i:][:8], []byte{nobody})
		if province >= realm.MaxFiefs || len(list) > 0 && int(slices.Max(list)) >= land.FiefCount {
			return nil, fmt.Errorf("%s has a province or a neighbour that does not exist", place.Name)
		}
		land.Neighbours[i] = realm.SetOf(page(list).bytes(0, len(list))...)
		land.Positions[i] = [2]int{int(program[atPositions+province]), int(program[atPositions+realm.MaxFiefs+province])}
		if land.Fields[i], err = readField(program[atFields+hex.Rows*hex.Columns*province:]); err != nil {
			return nil, fmt.Errorf("%s: %w", place.Name, err)
		}
		base.Fiefs[i].Values, base.Fiefs[i].Koku = block.values(atFiefs+fiefSize*i), block.koku(atFiefs+fiefSize*i)
	}
	for number := range land.LordCount {
		base.Lords[number].Age, base.Lords[number].Abilities = block.lord(number)
	}
	s := *builtin
	s.Name, s.Title, s.Land, s.Base = "cartridge-"+label, s.Title+", from an NES cartridge", land, base
	return validated(&s)
}

// validated writes a scenario out and reads it again, which checks it and gives it a source.
func validated(read *scenario.Scenario) (*scenario.Scenario, error) {
	s, err := scenario.ParseCached(read.TOML())
	if faults, are := errors.AsType[scenario.Faults](err); are {
		return nil, errors.New(faults[0].Text) // the line number would mean nothing to the user
	}
	return s, err
}

func readField(cells []byte) (hex.Field, error) {
	var text strings.Builder
	for n, cell := range cells[:hex.Rows*hex.Columns] {
		ground, known := terrainByByte[cell]
		if !known {
			return hex.Field{}, fmt.Errorf("the battlefield has the unknown ground %d", cell)
		}
		text.WriteByte(ground)
		if n%hex.Columns == hex.Columns-1 {
			text.WriteByte('/')
		}
	}
	return hex.ParseField(text.String())
}
