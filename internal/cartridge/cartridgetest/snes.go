package cartridgetest

import (
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// Fiefs that [SNESScenario] gives other lords than ours have.
const (
	owari     = 24
	omi       = 26
	etchu     = 16
	settsu    = 32
	awa       = 40
	firstYear = 1560
)

// SNESScenario returns the state that the SNES images give one of our scenarios, and each lord's person's number.
// Every lord has 1 more luck than ours. In 1571 Miyoshi sits in Settsu, not Awa. In 1582 Oda sits in Owari, not Ōmi, and Etchū has a 26th lord.
func SNESScenario(name string) (base realm.State, persons []int) {
	s, large := must(scenario.Builtin(name)), must(scenario.Builtin("50"))
	base, names := s.Base, slices.Clone(s.Lords)
	move := func(from, to int) {
		base.Lords[to], names[to] = base.Lords[from], names[from]
		for i := range s.Fiefs {
			if base.Fiefs[i].Owner == from {
				base.Fiefs[i].Owner = to
			}
		}
	}
	switch name {
	case "1571":
		move(awa, settsu)
		base.Fiefs[settsu].Owner = settsu
	case "1582":
		move(omi, owari)
		base.Fiefs[etchu].Owner, base.Lords[etchu] = etchu, realm.Lord{Age: 46, Abilities: realm.EvenAbilities(77)}
	}
	for number, name := range names {
		person := 1 + slices.IndexFunc(large.Lords, func(n scenario.Name) bool { return n.Name == name.Name })
		if person == 0 {
			person = 100 + number
		}
		if base.Lords[number].Luck++; number < len(s.Fiefs) && base.Fiefs[number].Owner != number {
			base.Lords[number], person = realm.Lord{}, 0
		}
		persons = append(persons, person)
	}
	return base, persons
}

func putSNESTables(into []byte, base *realm.State, persons []int, fiefs, atFiefs, atLords, atOwners int) {
	copy(into[atFiefs:], Records(base.Fiefs[:fiefs]))
	for number, person := range persons {
		l := base.Lords[number]
		putBytes(into[atLords+8*number:], l.Age, l.Health, l.Drive, l.Luck, l.Charm, l.IQ, person, 0)
	}
	for i, f := range base.Fiefs[:fiefs] {
		into[atOwners+i] = byte(f.Owner)
	}
}

// SuperFamicom returns an image with the Japanese release's label and tables, amid noise. Its battlefields are those of [Field].
func SuperFamicom() []byte {
	image := Noise(524_288, map[int][]byte{0xFFC0: []byte("SUPER ZENKOKUBAN")})
	base, persons := SNESScenario("17")
	putSNESTables(image, &base, persons, 17, 0x3C7A5, 0x398AF, 0x3C4F6)
	for n, name := range []string{"50", "1571", "1582"} {
		base, persons := SNESScenario(name)
		putSNESTables(image, &base, persons, 50, 0x39A5F+0x52E*n, 0x38AFC+0x1B0*n, 0x39816+0x33*n)
		putWords(image[0x38737+2*n:], firstYear+11*n)
	}
	putWords(image[0x3873D:], 50, 38, 26)
	for i, place := range must(scenario.Builtin("17")).Fiefs {
		image[0x7B9DA+i] = byte(place.Provinces[0])
	}
	for province := range 50 {
		putField(image[0x3AA88+55*province:], province)
	}
	return image
}

func putField(into []byte, province int) {
	for n, ground := range strings.ReplaceAll(Field(province), "/", "") {
		into[n] = 2 << strings.IndexRune("#.TfC~^", ground)
	}
}

// Moved returns an image without its label, and with all its tables so many bytes further on, as another release might have them.
func Moved(image []byte, by int) []byte {
	moved := slices.Concat(image[len(image)-by:], image[:len(image)-by])
	clear(moved[0xFFC0+by:][:16])
	return moved
}

// WorkMemory returns a dump of the SNES's work memory that holds a state, amid noise.
func WorkMemory(state *realm.State, fiefs int) []byte {
	memory := Noise(131_072, nil)
	putSNESTables(memory, state, make([]int, 53), fiefs, 0x340F, 0x2F7E, 0x3160)
	putWords(memory[0x2001:], state.Year)
	memory[0x2D63], memory[0x2D9C] = byte(state.Difficulty), byte(fiefs)
	return memory
}
