package tenka

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// Answer is a seat's reply to a prompt. Each [PromptKind], [Order] and [Action] says which fields it reads.
type Answer struct {
	Order  Order
	Action Action

	// To is a fief, Cell a place on the battlefield, and Target an enemy unit.
	To     int
	Cell   Cell
	Target int

	Gold, Rice, Men, Arms, Ninja, Rate, Seasons int

	// Mix is the percentage of the men in each battle unit: command, cavalry, rifles, and two of infantry.
	Mix     [5]int
	Whom    Whom
	Mission Mission
	Policy  Policy

	Lead, On, Accept bool

	// By, if it is set, leaves the answer to a built-in bot. No other field is then read.
	By Builtin
}

// Order is what a fief does in its turn. Chapter 4 of the rules says what each costs and does.
type Order string

// The orders, with the fields of an [Answer] that each reads.
const (
	OrderMove    Order = "move"    // To, Men, Lead
	OrderWar     Order = "war"     // To, Men, Rice, Lead
	OrderTax     Order = "tax"     // Rate
	OrderSend    Order = "send"    // To, Gold, Rice (not both 0)
	OrderDam     Order = "dam"     // Gold
	OrderPact    Order = "pact"    // To
	OrderGrow    Order = "grow"    // Gold
	OrderMarry   Order = "marry"   // To
	OrderLoan    Order = "loan"    // Gold
	OrderRepay   Order = "repay"   // Gold
	OrderSell    Order = "sell"    // Rice
	OrderBuy     Order = "buy"     // Rice
	OrderArms    Order = "arms"    // Arms
	OrderHire    Order = "hire"    // Men
	OrderNinja   Order = "ninja"   // To, Ninja, Mission
	OrderTrain   Order = "train"   // none
	OrderView    Order = "view"    // To
	OrderVassals Order = "vassals" // none
	OrderBuild   Order = "build"   // Gold
	OrderGive    Order = "give"    // Whom, and either Gold or Rice
	OrderBribe   Order = "bribe"   // To, Gold
	OrderAssign  Order = "assign"  // Mix, which sums to 100
	OrderRest    Order = "rest"    // Seasons
	OrderGrant   Order = "grant"   // To, Policy
	OrderWatch   Order = "watch"   // On
	OrderQuit    Order = "quit"    // none
	OrderPass    Order = "pass"    // none
)

// Action is what a unit does in battle (chapter 6 of the rules).
type Action string

// The actions, with the fields of an [Answer] that each reads.
const (
	ActionMove   Action = "move"   // Cell
	ActionAttack Action = "attack" // Target
	ActionBribe  Action = "bribe"  // Target, Gold; the unit is then asked again
	ActionFlee   Action = "flee"   // To
	ActionPass   Action = "pass"   // none
)

// Whom is the receiver of an [OrderGive].
type Whom string

// The receivers.
const (
	ToPeasants Whom = "peasants"
	ToMen      Whom = "men"
)

// Mission is the task of an [OrderNinja].
type Mission string

// The missions.
const (
	MissionUprising    Mission = "uprising"
	MissionRevolt      Mission = "revolt"
	MissionDams        Mission = "dams"
	MissionArson       Mission = "arson"
	MissionAssassinate Mission = "assassinate"
)

// Policy says how a seat's fief is run: directly by the seat's orders, or by a vassal after an [OrderGrant].
type Policy string

// The policies.
const (
	PolicyDirect     Policy = "direct"
	PolicyIndustrial Policy = "industrial"
	PolicyMilitary   Policy = "military"
	PolicyBalanced   Policy = "balanced"
	PolicyFarming    Policy = "farming"
)

// resolve returns the engine's form of an answer to one kind of prompt. The rules have yet to check it.
func (a *Answer) resolve(kind realm.PromptKind, askBuiltin func(name string) (realm.Answer, error)) (realm.Answer, error) {
	if a.By != "" {
		return askBuiltin(string(a.By))
	}
	answer := realm.Answer{
		Prompt: kind, Order: realm.Order(a.Order), Action: realm.Action(a.Action), To: a.To, Cell: hex.At(a.Cell.X, a.Cell.Y), Target: a.Target,
		Gold: a.Gold, Rice: a.Rice, Men: a.Men, Arms: a.Arms, Ninja: a.Ninja, Rate: a.Rate, Seasons: a.Seasons,
		Mix: a.Mix, Whom: realm.Whom(a.Whom), Mission: realm.Mission(a.Mission), InRice: a.givesRice(), Lead: a.Lead, On: a.On, Accept: a.Accept,
	}
	// Without this check, a bot that gave an order at every prompt would silently bid 0 and refuse every offer.
	if (a.Order != "") != (kind == realm.AskOrder) || (a.Action != "") != (kind == realm.AskUnit) {
		return answer, errors.New(`the prompt is of kind "` + string(kind) + `"; set Order for AskOrder, Action for AskUnit, and neither for the others`)
	}
	if a.Policy == "" {
		return answer, nil
	}
	err := answer.Policy.UnmarshalText([]byte(a.Policy))
	return answer, err
}

func (a *Answer) givesRice() bool { return a.Order == OrderGive && a.Rice != 0 && a.Gold == 0 }

// describe returns the fields that are set, as in {Order: tax, Rate: 101}.
func (a *Answer) describe() string {
	var set []string
	for field, value := range reflect.ValueOf(*a).Fields() {
		if !value.IsZero() {
			set = append(set, fmt.Sprintf("%s: %v", field.Name, value))
		}
	}
	return "{" + strings.Join(set, ", ") + "}"
}
