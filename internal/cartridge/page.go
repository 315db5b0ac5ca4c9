package cartridge

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

const pageSize = 8192

// The offsets of file.nes-page and file.nes-live.
const (
	atMarks      = 0x0003
	atTies       = 0x0193
	atPolicy     = 0x0CF7
	atTax        = 0x0D2D
	atSeason     = 0x0D5F
	atDifficulty = 0x0D63
	atRest       = 0x0D67
	atScenario   = 0x0D9D
	atYear       = 0x0D9F
	atFlags      = 0x0DA1
	atCapital    = 0x0DA2
	atSick       = 0x0DD4
	atSeatsEmpty = 0x0E09
	atMarket     = 0x0E0B
	atOwner      = 0x0E15
	atHonnoji    = 0x0E48
	atPoolSize   = 0x0E4A
	atPool       = 0x0E4B
	atWatch      = 0x0E7D
	atGrudge     = 0x0E7F
	atOrder      = 0x0F1B
	atActiveFief = 0x0F5F
	atTarget     = 0x0F63
	atArmy       = 0x0F7D
	atFiefs      = 0x1001
	atLords      = 0x152F
	atMix        = 0x16A9
	atClans      = 0x17A8
	atMode       = 0x1FD3
	atSeats      = 0x1FD5
	atOrdering   = 0x1FDD
	atChecksum   = 0x1FEB
	atSignature  = 0x1FED
)

// The sizes of a page's records.
const (
	fiefSize = 26
	lordSize = 7
	clanSize = 9
	tiesRow  = 54
)

// nobody is the byte for no lord, and for a vacant fief's policy.
const nobody = 255

var policies = map[byte]realm.Policy{
	0: realm.Computer, 1: realm.Industrial, 2: realm.Military, 3: realm.Balanced, 4: realm.Farming, 5: realm.Direct, nobody: realm.Vacant,
}

// page is the NES game's memory, or any other bytes that hold its records.
type page []byte

func (p page) word(at int) int { return int(int16(binary.LittleEndian.Uint16(p[at:]))) }

func (p page) bytes(at, n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = int(p[at+i])
	}
	return numbers
}

// values reads the twelve values that begin a fief's record.
func (p page) values(at int) (values realm.Values) {
	for n, value := range values.Each() {
		*value = p.word(at + 2*n)
	}
	return values
}

// koku reads the word that ends a fief's record.
func (p page) koku(record int) int { return p.word(record + fiefSize - 2) }

func (p page) lord(number int) (age int, abilities realm.Abilities) {
	b := p.bytes(atLords+lordSize*number, lordSize)
	return b[0], realm.Abilities{Health: b[1], Drive: b[2], Luck: b[3], Charm: b[4], IQ: b[5]}
}

func (p page) isNewLord(number int) bool { return p[atLords+lordSize*number+lordSize-1] == 1 }

func (p page) clan(number int) string {
	name, _, _ := bytes.Cut(p[atClans+clanSize*number:][:clanSize], []byte{0})
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' {
			return '?'
		}
		return r
	}, string(name)))
}

// resemblesPage reports whether the number of fiefs and the date are plausible.
func resemblesPage(p page) bool {
	if len(p) < atYear+2 {
		return false
	}
	fiefs := p.word(atScenario)
	return (fiefs == 17 || fiefs == 50) && p.word(atYear) >= 1559 && realm.Range{0, 3}.Holds(p.word(atSeason))
}

// form reads the state, and checks that it is sane (file.nes-reading).
func (p page) form() (*scenario.Scenario, *realm.StateForm, error) {
	if !resemblesPage(p) {
		return nil, nil, errors.New("its scenario or date is none of the game's")
	}
	s, err := scenario.Builtin(strconv.Itoa(p.word(atScenario)))
	if err != nil {
		return nil, nil, err
	}
	fiefs, price := s.Land.FiefCount, func(n int) int { return p.word(atMarket + 2*n) }
	form := &realm.StateForm{
		Scenario: fiefs, Difficulty: p.word(atDifficulty), Watch: p[atWatch] != 0, Year: p.word(atYear), Season: p.word(atSeason),
		Market:     realm.Market{Loan: price(0), Rice: price(1), Arms: price(2), Men: price(3), Ninja: price(4)},
		Seats:      slices.DeleteFunc(p.bytes(atSeats, realm.MaxSeats), func(lord int) bool { return lord == nobody }),
		SeatsEmpty: p.word(atSeatsEmpty), Over: p[atFlags]&0x80 != 0, Order: p.bytes(atOrder, fiefs),
		Pool: p.bytes(atPool, int(p[atPoolSize])), Honnoji: int(p[atHonnoji]), Pacts: [][3]int{}, Marriages: [][3]int{},
	}
	for i := range fiefs {
		policy, known := policies[p[atPolicy+i]]
		if !known {
			return nil, nil, fmt.Errorf("%s has the unknown policy %d", s.Fiefs[i].Name, p[atPolicy+i])
		}
		f := p.fief(i, policy)
		// The rules move shares between units, and would push one past 100.
		if m := f.Mix; m[0]+m[1]+m[2]+m[3]+m[4] != 100 {
			return nil, nil, fmt.Errorf("the units of %s do not add up to 100%%", s.Fiefs[i].Name)
		}
		form.Fiefs = append(form.Fiefs, realm.FiefForm{Fief: f})
	}
	p.addLords(form, s.Land.LordCount)
	if len(form.Pool) > realm.MaxFiefs || realm.SetOf(form.Order...) != s.Land.AllFiefs() {
		return nil, nil, errors.New("its order of turns or its list of fallen lords is wrong")
	}
	return s, form, nil
}

func (p page) fief(i int, policy realm.Policy) realm.Fief {
	record := atFiefs + fiefSize*i
	f := realm.Fief{
		Values: p.values(record), Koku: p.koku(record), Tax: int(p[atTax+i]), Owner: int(p[atOwner+i]),
		Policy: policy, Capital: p[atCapital+i] != 0, Mix: realm.Mix(p.bytes(atMix+5*i, 5)),
	}
	for n := range f.Marks {
		f.Marks[n] = p.word(atMarks + 8*i + 2*n)
	}
	return f
}

func (p page) addLords(form *realm.StateForm, lords int) {
	for a := range lords {
		lord := realm.LordForm{Sick: p[atSick+a] != 0, Rest: int(p[atRest+a])}
		lord.Age, lord.Abilities = p.lord(a)
		if a < realm.MaxFiefs && p[atGrudge+a] != nobody {
			lord.Grudge = new(int(p[atGrudge+a]))
		}
		form.Lords = append(form.Lords, lord)
		for b := a; b < lords; b++ {
			if strength := int(p[atTies+tiesRow*a+b]); strength > 0 && a < b {
				form.Pacts = append(form.Pacts, [3]int{a, b, strength})
			}
			if strength := int(p[atTies+tiesRow*b+a]); strength > 0 {
				form.Marriages = append(form.Marriages, [3]int{a, b, strength})
			}
		}
	}
}
