package scenario

import (
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"github.com/tenka/tenka/internal/realm"
)

// formatVersion is the version of the TOML layout below.
const formatVersion = 1

type file struct {
	Format int
	Name   string
	Title  string
	Year   int
	Roles  rolesTable
	Fief   []fiefTable
}

// rolesTable names fiefs, and lords by the fief that they start in.
type rolesTable struct {
	MerchantTowns  []string `toml:"merchant_towns"`
	Kyoto          string
	Kaga           string
	Owari          string
	Honganji       string
	RebelAbilities int `toml:"rebel_abilities"`
	Favoured       struct {
		Fiefs []string
		realm.Favour
	}
	Honnoji *struct {
		Lord                 string
		Traitor, Heir, Rival lordTable
	}
}

type fiefTable struct {
	Name       string
	Provinces  []string
	Neighbours []string
	Rioters    string
	realm.Values
	Koku int
	Lord lordTable
}

type lordTable struct {
	Clan, Name, Kanji string
	Age               int
	realm.Abilities
}

type province struct {
	Name, Kanji, Island, Field string
	Position                   [2]int
	Points                     [][2]float64
}

var provinces = sync.OnceValues(func() ([]province, error) {
	source, err := data.ReadFile("data/provinces.toml")
	if err != nil {
		return nil, err
	}
	var tables struct{ Province []province }
	err = decode(string(source), &tables)
	return tables.Province, err
})

func decode(source string, into any) error {
	return toml.NewDecoder(strings.NewReader(source)).DisallowUnknownFields().Decode(into)
}
