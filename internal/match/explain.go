package match

import (
	"fmt"

	"github.com/tenka/tenka/internal/realm"
)

var explanations = map[realm.Reason]string{
	realm.NoGold:       "the fief has too little gold; sell rice, borrow, or wait for the harvest",
	realm.NoRice:       "the fief has no rice; buy some, or wait for the harvest",
	realm.NoMen:        "the fief has no men; hire some first",
	realm.NoPeasants:   "the fief has no peasants; grow its output first",
	realm.AtLimit:      "that value cannot go higher; choose another order",
	realm.NoTargets:    "no fief can be chosen for this order; choose another order",
	realm.BadTarget:    "that target cannot be chosen; pick one that the prompt lists",
	realm.BadAmount:    "nothing would change hands; name an amount above 0",
	realm.BadMix:       "a mix is five shares that sum to 100, with at least 1 in the first and no more rifles than the prompt allows",
	realm.Unchanged:    "that is how things stand already; change something, or choose another order",
	realm.NotCapital:   "the lord is not in this fief; give this order in the capital",
	realm.TooSick:      "the lord is too ill; wait a season, or rest",
	realm.NoMerchant:   "no merchant is here this season; try again next season",
	realm.NoCredit:     "the merchant will lend no more; repay some debt, or build the town",
	realm.NoDebt:       "nothing is owed; choose another order",
	realm.LordAbsent:   "the lord is not in that fief; send the ninja to his capital",
	realm.BadCell:      "the unit cannot go there; pick a cell that the prompt lists",
	realm.NotInvasion:  "rebels take no bribes; move, attack or pass",
	realm.NotCommander: "only the command unit can do that; move, attack or pass",
	realm.NoRefuge:     "there is no fief to flee to; move, attack or pass",
	realm.HouseRule:    "a house rule of this game forbids that; choose another order",
}

// explain says why an answer was refused, and what would work.
func explain(r realm.Refusal) string {
	switch {
	case r.Reason == realm.Malformed:
		return fmt.Sprintf("%q is missing or does not fit this prompt; use a value that the prompt lists", r.Field)
	case r.Reason == realm.BadAmount && r.Range[0] > r.Range[1]:
		return fmt.Sprintf("no amount of %s is possible now; choose another order", r.Field)
	case r.Reason == realm.BadAmount && r.Field != "":
		return fmt.Sprintf("%q must be from %d to %d", r.Field, r.Range[0], r.Range[1])
	}
	return explanations[r.Reason]
}
