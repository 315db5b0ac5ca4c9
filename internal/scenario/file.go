package scenario

import (
	"bytes"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

// formatVersion is the version of the TOML layout below. Keys may be added to it, and never changed.
const formatVersion = 1

// file is a scenario as go-toml reads and writes it.
type file struct {
	Format   number      `toml:"format"`
	Name     string      `toml:"name,omitempty"`
	Title    string      `toml:"title,omitempty"`
	About    string      `toml:"about,omitempty"`
	Year     number      `toml:"year"`
	Roles    rolesTable  `toml:"roles"`
	Fief     []fiefTable `toml:"fief"`
	Pact     []tieTable  `toml:"pact,omitempty"`
	Marriage []tieTable  `toml:"marriage,omitempty"`
}

// rolesTable names fiefs, and lords by the fief that they start in.
type rolesTable struct {
	MerchantTowns  []string       `toml:"merchant_towns,omitempty"`
	Honganji       string         `toml:"honganji,omitempty"`
	Kaga           string         `toml:"kaga,omitempty"`
	Owari          string         `toml:"owari,omitempty"`
	Kyoto          string         `toml:"kyoto,omitempty"`
	RebelAbilities number         `toml:"rebel_abilities"`
	Favoured       *favouredTable `toml:"favoured,omitempty"`
	Honnoji        *honnojiTable  `toml:"honnoji,omitempty"`
}

type favouredTable struct {
	Fiefs   []string `toml:"fiefs"`
	Gold    number   `toml:"gold"`
	Loyalty number   `toml:"loyalty"`
	Morale  number   `toml:"morale"`
	Men     number   `toml:"men"`
	Rice    number   `toml:"rice"`
}

type honnojiTable struct {
	Lord    string    `toml:"lord,omitempty"`
	Traitor lordTable `toml:"traitor"`
	Heir    lordTable `toml:"heir"`
	Rival   lordTable `toml:"rival"`
}

// fiefTable has a Lord if it is his capital, and otherwise an Owner.
type fiefTable struct {
	Name       string     `toml:"name,omitempty"`
	Kanji      string     `toml:"kanji,omitempty"`
	Provinces  []string   `toml:"provinces,omitempty"`
	Neighbours []string   `toml:"neighbours,omitempty"`
	Position   []int      `toml:"position"`
	Rioters    string     `toml:"rioters,omitempty"`
	Owner      string     `toml:"owner,omitempty"`
	Gold       number     `toml:"gold"`
	Debt       number     `toml:"debt"`
	Town       number     `toml:"town"`
	Rice       number     `toml:"rice"`
	Output     number     `toml:"output"`
	Dams       number     `toml:"dams"`
	Loyalty    number     `toml:"loyalty"`
	Wealth     number     `toml:"wealth"`
	Men        number     `toml:"men"`
	Morale     number     `toml:"morale"`
	Skill      number     `toml:"skill"`
	Arms       number     `toml:"arms"`
	Koku       number     `toml:"koku"`
	Field      string     `toml:"field,multiline"`
	Lord       *lordTable `toml:"lord,omitempty"`
}

// values is in the order of realm.ValueNames.
func (t *fiefTable) values() [12]*number {
	return [...]*number{&t.Gold, &t.Debt, &t.Town, &t.Rice, &t.Output, &t.Dams, &t.Loyalty, &t.Wealth, &t.Men, &t.Morale, &t.Skill, &t.Arms}
}

type lordTable struct {
	Clan   string `toml:"clan,omitempty"`
	Name   string `toml:"name,omitempty"`
	Kanji  string `toml:"kanji,omitempty"`
	Age    number `toml:"age"`
	Health number `toml:"health"`
	Drive  number `toml:"drive"`
	Luck   number `toml:"luck"`
	Charm  number `toml:"charm"`
	IQ     number `toml:"iq"`
}

type tieTable struct {
	Between  []string `toml:"between"`
	Strength number   `toml:"strength"`
}

// number takes any TOML value, for [checker.number] to check. With an int, go-toml would stop at the first quoted number.
type number any

type province struct {
	Name, Kanji, Island, Field string
	Position                   [2]int
	Points                     [][2]float64
}

var provinces = sync.OnceValue(func() []province {
	var tables struct{ Province []province }
	source, err := data.ReadFile("data/provinces.toml")
	if err == nil {
		err = toml.NewDecoder(bytes.NewReader(source)).DisallowUnknownFields().Decode(&tables)
	}
	if err != nil {
		panic(err) // it is embedded, and tested
	}
	return tables.Province
})
