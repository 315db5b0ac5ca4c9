package realm

import "github.com/tenka/tenka/internal/hex"

// Answer is a player's reply to a prompt. Only the fields that its kind names are read.
// In JSON it has the form that the rule book gives.
type Answer struct {
	Prompt PromptKind
	Order  Order
	Action Action

	// To is a fief, Cell a place on the battlefield and Target an enemy unit.
	To     int
	Cell   hex.Cell
	Target int

	Gold, Rice, Men, Arms, Ninja, Rate, Seasons int

	Mix     Mix
	Whom    Whom
	Mission Mission
	Policy  Policy
	// InRice marks a Give of rice. Without it, a Give of 0 rice could not be told from a Give of 0 gold.
	InRice bool

	Lead, On, Accept bool
}

// Whom names the receiver of a Give.
type Whom string

// The receivers.
const (
	ToPeasants Whom = "peasants"
	ToMen      Whom = "men"
)

// Whoms lists the receivers.
var Whoms = []Whom{ToPeasants, ToMen}

// Mission is a task for ninja.
type Mission string

// The missions.
const (
	StirUprising Mission = "uprising"
	StirRevolt   Mission = "revolt"
	BreakDams    Mission = "dams"
	Arson        Mission = "arson"
	Assassinate  Mission = "assassinate"
)

// Missions lists the missions.
var Missions = []Mission{StirUprising, StirRevolt, BreakDams, Arson, Assassinate}

// Action is what a unit does in battle (battle.turn).
type Action string

// The actions.
const (
	UnitMove   Action = "move"
	UnitAttack Action = "attack"
	UnitBribe  Action = "bribe"
	UnitFlee   Action = "flee"
	UnitPass   Action = "pass"
)

// Actions lists the actions.
var Actions = []Action{UnitMove, UnitAttack, UnitBribe, UnitFlee, UnitPass}

// Result says how an order turned out.
type Result string

// The results. An order that cannot go wrong is Done.
const (
	Done     Result = "done"
	Failed   Result = "failed"
	Allies   Result = "allies"
	Marched  Result = "marched"
	Refused  Result = "refused"
	Declined Result = "declined"
	TooDear  Result = "no_gold"
	Agreed   Result = "agreed"
	Repelled Result = "repelled"
	Escaped  Result = "escaped"
	Wounded  Result = "wounded"
	Killed   Result = "killed"
	Caught   Result = "caught"
	Seen     Result = "seen"
)

// Results lists the results.
var Results = []Result{
	Done, Failed, Allies, Marched, Refused, Declined, TooDear, Agreed, Repelled, Escaped, Wounded, Killed, Caught, Seen,
}
