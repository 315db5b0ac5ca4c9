package scenario

import (
	"cmp"
	"errors"
	"fmt"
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
	source = DecodeText(source)
	f, faults := decode(source)
	format, _ := f.Format.(int64)
	switch {
	case format > formatVersion:
		return nil, fmt.Errorf("the scenario has format %d, and this Tenka reads format %d; %w", format, formatVersion, ErrNewerFormat)
	case faults != nil:
		return nil, faults
	case format != formatVersion && len(f.Fief) == 0:
		return nil, fmt.Errorf(`this is not a scenario; one begins with the line "format = %d"`, formatVersion)
	}
	b := builder{file: f, checker: checker{source: source, keys: map[key]*foundKey{}, reported: map[key]bool{}}}
	b.findKeys()
	if format != formatVersion {
		b.fault(".format", `a scenario begins with the line "format = %d"`, formatVersion)
	}
	switch n := len(f.Fief); {
	case b.stopEarly:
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

// maxValue bounds a fief's figures, a position, and the year.
const maxValue = 9999

var rioterNames = []string{"peasants", "zealots", "monks", "pirates", "christians"}

// builder makes a Scenario from a decoded file, and checks it on the way.
type builder struct {
	*Scenario
	checker
	file file
	// claimed holds the provinces that have a fief so far, and placed the fiefs that have a position.
	claimed, placed realm.Set
}

func fiefKey(i int) key { return key(".fief").index(i) }

func (b *builder) build() {
	f := &b.file
	b.Scenario = &Scenario{Name: f.Name, Title: f.Title, About: singleSpaced(f.About), Source: b.source}
	b.Land.FiefCount, b.Land.FirstYear = len(f.Fief), b.number(".year", "", f.Year, 1, maxValue)
	b.Base = realm.State{Difficulty: 1, Year: b.Land.FirstYear - 1, Season: realm.Winter, Turn: len(f.Fief)}
	for i := range f.Fief {
		b.addFief(i, &f.Fief[i])
	}
	b.addLords()
	b.addRoles(&f.Roles)
	b.Land.LordCount = len(b.Lords)
	b.addTies(".pact", f.Pact, &b.Base.Pacts, realm.PactStrength, b.fief)
	b.addTies(".marriage", f.Marriage, &b.Base.Marriages, realm.MarriageStrength, b.lord)
	b.addBorders()
	if slices.ContainsFunc(b.Fiefs, func(p Place) bool { return len(p.Provinces) == 0 }) {
		b.drawMap()
	}
	b.checkDeployment()
}

// addFief is setup.base for one fief.
func (b *builder) addFief(i int, t *fiefTable) {
	at := fiefKey(i)
	place := Place{Name: t.Name, Provinces: []int{}, Rioters: cmp.Or(strings.ToLower(t.Rioters), rioterNames[0])}
	if t.Name == "" || slices.ContainsFunc(b.Fiefs, func(p Place) bool { return strings.EqualFold(p.Name, place.Name) }) {
		b.fault(at.child("name"), "each fief needs a name of its own, and %q is blank or taken", t.Name)
	}
	if !slices.Contains(rioterNames, place.Rioters) {
		b.fault(at.child("rioters"), "%v", spelling.Unknown("kind of rioters", place.Rioters, rioterNames))
	}
	fief := realm.Fief{Tax: realm.BaseTax, Owner: i, Capital: t.Lord != nil, Mix: realm.EvenMix}
	for n, value := range fief.Each() {
		*value = b.number(at.child(realm.ValueNames[n]), t.Name+": ", *t.values()[n], 0, maxValue)
	}
	fief.Koku = b.number(at.child("koku"), t.Name+": ", t.Koku, 1, maxValue)
	for _, name := range t.Provinces {
		switch p := b.find(at.child("provinces"), "province", name, provinceNames()); {
		case b.claimed.Has(p):
			b.fault(at.child("provinces"), "the province %s is listed twice; give it to one fief", name)
		case p != realm.None:
			b.claimed.Add(p)
			place.Provinces = append(place.Provinces, p)
		}
	}
	// Every built-in battlefield suits any borders, so a fief outside Japan can use one.
	home := province{Field: provinces()[i].Field}
	if len(place.Provinces) > 0 {
		home = provinces()[place.Provinces[0]]
		b.placed.Add(i)
	}
	if p := t.Position; len(p) == 2 && slices.Min(p) >= -maxValue && slices.Max(p) <= maxValue {
		home.Position = [2]int(p)
		b.placed.Add(i)
	} else if p != nil {
		b.fault(at.child("position"), "%s: a position is [east, south], each from %d to %d", t.Name, -maxValue, maxValue)
	}
	field, err := hex.ParseField(cmp.Or(singleSpaced(t.Field), home.Field))
	if err != nil {
		b.fault(at.child("field"), "%s: %v", t.Name, err)
		b.reported[at.child("field")] = true
	}
	place.Kanji, b.Land.Positions[i], b.Land.Fields[i] = cmp.Or(t.Kanji, home.Kanji), home.Position, field
	b.Fiefs = append(b.Fiefs, place)
	b.Base.Order[i], b.Base.Fiefs[i] = i, fief
}

// addLords gives each lord the number of his capital, and puts the other numbers in the pool.
func (b *builder) addLords() {
	for i, t := range b.file.Fief {
		if t.Lord != nil {
			b.addLord(fiefKey(i).child("lord"), t.Lord)
			continue
		}
		b.Lords = append(b.Lords, Name{})
		b.Base.Lords[i] = realm.Lord{Age: 30, Abilities: realm.EvenAbilities(60), Grudge: realm.None, Person: realm.Person(i)}
		b.Base.Pool[b.Base.PoolSize] = uint8(i)
		b.Base.PoolSize++
	}
	for i, t := range b.file.Fief {
		switch at := fiefKey(i).child("owner"); {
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

func (b *builder) addLord(at key, t *lordTable) {
	i, name := len(b.Lords), cmp.Or(t.Name, t.Clan)
	b.Lords = append(b.Lords, Name{Clan: cmp.Or(t.Clan, name), Name: name, Kanji: t.Kanji})
	if name == "" {
		b.fault(at, "the lord %s is missing, or has no name", at.name())
		return
	}
	lord := realm.Lord{Age: b.number(at.child("age"), name+": ", t.Age, 1, realm.MaxAbility), Grudge: realm.None, Person: realm.Person(i)}
	for n, value := range []number{t.Health, t.Drive, t.Luck, t.Charm, t.IQ} {
		*lord.Each()[n] = b.number(at.child(realm.AbilityNames[n]), name+": ", value, 1, realm.MaxAbility)
	}
	b.Base.Lords[i] = lord
}

func (b *builder) addRoles(t *rolesTable) {
	b.Land.Roles = realm.Roles{
		MerchantTowns: b.fiefSet(".roles.merchant_towns", t.MerchantTowns),
		Kyoto:         b.fief(".roles.kyoto", t.Kyoto), Kaga: b.fief(".roles.kaga", t.Kaga), Owari: b.fief(".roles.owari", t.Owari),
		Honganji: b.lord(".roles.honganji", t.Honganji), Oda: realm.None,
		RebelAbilities: b.number(".roles.rebel_abilities", "", t.RebelAbilities, 0, realm.MaxAbility),
	}
	if f := t.Favoured; f != nil && len(f.Fiefs) > 0 {
		multiplier := func(name string, value number) int {
			return b.number(key(".roles.favoured").child(name), "the multiplier of ", value, 1, 10)
		}
		b.Land.Favoured = b.fiefSet(".roles.favoured.fiefs", f.Fiefs)
		b.Land.Favour = realm.Favour{
			Gold: multiplier("gold", f.Gold), Loyalty: multiplier("loyalty", f.Loyalty), Morale: multiplier("morale", f.Morale),
			Men: multiplier("men", f.Men), Rice: multiplier("rice", f.Rice),
		}
	}
	if h := t.Honnoji; h != nil {
		if h.Lord == "" || t.Kyoto == "" {
			b.fault(".roles.honnoji", "roles.honnoji needs a lord, and roles needs a kyoto")
		}
		b.Land.Oda = b.lord(".roles.honnoji.lord", h.Lord)
		b.addLord(".roles.honnoji.traitor", &h.Traitor)
		b.addLord(".roles.honnoji.heir", &h.Heir)
		b.addLord(".roles.honnoji.rival", &h.Rival)
	}
}

// addTies adds the pacts or the marriages.
func (b *builder) addTies(list key, tables []tieTable, ties *realm.Ties, defaultStrength int, find func(key, string) int) {
	for n, t := range tables {
		at, strength := list.index(n).child("between"), defaultStrength
		if t.Strength != nil {
			strength = b.number(list.index(n).child("strength"), "", t.Strength, 1, 255)
		}
		if len(t.Between) != 2 || slices.Contains(t.Between, "") {
			b.fault(at, `a %s is between two, as in between = [%q, %q]`, list.name(), b.Fiefs[0].Name, b.Fiefs[1].Name)
			continue
		}
		switch one, other := find(at, t.Between[0]), find(at, t.Between[1]); {
		case one == realm.None || other == realm.None:
		case one == other:
			b.fault(at, "both sides of this %s are %s; name two", list.name(), b.Fiefs[one].Name)
		default:
			ties.Set(one, other, strength)
		}
	}
}
