package realm

// Side is one of the two sides of a war.
type Side uint8

// The sides.
const (
	Attacker Side = iota
	Defender
)

// SideNames names the sides, in order.
var SideNames = []string{"attacker", "defender"}

// Other returns the opposing side.
func (s Side) Other() Side { return s ^ 1 }

func (s Side) String() string { return SideNames[s] }

// MarshalText writes the side's name.
func (s Side) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a side's name.
func (s *Side) UnmarshalText(text []byte) error { return readName(s, "side", SideNames, text) }

// WarKind says who is attacking.
type WarKind string

// The kinds of war.
const (
	Invasion WarKind = "invasion"
	Riot     WarKind = "riot"
	Revolt   WarKind = "revolt"
	Honnoji  WarKind = "honnoji"
)

// WarKinds lists the kinds of war.
var WarKinds = []WarKind{Invasion, Riot, Revolt, Honnoji}

// Stores are the men, gold and rice of one side.
type Stores struct {
	Men  int `json:"men"`
	Gold int `json:"gold"`
	Rice int `json:"rice"`
}

// Quality is the morale, skill and arms of one side's men.
type Quality struct {
	Morale int `json:"morale"`
	Skill  int `json:"skill"`
	Arms   int `json:"arms"`
}

// Stores returns what a fief would defend itself with.
func (v *Values) Stores() Stores { return Stores{v.Men, v.Gold, v.Rice} }

// Quality returns the quality of a fief's men.
func (v *Values) Quality() Quality { return Quality{v.Morale, v.Skill, v.Arms} }

// Attack is what a battle starts from (battle.war). Its army has already left the source.
type Attack struct {
	Kind WarKind
	// Source is None for rebels.
	Source, Target int
	Army           Stores
	Led            bool
	Rebels         Quality
}

// ByRebels reports whether the attack is a riot or a revolt.
func (a *Attack) ByRebels() bool { return a.Source == None }

// FiefOf returns the fief of one side.
func (a *Attack) FiefOf(side Side) int {
	if side == Attacker {
		return a.Source
	}
	return a.Target
}

// Ending says how a war was decided.
type Ending string

// The endings.
const (
	Undefended    Ending = "undefended"
	Unprovisioned Ending = "unprovisioned"
	Starved       Ending = "starved"
	OutOfTime     Ending = "time"
	Annihilated   Ending = "annihilated"
	CommanderFell Ending = "commander"
	Flight        Ending = "flight"
	Offscreen     Ending = "offscreen"
)

// Endings lists the endings.
var Endings = []Ending{Undefended, Unprovisioned, Starved, OutOfTime, Annihilated, CommanderFell, Flight, Offscreen}

// Outcome is what a war leaves for conquest.apply.
type Outcome struct {
	Winner Side
	Ending Ending
	Days   int
	// Left is what each side has left, and Led whether its lord is still with it.
	Left [2]Stores
	Led  [2]bool
}
