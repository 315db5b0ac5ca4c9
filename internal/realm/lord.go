package realm

// Abilities are a lord's five abilities (state.lord).
type Abilities struct {
	Health int `json:"health"`
	Drive  int `json:"drive"`
	Luck   int `json:"luck"`
	Charm  int `json:"charm"`
	IQ     int `json:"iq"`
}

// AbilityNames names the abilities, in the order of [Abilities.Each].
var AbilityNames = [5]string{"health", "drive", "luck", "charm", "iq"}

// Each returns the five abilities in the book's order.
func (a *Abilities) Each() [5]*int {
	return [5]*int{&a.Health, &a.Drive, &a.Luck, &a.Charm, &a.IQ}
}

// Total returns the sum of the five.
func (a Abilities) Total() int { return a.Health + a.Drive + a.Luck + a.Charm + a.IQ }

// EvenAbilities returns five abilities of n.
func EvenAbilities(n int) Abilities { return Abilities{n, n, n, n, n} }

// Lord is one lord's part of the state (state.lord).
type Lord struct {
	Age int
	Abilities
	Sick bool
	Rest int
	// Grudge is about the fief that has this lord's number. It is the lord whom that fief revolted against, or None.
	Grudge int
	// Lifespan is the hidden age of death under pc98.lifespan.
	Lifespan int
	Person   Person
}

// Resting reports whether he has seasons of rest to come.
func (l *Lord) Resting() bool { return l.Rest > 0 }

// Person identifies one man for the whole game, since a lord's number is used again after he dies.
// For the scenario's lords the two are equal. Each new lord gets the next unused Person.
type Person int

// Nobody is the leader of rebels.
const Nobody Person = None

// Fate records how one of the scenario's lords ended. Its zero value means that he is alive.
type Fate struct {
	Cause Cause `json:"cause"`
	Year  int   `json:"year"`
}

// Cause is a cause of death.
type Cause uint8

// The causes of death.
const (
	Living Cause = iota
	Sickness
	OldAge
	Invaded
	Invading
	Rioters
	Mutineers
	Assassins
	Betrayed
)

// CauseNames names the causes, in order.
var CauseNames = []string{
	"living", "sickness", "old_age", "invaded", "invading", "riot", "revolt", "assassinated", "honnoji",
}

func (c Cause) String() string { return CauseNames[c] }

// MarshalText writes the cause's name.
func (c Cause) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a cause's name.
func (c *Cause) UnmarshalText(text []byte) error { return readName(c, "cause", CauseNames, text) }
