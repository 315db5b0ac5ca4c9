package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/spelling"
)

// Parse reads and checks a scenario's TOML.
func Parse(source string) (*Scenario, error) {
	var f file
	source = tidy(source)
	switch err := decode(source, &f); {
	case f.Format > formatVersion:
		return nil, fmt.Errorf("the scenario has format %d, and this Tenka reads format %d; try a newer Tenka", f.Format, formatVersion)
	case err != nil:
		return nil, fmt.Errorf("the scenario cannot be read: %w", locate(source, err))
	case f.Format != formatVersion:
		return nil, fmt.Errorf(`this is not a scenario; one begins with the line "format = %d"`, formatVersion)
	}
	if n := len(f.Fief); n < 2 || n > realm.MaxFiefs {
		return nil, fmt.Errorf("the scenario has %d fiefs, and needs 2 to %d", n, realm.MaxFiefs)
	}
	all, err := provinces()
	if err != nil {
		return nil, err
	}
	b := builder{Scenario: &Scenario{Name: f.Name, Title: f.Title, Source: source}, provinces: all}
	b.build(&f)
	if len(b.faults) > 0 {
		return nil, errors.Join(b.faults...)
	}
	return b.Scenario, nil
}

type builder struct {
	*Scenario
	provinces []province
	// claimed holds the provinces that have a fief so far.
	claimed realm.Set
	faults  []error
}

func (b *builder) fault(where string, err error) {
	if err != nil {
		b.faults = append(b.faults, fmt.Errorf("%s: %w", where, err))
	}
}

func (b *builder) build(f *file) {
	b.Land.FiefCount, b.Land.FirstYear = len(f.Fief), f.Year
	b.Base = realm.State{Difficulty: 1, Year: f.Year - 1, Season: realm.Winter, Turn: len(f.Fief)}
	for i := range f.Fief {
		b.addFief(i, &f.Fief[i])
		b.addLord(&f.Fief[i].Lord)
	}
	for i := range f.Fief {
		b.Land.Neighbours[i] = b.fiefSet(f.Fief[i].Name, f.Fief[i].Neighbours)
	}
	b.addRoles(&f.Roles)
	b.Land.LordCount = len(b.Lords)
	b.check(f)
	if len(b.faults) > 0 {
		return
	}
	for i := range f.Fief {
		b.checkBorders(i)
	}
	form := b.Base.Form(&b.Land)
	_, err := form.State(&b.Land)
	b.fault("figures", err)
}

// addFief is setup.base for one fief.
func (b *builder) addFief(i int, t *fiefTable) {
	place := Place{Name: t.Name, Rioters: cmp.Or(t.Rioters, "peasants")}
	for _, name := range t.Provinces {
		switch p, err := find("province", name, b.provinceNames()); {
		case err != nil:
			b.fault(t.Name, err)
		case b.claimed.Has(p):
			b.fault(t.Name, fmt.Errorf("the province %s is listed twice; give it to one fief", name))
		default:
			b.claimed.Add(p)
			place.Provinces = append(place.Provinces, p)
		}
	}
	if len(place.Provinces) == 0 {
		b.fault(t.Name, errors.New("a fief needs at least one province"))
	} else {
		home := &b.provinces[place.Provinces[0]]
		field, err := hex.ParseField(home.Field)
		b.fault(t.Name, err)
		place.Kanji, b.Land.Positions[i], b.Land.Fields[i] = home.Kanji, home.Position, field
	}
	b.Fiefs = append(b.Fiefs, place)
	b.Base.Order[i] = i
	b.Base.Fiefs[i] = realm.Fief{Values: t.Values, Koku: t.Koku, Tax: realm.BaseTax, Owner: i, Capital: true, Mix: realm.EvenMix}
}

func (b *builder) addLord(t *lordTable) {
	number := len(b.Lords)
	b.Base.Lords[number] = realm.Lord{Age: t.Age, Abilities: t.Abilities, Grudge: realm.None, Person: realm.Person(number)}
	b.Lords = append(b.Lords, Name{Clan: t.Clan, Name: t.Name, Kanji: t.Kanji})
}

// fief returns the fief of a name, or None for no name.
func (b *builder) fief(where, name string) int {
	if name == "" {
		return realm.None
	}
	i, err := find("fief", name, b.FiefNames())
	b.fault(where, err)
	return i
}

// find returns the place of a name among others, however it is typed, or else None and an error.
func find(what, name string, names []string) (int, error) {
	i := slices.Index(names, name)
	if i < 0 {
		i = slices.IndexFunc(names, func(other string) bool { return spelling.Fold(other) == spelling.Fold(name) })
	}
	if i < 0 {
		return realm.None, spelling.Unknown(what, name, names)
	}
	return i, nil
}

func (b *builder) provinceNames() []string {
	names := make([]string, len(b.provinces))
	for i := range b.provinces {
		names[i] = b.provinces[i].Name
	}
	return names
}

func (b *builder) fiefSet(where string, names []string) (set realm.Set) {
	for _, name := range names {
		set.Add(b.fief(where, name))
	}
	return set
}

func (b *builder) addRoles(t *rolesTable) {
	const where = "roles"
	b.Land.Roles = realm.Roles{
		MerchantTowns: b.fiefSet(where, t.MerchantTowns),
		Kyoto:         b.fief(where, t.Kyoto), Kaga: b.fief(where, t.Kaga), Owari: b.fief(where, t.Owari),
		Honganji: b.fief(where, t.Honganji), Oda: realm.None,
		Favoured: b.fiefSet(where, t.Favoured.Fiefs), Favour: t.Favoured.Favour, RebelAbilities: t.RebelAbilities,
	}
	if h := t.Honnoji; h != nil {
		b.Land.Oda = b.fief(where, h.Lord)
		b.addLord(&h.Traitor)
		b.addLord(&h.Heir)
		b.addLord(&h.Rival)
	}
}

func (b *builder) checkBorders(i int) {
	name := b.Fiefs[i].Name
	if b.Land.Neighbours[i] == 0 {
		b.fault(name, errors.New("it has no neighbours, so nobody could ever unify the land; list one"))
	}
	for n := range b.Land.Neighbours[i].All() {
		if n == i || !b.Land.Neighbours[n].Has(i) {
			b.fault(name, fmt.Errorf("its border with %s must be listed by both fiefs", b.Fiefs[n].Name))
		}
		b.fault(name, b.Land.Fields[i].CheckEntry(hex.ApproachFrom(b.Land.Positions[n], b.Land.Positions[i])))
	}
}
