package sqlite

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/spelling"
)

// The folders, beside the database, that hold the user's scenarios and his cartridge's tables as TOML.
const (
	scenariosFolder = "scenarios"
	cartridgeFolder = "cartridge"
)

// MaxScenarios is the number of the user's scenarios that are kept.
const MaxScenarios = 40

// TooManyScenariosError refuses one more than MaxScenarios. On a hosted server, only the operator can remove one.
type TooManyScenariosError struct{ Hosted bool }

func (e TooManyScenariosError) Error() string {
	if e.Hosted {
		return fmt.Sprintf("this server keeps %d scenarios already; ask its operator to run tenka scenario remove, "+
			"or start the game in tenka play, export it and host that file", MaxScenarios)
	}
	return fmt.Sprintf("%d scenarios are kept already; remove one first, in the page or with tenka scenario remove", MaxScenarios)
}

// shelved is one of the user's scenarios.
type shelved struct {
	*scenario.Scenario
	path string
}

func readScenario(path string) (*scenario.Scenario, error) {
	source, err := cartridge.Load(path)
	if err != nil {
		return nil, err
	}
	return scenario.ParseCached(string(source))
}

// shelf reads the user's scenarios. One that he has since spoilt by hand is left out, and stops no other.
func (s *Store) shelf() (shelf []shelved) {
	entries, _ := os.ReadDir(filepath.Join(s.folder, scenariosFolder)) // there is none until one is kept
	for _, entry := range entries {
		path := filepath.Join(s.folder, scenariosFolder, entry.Name())
		if !strings.EqualFold(filepath.Ext(path), ".toml") || len(shelf) == MaxScenarios {
			continue
		}
		if land, err := readScenario(path); err == nil && IsOwnName(land.Name) && placeOf(shelf, land.Name) < 0 {
			shelf = append(shelf, shelved{land, path})
		}
	}
	return shelf
}

func placeOf(shelf []shelved, name string) int {
	name = scenario.CleanName(name) // a stored lobby may have it as it was written
	return slices.IndexFunc(shelf, func(s shelved) bool { return s.Name == name })
}

// IsOwnName reports whether a user's scenario can be kept under a name.
func IsOwnName(name string) bool {
	return spelling.Fold(name) != "" && !slices.Contains(scenario.BuiltinNames, name)
}

// Scenarios returns the built-in scenarios, and then the user's.
func (s *Store) Scenarios() (all []*scenario.Scenario, err error) {
	for _, name := range scenario.BuiltinNames {
		builtin, err := scenario.Builtin(name)
		if err != nil {
			return nil, err
		}
		all = append(all, builtin)
	}
	for _, own := range s.shelf() {
		all = append(all, own.Scenario)
	}
	return all, nil
}

// OwnScenarioNames lists the user's scenarios.
func (s *Store) OwnScenarioNames() (names []string) {
	for _, own := range s.shelf() {
		names = append(names, own.Name)
	}
	return names
}

// Scenario returns a built-in scenario, or one of the user's.
func (s *Store) Scenario(name string) (*scenario.Scenario, error) {
	builtin, unknown := scenario.Builtin(name)
	if unknown != nil {
		if shelf := s.shelf(); placeOf(shelf, name) >= 0 {
			return shelf[placeOf(shelf, name)].Scenario, nil
		}
	}
	return builtin, unknown
}

// keepScenario adds a scenario to the user's, in place of any of the same name.
func (s *Store) keepScenario(land *scenario.Scenario) (replaced bool, err error) {
	shelf := s.shelf()
	if at := placeOf(shelf, land.Name); at >= 0 {
		return true, writeWhole(shelf[at].path, land.Source)
	}
	if len(shelf) >= MaxScenarios {
		return false, BadFileError{TooManyScenariosError{Hosted: s.isHosted()}}
	}
	// A name may hold anything, so the file's has only its letters, and a hash to keep it apart.
	hash := sha256.Sum256([]byte(land.Name))
	name := fmt.Sprintf("%.30s-%x.toml", spelling.Fold(land.Name), hash[:3])
	return false, writeWhole(filepath.Join(s.folder, scenariosFolder, name), land.Source)
}

// ErrNoScenario is the error for removing a scenario that is not the user's.
var ErrNoScenario = errors.New("you have no scenario of that name; only those that you added can be removed")

// RemoveScenario deletes one of the user's scenarios. Games carry their own copy, and play on.
func (s *Store) RemoveScenario(name string) error {
	shelf := s.shelf()
	if at := placeOf(shelf, name); at >= 0 {
		return os.Remove(shelf[at].path)
	}
	return ErrNoScenario
}
