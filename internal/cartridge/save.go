package cartridge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// Save is a game from the NES.
type Save struct {
	Scenario *scenario.Scenario
	// Offset is that of the page that was read.
	Offset int
	// Form is the state as the page has it, and State the same made ready to play on.
	Form  realm.StateForm
	State realm.State
	// Clans holds each lord's name in the NES's spelling, and NewLords the numbers that a new lord has taken.
	Clans    []string
	NewLords []int
	// Names are those of the new lords, as realm.Person counts them.
	Names []scenario.Name
	// OnTurn is the fief at whose orders a live dump was taken, or None if play resumes with the turnover.
	OnTurn   int
	Merchant bool
}

// People returns every lord's name, by realm.Person.
func (s *Save) People() []scenario.Name { return slices.Concat(s.Scenario.Lords, s.Names) }

const (
	signed   = "KOEI\x00"
	rejected = "    \x00"
)

func (p page) signature() string { return string(p[atSignature:][:len(signed)]) }

// sumIsRight checks the checksum of file.nes-save.
func (p page) sumIsRight() bool {
	var sum uint16
	for _, b := range slices.Concat(p[1:0x1000], p[0x1001:atChecksum]) {
		sum += uint16(b)
	}
	return sum == uint16(p.word(atChecksum))
}

func damagedSave(err error) error {
	return fmt.Errorf("this NES save is damaged: %w. Use an earlier copy, or save again in the game", err)
}

// readSave is file.nes-reading.
func readSave(data []byte) (*File, error) {
	var pages []page
	for rest := data; len(rest) >= pageSize; rest = rest[pageSize:] {
		pages = append(pages, rest[:pageSize])
	}
	var damage error
	for n, p := range pages {
		switch signature := p.signature(); {
		case signature == signed && p.sumIsRight():
			save, err := p.save(n * pageSize)
			if err == nil {
				return &File{Kind: NESSave, Save: save}, nil
			}
			damage = err
		case signature == signed:
			damage = cmp.Or(damage, errors.New("its checksum is wrong, so the game itself would not load it"))
		case signature == rejected:
			damage = cmp.Or(damage, errors.New("the game itself has already rejected it for a wrong checksum"))
		}
	}
	if damage != nil {
		return nil, damagedSave(damage)
	}
	for n, p := range pages {
		save, err := p.save(n * pageSize)
		if err == nil {
			return p.live(save)
		}
		if resemblesPage(p) {
			damage = fmt.Errorf("this NES live dump is damaged, or was taken before play began: %w. Take another at a player's orders", err)
		}
	}
	hint := "check that it is the USA game's .sav or .srm file, and no emulator's save state"
	if len(data) == pageSize {
		hint += ". An SNES save has this size too, but its layout is unknown: bring a 128 KB dump of its work memory"
	}
	return nil, cmp.Or[error](damage, foreignError{hint})
}

// live is file.nes-live.
func (p page) live(save *Save) (*File, error) {
	const atOrders, inBattle = 1, 3
	if p[atMode] == inBattle {
		return nil, errors.New("this NES live dump was taken during a battle, when the figures do not add up; take another at a player's orders")
	}
	fief := int(p[atOrdering])
	if p[atMode] == atOrders && p[atDealtWith] == p[atOrdering] && fief < save.Form.Scenario && save.State.Fiefs[fief].Policy == realm.Direct {
		save.OnTurn, save.Merchant, save.State.Turn = fief, p[atFlags]&1 != 0, slices.Index(save.Form.Order, fief)
	}
	return &File{Kind: NESLive, Save: save}, nil
}

func (p page) save(offset int) (*Save, error) {
	land, form, err := p.form()
	if err != nil {
		return nil, err
	}
	state, err := form.State(&land.Land)
	if err != nil {
		return nil, cmp.Or(errors.Unwrap(err), err)
	}
	s := &Save{Scenario: land, Offset: offset, Form: *form, State: *state, NewLords: []int{}, OnTurn: realm.None}
	s.keepLivingSeats()
	for number := range form.Lords {
		clan := p.clan(number)
		if s.Clans = append(s.Clans, clan); !p.isNewLord(number) {
			continue
		}
		s.NewLords = append(s.NewLords, number)
		if s.State.SeatOf(number) == realm.None { // a seat is always one of the scenario's own lords
			s.State.Lords[number].Person = realm.Person(land.Land.LordCount + s.State.Risen)
			s.State.Risen++
			s.Names = append(s.Names, scenario.Name{Clan: cmp.Or(clan, "?"), Name: cmp.Or(clan, "?")})
		}
	}
	if oda := land.Land.Oda; oda != realm.None && slices.Contains(form.Seats, land.Land.Hideyoshi()) {
		s.State.Fates[oda] = realm.Fate{Cause: realm.Betrayed, Year: form.Year} // at the latest
	}
	return s, nil
}

// keepLivingSeats drops the dead players, whom seats_empty already counts, so that a last one plays solo.
func (s *Save) keepLivingSeats() {
	var living realm.Set
	for _, f := range s.Form.Fiefs {
		if f.IsPlayers() {
			living.Add(f.Owner)
		}
	}
	s.State.Seats, s.State.SeatCount = [realm.MaxSeats]int{}, 0
	for _, lord := range s.Form.Seats {
		if living.Has(lord) {
			living.Remove(lord)
			s.State.Seats[s.State.SeatCount] = lord
			s.State.SeatCount++
		}
	}
}
