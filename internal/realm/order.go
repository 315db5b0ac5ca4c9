package realm

import "slices"

// Order is one of a fief's orders (chapter 4).
type Order string

// The orders.
const (
	Move      Order = "move"
	War       Order = "war"
	Tax       Order = "tax"
	Send      Order = "send"
	Dam       Order = "dam"
	Pact      Order = "pact"
	Grow      Order = "grow"
	Marry     Order = "marry"
	Loan      Order = "loan"
	Repay     Order = "repay"
	Sell      Order = "sell"
	Buy       Order = "buy"
	BuyArms   Order = "arms"
	Hire      Order = "hire"
	SendNinja Order = "ninja"
	Train     Order = "train"
	View      Order = "view"
	Vassals   Order = "vassals"
	Build     Order = "build"
	Give      Order = "give"
	Bribe     Order = "bribe"
	Assign    Order = "assign"
	Rest      Order = "rest"
	Grant     Order = "grant"
	Watch     Order = "watch"
	Quit      Order = "quit"
	Pass      Order = "pass"
)

// OrderSpec holds the properties of one order. Its check and its effect are in package rules.
type OrderSpec struct {
	Order Order
	// Takes holds the fields of an Answer that the order reads, other than amounts. Its check describes those.
	Takes Fields
	// Free says that the order does not use the fief's turn.
	Free bool
	// CanStand says that it can be a standing order, because it needs no fresh judgement of another lord.
	CanStand bool
	// Opposed says that what it does to the target depends on the abilities of the target's lord.
	Opposed bool
}

// Fields is a set of an Answer's fields.
type Fields uint8

// The fields that only some orders take.
const (
	FieldTo Fields = 1 << iota
	FieldLead
	FieldWhom
	FieldMission
	FieldPolicy
	FieldMix
	FieldOn
)

// Has reports whether the set holds a field.
func (f Fields) Has(field Fields) bool { return f&field != 0 }

// OrderSpecs describes every order, in the sequence of the original's menu.
var OrderSpecs = []OrderSpec{
	{Order: Move, Takes: FieldTo | FieldLead, CanStand: true},
	{Order: War, Takes: FieldTo | FieldLead},
	{Order: Tax},
	{Order: Send, Takes: FieldTo, CanStand: true},
	{Order: Dam, CanStand: true},
	{Order: Pact, Takes: FieldTo},
	{Order: Grow, CanStand: true},
	{Order: Marry, Takes: FieldTo},
	{Order: Loan, Free: true},
	{Order: Repay},
	{Order: Sell, CanStand: true},
	{Order: Buy, CanStand: true},
	{Order: BuyArms, CanStand: true},
	{Order: Hire, CanStand: true},
	{Order: SendNinja, Takes: FieldTo | FieldMission, Opposed: true},
	{Order: Train, CanStand: true},
	{Order: View, Takes: FieldTo, Free: true},
	{Order: Vassals, Free: true},
	{Order: Build, CanStand: true},
	{Order: Give, Takes: FieldWhom, CanStand: true},
	{Order: Bribe, Takes: FieldTo, Opposed: true},
	{Order: Assign, Takes: FieldMix},
	{Order: Rest},
	{Order: Grant, Takes: FieldTo | FieldPolicy, Free: true},
	{Order: Watch, Takes: FieldOn, Free: true},
	{Order: Quit},
	{Order: Pass, CanStand: true},
}

var (
	// Orders lists every order.
	Orders = ordersWhere(func(OrderSpec) bool { return true })
	// StandingOrders lists the orders that can be standing orders.
	StandingOrders = ordersWhere(func(s OrderSpec) bool { return s.CanStand })

	freeOrders = ordersWhere(func(s OrderSpec) bool { return s.Free })
)

func ordersWhere(wanted func(OrderSpec) bool) (orders []Order) {
	for _, spec := range OrderSpecs {
		if wanted(spec) {
			orders = append(orders, spec.Order)
		}
	}
	return orders
}

// Spec returns the order's properties. An unknown order has none.
func (o Order) Spec() OrderSpec {
	if i := slices.Index(Orders, o); i >= 0 {
		return OrderSpecs[i]
	}
	return OrderSpec{}
}

// UsesTurn reports whether the order is the fief's one order for the season.
// It runs several times a turn, so it searches the short list of free orders.
func (o Order) UsesTurn() bool { return !slices.Contains(freeOrders, o) }
