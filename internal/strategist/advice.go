package strategist

import "github.com/tenka/tenka/internal/realm"

// Advice is one legal answer, with the reason for it. Each [Reason] says what its figures mean.
type Advice struct {
	Answer realm.Answer `json:"answer"`
	Reason Reason       `json:"reason"`
	Fief   int          `json:"fief" doc:"The fief that the reason speaks of, or -1"`
	Chance int          `json:"chance" doc:"A chance in percent, if the reason has one"`
	Amount int          `json:"amount" doc:"Men, gold or another figure, if the reason has one"`
}

// Reason is a stable code for why an answer is good.
type Reason string

// The reasons for an order. Fief is -1, and Chance and Amount are 0, unless the comment names them.
const (
	// Conquer takes Fief with the given Chance if the steward fights, and leaves about Amount men in it.
	Conquer Reason = "conquer"
	// StarveOut is Conquer by outlasting a garrison that is short of rice.
	StarveOut Reason = "starve_out"
	// Defend makes Fief safer, with Amount men. With no more orders, it is lost by the end of next season with the given Chance.
	Defend Reason = "defend"
	// Muster gathers men or stores in Fief, which will then have Amount men.
	Muster Reason = "muster"
	// Provide covers the upkeep of the Amount men who would leave Fief at the harvest.
	Provide Reason = "provide"
	// Invest adds about Amount gold and rice to each harvest.
	Invest Reason = "invest"
	// Calm heads off a riot or a revolt, by raising loyalty or morale to Amount.
	Calm Reason = "calm"
	// Drill raises the men's skill to about Amount.
	Drill Reason = "drill"
	// Concentrate puts the men in two large units, most of them in the cavalry.
	Concentrate Reason = "concentrate"
	// Trade buys or sells rice at a good price, which is Amount tenths.
	Trade Reason = "trade"
	// Borrow raises gold that is worth more now than its fee of Amount.
	Borrow Reason = "borrow"
	// Scout spies on Fief, whose figures are Amount seasons old.
	Scout Reason = "scout"
	// Assassinate kills the lord in Fief with the given Chance, and puts his Amount fiefs up for auction.
	Assassinate Reason = "behead"
	// Recover rests a lord whose health is down to Amount.
	Recover Reason = "recover"
	// SeekPeace asks the lord in Fief for a tie, which is worth a price of Amount at most.
	SeekPeace Reason = "seek_peace"
	// Wait keeps the stores, or holds the ground, for later.
	Wait Reason = "wait"
)

// The reasons for a bid, a price, a yes or a no.
const (
	// Outbid buys Fief, for which rivals can bid about Amount at most.
	Outbid Reason = "outbid"
	// GoodDeal takes an offer, or names a price, of Amount gold. Fief is the other party's.
	GoodDeal Reason = "good_deal"
	// BadDeal turns down an offer or a price of Amount gold. Fief is the other party's.
	BadDeal Reason = "bad_deal"
	// KeepFreeHand refuses a tie that would hinder a war on Fief.
	KeepFreeHand Reason = "keep_free_hand"
)

// The reasons for a move in battle. Chance is the share of simulated battles won after it, and Amount the men
// whom a win leaves. Once the armies are deployed, one battle is simulated, so Chance is 100 or 0.
const (
	// Assault goes for the enemy's command unit.
	Assault Reason = "assault"
	// Hold fights from cover.
	Hold Reason = "hold"
	// Outlast keeps out of reach until the enemy's rice or time runs out.
	Outlast Reason = "outlast"
	// Lure draws the enemy's units away from their commander.
	Lure Reason = "lure"
	// WinOver buys part of an enemy unit.
	WinOver Reason = "win_over"
	// Resist makes a battle that looks lost cost the enemy most.
	Resist Reason = "resist"
	// Escape saves the lord from a lost battle, to Fief.
	Escape Reason = "escape"
)

// Reasons lists every reason.
var Reasons = []Reason{
	Conquer, StarveOut, Defend, Muster, Provide, Invest, Calm, Drill, Concentrate, Trade, Borrow, Scout, Assassinate, Recover, SeekPeace, Wait,
	Outbid, GoodDeal, BadDeal, KeepFreeHand, Assault, Hold, Outlast, Lure, WinOver, Resist, Escape,
}

// newAdvice returns advice that names no fief.
func newAdvice(reason Reason, answer realm.Answer) Advice {
	return Advice{Answer: answer, Reason: reason, Fief: realm.None}
}

// differsOnlyInAmounts reports whether two answers differ only in their amounts.
func (a Advice) differsOnlyInAmounts(other Advice) bool {
	x, y := &a.Answer, &other.Answer
	return x.Order == y.Order && x.Action == y.Action && x.To == y.To && x.Cell == y.Cell && x.Target == y.Target &&
		x.Whom == y.Whom && x.Accept == y.Accept && (x.Order != "" || x.Gold == y.Gold)
}

func percent(chance float64) int { return int(float64(100*chance) + 0.5) }
