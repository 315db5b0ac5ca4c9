package realm

// Values are a fief's twelve values (state.fief).
type Values struct {
	Gold    int `json:"gold"`
	Debt    int `json:"debt"`
	Town    int `json:"town"`
	Rice    int `json:"rice"`
	Output  int `json:"output"`
	Dams    int `json:"dams"`
	Loyalty int `json:"loyalty"`
	Wealth  int `json:"wealth"`
	Men     int `json:"men"`
	Morale  int `json:"morale"`
	Skill   int `json:"skill"`
	Arms    int `json:"arms"`
}

// ValueNames names the twelve values, in the order of [Values.Each].
var ValueNames = [12]string{
	"gold", "debt", "town", "rice", "output", "dams", "loyalty", "wealth", "men", "morale", "skill", "arms",
}

// Each returns the twelve values in the book's order.
func (v *Values) Each() [12]*int {
	return [12]*int{
		&v.Gold, &v.Debt, &v.Town, &v.Rice, &v.Output, &v.Dams, &v.Loyalty, &v.Wealth, &v.Men, &v.Morale, &v.Skill, &v.Arms,
	}
}

// Mix is the percentage of the men in each of the five battle units.
type Mix = [5]int

// The units that are not plain infantry.
const (
	CommandUnit = 0
	CavalryUnit = 1
	RifleUnit   = 2
)

// EvenMix is the mix of rebels and of a fief without a lord.
var EvenMix = Mix{20, 20, 20, 20, 20}

// BaseTax is the tax rate of a new or vacant fief.
const BaseTax = 20

// Fief is one province's part of the state (state.fief).
type Fief struct {
	Values
	Koku    int    `json:"koku"`
	Tax     int    `json:"tax"`
	Owner   int    `json:"owner"`
	Policy  Policy `json:"policy"`
	Capital bool   `json:"capital"`
	Mix     Mix    `json:"mix"`
	Marks   [4]int `json:"marks"`
}

// IsPlayers reports whether a player holds the fief, directly or by grant.
func (f *Fief) IsPlayers() bool { return f.Policy != Computer && f.Policy != Vacant }

// IsPlayersCapital reports whether a player's lord is in the fief.
func (f *Fief) IsPlayersCapital() bool { return f.Capital && f.Policy == Direct }

// MaxRifles is the largest share of the men that the fief can give rifles.
func (f *Fief) MaxRifles() int { return f.Arms/50 + 20 }

// LimitRifles is shared.rifles.
func (f *Fief) LimitRifles() {
	if excess := f.Mix[RifleUnit] - f.MaxRifles(); excess > 0 {
		f.Mix[RifleUnit] -= excess
		f.Mix[CommandUnit] += excess
	}
}

// Policy says who runs a fief.
type Policy uint8

// The policies. The four after Direct are those of a granted fief.
const (
	Computer Policy = iota
	Direct
	Industrial
	Military
	Balanced
	Farming
	Vacant
)

// PolicyNames names the policies, in order.
var PolicyNames = []string{"computer", "direct", "industrial", "military", "balanced", "farming", "vacant"}

func (p Policy) String() string { return PolicyNames[p] }

// MarshalText writes the policy's name.
func (p Policy) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a policy's name.
func (p *Policy) UnmarshalText(text []byte) error { return readName(p, "policy", PolicyNames, text) }
