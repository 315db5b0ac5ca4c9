package cartridge

import (
	"bytes"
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
	// Form is the state as the page has it, without any battle. State is the same, repaired so that play can resume.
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
	// CalledOff is set for a live dump that was taken in a battle.
	CalledOff *CalledOff
}

// People returns every lord's name, by realm.Person.
func (s *Save) People() []scenario.Name { return slices.Concat(s.Scenario.Lords, s.Names) }

const (
	signed   = "KOEI\x00"
	rejected = "    \x00"
)

func (p page) signature() string { return string(p[atSignature:][:len(signed)]) }

// checksumOK checks the checksum of file.nes-save.
func (p page) checksumOK() bool {
	var sum uint16
	for _, b := range slices.Concat(p[1:0x1000], p[0x1001:atChecksum]) {
		sum += uint16(b)
	}
	return sum == uint16(p.word(atChecksum))
}

func damagedSave(err error) error {
	return Errorf(CauseDamagedSave, "this NES save is damaged: %w. Use an earlier copy, or save again in the game", err)
}

// pageStarts are where a file's first page may be: some consoles put 40 digits of a hash before it.
var pageStarts = []int{0, 40}

// pageOffsets lists where a page may begin in a file of some size. The last pages may be cut short.
func pageOffsets(size int) (offsets []int) {
	for _, start := range pageStarts {
		for at := start; at < size; at += pageSize {
			offsets = append(offsets, at)
		}
	}
	return offsets
}

func isBlank(data []byte) bool { return len(data) > 0 && bytes.Count(data, data[:1]) == len(data) }

// beginsWithPage tells a padded save from an image or a memory dump of the same size.
func beginsWithPage(data []byte) bool {
	return slices.ContainsFunc(pageStarts, func(at int) bool {
		for at+pageSize < len(data) && isBlank(data[at:at+pageSize]) {
			at += pageSize
		}
		return at < len(data) && resemblesPage(data[at:])
	})
}

// readSave is file.nes-reading.
func readSave(data []byte) (*File, error) {
	var whole []int
	var damage, cut error
	for _, at := range pageOffsets(len(data)) {
		if left := len(data) - at; left >= pageSize {
			whole = append(whole, at)
		} else if resemblesPage(data[at:]) {
			cut = Errorf(CauseCutShort, "this NES save is cut short at %d of %d bytes; copy it again", len(data), at+pageSize)
		}
	}
	for _, at := range whole {
		switch p := page(data[at:][:pageSize]); {
		case p.signature() == signed && p.checksumOK():
			save, err := p.save(at)
			if err == nil {
				return &File{Kind: NESSave, Save: save}, nil
			}
			damage = err
		case p.signature() == signed:
			damage = cmp.Or(damage, errors.New("its checksum is wrong, so the game itself would not load it"))
		case p.signature() == rejected:
			damage = cmp.Or(damage, errors.New("the game itself has already rejected it for a wrong checksum"))
		}
	}
	if damage != nil {
		return nil, damagedSave(damage)
	}
	for _, at := range whole {
		if p := page(data[at:][:pageSize]); resemblesPage(p) {
			save, err := p.live(at)
			if err == nil {
				return &File{Kind: NESLive, Save: save}, nil
			}
			damage = Errorf(CauseDamagedDump, "this NES live dump is damaged, or was taken before play began: %w. Take another at a player's orders", err)
		}
	}
	return nil, cmp.Or(cut, damage, notASave(len(data)))
}

// notASave is the error for a file without a page, with the hint that its size suggests.
func notASave(size int) error {
	hint := "check that it is the USA game's .sav or .srm file, and no emulator's save state"
	switch {
	case size < pageSize:
		// A save cannot be recognised from its first 3 KB.
		hint = fmt.Sprintf("choose a .tenka, .toml, .sav, .srm, .nes or .sfc file. If it is a save, it is cut short (%d of %d bytes): copy it again", size, pageSize)
	case size == pageSize:
		hint += ". An SNES save has this size too, but its layout is unknown: bring a 128 KB dump of its work memory"
	}
	return unrelated(hint + ". If it is a scenario, save it as UTF-8")
}

func (p page) save(offset int) (*Save, error) {
	land, form, err := p.form()
	if err != nil {
		return nil, err
	}
	return p.saveOf(land, form, offset)
}

// saveOf repairs the page's state so that play can resume.
func (p page) saveOf(land *scenario.Scenario, form *realm.StateForm, offset int) (*Save, error) {
	state, err := form.State(&land.Land)
	if err != nil {
		return nil, cmp.Or(errors.Unwrap(err), err)
	}
	s := &Save{Scenario: land, Offset: offset, Form: *form, State: *state, NewLords: []int{}, OnTurn: realm.None}
	s.keepLivingSeats()
	s.giveUnseatedFiefsToComputer()
	for number := range form.Lords {
		clan := p.clan(number)
		s.Clans = append(s.Clans, clan)
		if !p.isNewLord(number) {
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
		s.State.Fates[oda] = realm.Fate{Cause: realm.Betrayed, Year: form.Year} // the true year is unknown, but is no later
	}
	return s, nil
}

// keepLivingSeats drops the dead players, whom seats_empty already counts, so that a sole survivor plays solo.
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

// giveUnseatedFiefsToComputer repairs a page taken while fiefs changed hands, where a fief waits for orders but its lord has no seat.
func (s *Save) giveUnseatedFiefsToComputer() {
	for i := range s.Form.Fiefs {
		if f := &s.State.Fiefs[i]; f.IsPlayers() && s.State.SeatOf(f.Owner) == realm.None {
			f.Policy = realm.Computer
		}
	}
}
