package scenario

import (
	"bytes"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"github.com/tenka/tenka/internal/realm"
)

// formatVersion is the version of the TOML layout below. Keys may be added to it, and never changed.
const formatVersion = 1

type file struct {
	Format             int
	Name, Title, About string
	Year               int
	Roles              rolesTable
	Fief               []fiefTable
	Pact, Marriage     []tieTable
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

// fiefTable has a Lord if it is his capital, and otherwise an Owner.
type fiefTable struct {
	Name, Kanji string
	Provinces   []string
	Neighbours  []string
	Position    []int
	Field       string
	Rioters     string
	Owner       string
	realm.Values
	Koku int
	Lord *lordTable
}

type lordTable struct {
	Clan, Name, Kanji string
	Age               int
	realm.Abilities
}

type tieTable struct {
	Between  []string
	Strength *int
}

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
