// Package cartridgetest builds files in the original's formats, straight from the tables of chapter 10.
// They hold nothing but Tenka's own scenarios and battlefields.
package cartridgetest

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"slices"

	"github.com/klauspost/compress/zstd"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func putWords(into []byte, words ...int) {
	for i, word := range words {
		binary.LittleEndian.PutUint16(into[2*i:], uint16(word))
	}
}

func putBytes(into []byte, numbers ...int) {
	for i, n := range numbers {
		into[i] = byte(n)
	}
}

// Records returns fiefs as the original's 26-byte records.
func Records(fiefs []realm.Fief) []byte {
	records := make([]byte, 26*len(fiefs))
	for i, f := range fiefs {
		putWords(records[26*i:], f.Gold, f.Debt, f.Town, f.Rice, f.Output, f.Dams, f.Loyalty, f.Wealth, f.Men, f.Morale, f.Skill, f.Arms, f.Koku)
	}
	return records
}

// Campaign returns a game that the computer has played for some seasons, and then handed to a player: the lord with most fiefs.
func Campaign(name string, seasons int) realm.StateForm {
	s := must(scenario.Builtin(name))
	g := rules.Game{World: realm.World{Land: &s.Land}}
	g.Load(&s.Base, realm.NewDice(1))
	g.SetUp(rules.Choices{Difficulty: 2})
	for range seasons {
		g.PlaySeason()
	}
	player := 0
	for lord := range s.Fiefs {
		if g.Holdings(lord).Len() > g.Holdings(player).Len() && int(g.Lords[lord].Person) == lord {
			player = lord
		}
	}
	for i := range g.Holdings(player).All() {
		g.Fiefs[i].Policy = realm.Direct
	}
	g.Seats[0], g.SeatCount, g.SeatsEmpty = player, 1, 7
	return g.Form(&s.Land)
}

// Live returns a state as the live page holds it. A new lord is called "New" and a letter.
func Live(form realm.StateForm) []byte {
	p, m := make([]byte, 8192), form.Market
	policies := map[string]int{"industrial": 1, "military": 2, "balanced": 3, "farming": 4, "direct": 5, "vacant": 255}
	for i, f := range form.Fiefs {
		putWords(p[0x0003+8*i:], f.Marks[:]...)
		p[0x0CF7+i], p[0x0D2D+i], p[0x0DA2+i], p[0x0E15+i] = byte(policies[f.Policy.String()]), byte(f.Tax), byte(realm.Bit(f.Capital)), byte(f.Owner)
		copy(p[0x1001+26*i:], Records([]realm.Fief{f.Fief}))
		putBytes(p[0x16A9+5*i:], f.Mix[:]...)
	}
	for i, l := range form.Lords {
		isNew := form.Own != nil && int(form.Own.Persons[i]) != i
		putBytes(p[0x152F+7*i:], l.Age, l.Health, l.Drive, l.Luck, l.Charm, l.IQ, realm.Bit(isNew))
		copy(p[0x17A8+9*i:], fmt.Sprintf("New%c\x00junk", 'a'+i%26))
		if p[0x0D67+i], p[0x0DD4+i] = byte(l.Rest), byte(realm.Bit(l.Sick)); l.Grudge != nil {
			p[0x0E7F+i] = byte(*l.Grudge)
		} else if i < 50 {
			p[0x0E7F+i] = 255
		}
	}
	for _, tie := range form.Pacts {
		p[0x0193+54*tie[0]+tie[1]] = byte(tie[2])
	}
	for _, tie := range form.Marriages {
		p[0x0193+54*tie[1]+tie[0]] = byte(tie[2])
	}
	putWords(p[0x0D5F:], form.Season, len(form.Seats), form.Difficulty)
	putWords(p[0x0D9D:], form.Scenario, form.Year)
	putWords(p[0x0E09:], form.SeatsEmpty, m.Loan, m.Rice, m.Arms, m.Men, m.Ninja)
	p[0x0DA1], p[0x0E48], p[0x0E4A], p[0x0E7D] = byte(realm.Bit(form.Over)<<7), byte(form.Honnoji), byte(len(form.Pool)), byte(realm.Bit(form.Watch))
	putBytes(p[0x0E4B:], form.Pool...)
	putBytes(p[0x0F1B:], form.Order...)
	putBytes(p[0x1FD5:], slices.Concat(form.Seats, slices.Repeat([]int{255}, 8-len(form.Seats)))...)
	return p
}

// AtOrders marks a live page as taken at a fief's order menu.
func AtOrders(live []byte, fief int, merchant bool) []byte {
	p := slices.Clone(live)
	p[0x1FD3], p[0x1FDD], p[0x0F5F] = 1, byte(fief), byte(fief)
	p[0x0DA1] |= byte(realm.Bit(merchant))
	return p
}

// Rebels stands for the source of a riot or a revolt.
const Rebels = 50

// InBattle marks a live page as taken in a battle, with the attacker's gold, rice and men.
func InBattle(live []byte, source, target, gold, rice, men int) []byte {
	p := slices.Clone(live)
	p[0x1FD3] = 3
	putWords(p[0x0F5F:], source, 0, target)
	putWords(p[0x0F7D:], gold, rice, men, 1, 2, 3) // the defender's figures, which are not read, follow
	return p
}

// Signed returns a page with the checksum and signature of a save.
func Signed(live []byte) []byte {
	p, sum := slices.Clone(live), 0
	for at := 1; at <= 0x1FEA; at++ {
		if at != 0x1000 {
			sum += int(p[at])
		}
	}
	putWords(p[0x1FEB:], sum)
	copy(p[0x1FED:], "KOEI\x00")
	return p
}

// Field returns the battlefield that [Program] gives a province: Tenka's own for the next one.
func Field(province int) string {
	return must(scenario.Builtin("50")).Land.Fields[(province+1)%50].String()
}

// Program returns an NES image without a header, labelled as the game's.
func Program() []byte {
	program := make([]byte, 262_144)
	copy(program[0x3FFE0:], "NOBU-NES10")
	for name, at := range map[string][2]int{"50": {0x0C004, 0x10004}, "17": {0x0E004, 0x10300}} {
		s := must(scenario.Builtin(name))
		copy(program[at[0]:], Live(s.Base.Form(&s.Land))[1:][:8144])
		for i, place := range s.Fiefs {
			putBytes(program[at[1]+8*i:], append(s.Land.Neighbours[i].List(), 255)...)
			if name == "17" {
				program[0x3F70E+i] = byte(place.Provinces[0])
				continue
			}
			program[0x0B0BA+i], program[0x0B0EC+i] = byte(s.Land.Positions[i][0]), byte(s.Land.Positions[i][1])
			putField(program[0x1257E+55*i:], i)
		}
	}
	return program
}

// WithHeader puts the usual header before a program.
func WithHeader(program []byte) []byte {
	return slices.Concat([]byte("NES\x1a\x10\x00\x12"), make([]byte, 9), program)
}

// WithCRC changes a file's last four bytes so that it has a given CRC-32.
func WithCRC(data []byte, crc uint32) []byte {
	state := ^crc
	for range 32 { // Run the register backward over those bytes.
		if state>>31 == 1 {
			state = (state^crc32.IEEE)<<1 | 1
		} else {
			state <<= 1
		}
	}
	head := slices.Clone(data[:len(data)-4])
	return binary.LittleEndian.AppendUint32(head, state^^crc32.ChecksumIEEE(head))
}

// Noise returns seeded random bytes, with some tables laid in at their offsets.
func Noise(size int, tables map[int][]byte) []byte {
	data, dice := make([]byte, size), realm.NewDice(7)
	for i := range data {
		data[i] = byte(dice.Roll(256, "noise"))
	}
	for at, table := range tables {
		copy(data[at:], table)
	}
	return data
}

// Zip packs files under the names "0.BIN", "1.BIN" and so on.
func Zip(files ...[]byte) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for n, file := range files {
		must(must(archive.Create(fmt.Sprintf("saves/%d.BIN", n))).Write(file))
	}
	must(0, archive.Close())
	return packed.Bytes()
}

// RZip packs a file as RetroArch does, in chunks of a given size.
func RZip(data []byte, chunkSize int) []byte {
	return rzip("#RZIPv\x01#", data, chunkSize, func(w io.Writer) io.WriteCloser { return zlib.NewWriter(w) })
}

// RZip2 is [RZip] in the container's version 2.
func RZip2(data []byte, chunkSize int) []byte {
	return rzip("#RZIPv\x02#", data, chunkSize, func(w io.Writer) io.WriteCloser {
		return must(zstd.NewWriter(w, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1)))
	})
}

func rzip(magic string, data []byte, chunkSize int, pack func(io.Writer) io.WriteCloser) []byte {
	file := binary.LittleEndian.AppendUint32([]byte(magic), uint32(chunkSize))
	file = binary.LittleEndian.AppendUint64(file, uint64(len(data)))
	for chunk := range slices.Chunk(data, chunkSize) {
		var packed bytes.Buffer
		stream := pack(&packed)
		must(stream.Write(chunk))
		must(0, stream.Close())
		file = append(binary.LittleEndian.AppendUint32(file, uint32(packed.Len())), packed.Bytes()...)
	}
	return file
}
