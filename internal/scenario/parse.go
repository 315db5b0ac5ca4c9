package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/spelling"
)

// The errors of [Parse] that concern the whole file.
var (
	ErrTooLarge    = fmt.Errorf("this is over %d MB, which no scenario is; check the file", MaxBytes>>20)
	ErrNewerFormat = errors.New("try a newer Tenka")
)

// Parse reads and checks a scenario's TOML. What is wrong within the text comes back as [Faults].
func Parse(source string) (*Scenario, error) {
	if len(source) > MaxBytes {
		return nil, ErrTooLarge
	}
	source = Text(source)
	tables, faults := readTOML(source)
	if faults != nil {
		return nil, faults
	}
	b := builder{checker: checker{source: source, unread: map[key]bool{}, misspelt: map[key]key{}}}
	b.decodeTable("", tables, reflect.ValueOf(&b.file).Elem())
	f := &b.file
	switch n := len(f.Fief); {
	case f.Format > formatVersion:
		return nil, fmt.Errorf("the scenario has format %d, and this Tenka reads format %d; %w", f.Format, formatVersion, ErrNewerFormat)
	case f.Format != formatVersion && n == 0:
		return nil, fmt.Errorf(`this is not a scenario; one begins with the line "format = %d"`, formatVersion)
	case n < 2 || n > realm.MaxFiefs:
		b.fault(fiefKey(min(n-1, realm.MaxFiefs)), "the scenario has %d fiefs, and needs 2 to %d", n, realm.MaxFiefs)
	default:
		b.build()
	}
	if len(b.faults) > 0 {
		return nil, b.sorted()
	}
	b.cleanNames()
	return b.Scenario, nil
}

type builder struct {
	*Scenario
	checker
	file file
	// claimed holds the provinces that have a fief so far, and placed the fiefs that have a position.
	claimed, placed realm.Set
}

func fiefKey(i int) key { return key("fief").at(i) }

func (b *builder) build() {
	f := &b.file
	b.Scenario = &Scenario{Name: f.Name, Title: f.Title, About: f.About, Source: b.source}
	if f.Format != formatVersion {
		b.fault("format", `a scenario begins with the line "format = %d"`, formatVersion)
	}
	b.inRange("year", "year", f.Year, 1, maxValue)
	b.Land.FiefCount, b.Land.FirstYear = len(f.Fief), f.Year
	b.Base = realm.State{Difficulty: 1, Year: f.Year - 1, Season: realm.Winter, Turn: len(f.Fief)}
	for i := range f.Fief {
		b.addFief(i, &f.Fief[i])
	}
	b.addLords()
	b.addRoles(&f.Roles)
	b.Land.LordCount = len(b.Lords)
	b.addTies("pact", f.Pact, &b.Base.Pacts, realm.PactStrength, b.fief)
	b.addTies("marriage", f.Marriage, &b.Base.Marriages, realm.MarriageStrength, b.lord)
	b.addBorders()
	if slices.ContainsFunc(b.Fiefs, func(p Place) bool { return len(p.Provinces) == 0 }) {
		b.drawMap()
	}
	b.checkEntries()
}

// addFief is setup.base for one fief.
func (b *builder) addFief(i int, t *fiefTable) {
	at, place := fiefKey(i), Place{Name: t.Name, Provinces: []int{}, Rioters: strings.ToLower(cmp.Or(t.Rioters, rioterNames[0]))}
	b.checkFief(at, t, place.Rioters)
	for _, name := range t.Provinces {
		switch p := b.find(at.at("provinces"), "province", name, provinceNames()); {
		case b.claimed.Has(p):
			b.fault(at.at("provinces"), "the province %s is listed twice; give it to one fief", name)
		case p != realm.None:
			b.claimed.Add(p)
			place.Provinces = append(place.Provinces, p)
		}
	}
	// Each of our battlefields suits any borders, so a fief outside Japan can borrow one.
	home := province{Field: provinces()[i].Field}
	if len(place.Provinces) > 0 {
		home = provinces()[place.Provinces[0]]
		b.placed.Add(i)
	}
	if len(t.Position) == 2 {
		home.Position = [2]int(t.Position)
		b.placed.Add(i)
	}
	field, err := hex.ParseField(cmp.Or(t.Field, home.Field))
	if err != nil {
		b.fault(at.at("field"), "%s: %v", t.Name, err)
		b.unread[at.at("field")] = true
	}
	place.Kanji, b.Land.Positions[i], b.Land.Fields[i] = cmp.Or(t.Kanji, home.Kanji), home.Position, field
	b.Fiefs = append(b.Fiefs, place)
	b.Base.Order[i] = i
	b.Base.Fiefs[i] = realm.Fief{Values: t.Values, Koku: t.Koku, Tax: realm.BaseTax, Owner: i, Capital: t.Lord != nil, Mix: realm.EvenMix}
}

// unborn stands in for a lord's number that starts in the pool.
var unborn = lordTable{Age: 30, Abilities: realm.EvenAbilities(60)}

// addLords gives each lord the number of his capital, and puts the other numbers in the pool.
func (b *builder) addLords() {
	for i, t := range b.file.Fief {
		if b.addLord(cmp.Or(t.Lord, &unborn)); t.Lord != nil {
			b.checkLord(fiefKey(i).at("lord"), t.Lord)
		} else {
			b.Base.Pool[b.Base.PoolSize] = uint8(i)
			b.Base.PoolSize++
		}
	}
	for i, t := range b.file.Fief {
		switch at := fiefKey(i).at("owner"); {
		case t.Lord == nil && t.Owner == "":
			b.fault(at, `%s has no lord; add a [fief.lord] table, or owner = "the capital of its lord"`, t.Name)
		case t.Lord == nil:
			b.Base.Fiefs[i].Owner = b.lord(at, t.Owner)
		case t.Owner != "":
			if owner := b.lord(at, t.Owner); owner != i && owner != realm.None {
				b.fault(at, "%s has both an owner and a lord, who would have no capital; take out one of the two", t.Name)
			}
		}
	}
	if lords := len(b.Fiefs) - b.Base.PoolSize; lords == 1 {
		b.fault(fiefKey(0), "one lord holds the whole land, so the game is over already; give another fief a [fief.lord]")
	}
}

func (b *builder) addLord(t *lordTable) {
	number := len(b.Lords)
	b.Base.Lords[number] = realm.Lord{Age: t.Age, Abilities: t.Abilities, Grudge: realm.None, Person: realm.Person(number)}
	b.Lords = append(b.Lords, Name{Clan: cmp.Or(t.Clan, t.Name), Name: cmp.Or(t.Name, t.Clan), Kanji: t.Kanji})
}

// fief returns the fief of a name, or None.
func (b *builder) fief(at key, name string) int { return b.find(at, "fief", name, b.FiefNames()) }

// lord returns the lord who is named by his capital, his name or his clan, or None.
func (b *builder) lord(at key, name string) int {
	if i := indexOf(name, b.FiefNames()); i != realm.None && b.Base.Fiefs[i].Capital {
		return i
	}
	var named realm.Set
	var capitals []string
	for i := range b.Starts().All() {
		capitals = append(capitals, b.Fiefs[i].Name)
		if indexOf(name, []string{b.Lords[i].Name, b.Lords[i].Clan}) != realm.None {
			named.Add(i)
		}
	}
	switch {
	case name == "" || b.full():
	case named.Len() == 1:
		return named.First()
	case named != 0:
		b.fault(at, "several lords are called %q; name the one that you mean by his capital", name)
	case capitals == nil:
		b.fault(at, "the lord %q has no capital; give his capital a [fief.lord] table", name)
	default:
		b.fault(at, "the lord %q has no capital; give his capital a [fief.lord] table, or name another lord's, such as %s",
			name, spelling.Nearest(name, capitals))
	}
	return realm.None
}

// find returns the place of a name among others, or else None. Only a name that is given can be a fault.
func (b *builder) find(at key, what, name string, names []string) int {
	if name == "" || b.full() {
		return realm.None
	}
	i := indexOf(name, names)
	if i == realm.None {
		b.fault(at, "%v", spelling.Unknown(what, name, names))
	}
	return i
}

// indexOf returns the place of a name among others, however it is typed, or None.
func indexOf(name string, names []string) int {
	if i := slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) }); i >= 0 {
		return i
	}
	folded := spelling.Fold(name)
	return slices.IndexFunc(names, func(other string) bool { return folded != "" && spelling.Fold(other) == folded })
}

func provinceNames() (names []string) {
	for _, p := range provinces() {
		names = append(names, p.Name)
	}
	return names
}

func (b *builder) fiefSet(at key, names []string) (set realm.Set) {
	if len(names) > realm.MaxFiefs {
		b.fault(at, "%d fiefs are listed; list each once", len(names))
		return set
	}
	for _, name := range names {
		set.Add(b.fief(at, name))
	}
	return set
}

func (b *builder) addRoles(t *rolesTable) {
	b.checkRoles(t)
	b.Land.Roles = realm.Roles{
		MerchantTowns: b.fiefSet("roles.merchant_towns", t.MerchantTowns),
		Kyoto:         b.fief("roles.kyoto", t.Kyoto), Kaga: b.fief("roles.kaga", t.Kaga), Owari: b.fief("roles.owari", t.Owari),
		Honganji: realm.None, Oda: realm.None,
		Favoured: b.fiefSet("roles.favoured.fiefs", t.Favoured.Fiefs), Favour: t.Favoured.Favour, RebelAbilities: t.RebelAbilities,
	}
	if t.Honganji != "" {
		b.Land.Honganji = b.lord("roles.honganji", t.Honganji)
	}
	if h := t.Honnoji; h != nil {
		b.Land.Oda = b.lord("roles.honnoji.lord", h.Lord)
		b.addLord(&h.Traitor)
		b.addLord(&h.Heir)
		b.addLord(&h.Rival)
	}
}

func (b *builder) addTies(kind key, tables []tieTable, ties *realm.Ties, usual int, find func(key, string) int) {
	for n, t := range tables {
		at, strength := kind.at(n).at("between"), *cmp.Or(t.Strength, &usual)
		b.inRange(kind.at(n).at("strength"), "strength", strength, 1, 255)
		if len(t.Between) != 2 || slices.Contains(t.Between, "") {
			b.fault(at, `a %s is between two, as in between = [%q, %q]`, kind, b.Fiefs[0].Name, b.Fiefs[1].Name)
			continue
		}
		switch one, other := find(at, t.Between[0]), find(at, t.Between[1]); {
		case one == realm.None || other == realm.None:
		case one == other:
			b.fault(at, "both sides of this %s are %s; name two", kind, b.Fiefs[one].Name)
		default:
			ties.Set(one, other, strength)
		}
	}
}
