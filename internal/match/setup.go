package match

import (
	"errors"
	"fmt"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// MaxSeasons is the highest limit that a game can be given.
const MaxSeasons = 4000

// Setup is what a game is started from. It never changes.
type Setup struct {
	// Scenario is the scenario's whole TOML, so that the game opens anywhere.
	Scenario string   `json:"scenario"`
	Rules    string   `json:"rules"`
	House    []string `json:"house"`
	Seed     uint64   `json:"seed,string"`
	// SeedChosen says that the player named the seed, as for a race.
	SeedChosen bool `json:"seed_chosen,omitempty"`
	rules.Choices
	// Bots names, for each seat, one of Opponents or "" for a person. It may be shorter than the seats.
	Bots []string `json:"bots,omitempty"`
	// Ironman forbids undo, named saves and branching.
	Ironman bool `json:"ironman,omitempty"`
	// Seasons, if not 0, ends the game after so many. A game without players needs it.
	Seasons int `json:"seasons,omitempty"`
	// Origin, if set, takes the place of set-up. Seats then only counts the players.
	Origin *Origin `json:"origin,omitempty"`
	// Goal, if set, ends a solo game early. Daily is set too if it is a date's challenge.
	Goal  *Goal  `json:"goal,omitempty"`
	Daily *Daily `json:"daily,omitempty"`
}

// Solo reports whether the game has exactly one person, whatever bots he plays against.
func (s *Setup) Solo() bool { return s.HumanSeats().Len() == 1 }

func (s *Setup) open() (*scenario.Scenario, realm.RuleSet, error) {
	ruleSet, err := realm.ParseRules(s.Rules, s.House)
	if err != nil {
		return nil, ruleSet, err
	}
	land, err := scenario.ParseCached(s.Scenario)
	if err == nil {
		err = s.check(land)
	}
	if err == nil {
		err = s.checkGoal(land)
	}
	return land, ruleSet, err
}

// Check says why no game can start from the set-up, or returns nil.
func (s *Setup) Check() error {
	_, _, err := s.open()
	return err
}

// check applies the rule setup.choices.
func (s *Setup) check(land *scenario.Scenario) error {
	switch {
	case s.Difficulty < 1 || s.Difficulty > 5:
		return fmt.Errorf("difficulty %d does not exist; choose from 1 to 5", s.Difficulty)
	case len(s.Seats) > realm.MaxSeats:
		return fmt.Errorf("%d players are too many; a game seats up to %d", len(s.Seats), realm.MaxSeats)
	case s.Seasons < 0 || s.Seasons > MaxSeasons:
		return fmt.Errorf("a game can be limited to at most %d seasons, not %d", MaxSeasons, s.Seasons)
	case s.HumanSeats() == 0 && s.Seasons == 0:
		return errors.New("no person plays in the game; add a player who is not a bot")
	}
	if err := s.checkBots(); err != nil || s.Origin != nil {
		return err
	}
	var taken realm.Set
	for _, seat := range s.Seats {
		if !land.Land.AllFiefs().Has(seat.Fief) {
			return fmt.Errorf("there is no fief %d; choose from 0 to %d", seat.Fief, land.Land.FiefCount-1)
		}
		lord := land.Base.Fiefs[seat.Fief].Owner
		if taken.Has(lord) {
			return fmt.Errorf("%s is taken by another player; choose another lord's fief", land.Fiefs[seat.Fief].Name)
		}
		taken.Add(lord)
		for i, ability := range seat.Each() {
			if *ability < rules.MinRolled || *ability > rules.MaxRolled {
				return fmt.Errorf("%s %d cannot be rolled; each ability is from %d to %d",
					realm.AbilityNames[i], *ability, rules.MinRolled, rules.MaxRolled)
			}
		}
	}
	return nil
}
