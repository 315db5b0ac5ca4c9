// Package scenario holds the scenarios: their names, fixed tables and base state.
//
// Start with [Builtin] or [Parse]. The built-in scenarios, the provinces and their
// battlefields are the TOML files under data.
package scenario

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/text/unicode/norm"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/spelling"
)

// Scenario is a game before set-up. It is shared, and never changed once made.
type Scenario struct {
	Name, Title string
	// About says where its figures come from, unless they are the NES game's.
	About string
	Fiefs []Place
	// Lords names the scenario's own lords, by number. A number that starts in the pool has no name.
	Lords []Name
	Land  realm.Land
	// Base is the state of setup.base.
	Base realm.State
	// Source is the TOML that it was read from, which a saved game carries along.
	Source string
}

// Place is what is displayed of a fief. No rule reads it.
type Place struct {
	Name  string `json:"name"`
	Kanji string `json:"kanji"`
	// Provinces are the regions of the map of Japan that it covers.
	Provinces []int  `json:"provinces"`
	Rioters   string `json:"rioters" enum:"peasants,zealots,monks,pirates,christians"`
	// Region is set for every fief if any of them is not on the map of Japan.
	Region *Region `json:"region,omitempty"`
}

// Name is a lord's name.
type Name struct {
	Clan  string `json:"clan"`
	Name  string `json:"name"`
	Kanji string `json:"kanji"`
}

//go:embed data/*.toml
var data embed.FS

// BuiltinNames lists the built-in scenarios.
var BuiltinNames = []string{"17", "50", "1571", "1582"}

var builtins = func() map[string]func() (*Scenario, error) {
	loaders := map[string]func() (*Scenario, error){}
	for _, name := range BuiltinNames {
		loaders[name] = sync.OnceValues(func() (*Scenario, error) {
			source, err := data.ReadFile("data/" + name + ".toml")
			if err != nil {
				return nil, err
			}
			return ParseCached(string(source))
		})
	}
	return loaders
}()

// Builtin returns a built-in scenario.
func Builtin(name string) (*Scenario, error) {
	load, known := builtins[name]
	if !known {
		return nil, spelling.Unknown("scenario", name, BuiltinNames)
	}
	return load()
}

// parsed holds scenarios by their source. New fails only for a size under 1.
var parsed, _ = lru.New[string, *Scenario](64)

// ParseCached is [Parse] for a source that is read often, as a saved game's is at every move.
func ParseCached(source string) (*Scenario, error) {
	if s, known := parsed.Get(source); known {
		return s, nil
	}
	s, err := Parse(source)
	if err == nil {
		parsed.Add(source, s)
	}
	return s, err
}

// Starts returns the capitals, which are also the numbers of the lords that a player can choose.
func (s *Scenario) Starts() (capitals realm.Set) {
	for i := range s.Fiefs {
		if s.Base.Fiefs[i].Capital {
			capitals.Add(i)
		}
	}
	return capitals
}

// FiefNames returns the fiefs' names, in order.
func (s *Scenario) FiefNames() []string {
	names := make([]string, len(s.Fiefs))
	for i, place := range s.Fiefs {
		names[i] = place.Name
	}
	return names
}

// FindFief returns the fief that a user names: by its number from 1, its kanji, or its
// name in any letter case, with or without macrons and hyphens.
func (s *Scenario) FindFief(name string) (int, error) {
	if number, err := strconv.Atoi(name); err == nil {
		if number < 1 || number > len(s.Fiefs) {
			return 0, fmt.Errorf("there is no fief %d; the fiefs are numbered from 1 to %d", number, len(s.Fiefs))
		}
		return number - 1, nil
	}
	folded := spelling.Fold(name)
	if i := indexOf(norm.NFC.String(name), s.FiefNames()); i >= 0 {
		return i, nil
	}
	if i := slices.IndexFunc(s.Fiefs, func(p Place) bool { return p.Kanji != "" && p.Kanji == name }); i >= 0 {
		return i, nil
	}
	if lord := slices.IndexFunc(s.Lords[:len(s.Fiefs)], func(n Name) bool { return spelling.Fold(n.Clan) == folded }); lord >= 0 && folded != "" {
		return 0, fmt.Errorf("%q is a clan, not a fief; did you mean %s?", name, s.Fiefs[lord].Name)
	}
	return 0, spelling.Unknown("fief", name, s.FiefNames())
}
