package sqlite

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// ErrNoCartridge is the error for asking for battlefields that the user has not brought.
var ErrNoCartridge = errors.New("no cartridge's battlefields are kept; import your NES cartridge image first")

func (s *Store) cartridgePath(label string) string {
	return filepath.Join(s.folder, cartridgeFolder, label+".toml")
}

// HasCartridge reports whether an NES cartridge's battlefields are kept.
func (s *Store) HasCartridge() bool {
	_, err := readScenario(s.cartridgePath("50"))
	return err == nil
}

// OnCartridgeFields returns a scenario with the battlefields of the user's cartridge.
func (s *Store) OnCartridgeFields(land *scenario.Scenario) (*scenario.Scenario, error) {
	original, err := readScenario(s.cartridgePath("50"))
	if err != nil {
		return nil, ErrNoCartridge
	}
	return land.WithFieldsOf(original)
}

// keepCartridge stores an NES image's tables. One that a patch has changed is also offered as a scenario.
func (s *Store) keepCartridge(tables []cartridge.Table) (offered []string, err error) {
	for _, table := range tables {
		builtin, err := scenario.Builtin(table.Label)
		if err == nil && (table.Base != builtin.Base || table.Land.Neighbours != builtin.Land.Neighbours) {
			_, err = s.keepScenario(table.Scenario)
			offered = append(offered, table.Name)
		}
		if err != nil {
			return nil, err
		}
		if err := writeWhole(s.cartridgePath(table.Label), table.Source); err != nil {
			return nil, err
		}
	}
	return offered, nil
}

// keepSNESScenarios offers the scenarios of an SNES image for new games: all of them, or none if there is no room for all.
func (s *Store) keepSNESScenarios(tables []cartridge.Table, b *Brought) error {
	if len(tables) == 0 {
		return BadFileError{errors.New("only the fiefs of this SNES image were found, which is not enough to play on; " +
			"use tenka inspect, matrix or compare on it")}
	}
	shelf, added := s.shelf(), 0
	for _, table := range tables {
		added += realm.Bit(placeOf(shelf, table.Name) < 0)
	}
	switch excess := len(shelf) + added - MaxScenarios; {
	case excess > 0 && s.isHosted():
		return BadFileError{TooManyScenariosError{Hosted: true}}
	case excess > 0:
		return BadFileError{fmt.Errorf("the cartridge's %d scenarios would pass the limit of %d; remove %d of yours first", added, MaxScenarios, excess)}
	}
	for _, table := range tables {
		replaced, err := s.keepScenario(table.Scenario)
		if err != nil {
			return err
		}
		b.Scenarios, b.Replaced = append(b.Scenarios, table.Name), b.Replaced || replaced
	}
	return nil
}
