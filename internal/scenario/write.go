package scenario

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/tenka/tenka/internal/realm"
)

// Edited returns a changed copy of the scenario. It is written out and read again, so it is checked, and has a Source.
func (s *Scenario) Edited(edit func(*Scenario)) (*Scenario, error) {
	changed := *s
	changed.Fiefs, changed.Lords = slices.Clone(s.Fiefs), slices.Clone(s.Lords)
	edit(&changed)
	return ParseCached(changed.TOML())
}

// WithFieldsOf returns the scenario with another's battlefields, matched by province.
// A fief keeps its own if the other would leave one of its neighbours no room to deploy.
func (s *Scenario) WithFieldsOf(other *Scenario) (*Scenario, error) {
	return s.Edited(func(s *Scenario) {
		for i, place := range s.Fiefs {
			n := slices.IndexFunc(other.Fiefs, func(p Place) bool { return place.home() != realm.None && p.home() == place.home() })
			if n >= 0 && checkEntry(&s.Land, i, &other.Land.Fields[n]) == nil {
				s.Land.Fields[i] = other.Land.Fields[n]
			}
		}
	})
}

// home returns the province that holds the fief's castle, or None.
func (p *Place) home() int { return append(slices.Clip(p.Provinces), realm.None)[0] }

// TOML writes the scenario in full, with each fief's position and battlefield.
func (s *Scenario) TOML() string {
	f := file{
		Format: formatVersion, Name: s.Name, Title: s.Title, About: s.About, Year: s.Land.FirstYear,
		Roles: s.rolesTable(), Pact: s.tieTables(&s.Base.Pacts), Marriage: s.tieTables(&s.Base.Marriages),
	}
	for i := range s.Fiefs {
		f.Fief = append(f.Fief, s.fiefTable(i))
	}
	out, err := toml.Marshal(f)
	if err != nil {
		panic(err) // a file holds only strings, numbers, lists and tables
	}
	return string(out)
}

func namesAt(indexes []int, names []string) (picked []string) {
	for _, i := range indexes {
		picked = append(picked, names[i])
	}
	return picked
}

func (s *Scenario) fiefName(fief int) string {
	if fief == realm.None {
		return ""
	}
	return s.Fiefs[fief].Name
}

// capitalName names a lord by his capital. In a game under way, that need not be the fief of his number.
func (s *Scenario) capitalName(lord int) string {
	return s.fiefName(slices.IndexFunc(s.Base.Fiefs[:len(s.Fiefs)], func(f realm.Fief) bool { return f.Capital && f.Owner == lord }))
}

func (s *Scenario) rolesTable() rolesTable {
	r := &s.Land
	t := rolesTable{
		MerchantTowns: namesAt(r.MerchantTowns.List(), s.FiefNames()), Honganji: s.capitalName(r.Honganji),
		Kaga: s.fiefName(r.Kaga), Owari: s.fiefName(r.Owari), Kyoto: s.fiefName(r.Kyoto), RebelAbilities: r.RebelAbilities,
	}
	if f := r.Favour; r.Favoured != 0 {
		t.Favoured = &favouredTable{namesAt(r.Favoured.List(), s.FiefNames()), f.Gold, f.Loyalty, f.Morale, f.Men, f.Rice}
	}
	if r.Oda != realm.None {
		t.Honnoji = &honnojiTable{s.capitalName(r.Oda), s.lordTable(r.Akechi()), s.lordTable(r.Hideyoshi()), s.lordTable(r.Shibata())}
	}
	return t
}

func (s *Scenario) fiefTable(i int) fiefTable {
	place, f := &s.Fiefs[i], s.Base.Fiefs[i]
	t := fiefTable{
		Name: place.Name, Kanji: place.Kanji, Provinces: namesAt(place.Provinces, provinceNames()),
		Neighbours: namesAt(s.Land.Neighbours[i].List(), s.FiefNames()), Position: s.Land.Positions[i][:], Koku: f.Koku,
		Field: strings.ReplaceAll(s.Land.Fields[i].String(), "/", "\n") + "\n",
	}
	for n, value := range f.Each() {
		*t.values()[n] = *value
	}
	if place.Rioters != rioterNames[0] {
		t.Rioters = place.Rioters
	}
	if f.Capital {
		t.Lord = new(s.lordTable(f.Owner))
	} else {
		t.Owner = s.capitalName(f.Owner)
	}
	return t
}

func (s *Scenario) lordTable(i int) lordTable {
	name, l := s.Lords[i], s.Base.Lords[i]
	return lordTable{name.Clan, name.Name, name.Kanji, l.Age, l.Health, l.Drive, l.Luck, l.Charm, l.IQ}
}

func (s *Scenario) tieTables(ties *realm.Ties) (tables []tieTable) {
	for _, tie := range ties.List() {
		tables = append(tables, tieTable{namesAt(tie[:2], s.FiefNames()), tie[2]})
	}
	return tables
}
