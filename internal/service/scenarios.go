package service

import (
	"context"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/spelling"
	"github.com/tenka/tenka/internal/view"
)

// MaxScenarios is the number of the user's scenarios that are kept.
const MaxScenarios = 40

// userScenario is one of the user's scenarios, with the path of its file.
type userScenario struct {
	*scenario.Scenario
	path string
}

type userScenarios []userScenario

func (s *Service) readScenario(path string) (*scenario.Scenario, error) {
	source, err := s.store.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return scenario.ParseCached(string(source))
}

// userScenarios reads the user's scenarios. One that he has since broken by hand is left out, and stops no other.
func (s *Service) userScenarios() (kept userScenarios) {
	for _, file := range s.store.ListFiles(ScenariosFolder) {
		if !strings.EqualFold(path.Ext(file), ".toml") || len(kept) == MaxScenarios {
			continue
		}
		if land, err := s.readScenario(file); err == nil && isUsersName(land.Name) && kept.find(land.Name) == nil {
			kept = append(kept, userScenario{land, file})
		}
	}
	return kept
}

func (kept userScenarios) find(name string) *userScenario {
	name = scenario.CleanName(name) // a stored lobby may have it as it was written
	if i := slices.IndexFunc(kept, func(own userScenario) bool { return own.Name == name }); i >= 0 {
		return &kept[i]
	}
	return nil
}

// UserScenarioNames lists the user's scenarios.
func (s *Service) UserScenarioNames() (names []string) {
	for _, own := range s.userScenarios() {
		names = append(names, own.Name)
	}
	return names
}

// isUsersName reports whether a user's scenario can be kept under a name.
func isUsersName(name string) bool {
	return spelling.Fold(name) != "" && !slices.Contains(scenario.BuiltinNames, name)
}

// Scenarios describes the built-in scenarios, and then the user's.
func (s *Service) Scenarios() (list []view.Scenario, err error) {
	_, noCartridge := s.readScenario(cartridgePath("50"))
	add := func(land *scenario.Scenario) {
		shown := view.DescribeScenario(land)
		shown.Own = isUsersName(land.Name)
		shown.CartridgeFields = noCartridge == nil && slices.ContainsFunc(land.Fiefs, func(p scenario.Place) bool { return len(p.Provinces) > 0 })
		list = append(list, shown)
	}
	for _, name := range scenario.BuiltinNames {
		builtin, err := described(scenario.Builtin(name))
		if err != nil {
			return nil, err
		}
		add(builtin)
	}
	for _, own := range s.userScenarios() {
		add(own.Scenario)
	}
	return list, nil
}

// Scenario returns a built-in scenario, or one of the user's.
func (s *Service) Scenario(name string) (*scenario.Scenario, error) {
	builtin, unknown := scenario.Builtin(name)
	if unknown == nil {
		return builtin, nil
	}
	if own := s.userScenarios().find(name); own != nil {
		return own.Scenario, nil
	}
	return nil, invalid("no_scenario", unknown)
}

// scenarioOf returns the scenario that a new game asks for: one that is kept, or the copy that another game carries.
func (s *Service) scenarioOf(ctx context.Context, n *NewGame) (*scenario.Scenario, error) {
	land, err := s.Scenario(n.Scenario)
	if n.ScenarioOf != "" {
		other, loadErr := s.load(ctx, n.ScenarioOf)
		if loadErr != nil {
			return nil, loadErr
		}
		if other.Scenario.Name == n.Scenario {
			land, err = other.Scenario, nil
		}
	}
	if err != nil || n.Battlefields != "cartridge" {
		return land, err
	}
	return s.onCartridgeFields(land)
}

func cartridgePath(label string) string { return path.Join(CartridgeFolder, label+".toml") }

// onCartridgeFields returns a scenario with the battlefields of the user's NES cartridge.
func (s *Service) onCartridgeFields(land *scenario.Scenario) (*scenario.Scenario, error) {
	original, err := s.readScenario(cartridgePath("50"))
	if err != nil {
		return nil, Errorf(Invalid, "no_cartridge", "no cartridge's battlefields are kept; import your NES cartridge image first")
	}
	land, err = land.WithFieldsOf(original)
	return land, invalid("no_cartridge", err)
}

// keepScenarios adds scenarios to the user's, in place of any of the same names: all of them, or none if there is no room for all.
func (s *Service) keepScenarios(result *ImportResult, lands ...*scenario.Scenario) error {
	kept := s.userScenarios()
	added := len(slices.DeleteFunc(slices.Clone(lands), func(land *scenario.Scenario) bool { return kept.find(land.Name) != nil }))
	if excess := len(kept) + added - MaxScenarios; excess > 0 {
		return s.tooManyScenarios(len(lands) > 1, added, excess)
	}
	for _, land := range lands {
		// A name may hold anything, so the file's has only its letters, and a hash to keep it apart.
		hash := sha256.Sum256([]byte(land.Name))
		file := path.Join(ScenariosFolder, fmt.Sprintf("%.30s-%x.toml", spelling.Fold(land.Name), hash[:3]))
		if own := kept.find(land.Name); own != nil {
			file, result.Replaced = own.path, true
		}
		if err := s.store.WriteFile(file, land.Source); err != nil {
			return err
		}
		result.Scenarios = append(result.Scenarios, land.Name)
	}
	return nil
}

func (s *Service) tooManyScenarios(ofCartridge bool, added, excess int) error {
	switch {
	case s.options.OperatorOwnsScenarios:
		return badFile("too_many_hosted_scenarios", "this server keeps %d scenarios already; ask its operator to run tenka scenario remove, "+
			"or start the game in tenka play, export it and host that file", MaxScenarios).With("most", MaxScenarios)
	case ofCartridge:
		return badFile("no_room_for_cartridge", "the cartridge's %d scenarios would pass the limit of %d; remove %d of yours first", added, MaxScenarios, excess)
	}
	return badFile("too_many_scenarios", "%d scenarios are kept already; remove one first, in the page or with tenka scenario remove", MaxScenarios).With("most", MaxScenarios)
}

// RemoveScenario deletes one of the user's scenarios. Games carry their own copy, and play on.
func (s *Service) RemoveScenario(name string) error {
	own := s.userScenarios().find(name)
	if own == nil {
		return Errorf(NotFound, "no_scenario", "you have no scenario of that name; only those that you added can be removed")
	}
	return describe(s.store.RemoveFile(own.path), true)
}
