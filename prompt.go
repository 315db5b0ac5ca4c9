package tenka

import (
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// PromptKind is a kind of decision.
type PromptKind string

// The kinds of prompt, with the fields of an [Answer] that each reads.
const (
	// AskOrder asks for a fief's Order, from [Prompt.Options].
	AskOrder PromptKind = "order"
	// AskBid asks for Gold, up to [Prompt.Gold], as a bid on the vacant fief [Prompt.Other]. 0 declines.
	AskBid PromptKind = "bid"
	// AskAppease asks whether to pay rioters: Accept.
	AskAppease PromptKind = "appease"
	// AskPact and AskMarriage ask whether to take another lord's offer, and [Prompt.Gold] with it: Accept.
	AskPact     PromptKind = "pact-offer"
	AskMarriage PromptKind = "marriage-offer"
	// AskPay asks whether to pay [Prompt.Gold] for the pact or marriage that the seat asked for: Accept.
	AskPay PromptKind = "pay"
	// AskPrice asks for the Gold, up to [Prompt.Gold], that another seat must pay for a pact or marriage. 0 refuses.
	AskPrice PromptKind = "price"
	// AskDeploy asks for the Cell where a unit starts, from [UnitPrompt.Cells].
	AskDeploy PromptKind = "deploy"
	// AskUnit asks for a unit's Action, from [Prompt.Unit].
	AskUnit PromptKind = "unit"
)

// Prompt is a question to one seat, with its legal answers.
type Prompt struct {
	Kind PromptKind
	Seat int
	// Fief is the seat's fief that the question concerns. Other is the fief on offer, or the other party's, or -1.
	Fief, Other int
	// Gold is the price named, or the most that a bid or a price can be.
	Gold int
	// Tie is what a price is for: OrderPact or OrderMarry.
	Tie Order
	// WouldCalm says, at AskAppease, whether paying the rioters would work.
	WouldCalm bool
	// Options lists, at AskOrder, the orders that are legal. OrderPass is always among them.
	Options []Option
	// Unit is set at AskDeploy and AskUnit.
	Unit *UnitPrompt
}

// Option is a legal order. An order has one for each of its receivers, missions, policies and targets.
type Option struct {
	Order   Order
	Whom    Whom
	Mission Mission
	Policy  Policy
	// To is the fief that it names, or -1 if the order names none.
	To int
	// Amounts holds the range of each amount that it reads.
	Amounts []Amount
	// Free says that it does not use the turn, so that the prompt comes again.
	Free bool
	// CanLead says that the lord can go with the men.
	CanLead bool
}

// Amount is the legal range of one field of an [Answer].
type Amount struct {
	// Field is the field's name in lower case, such as "gold". For OrderAssign it is "rifles", which is Mix[2].
	Field string
	Range
	// AtMost, if it is set, names another field that this one cannot exceed either.
	AtMost string
}

// Range is the least and the most that a number can be.
type Range struct{ Min, Max int }

// UnitPrompt holds the choices of one battle unit.
type UnitPrompt struct {
	// Side is the unit's place in [Battle.Armies], and Unit its place in that army.
	Side, Unit int
	// Cells lists where it can deploy or move.
	Cells []Cell
	// Attacks lists the enemy units that it can attack.
	Attacks []Attack
	// Bribes lists the enemy units that it can bribe, with an amount within BribeGold.
	Bribes    []int
	BribeGold Range
	// Refuges lists the fiefs that it can flee to.
	Refuges []int
}

// Attack is what an attack on one enemy unit would cost each side, in men.
// The losses are exact except against rebels, whose skill and arms are hidden.
type Attack struct {
	Target                 int
	OurLosses, TheirLosses Range
}

// Clamp lowers the amounts of an order to the most that the prompt allows. It reports false if
// the order is not among the Options, or if an amount is below the least. It does not check Mix or On.
func (p *Prompt) Clamp(a Answer) (Answer, bool) {
	i := slices.IndexFunc(p.Options, func(o Option) bool { return o.matches(&a) })
	if i < 0 || a.Lead && !p.Options[i].CanLead {
		return a, false
	}
	for _, amount := range p.Options[i].Amounts {
		value := a.amount(amount.Field)
		if value == nil {
			continue
		}
		*value = min(*value, amount.Max)
		if limit := a.amount(amount.AtMost); limit != nil {
			*value = min(*value, *limit)
		}
		if *value < amount.Min {
			return a, false
		}
	}
	return a, a.Order != OrderSend || a.Gold+a.Rice > 0
}

func (o *Option) matches(a *Answer) bool {
	if o.Order != a.Order || o.Whom != a.Whom || o.Mission != a.Mission || o.Policy != a.Policy || o.To >= 0 && o.To != a.To {
		return false
	}
	// OrderGive has one option for gold and another for rice.
	return o.Order != OrderGive || a.givesRice() == slices.ContainsFunc(o.Amounts, func(amount Amount) bool { return amount.Field == "rice" })
}

// amount returns the field that an [Amount] names, or nil.
func (a *Answer) amount(field string) *int {
	switch field {
	case "gold":
		return &a.Gold
	case "rice":
		return &a.Rice
	case "men":
		return &a.Men
	case "arms":
		return &a.Arms
	case "ninja":
		return &a.Ninja
	case "rate":
		return &a.Rate
	case "seasons":
		return &a.Seasons
	}
	return nil
}

func newPrompt(p *view.Prompt, seat int) *Prompt {
	return &Prompt{
		Kind: PromptKind(p.Kind), Seat: seat, Fief: p.Fief, Other: p.Other, Gold: p.Gold, Tie: Order(p.Tie), WouldCalm: p.WouldCalm,
		Options: newOptions(p.Menu), Unit: newUnitPrompt(p.Unit),
	}
}

// newOptions flattens the engine's menu, and leaves out what is closed.
func newOptions(menu []rules.Option) []Option {
	most := len(menu)
	for i := range menu {
		most += len(menu[i].Targets)
	}
	options := slices.Grow([]Option(nil), most)
	for i := range menu {
		entry := &menu[i]
		if entry.Closed != realm.Allowed {
			continue
		}
		option := Option{
			Order: Order(entry.Order), Whom: Whom(entry.Whom), Mission: Mission(entry.Mission), To: realm.None, Free: entry.Free,
			CanLead: (entry.Order == realm.Move || entry.Order == realm.War) && entry.LeadClosed == realm.Allowed,
		}
		if entry.Order == realm.Grant {
			option.Policy = Policy(entry.Policy.String())
		}
		if len(entry.Targets) == 0 {
			option.Amounts = newAmounts(entry.Amounts)
			options = append(options, option)
		}
		for _, target := range entry.Targets {
			if target.Closed == realm.Allowed {
				option.To, option.Amounts = target.To, newAmounts(target.Amounts)
				options = append(options, option)
			}
		}
	}
	return options
}

func newAmounts(from []rules.Amount) (amounts []Amount) {
	for _, amount := range from {
		amounts = append(amounts, Amount{amount.Field, newRange(amount.Range), amount.AtMost})
	}
	return amounts
}

func newRange(r realm.Range) Range { return Range{r[0], r[1]} }

func newUnitPrompt(u *view.UnitPrompt) *UnitPrompt {
	if u == nil {
		return nil
	}
	unit := &UnitPrompt{Side: int(u.Side), Unit: u.Unit, BribeGold: newRange(u.BribeGold), Refuges: slices.Clone(u.Refuges)}
	for _, cell := range u.Cells {
		unit.Cells = append(unit.Cells, newCell(cell))
	}
	for _, attack := range u.Attacks {
		unit.Attacks = append(unit.Attacks, Attack{attack.Target, newRange(attack.OurLosses), newRange(attack.TheirLosses)})
	}
	for _, bribe := range u.Bribes {
		unit.Bribes = append(unit.Bribes, bribe.Target)
	}
	return unit
}
